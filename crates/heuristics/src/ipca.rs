use std::cmp::Reverse;

use coplex_evidence::CommonNeighbours;
use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Draft, Marks, Network, Protein};
use serde::{Deserialize, Serialize};

use crate::error::{HeuristicError, POSITIVE_SHARE};
use crate::growth::{Growth, Rule};
use crate::redundancy::tidied;

/// IPCA: overlapping clusters of diameter 2, grown by interaction probability (Li et al. 2008,
/// <https://doi.org/10.1186/1471-2105-9-398>).
///
/// **Approximate**: reconstructed without the paper's text. The network's weights are not used.
/// Each step of a cluster costs the size of its neighbourhood.
///
/// ```
/// use coplex_heuristics::Ipca;
/// use coplex_ppi_graph::Network;
///
/// let network = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C"), ("C", "D")]);
/// assert_eq!(Ipca::default().find(&network)?.to_vecs(), [[0, 1, 2]]);
/// # Ok::<(), coplex_heuristics::HeuristicError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Ipca {
    /// The least share of a cluster that a new member must interact with. Default 0.6.
    pub min_interaction: f64,
    /// The fewest proteins in a complex. Default 3.
    pub min_size: usize,
}

impl Default for Ipca {
    fn default() -> Self {
        Self { min_interaction: 0.6, min_size: 3 }
    }
}

impl Ipca {
    /// Checks the parameters.
    ///
    /// # Errors
    /// If one is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("min_interaction", self.min_interaction, POSITIVE_SHARE)?;
        ParameterError::check("min_size", self.min_size, 2..)
    }

    /// The complexes of a network.
    ///
    /// # Errors
    /// If a parameter is out of range.
    pub fn find(&self, network: &Network) -> Result<ComplexSet, HeuristicError> {
        self.validate()?;
        let network = network.with_weights(CommonNeighbours::new(network).sums(|_, _| 1.0))?;
        let mut seeds: Vec<_> = network.proteins().collect();
        seeds.sort_by_key(|&seed| Reverse((network.strength(seed) as u64, network.degree(seed))));
        let rule = Interaction { least: self.min_interaction };
        Ok(tidied(Growth::new(&network, rule).sweep(&seeds), self.min_size))
    }
}

/// Adds the best-linked neighbour that interacts with enough members and keeps the diameter.
struct Interaction {
    least: f64,
}

impl Rule for Interaction {
    type Scratch = (Vec<Protein>, Marks);

    fn grow(&self, draft: &mut Draft, (shortlist, adjacent): &mut Self::Scratch) -> bool {
        loop {
            // A step gives an outsider one more link at most, so a shortlist serves for several.
            let needed = self.needed(draft);
            let slack = needed / 2;
            shortlist.clear();
            shortlist.extend(
                draft.frontier().iter().filter(|&&p| draft.link(p).edges + slack >= needed),
            );
            for _ in 0..=slack {
                let Some(next) = self.choose(draft, shortlist, adjacent) else { return true };
                draft.insert(next);
            }
        }
    }
}

impl Interaction {
    fn needed(&self, draft: &Draft) -> usize {
        (self.least * draft.members().len() as f64).ceil() as usize
    }

    /// Takes the next member off the shortlist.
    fn choose(
        &self,
        draft: &Draft,
        shortlist: &mut Vec<Protein>,
        adjacent: &mut Marks,
    ) -> Option<Protein> {
        for open in (1..=shortlist.len()).rev() {
            let best = best_linked(draft, &shortlist[..open], self.needed(draft))?;
            if is_near_all(draft, shortlist[best], adjacent) {
                return Some(shortlist.swap_remove(best));
            }
            shortlist.swap(best, open - 1);
        }
        None
    }
}

/// The position of the candidate with the most and then the heaviest links, if it has `edges`.
fn best_linked(draft: &Draft, candidates: &[Protein], mut edges: usize) -> Option<usize> {
    let mut best = None;
    for (position, &candidate) in candidates.iter().enumerate() {
        let link = draft.link(candidate);
        if link.edges >= edges {
            edges = link.edges;
            best = best.max(Some((edges, link.weight as u64, Reverse(candidate), position)));
        }
    }
    best.map(|(.., position)| position)
}

/// Whether an outsider reaches every member in two steps through members.
fn is_near_all(draft: &Draft, outsider: Protein, adjacent: &mut Marks) -> bool {
    let (network, members) = (draft.network(), draft.members());
    // Two proteins that have more links between them than there are other members share one.
    let spare = members.len() - draft.link(outsider).edges;
    let mut doubtful = members.iter().filter(|&&m| draft.link(m).edges < spare).peekable();
    if doubtful.peek().is_some() {
        adjacent.reset_to(network.protein_count(), network.neighbours(outsider));
    }
    let is_bridge = |&protein: &Protein| adjacent.contains(protein) && draft.contains(protein);
    doubtful.all(|member| is_bridge(member) || network.neighbours(*member).iter().any(is_bridge))
}
