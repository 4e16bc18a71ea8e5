use coplex_evidence::{Blend, CommonNeighbours, TermSets};
use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Draft, Network, Protein, Stats};
use coplex_rng::Rng;
use serde::{Deserialize, Serialize};

use crate::error::{HeuristicError, check_evidence};
use crate::growth::{Growth, Rule};
use crate::ranking::{highest, ranked};
use crate::redundancy::tidied;
use crate::subgraph::neighbourhood_stats;

const MAX_ROUNDS: usize = 50;

/// SE-DMTG: seed growth by density and modularity, on weights from topology and GO (Wang et al.
/// 2019, <https://doi.org/10.1186/s12864-019-5956-y>).
///
/// **Approximate**: it follows the paper but for [`threshold`](Self::threshold). The network's
/// weights are not used. Each step of a cluster costs the size of its neighbourhood.
///
/// ```
/// use coplex_heuristics::SeDmtg;
/// use coplex_ppi_graph::Network;
///
/// let network = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C"), ("C", "D")]);
/// assert_eq!(SeDmtg::default().find(&network)?.to_vecs(), [[0, 1, 2]]);
/// # Ok::<(), coplex_heuristics::HeuristicError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SeDmtg {
    /// The least fitness of a seed's neighbourhood and of a complex, as a multiple of the mean
    /// over all neighbourhoods. The paper prints 1, but its counts of complexes call for the
    /// default, 0.5.
    pub threshold: f64,
    /// The fewest proteins in a complex. Default 3.
    pub min_size: usize,
}

impl Default for SeDmtg {
    fn default() -> Self {
        Self { threshold: 0.5, min_size: 3 }
    }
}

impl SeDmtg {
    /// Checks the parameters.
    ///
    /// # Errors
    /// If one is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("threshold", self.threshold, 0.0..=100.0)?;
        ParameterError::check("min_size", self.min_size, 2..)
    }

    /// The complexes of a network, from its topology alone.
    ///
    /// # Errors
    /// If a parameter is out of range.
    pub fn find(&self, network: &Network) -> Result<ComplexSet, HeuristicError> {
        self.find_with(network, None)
    }

    /// The complexes of a network, given its proteins' GO-slim terms of process and function.
    ///
    /// # Errors
    /// If a parameter is out of range, or the terms are for another network.
    pub fn find_with(
        &self,
        network: &Network,
        go_slim: Option<&TermSets>,
    ) -> Result<ComplexSet, HeuristicError> {
        self.validate()?;
        Ok(tidied(self.grow(&weigh(network, go_slim)?), self.min_size))
    }

    /// The complexes for each of `orders` random orders of the seeds, growing no seed twice.
    ///
    /// # Errors
    /// As [`find_with`](Self::find_with), or if there are more than 10,000 orders.
    pub fn find_shuffled(
        &self,
        network: &Network,
        go_slim: Option<&TermSets>,
        orders: usize,
        rng: &mut Rng,
    ) -> Result<Vec<ComplexSet>, HeuristicError> {
        self.validate()?;
        ParameterError::check("orders", orders, ..=10_000)?;
        let (growth, mut seeds) = self.prepare(&weigh(network, go_slim)?);
        let shuffled = |_| {
            rng.shuffle(&mut seeds);
            tidied(growth.sweep(&seeds), self.min_size)
        };
        Ok((0..orders).map(shuffled).collect())
    }

    /// The complexes of a network that is weighted already.
    pub(crate) fn grow(&self, network: &Network) -> ComplexSet {
        let (growth, seeds) = self.prepare(network);
        growth.sweep(&seeds)
    }

    /// The growth, and its seeds from the best down.
    fn prepare(&self, network: &Network) -> (Growth<Extension>, Vec<Protein>) {
        let around = neighbourhood_stats(network);
        let linked = around.iter().filter(|stats| stats.size > 1).count();
        let min_fitness = self.threshold * around.iter().map(fitness).sum::<f64>() / linked as f64;
        let score = |p: Protein| network.strength(p) * around[p as usize].weighted_density();
        let mut seeds = ranked(&network.proteins().map(score).collect::<Vec<_>>());
        seeds.retain(|&seed| fitness(&around[seed as usize]) >= min_fitness);
        (Growth::new(network, Extension { min_fitness, min_size: self.min_size }), seeds)
    }
}

/// The mean of topological and functional similarity, the latter 0 without annotations.
pub(crate) fn weigh(
    network: &Network,
    go_slim: Option<&TermSets>,
) -> Result<Network, HeuristicError> {
    let blend = Blend::new(network).with(&CommonNeighbours::new(network));
    let blend = match go_slim {
        Some(terms) => {
            check_evidence(terms.coverage(), network)?;
            blend.with(&terms.damped_overlap())
        }
        None => blend.with(&|_, _| 0.0),
    };
    Ok(blend.network()?)
}

/// The mean of density, modularity and their geometric mean.
pub(crate) fn fitness(stats: &Stats) -> f64 {
    let (density, modularity) = (stats.weighted_density(), stats.cohesiveness());
    (density + modularity + (density * modularity).sqrt()) / 3.0
}

/// Rounds of adding the best-linked neighbours and removing the worst-linked members.
struct Extension {
    min_fitness: f64,
    min_size: usize,
}

impl Rule for Extension {
    type Scratch = Vec<Protein>;

    fn grow(&self, draft: &mut Draft, listed: &mut Vec<Protein>) -> bool {
        for _ in 0..MAX_ROUNDS {
            if extend(draft, listed) + correct(draft, listed) == 0 {
                break;
            }
        }
        draft.members().len() >= self.min_size && fitness(&draft.stats()) >= self.min_fitness
    }
}

/// The number of edges that a protein is expected to have into the draft.
fn expected_edges(draft: &Draft) -> f64 {
    fitness(&draft.stats()) * draft.members().len() as f64
}

/// Returns the number of proteins added.
fn extend(draft: &mut Draft, listed: &mut Vec<Protein>) -> usize {
    let before = draft.members().len();
    draft.frontier().clone_into(listed);
    while let Some(best) = highest(listed.iter().copied(), |p| draft.link(p).weight)
        && fitness(&draft.stats_with(best)) > fitness(&draft.stats())
        && draft.link(best).edges as f64 >= expected_edges(draft)
    {
        draft.insert(best);
        listed.retain(|&protein| protein != best);
    }
    draft.members().len() - before
}

/// Returns the number of members removed.
fn correct(draft: &mut Draft, listed: &mut Vec<Protein>) -> usize {
    let before = draft.members().len();
    draft.members().clone_into(listed);
    listed.retain(|&member| draft.link(member).edges < draft.network().degree(member));
    while draft.members().len() > 2
        && let Some(worst) = highest(listed.iter().copied(), |p| -draft.link(p).weight)
        && fitness(&draft.stats_without(worst)) > fitness(&draft.stats())
        && draft.link(worst).edges as f64 <= expected_edges(draft)
    {
        draft.remove(worst);
        listed.retain(|&protein| protein != worst);
    }
    before - draft.members().len()
}
