use coplex_evidence::{Expression, TermSets};
use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Gauge, Network};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::error::{HeuristicError, POSITIVE_SHARE, check_evidence};
use crate::ranking::ranked;
use crate::redundancy::{thinned, tidied};
use crate::se_dmtg::{SeDmtg, fitness, weigh};

/// A stand-in for MPC-C (Wang, Wang and Liu 2020, Information Sciences): [`SeDmtg`] on the whole
/// network and on the proteins active at each time point, less the redundant results.
///
/// **Approximate**: only MPC-C's outline is known, so the weights, growth and score are
/// SE-DMTG's. The network's weights are not used. It costs one SE-DMTG for each time point.
///
/// ```
/// use coplex_heuristics::MpcCLike;
/// use coplex_ppi_graph::Network;
///
/// let network = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C"), ("C", "D")]);
/// let found = MpcCLike::default().find_each(&network, None, None, &[0.1, 0.8])?;
/// assert_eq!(found[0].to_vecs(), [[0, 1, 2]]);
/// assert!(found[1].is_empty());
/// # Ok::<(), coplex_heuristics::HeuristicError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MpcCLike {
    /// The least fitness of a complex in the whole network. Default 0.1.
    pub cutoff: f64,
    /// A complex with this overlap score or more with a fitter one is dropped. Default 0.8.
    pub max_overlap: f64,
    /// The number of repeats of one time course in each expression profile, which are averaged.
    /// Default 1; the 36 samples of the yeast metabolic cycle are 3.
    pub cycles: usize,
    /// The fewest proteins in a complex. Default 3.
    pub min_size: usize,
}

impl Default for MpcCLike {
    fn default() -> Self {
        Self { cutoff: 0.1, max_overlap: 0.8, cycles: 1, min_size: 3 }
    }
}

impl MpcCLike {
    /// Checks the parameters.
    ///
    /// # Errors
    /// If one is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("cutoff", self.cutoff, 0.0..=1.0)?;
        ParameterError::check("max_overlap", self.max_overlap, POSITIVE_SHARE)?;
        ParameterError::check("cycles", self.cycles, 1..)?;
        ParameterError::check("min_size", self.min_size, 2..)
    }

    /// The complexes of a network, from its topology alone.
    ///
    /// # Errors
    /// If a parameter is out of range.
    pub fn find(&self, network: &Network) -> Result<ComplexSet, HeuristicError> {
        self.find_with(network, None, None)
    }

    /// The complexes of a network, given GO-slim terms of process and function, and expression.
    ///
    /// # Errors
    /// If a parameter is out of range, the evidence is for another network, or
    /// [`cycles`](Self::cycles) does not divide the number of samples.
    pub fn find_with(
        &self,
        network: &Network,
        go_slim: Option<&TermSets>,
        expression: Option<&Expression>,
    ) -> Result<ComplexSet, HeuristicError> {
        Ok(self.find_each(network, go_slim, expression, &[self.cutoff])?.remove(0))
    }

    /// The complexes for each of several values of [`cutoff`](Self::cutoff), from one search.
    ///
    /// # Errors
    /// As [`find_with`](Self::find_with), or if one of the values is out of range.
    pub fn find_each(
        &self,
        network: &Network,
        go_slim: Option<&TermSets>,
        expression: Option<&Expression>,
        cutoffs: &[f64],
    ) -> Result<Vec<ComplexSet>, HeuristicError> {
        self.validate()?;
        cutoffs.iter().try_for_each(|&cutoff| Self { cutoff, ..*self }.validate())?;
        let activity = expression.map(|e| self.activity(network, e)).transpose()?;
        let network = weigh(network, go_slim)?;
        let pool = self.pool(&network, &activity.unwrap_or_default());

        let mut gauge = Gauge::default();
        let mut score = |members: &[_]| fitness(&gauge.stats(&network, members));
        let order = ranked(&pool.iter().map(&mut score).collect::<Vec<_>>());
        let best_first = order.iter().map(|&complex| &pool[complex as usize]);
        let kept = thinned(best_first, network.protein_count(), self.max_overlap);
        let scores: Vec<_> = kept.iter().map(score).collect();
        let passing = |&cutoff: &f64| {
            let count = scores.partition_point(|&score| score >= cutoff);
            tidied(kept.iter().take(count).collect(), self.min_size)
        };
        Ok(cutoffs.iter().map(passing).collect())
    }

    /// The complexes of the whole network and of every time point.
    fn pool(&self, network: &Network, activity: &[Vec<bool>]) -> ComplexSet {
        let method = SeDmtg { min_size: self.min_size, ..SeDmtg::default() };
        let at_time = |active: &Vec<bool>| {
            let is_active =
                |edge| network.edges()[edge as usize].iter().all(|&p| active[p as usize]);
            method.grow(&network.filter_edges(is_active))
        };
        let transient: Vec<_> = activity.par_iter().map(at_time).collect();
        let mut pool = method.grow(network);
        pool.extend(transient.iter().flat_map(ComplexSet::iter));
        tidied(pool, self.min_size)
    }

    /// For each time point, whether each protein is active by the three-sigma rule.
    fn activity(
        &self,
        network: &Network,
        expression: &Expression,
    ) -> Result<Vec<Vec<bool>>, HeuristicError> {
        check_evidence(expression.coverage(), network)?;
        let samples = expression.samples();
        if !samples.is_multiple_of(self.cycles) {
            let allowed = format!("a divisor of the {samples} expression samples");
            return Err(ParameterError::new("cycles", self.cycles, allowed).into());
        }
        let period = samples / self.cycles;
        let mut activity = vec![vec![false; network.protein_count()]; period];
        for protein in network.proteins() {
            let Some(profile) = expression.profile(protein) else { continue };
            let level = |time| mean(profile.iter().skip(time).step_by(period).copied(), 0);
            let levels: Vec<_> = (0..period).map(level).collect();
            let centre = mean(levels.iter().copied(), 0);
            let variance = mean(levels.iter().map(|x| (x - centre) * (x - centre)), 1);
            let threshold = centre + 3.0 * variance.sqrt() * (1.0 - 1.0 / (1.0 + variance));
            for (active, level) in activity.iter_mut().zip(levels) {
                active[protein as usize] = level >= threshold;
            }
        }
        Ok(activity)
    }
}

/// The mean of the values that are not NaN, with `fitted` degrees of freedom spent.
fn mean(values: impl Iterator<Item = f64>, fitted: usize) -> f64 {
    let present = values.filter(|value| !value.is_nan());
    let (sum, count) = present.fold((0.0, 0_usize), |(sum, count), value| (sum + value, count + 1));
    sum / count.saturating_sub(fitted) as f64
}
