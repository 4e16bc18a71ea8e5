//! Problems and operators whose genome is a vector of bounded real numbers.

use std::ops::RangeInclusive;

use crate::{Context, Crossover, Mutation, ParameterError, Problem, Sampler, Sense};

/// A problem made of a function that returns `N` values to minimise.
#[derive(Debug, Clone, Copy)]
pub struct Minimise<F, const N: usize>(F);

impl<F: Fn(&[f64]) -> [f64; N], const N: usize> Minimise<F, N> {
    /// The problem of minimising each of the function's values.
    pub fn new(function: F) -> Self {
        Self(function)
    }
}

impl<F: Fn(&[f64]) -> [f64; N] + Sync, const N: usize> Problem for Minimise<F, N> {
    type Genome = Vec<f64>;
    type Phenotype = ();

    fn senses(&self) -> &[Sense] {
        &[Sense::Minimise; N]
    }

    fn evaluate(&self, genome: &Vec<f64>, (): &mut (), scores: &mut [f64], _: &mut Context) {
        scores.copy_from_slice(&self.0(genome));
    }
}

/// The range of each gene. As a [`Sampler`] it draws uniformly.
#[derive(Debug, Clone, PartialEq)]
pub struct Bounds(Vec<RangeInclusive<f64>>);

impl Bounds {
    /// One range for each gene.
    ///
    /// # Errors
    /// If a range is empty or not finite.
    pub fn new(
        ranges: impl IntoIterator<Item = RangeInclusive<f64>>,
    ) -> Result<Self, ParameterError> {
        let ranges: Vec<_> = ranges.into_iter().collect();
        match ranges
            .iter()
            .find(|range| range.is_empty() || !(range.end() - range.start()).is_finite())
        {
            Some(bad) => {
                Err(ParameterError::new("a bound", format!("{bad:?}"), "finite and ascending"))
            }
            None => Ok(Self(ranges)),
        }
    }

    /// Whether a genome has one value within each range.
    pub fn contains(&self, genome: &[f64]) -> bool {
        genome.len() == self.0.len()
            && self.0.iter().zip(genome).all(|(range, x)| range.contains(x))
    }

    /// A value moved by a share of its range's width, as far as the range allows.
    #[inline]
    pub(crate) fn shift(&self, gene: usize, value: f64, share: f64) -> f64 {
        self.clamp(gene, value + share * (self.0[gene].end() - self.0[gene].start()))
    }

    #[inline]
    fn clamp(&self, gene: usize, value: f64) -> f64 {
        value.max(*self.0[gene].start()).min(*self.0[gene].end())
    }
}

impl Sampler<Vec<f64>> for Bounds {
    fn sample(&self, _: usize, out: &mut Vec<f64>, cx: &mut Context) {
        out.clear();
        out.extend(self.0.iter().map(|range| cx.rng.between(*range.start(), *range.end())));
    }
}

/// `base^(1 / (index + 1))`, the same on every platform.
#[inline]
fn root(base: f64, index: f64) -> f64 {
    libm::exp(libm::log(base) / (index + 1.0))
}

/// Simulated binary crossover (Deb and Agrawal 1995, Complex Systems 9). O(genes).
///
/// Half of the genes are blended, landing near one parent or the other and clamped to their
/// range; the rest come from the first parent. The [crate's example](crate) shows it at work.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct SimulatedBinary {
    bounds: Bounds,
    /// The chance of crossing at all. 0.9 by default.
    pub probability: f64,
    /// The distribution index: the higher, the nearer to a parent. 15 by default.
    pub index: f64,
}

impl SimulatedBinary {
    /// The crossover within these bounds.
    pub fn new(bounds: &Bounds) -> Self {
        Self { bounds: bounds.clone(), probability: 0.9, index: 15.0 }
    }
}

impl Crossover<Vec<f64>> for SimulatedBinary {
    fn cross(&self, a: &Vec<f64>, b: &Vec<f64>, child: &mut Vec<f64>, cx: &mut Context) {
        child.clone_from(a);
        if !cx.rng.chance(self.probability) {
            return;
        }
        cx.rng.sample_indices(a.len(), 0.5, |gene, rng| {
            let (middle, half_gap) = ((a[gene] + b[gene]) / 2.0, (a[gene] - b[gene]) / 2.0);
            if half_gap != 0.0 {
                let (inward, choice) = (root(1.0 - rng.unit(), self.index), rng.below(4));
                let spread = [inward, -inward, 1.0 / inward, -1.0 / inward][choice];
                child[gene] = self.bounds.clamp(gene, middle + spread * half_gap);
            }
        });
    }
}

/// Polynomial mutation (Deb and Goyal 1996, Computer Science and Informatics 26), clamped to the
/// bounds. O(genes). The [crate's example](crate) shows it at work.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Polynomial {
    bounds: Bounds,
    /// The chance that a gene moves. One over the number of genes by default.
    pub rate: f64,
    /// The distribution index: the higher, the smaller the move. 20 by default.
    pub index: f64,
}

impl Polynomial {
    /// The mutation within these bounds.
    pub fn new(bounds: &Bounds) -> Self {
        Self { bounds: bounds.clone(), rate: 1.0 / bounds.0.len() as f64, index: 20.0 }
    }
}

impl Mutation<Vec<f64>> for Polynomial {
    fn mutate(&self, genome: &mut Vec<f64>, cx: &mut Context) {
        cx.rng.sample_indices(genome.len(), self.rate, |gene, rng| {
            let draw = rng.between(-1.0, 1.0);
            let share = (1.0 - root(draw.abs(), self.index)).copysign(draw);
            genome[gene] = self.bounds.shift(gene, genome[gene], share);
        });
    }
}
