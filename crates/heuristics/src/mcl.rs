mod expansion;
mod inflation;
mod pruning;

use std::ops::Bound::{Excluded, Included};

use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Network, Protein};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::HeuristicError;
use crate::groups::Groups;
use crate::redundancy::tidied;
use expansion::Expansion;
use inflation::Inflation;

/// The flow has settled once no column is further than this from being even.
const SETTLED: f32 = 1e-4;
/// At the limit, a smaller share of a column is a remnant that had yet to vanish.
const REMNANT: f32 = 1e-3;

/// Markov clustering: a partition by simulated flow (van Dongen 2008,
/// <https://doi.org/10.1137/040608635>).
///
/// **Approximate**, as every practical MCL is: columns are pruned as the `mcl` program prunes
/// them, and negligible products are never formed. An iteration costs O(n k²) time and O(n k)
/// memory, where a column keeps k entries, seldom over 1,400.
///
/// ```
/// use coplex_heuristics::Mcl;
/// use coplex_ppi_graph::Network;
///
/// let bow_tie = [("A", "B"), ("A", "C"), ("B", "C"), ("D", "E"), ("D", "F"), ("E", "F")];
/// let network = Network::from_edges(bow_tie.into_iter().chain([("C", "D")]));
/// let mut mcl = Mcl::default();
/// assert_eq!(mcl.find(&network)?.to_vecs(), [[0, 1, 2], [3, 4, 5]]);
/// mcl.inflation = 1.2;
/// assert_eq!(mcl.find(&network)?.len(), 1);
/// # Ok::<(), coplex_heuristics::HeuristicError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Mcl {
    /// The power that sharpens the flow; higher values give smaller clusters. Default 2.
    pub inflation: f64,
    /// The flow is read as it stands after this many iterations. Default 1,000.
    pub max_iterations: usize,
}

impl Default for Mcl {
    fn default() -> Self {
        Self { inflation: 2.0, max_iterations: 1000 }
    }
}

/// The share of a protein's flow that reaches another.
#[derive(Debug, Clone, Copy, Default)]
struct Entry {
    to: Protein,
    share: f32,
}

/// One protein's flow, roughly from the largest share down.
type Column = Box<[Entry]>;

impl Mcl {
    /// Checks the parameters.
    ///
    /// # Errors
    /// If one is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("inflation", self.inflation, (Excluded(1.0), Included(30.0)))?;
        ParameterError::check("max_iterations", self.max_iterations, 1..=100_000)
    }

    /// A partition of all the proteins, so clusters of one and two are included.
    ///
    /// # Errors
    /// If a parameter is out of range.
    pub fn find(&self, network: &Network) -> Result<ComplexSet, HeuristicError> {
        self.validate()?;
        let mut flow: Vec<_> =
            network.proteins().into_par_iter().map(|p| first_step(network, p)).collect();
        let inflation = Inflation::new(self.inflation);
        for _ in 0..self.max_iterations {
            let tops: Vec<_> = flow.iter().map(|column| column[0].share).collect();
            let buffers = || Expansion::new(&flow, &tops, &inflation);
            let (next, chaos): (Vec<_>, Vec<_>) = flow
                .par_iter()
                .with_min_len(64)
                .map_init(buffers, |expansion, column| expansion.advance(column))
                .unzip();
            flow = next;
            if chaos.iter().all(|&chaos| chaos < SETTLED) {
                break;
            }
        }
        Ok(tidied(basins(&flow), 1))
    }
}

/// One step of a random walk, with a loop as heavy as the protein's heaviest edge.
fn first_step(network: &Network, protein: Protein) -> Column {
    let heaviest = network.incident_weights(protein).iter().copied().fold(0.0, f64::max);
    let stay = if heaviest > 0.0 { heaviest } else { 1.0 };
    let total = network.strength(protein) + stay;
    let steps = network.weighted_neighbours(protein).chain([(protein, stay)]);
    let mut column: Column =
        steps.map(|(to, weight)| Entry { to, share: (weight / total) as f32 }).collect();
    column.sort_by(|a, b| b.share.total_cmp(&a.share));
    column
}

/// Attractors that feed each other form a cluster, which other proteins join by their main flow.
fn basins(flow: &[Column]) -> ComplexSet {
    let mut groups = Groups::new(flow.len());
    for (protein, column) in (0..).zip(flow) {
        let lasting = column.iter().filter(|entry| entry.share >= REMNANT * column[0].share);
        let is_attractor = lasting.clone().any(|entry| entry.to == protein);
        let followed = if is_attractor { column.len() } else { 1 };
        lasting.take(followed).for_each(|entry| groups.join(protein, entry.to));
    }
    groups.finish()
}
