//! The Leiden algorithm, which splits a network into well-connected communities.

mod graph;
mod optimiser;

use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Network};
use coplex_rng::Rng;
use serde::{Deserialize, Serialize};

use crate::HeuristicError;
pub(crate) use graph::Graph;
pub(crate) use optimiser::Optimiser;

/// What a partition is judged by. Both are maximised.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Quality {
    /// The weight inside communities, less `resolution` times what the proteins' strengths
    /// would put there by chance. Communities grow with the network.
    #[default]
    Modularity,
    /// The weight inside communities, less `resolution` for each pair of proteins in one. The
    /// resolution is then the least weighted density of a community, whatever the network's size.
    ConstantPotts,
}

/// The Leiden algorithm (Traag, Waltman and van Eck 2019,
/// <https://doi.org/10.1038/s41598-019-41695-z>).
///
/// Refinement visits proteins in random order and takes each one's best merge, which is the
/// paper's rule as its θ tends to 0. An iteration takes about O(m) time and memory.
///
/// ```
/// use coplex_heuristics::leiden::Leiden;
/// use coplex_ppi_graph::Network;
///
/// let triangles = [("A", "B"), ("B", "C"), ("A", "C"), ("D", "E"), ("E", "F"), ("D", "F")];
/// let network = Network::from_edges(triangles.into_iter().chain([("C", "D")]));
/// let communities = Leiden::default().find(&network, 1)?;
/// assert_eq!(communities.to_vecs(), [[0, 1, 2], [3, 4, 5]]);
/// # Ok::<(), coplex_heuristics::HeuristicError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Leiden {
    /// The function to maximise. Default: modularity.
    pub quality: Quality,
    /// Higher values give smaller communities. Default: 1, which suits modularity; the constant
    /// Potts model needs a value below the typical weight of an edge.
    pub resolution: f64,
    /// How many times the algorithm runs, each time from its last result. Default: 2.
    pub iterations: usize,
}

impl Default for Leiden {
    fn default() -> Self {
        Self { quality: Quality::default(), resolution: 1.0, iterations: 2 }
    }
}

impl Leiden {
    /// Checks the parameters.
    ///
    /// # Errors
    /// If one is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("resolution", self.resolution, 0.0..=Network::MAX_WEIGHT)?;
        ParameterError::check("iterations", self.iterations, 1..=1000)
    }

    /// A partition of all proteins into connected communities, largest first. Some may hold
    /// one protein.
    ///
    /// # Errors
    /// If a parameter is out of range.
    pub fn find(&self, network: &Network, seed: u64) -> Result<ComplexSet, HeuristicError> {
        self.validate()?;
        let mut graph = Graph::default();
        let mut resolution = self.resolution;
        let total: f64 = network.weights().iter().sum();
        for protein in network.proteins() {
            let links = network.weighted_neighbours(protein).filter(|&(_, weight)| weight > 0.0);
            match self.quality {
                Quality::ConstantPotts => graph.push(1.0, links),
                // As shares of the total, products of strengths neither overflow nor vanish.
                Quality::Modularity => graph.push(
                    network.strength(protein) / total.max(f64::MIN_POSITIVE),
                    links.map(|(neighbour, weight)| (neighbour, weight / total)),
                ),
            }
        }
        if self.quality == Quality::Modularity {
            resolution /= 2.0;
        }

        let (mut optimiser, mut rng) = (Optimiser::default(), Rng::new(seed));
        let mut labels: Vec<_> = network.proteins().collect();
        let mut count = 0;
        for _ in 0..self.iterations {
            count = optimiser.improve(&graph, resolution, &mut labels, &mut rng);
        }
        let mut communities = ComplexSet::default();
        communities.regroup(count, network.proteins().zip(labels.iter().copied()));
        communities.sort();
        Ok(communities)
    }
}
