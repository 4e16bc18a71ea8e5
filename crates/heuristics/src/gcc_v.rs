use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Edge, Network, Protein};
use serde::{Deserialize, Serialize};

use crate::HeuristicError;
use crate::ranking::Remaining;
use crate::redundancy::tidied;
use crate::subgraph::{Inducer, map_proteins};

/// Cube roots of weights are whole multiples of this fraction, so that taking triangles away
/// leaves no rounding behind and equal coefficients stay equal.
const ROOT_STEPS: f64 = (1 << 20) as f64;

/// GCC-v: a partition into the neighbourhoods of highest clustering coefficient (Omranian,
/// Angeleska and Nikoloski 2021, Computational and Structural Biotechnology Journal).
///
/// **Exact** for the variants CC and WCC, but for the order of ties. The overlapping variants
/// are not offered. It takes O(m sqrt m) time.
///
/// ```
/// use coplex_heuristics::GccV;
/// use coplex_ppi_graph::Network;
///
/// let network = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C"), ("C", "D")]);
/// assert_eq!(GccV::default().find(&network)?.to_vecs(), [vec![0, 1, 2], vec![3]]);
/// # Ok::<(), coplex_heuristics::HeuristicError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GccV {
    /// Whether a triangle counts as the geometric mean of its weights (WCC) and not as 1 (CC).
    /// Default false.
    pub weighted: bool,
}

impl GccV {
    /// Checks the parameters.
    ///
    /// # Errors
    /// Never at present: every setting is valid.
    pub fn validate(&self) -> Result<(), ParameterError> {
        Ok(())
    }

    /// A partition of all the proteins, so clusters of one and two are included.
    ///
    /// # Errors
    /// As [`validate`](Self::validate).
    pub fn find(&self, network: &Network) -> Result<ComplexSet, HeuristicError> {
        self.validate()?;
        let triangles = Triangles::new(network, self.weighted);
        let mut sums = map_proteins(network, |inducer, protein| {
            let mut sum = 0;
            triangles.visit(inducer, protein, |_| true, |_, intensity| sum += intensity);
            sum
        });
        let mut degrees: Vec<_> = network.proteins().map(|p| network.degree(p)).collect();
        let mut remaining =
            Remaining::new(sums.iter().zip(&degrees).map(|(&s, &d)| coefficient(s, d)));
        let (mut inducer, mut clusters) = (Inducer::new(network), ComplexSet::default());
        while let Some(centre) = remaining.first() {
            let neighbours = network.neighbours(centre).iter().copied();
            clusters.push(neighbours.filter(|&p| remaining.contains(p)).chain([centre]));
            for &member in &clusters[clusters.len() - 1] {
                remaining.remove(member);
                triangles.visit(
                    &mut inducer,
                    member,
                    |p| remaining.contains(p),
                    |others, intensity| {
                        others.iter().for_each(|&other| sums[other as usize] -= intensity);
                    },
                );
                for &neighbour in network.neighbours(member) {
                    let index = neighbour as usize;
                    degrees[index] -= 1;
                    if remaining.contains(neighbour) {
                        remaining.rescore(neighbour, coefficient(sums[index], degrees[index]));
                    }
                }
            }
        }
        Ok(tidied(clusters, 1))
    }
}

/// The clustering coefficient, up to a constant factor.
fn coefficient(triangles: u128, degree: usize) -> f64 {
    triangles as f64 / (degree * degree.saturating_sub(1)).max(1) as f64
}

struct Triangles<'a> {
    network: &'a Network,
    roots: Vec<u64>,
}

impl<'a> Triangles<'a> {
    fn new(network: &'a Network, weighted: bool) -> Self {
        let heaviest = network.weights().iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let root = |weight| (libm::cbrt(weight / heaviest) * ROOT_STEPS).round() as u64;
        let roots = network.weights().iter().map(|&w| if weighted { root(w) } else { 1 });
        Self { network, roots: roots.collect() }
    }

    /// Visits the other two corners and the intensity of each triangle at a protein.
    fn visit(
        &self,
        inducer: &mut Inducer,
        protein: Protein,
        remains: impl Fn(Protein) -> bool,
        mut visit: impl FnMut([Protein; 2], u128),
    ) {
        let links =
            self.network.neighbours(protein).iter().zip(self.network.incident_edges(protein));
        let (neighbours, spokes): (Vec<Protein>, Vec<Edge>) =
            links.filter(|l| remains(*l.0)).unzip();
        for &([a, b], rim) in inducer.edges_among(&neighbours) {
            let sides = [spokes[a as usize], spokes[b as usize], rim];
            let intensity: u64 = sides.iter().map(|&side| self.roots[side as usize]).product();
            visit([neighbours[a as usize], neighbours[b as usize]], intensity.into());
        }
    }
}
