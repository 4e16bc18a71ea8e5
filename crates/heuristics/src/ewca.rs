use coplex_evidence::CommonNeighbours;
use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Draft, Network, Protein};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::HeuristicError;
use crate::redundancy::tidied;

/// Keeps rounding from putting each of several equal weights below their own mean.
const ROUNDING: f64 = 1.0 - 1e-12;

/// EWCA: cores of structurally similar proteins, with attachments (Wang, Liu and Wang 2019,
/// <https://doi.org/10.1186/s12859-019-3007-y>).
///
/// **Exact** to the paper. Its authors' program prunes edges and forms cores in a way that
/// depends on the order of the input, and so finds fewer complexes. The network's weights are
/// not used. Weighting takes O(m sqrt m) time, and a core the sum of its members' degrees.
///
/// ```
/// use coplex_heuristics::Ewca;
/// use coplex_ppi_graph::Network;
///
/// let network = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C"), ("C", "D")]);
/// assert_eq!(Ewca::default().find(&network)?.to_vecs(), [[0, 1, 2]]);
/// # Ok::<(), coplex_heuristics::HeuristicError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Ewca {
    /// A protein's core holds its neighbours of a higher structural similarity. Default 0.4.
    pub similarity: f64,
    /// The fewest proteins in a complex. Default 3.
    pub min_size: usize,
}

impl Default for Ewca {
    fn default() -> Self {
        Self { similarity: 0.4, min_size: 3 }
    }
}

impl Ewca {
    /// Checks the parameters.
    ///
    /// # Errors
    /// If one is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("similarity", self.similarity, 0.0..1.0)?;
        ParameterError::check("min_size", self.min_size, 2..)
    }

    /// The complexes of a network.
    ///
    /// # Errors
    /// If a parameter is out of range.
    pub fn find(&self, network: &Network) -> Result<ComplexSet, HeuristicError> {
        Ok(self.find_each(network, &[self.similarity])?.remove(0))
    }

    /// The complexes for each of several values of [`similarity`](Self::similarity), weighting
    /// the network only once.
    ///
    /// # Errors
    /// If a parameter or one of the values is out of range.
    pub fn find_each(
        &self,
        network: &Network,
        similarities: &[f64],
    ) -> Result<Vec<ComplexSet>, HeuristicError> {
        similarities.iter().try_for_each(|&similarity| Self { similarity, ..*self }.validate())?;
        let (network, structural) = weigh(network)?;
        let at_threshold = |&threshold: &f64| {
            let cores = cores(&network, &structural, threshold);
            let cores = (0..cores.len()).into_par_iter().with_min_len(64).map(|i| &cores[i]);
            let complexes: Vec<_> = cores.map_init(|| Draft::new(&network), attach).collect();
            tidied(complexes.into_iter().collect(), self.min_size)
        };
        Ok(similarities.iter().map(at_threshold).collect())
    }
}

/// The edges that lie in a triangle, weighted, and the structural similarity across each.
fn weigh(network: &Network) -> Result<(Network, Vec<f64>), HeuristicError> {
    let common = CommonNeighbours::new(network);
    let mut counts = common.sums(|_, _| 1.0);
    let jaccard = |(&[a, b], shared): (&[Protein; 2], &f64)| {
        shared / ((network.degree(a) + network.degree(b)) as f64 - shared)
    };
    let jaccard: Vec<_> = network.edges().iter().zip(&counts).map(jaccard).collect();
    let detours = common.sums(|a, b| jaccard[a as usize] * jaccard[b as usize]);
    let weights = (0..counts.len()).map(|e| (jaccard[e] + detours[e]) / (counts[e] + 1.0));
    let network =
        network.with_weights(weights.collect())?.filter_edges(|e| counts[e as usize] > 0.0);

    counts.retain(|&shared| shared > 0.0);
    let structural = network.edges().iter().zip(counts).map(|(&[a, b], shared)| {
        (shared + 2.0) / (((network.degree(a) + 1) * (network.degree(b) + 1)) as f64).sqrt()
    });
    let structural = structural.collect();
    Ok((network, structural))
}

fn cores(network: &Network, structural: &[f64], threshold: f64) -> ComplexSet {
    let mut cores = ComplexSet::default();
    for protein in network.proteins() {
        let links = network.neighbours(protein).iter().zip(network.incident_edges(protein));
        let similar = links.filter(|&(_, &edge)| structural[edge as usize] > threshold);
        cores.push(similar.map(|(&neighbour, _)| neighbour).chain([protein]));
    }
    tidied(cores, 2)
}

/// A core with its overlapping and peripheral proteins.
fn attach(draft: &mut Draft, core: &[Protein]) -> Vec<Protein> {
    draft.reset(core);
    let inward = |protein| draft.link(protein).weight;
    let candidates = draft.frontier().iter().copied().filter(|&p| draft.link(p).edges >= 2);
    let half_mean_strength = draft.stats().inner_weight / core.len() as f64;
    let leans_out = |p| 2.0 * inward(p) * ROUNDING <= draft.network().strength(p);
    let (overlapping, others): (Vec<_>, Vec<_>) =
        candidates.partition(|&p| leans_out(p) && inward(p) >= half_mean_strength * ROUNDING);
    let mean = others.iter().map(|&p| inward(p)).sum::<f64>() / others.len() as f64;
    let peripheral = others.into_iter().filter(|&p| !leans_out(p) && inward(p) >= mean * ROUNDING);
    core.iter().copied().chain(overlapping).chain(peripheral).collect()
}
