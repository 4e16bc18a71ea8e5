use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, PairSimilarity, Protein};
use coplex_rng::Rng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::arithmetic::{mean, ratio, share};
use crate::{Correction, MetricsError};

/// The most similarities that the random sets may need: minutes of work on one core.
const MAX_COMPARISONS: usize = 10_000_000_000;

/// Means that differ by less than this share of their value differ only by the order of a sum.
const ROUNDING: f64 = 1e-12;

/// Settings of [`coherence`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CoherenceOptions {
    /// Random sets of each size. Default 1,000.
    pub samples: usize,
    /// The false discovery rate below which a complex is significant. Default 0.05.
    pub alpha: f64,
    /// Whether a complex counts among its own random sets, so that p is `(b + 1) / (samples + 1)`
    /// when b of them do as well. Default true; the TOMOC paper's `b / samples` can be 0.
    pub add_one: bool,
}

impl Default for CoherenceOptions {
    fn default() -> Self {
        Self { samples: 1000, alpha: 0.05, add_one: true }
    }
}

impl CoherenceOptions {
    /// Checks every option.
    ///
    /// # Errors
    /// Names the first that is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("samples", self.samples, 1..=100_000)?;
        ParameterError::check("alpha", self.alpha, 0.0..=1.0)
    }
}

/// The coherence of a set of complexes. Its means are over the complexes that could be tested,
/// and are 0 if none could.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Coherence {
    /// Each complex in order; `None` if it has fewer than two annotated members.
    pub complexes: Vec<Option<ComplexCoherence>>,
    /// The share of all complexes' members that are annotated.
    pub coverage: f64,
    /// The mean observed coherence.
    pub observed: f64,
    /// The mean coherence of random sets of the same sizes.
    pub random: f64,
    /// The share of tested complexes that are significant.
    pub significant: f64,
}

/// The coherence of one complex.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ComplexCoherence {
    /// The number of annotated members.
    pub annotated: usize,
    /// The mean similarity over their pairs.
    pub observed: f64,
    /// Its mean over random sets of as many annotated proteins.
    pub random: f64,
    /// The estimated chance that a random set does as well.
    pub p_value: f64,
    /// The p-value after Benjamini-Hochberg correction over the tested complexes.
    pub adjusted: f64,
    /// Whether `adjusted` is below alpha and `observed` is above `random`.
    pub significant: bool,
}

/// Tests whether each complex's members are more alike than random sets of the same size.
///
/// `annotated` lists the network's proteins of which `similarity` knows something. Other members
/// are left out of a complex, and random sets are drawn from these alone. One random sequence
/// serves every size through its prefixes, so the cost is `samples × k² / 2` similarities for a
/// largest complex of k. The result does not depend on the number of threads.
///
/// ```
/// use coplex_metrics::{CoherenceOptions, coherence};
/// use coplex_ppi_graph::ComplexSet;
///
/// let same_decade = |a: u32, b: u32| f64::from(a / 10 == b / 10);
/// let complexes = ComplexSet::from_iter([[1, 2, 3, 4], [5, 15, 25, 35]]);
/// let result = coherence(&complexes, &same_decade, 0..100, &CoherenceOptions::default(), 1)?;
/// assert_eq!((result.observed, result.significant), (0.5, 0.5));
/// # Ok::<(), coplex_metrics::MetricsError>(())
/// ```
///
/// # Errors
/// If an option is out of range, or the random sets would need over 10¹⁰ similarities.
pub fn coherence(
    complexes: &ComplexSet,
    similarity: &(impl PairSimilarity + ?Sized),
    annotated: impl IntoIterator<Item = Protein>,
    options: &CoherenceOptions,
    seed: u64,
) -> Result<Coherence, MetricsError> {
    options.validate()?;
    let mut pool = Vec::from_iter(annotated);
    pool.sort_unstable();
    pool.dedup();
    let mut known = ComplexSet::default();
    for members in complexes.iter() {
        known.push(members.iter().copied().filter(|protein| pool.binary_search(protein).is_ok()));
    }
    let null = Null::draw(&known, similarity, &pool, options.samples, seed)?;
    let test = |index| null.test(&known[index], similarity, options.add_one);
    let mut results: Vec<_> = (0..known.len()).into_par_iter().map(test).collect();

    let p_values: Vec<_> = results.iter().flatten().map(|result| result.p_value).collect();
    let adjusted = Correction::BenjaminiHochberg.adjust(&p_values);
    for (result, adjusted) in results.iter_mut().flatten().zip(adjusted) {
        result.adjusted = adjusted;
        result.significant = adjusted < options.alpha && result.observed > result.random;
    }
    let average = |value: fn(&ComplexCoherence) -> f64| {
        mean(results.iter().flatten().map(value)).unwrap_or(0.0)
    };
    Ok(Coherence {
        coverage: share(known.memberships().len(), complexes.memberships().len()),
        observed: average(|result| result.observed),
        random: average(|result| result.random),
        significant: average(|result| f64::from(result.significant)),
        complexes: results,
    })
}

/// The coherence of random sets of each size that is needed.
struct Null {
    sizes: Vec<usize>,
    by_size: Vec<Vec<f64>>,
}

impl Null {
    fn draw(
        complexes: &ComplexSet,
        similarity: &(impl PairSimilarity + ?Sized),
        pool: &[Protein],
        samples: usize,
        seed: u64,
    ) -> Result<Self, MetricsError> {
        let mut sizes: Vec<_> = complexes.iter().map(<[Protein]>::len).filter(|&n| n > 1).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let size = sizes.last().copied().unwrap_or(0);
        if pairs(size).saturating_mul(samples) > MAX_COMPARISONS {
            return Err(MetricsError::TooManyComparisons { size, samples });
        }
        let streams = Rng::new(seed).streams();
        let draw = |sample| -> Vec<f64> {
            let mut pool = pool.to_vec();
            let drawn = streams.get(sample).sample(&mut pool, size);
            let (mut sum, mut summed) = (0.0, 0);
            let prefix_mean = |&size| {
                for newest in std::mem::replace(&mut summed, size)..size {
                    let with_earlier =
                        drawn[..newest].iter().map(|&p| similarity.similarity(drawn[newest], p));
                    sum += with_earlier.sum::<f64>();
                }
                ratio(sum, pairs(size))
            };
            sizes.iter().map(prefix_mean).collect()
        };
        let by_sample: Vec<_> = (0..samples).into_par_iter().map(draw).collect();
        let by_size = (0..sizes.len()).map(|i| by_sample.iter().map(|means| means[i]).collect());
        Ok(Self { by_size: by_size.collect(), sizes })
    }

    /// One complex's result, before correction.
    fn test(
        &self,
        members: &[Protein],
        similarity: &(impl PairSimilarity + ?Sized),
        add_one: bool,
    ) -> Option<ComplexCoherence> {
        let random = &self.by_size[self.sizes.binary_search(&members.len()).ok()?];
        let observed = ratio(similarity.pair_sum(members), pairs(members.len()));
        let as_good = random.iter().filter(|&&value| value >= observed * (1.0 - ROUNDING)).count();
        let p_value = share(as_good + usize::from(add_one), random.len() + usize::from(add_one));
        Some(ComplexCoherence {
            annotated: members.len(),
            observed,
            random: mean(random.iter().copied())?,
            p_value,
            adjusted: p_value,
            significant: false,
        })
    }
}

fn pairs(size: usize) -> usize {
    size * size.saturating_sub(1) / 2
}
