use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Draft, Network, Protein};
use serde::{Deserialize, Serialize};

use crate::HeuristicError;
use crate::ranking::{Remaining, highest};
use crate::redundancy::tidied;

/// A seed's edges are compared by which of this many equal parts of (0, 1] their weight is in.
const WEIGHT_BINS: f64 = 5.0;

/// SPICi: disjoint clusters, each grown from a heavy edge and then taken out of the network
/// (Jiang and Singh 2010, <https://doi.org/10.1093/bioinformatics/btq078>).
///
/// **Approximate**: reconstructed without the paper's text. Weights are confidences, and are
/// divided by the largest if that is above 1. Each step of a cluster costs the size of its
/// neighbourhood. Every cluster depends on the last, so it runs on one thread.
///
/// ```
/// use coplex_heuristics::Spici;
/// use coplex_ppi_graph::Network;
///
/// let edges = [("A", "B", 0.9), ("A", "C", 0.9), ("B", "C", 0.9), ("C", "D", 0.2)];
/// let network = Network::from_weighted_edges(edges)?;
/// assert_eq!(Spici::default().find(&network)?.to_vecs(), [[0, 1, 2]]);
/// # Ok::<(), coplex_heuristics::HeuristicError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Spici {
    /// The least weight from a new member to a cluster, as a share of the cluster's size times
    /// its density. Default 0.5.
    pub min_support: f64,
    /// The lowest weighted density that a new member may leave. Default 0.5.
    pub min_density: f64,
    /// The fewest proteins in a complex. Default 3.
    pub min_size: usize,
}

impl Default for Spici {
    fn default() -> Self {
        Self { min_support: 0.5, min_density: 0.5, min_size: 3 }
    }
}

impl Spici {
    /// Checks the parameters.
    ///
    /// # Errors
    /// If one is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("min_support", self.min_support, 0.0..=1.0)?;
        ParameterError::check("min_density", self.min_density, 0.0..=1.0)?;
        ParameterError::check("min_size", self.min_size, 2..)
    }

    /// The complexes of a network.
    ///
    /// # Errors
    /// If a parameter is out of range.
    pub fn find(&self, network: &Network) -> Result<ComplexSet, HeuristicError> {
        self.validate()?;
        let scale = network.weights().iter().copied().fold(1.0, f64::max);
        let network =
            network.with_weights(network.weights().iter().map(|w| w / scale).collect())?;
        let mut remaining = Remaining::new(network.proteins().map(|p| network.strength(p)));
        let (mut draft, mut clusters) = (Draft::new(&network), ComplexSet::default());
        while let Some(seed) = remaining.first() {
            draft.reset(&[seed]);
            let mut next = partner(&draft, &remaining);
            while let Some(protein) = next {
                draft.insert(protein);
                next = self.supported(&draft, &remaining);
            }
            draft.members().iter().for_each(|&member| remaining.remove(member));
            for &neighbour in draft.frontier() {
                if let Some(strength) = remaining.score(neighbour) {
                    remaining.rescore(neighbour, strength - draft.link(neighbour).weight);
                }
            }
            clusters.push(draft.members().iter().copied());
        }
        Ok(tidied(clusters, self.min_size))
    }

    /// The best-linked neighbour, if it may join.
    fn supported(&self, draft: &Draft, remaining: &Remaining) -> Option<Protein> {
        let best = highest(candidates(draft, remaining), |p| draft.link(p).weight)?;
        let stats = draft.stats();
        let needed = self.min_support * stats.size as f64 * stats.weighted_density();
        let stays_dense = draft.stats_with(best).weighted_density() >= self.min_density;
        (stays_dense && draft.link(best).weight >= needed).then_some(best)
    }
}

fn candidates(draft: &Draft, remaining: &Remaining) -> impl Iterator<Item = Protein> {
    let frontier = draft.frontier().iter().copied();
    frontier.filter(|&p| remaining.contains(p) && draft.link(p).weight > 0.0)
}

/// The strongest protein among those with about the heaviest edge to the seed.
fn partner(seed: &Draft, remaining: &Remaining) -> Option<Protein> {
    let bin = |p| (seed.link(p).weight * WEIGHT_BINS).ceil();
    highest(candidates(seed, remaining), |p| (bin(p), remaining.score(p)))
}
