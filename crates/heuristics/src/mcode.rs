use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Marks, Network, Protein};
use serde::{Deserialize, Serialize};

use crate::error::{HeuristicError, POSITIVE_SHARE};
use crate::ranking::ranked;
use crate::redundancy::tidied;
use crate::subgraph::{
    Inducer, Subgraph, density, map_proteins, neighbourhood, neighbourhood_stats,
};

/// MCODE: dense regions flooded from the proteins with the densest neighbourhoods (Bader and
/// Hogue 2003, <https://doi.org/10.1186/1471-2105-4-2>).
///
/// **Approximate**: reconstructed without the paper's text. The network's weights are not used.
/// It takes O(m sqrt m) time.
///
/// ```
/// use coplex_heuristics::Mcode;
/// use coplex_ppi_graph::Network;
///
/// let network = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C"), ("C", "D")]);
/// assert_eq!(Mcode::default().find(&network)?.to_vecs(), [[0, 1, 2]]);
/// # Ok::<(), coplex_heuristics::HeuristicError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Mcode {
    /// A member's score falls short of its seed's by less than this share. Default 0.2.
    pub score_cutoff: f64,
    /// Whether to cut each complex down to its 2-core. Default true.
    pub haircut: bool,
    /// If set, a complex gains the neighbours whose own neighbourhood is denser than this.
    pub fluff: Option<f64>,
}

impl Default for Mcode {
    fn default() -> Self {
        Self { score_cutoff: 0.2, haircut: true, fluff: None }
    }
}

impl Mcode {
    /// Checks the parameters.
    ///
    /// # Errors
    /// If one is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("score_cutoff", self.score_cutoff, POSITIVE_SHARE)?;
        ParameterError::check("fluff", self.fluff.unwrap_or(0.0), 0.0..=1.0)
    }

    /// The complexes of a network. Each holds a cycle, and only fluff makes them overlap.
    ///
    /// # Errors
    /// If a parameter is out of range.
    pub fn find(&self, network: &Network) -> Result<ComplexSet, HeuristicError> {
        self.validate()?;
        let scores = map_proteins(network, |inducer, protein| match network.degree(protein) {
            0 | 1 => 0.0,
            _ => core_score(&inducer.subgraph(&neighbourhood(network, protein))),
        });
        let mut inducer = Inducer::new(network);
        let mut complexes = self.flood(network, &scores);
        complexes.retain(|members| !two_core(&mut inducer, members).is_empty());
        if let Some(threshold) = self.fluff {
            complexes = fluffed(network, &complexes, threshold);
        }
        if self.haircut {
            complexes = complexes.iter().map(|members| two_core(&mut inducer, members)).collect();
        }
        Ok(tidied(complexes, 3))
    }

    fn flood(&self, network: &Network, scores: &[f64]) -> ComplexSet {
        let mut visited = Marks::new(scores.len());
        let (mut clusters, mut members) = (ComplexSet::default(), Vec::new());
        for seed in ranked(scores) {
            let floor = (1.0 - self.score_cutoff) * scores[seed as usize];
            members.extend(visited.insert(seed).then_some(seed));
            let mut next = 0;
            while let Some(&member) = members.get(next) {
                let high =
                    network.neighbours(member).iter().filter(|&&p| scores[p as usize] > floor);
                members.extend(high.filter(|&&p| visited.insert(p)));
                next += 1;
            }
            clusters.push(members.drain(..));
        }
        clusters.retain(|members| members.len() >= 3);
        clusters
    }
}

/// k times the density of the highest k-core.
fn core_score(graph: &Subgraph) -> f64 {
    let cores = graph.core_numbers();
    let k = cores.iter().copied().max().unwrap_or(0);
    let inside = |node: &u32| cores[*node as usize] == k;
    let core = graph.nodes().filter(inside);
    let ends = core.clone().flat_map(|node| graph.neighbours(node)).copied().filter(inside).count();
    k as f64 * density(ends / 2, core.count())
}

fn two_core(inducer: &mut Inducer, members: &[Protein]) -> Vec<Protein> {
    let cores = inducer.subgraph(members).core_numbers();
    members.iter().zip(cores).filter(|&(_, k)| k >= 2).map(|(&member, _)| member).collect()
}

fn fluffed(network: &Network, complexes: &ComplexSet, threshold: f64) -> ComplexSet {
    let around = neighbourhood_stats(network);
    let mut fluffed = ComplexSet::default();
    for members in complexes.iter() {
        let neighbours = members.iter().flat_map(|&member| network.neighbours(member));
        let dense = neighbours.filter(|&&p| around[p as usize].density() > threshold);
        fluffed.push(dense.chain(members).copied());
    }
    fluffed
}
