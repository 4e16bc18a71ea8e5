mod cliques;

use coplex_evidence::CommonNeighbours;
use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Gauge, Network, Protein};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::error::{HeuristicError, POSITIVE_SHARE};
use crate::ranking::ranked;
use crate::redundancy::{Overlaps, tidied};
use cliques::maximal_cliques;

const REWEIGHTINGS: usize = 2;

/// CMC: maximal cliques, ranked by weighted density and merged where they overlap (Liu, Wong
/// and Chua 2009, <https://doi.org/10.1093/bioinformatics/btp311>).
///
/// **Approximate**: reconstructed without the paper's text. The network's weights are not used.
/// Time and memory grow with the number of maximal cliques, which can be exponential.
///
/// ```
/// use coplex_heuristics::Cmc;
/// use coplex_ppi_graph::Network;
///
/// let network = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C"), ("C", "D")]);
/// assert_eq!(Cmc::default().find(&network)?.to_vecs(), [[0, 1, 2]]);
/// # Ok::<(), coplex_heuristics::HeuristicError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Cmc {
    /// A clique with this share or more of its members in a better complex does not stand on its
    /// own. Default 0.5.
    pub max_overlap: f64,
    /// Such a clique is merged in at this interconnectivity or more, else dropped. Default 0.25.
    pub merge_threshold: f64,
    /// The fewest proteins in a clique. Default 3.
    pub min_size: usize,
    /// A network is refused if its maximal cliques have more members than this in all.
    /// Default 20 million.
    pub clique_budget: usize,
}

impl Default for Cmc {
    fn default() -> Self {
        Self { max_overlap: 0.5, merge_threshold: 0.25, min_size: 3, clique_budget: 20_000_000 }
    }
}

impl Cmc {
    /// Checks the parameters.
    ///
    /// # Errors
    /// If one is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("max_overlap", self.max_overlap, POSITIVE_SHARE)?;
        ParameterError::check("merge_threshold", self.merge_threshold, 0.0..=1.0)?;
        ParameterError::check("min_size", self.min_size, 2..)?;
        ParameterError::check("clique_budget", self.clique_budget, 1..=1_000_000_000)
    }

    /// The complexes of a network.
    ///
    /// # Errors
    /// If a parameter is out of range, or the cliques exceed their budget.
    pub fn find(&self, network: &Network) -> Result<ComplexSet, HeuristicError> {
        self.validate()?;
        let network = adjust_cd(network)?;
        let cliques = maximal_cliques(&network, self.clique_budget)
            .ok_or(HeuristicError::TooManyCliques(self.clique_budget))?;
        let mut cliques: Vec<_> = cliques.iter().flat_map(ComplexSet::iter).collect();
        cliques.retain(|clique| clique.len() >= self.min_size);
        cliques.par_sort_unstable_by_key(|&clique| (std::cmp::Reverse(clique.len()), clique));
        let density =
            |gauge: &mut Gauge, clique: &&[_]| gauge.stats(&network, clique).weighted_density();
        let densities: Vec<_> =
            cliques.par_iter().with_min_len(256).map_init(Gauge::default, density).collect();

        let mut kept = Overlaps::new(network.protein_count());
        for clique in ranked(&densities) {
            self.place(&network, cliques[clique as usize], &mut kept);
        }
        Ok(tidied(kept.finish(), self.min_size))
    }

    /// Keeps a clique, unless a better complex overlaps it and so absorbs or displaces it.
    fn place(&self, network: &Network, clique: &[Protein], kept: &mut Overlaps) {
        let needed = self.max_overlap * clique.len() as f64;
        let rivals = kept.with(clique).iter().filter(|overlap| overlap.shared as f64 >= needed);
        let Some(rival) = rivals.map(|overlap| overlap.complex).min() else {
            return kept.push(clique);
        };
        let members = kept.members(rival);
        let inward = connectivity(network, clique, members);
        if inward > 0.0
            && (inward * connectivity(network, members, clique)).sqrt() >= self.merge_threshold
        {
            let union = ComplexSet::from_iter([[members, clique].concat()]);
            kept.replace(rival, &union[0]);
        }
    }
}

/// Iterated AdjustCD: the share of two proteins' weight that goes to common neighbours, with
/// proteins of little weight held to the mean.
fn adjust_cd(network: &Network) -> Result<Network, HeuristicError> {
    let mut network = network.unweighted();
    for _ in 0..REWEIGHTINGS {
        let weights = network.weights();
        let mean = 2.0 * weights.iter().sum::<f64>() / network.protein_count() as f64;
        let strength = |protein| network.strength(protein).max(mean);
        let shared =
            CommonNeighbours::new(&network).sums(|a, b| weights[a as usize] + weights[b as usize]);
        let adjusted =
            shared.iter().zip(network.edges()).map(|(w, &[a, b])| w / (strength(a) + strength(b)));
        network =
            network.with_weights(adjusted.collect())?.filter_edges(|e| shared[e as usize] > 0.0);
    }
    Ok(network)
}

/// The mean weight between `to` and the members of `from` outside it; 0 if there are none.
fn connectivity(network: &Network, from: &[Protein], to: &[Protein]) -> f64 {
    let (mut weight, mut pairs) = (0.0, 0);
    for &outsider in from.iter().filter(|member| to.binary_search(member).is_err()) {
        let edges = to.iter().filter_map(|&member| network.edge_between(outsider, member));
        weight += edges.map(|edge| network.weights()[edge as usize]).sum::<f64>();
        pairs += to.len();
    }
    weight / pairs.max(1) as f64
}
