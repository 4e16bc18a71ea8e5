use std::fmt::Debug;

use coplex_rng::{DEFAULT_SEED, Rng};

use crate::{Context, Crossover, Mutation, Sampler};

/// Tests an operator for validity and determinism, on values from a sampler.
///
/// Each trial runs the operator twice from one random state: once with fresh buffers, and once
/// with the scratch and the output left by earlier trials. Both results must be valid and equal.
///
/// ```
/// use coplex_moea::real::{Bounds, Polynomial};
/// use coplex_moea::Check;
///
/// let bounds = Bounds::new([0.0..=1.0, -3.0..=3.0])?;
/// let check = Check::new(&bounds, |genome: &Vec<f64>| bounds.contains(genome));
/// check.mutation(&Polynomial::new(&bounds))?;
///
/// let too_wide = Bounds::new([-9.0..=9.0, -9.0..=9.0])?;
/// assert!(check.mutation(&Polynomial::new(&too_wide)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Check<S, V> {
    sampler: S,
    is_valid: V,
    trials: usize,
    seed: u64,
}

/// How an operator failed a [`Check`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// It made an invalid value.
    #[error("trial {trial} made the invalid value {value}")]
    Invalid {
        /// The trial, from 0.
        trial: usize,
        /// The value, as `Debug` prints it.
        value: String,
    },
    /// Its result depends on more than its inputs and the random stream.
    #[error("trial {trial} made {fresh} with fresh buffers, but {reused} with used ones")]
    Unrepeatable {
        /// The trial, from 0.
        trial: usize,
        /// The result with fresh buffers.
        fresh: String,
        /// The result with used buffers.
        reused: String,
    },
}

impl<S, V> Check<S, V> {
    /// A check of 100 trials, with inputs from `sampler` and results judged by `is_valid`.
    pub fn new(sampler: S, is_valid: V) -> Self {
        Self { sampler, is_valid, trials: 100, seed: DEFAULT_SEED }
    }

    /// Sets the number of trials.
    pub fn trials(self, trials: usize) -> Self {
        Self { trials, ..self }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Checks the sampler itself.
    ///
    /// # Errors
    /// The first violation.
    pub fn sampler<G>(&self) -> Result<(), Violation>
    where
        G: Debug + Default + PartialEq,
        S: Sampler<G>,
        V: Fn(&G) -> bool,
    {
        self.operation(|trial, out, cx| self.sampler.sample(trial, out, cx))
    }

    /// Checks a crossover.
    ///
    /// # Errors
    /// The first violation.
    pub fn crossover<G>(&self, crossover: &impl Crossover<G>) -> Result<(), Violation>
    where
        G: Debug + Default + PartialEq,
        S: Sampler<G>,
        V: Fn(&G) -> bool,
    {
        self.operation(|trial, child, cx| {
            let (mut a, mut b) = (G::default(), G::default());
            self.sampler.sample(trial, &mut a, cx);
            self.sampler.sample(trial + 1, &mut b, cx);
            crossover.cross(&a, &b, child, cx);
        })
    }

    /// Checks a mutation.
    ///
    /// # Errors
    /// The first violation.
    pub fn mutation<G>(&self, mutation: &impl Mutation<G>) -> Result<(), Violation>
    where
        G: Debug + Default + PartialEq,
        S: Sampler<G>,
        V: Fn(&G) -> bool,
    {
        self.operation(|trial, target, cx| {
            self.sampler.sample(trial, target, cx);
            mutation.mutate(target, cx);
        })
    }

    fn operation<G>(&self, make: impl Fn(usize, &mut G, &mut Context)) -> Result<(), Violation>
    where
        G: Debug + Default + PartialEq,
        V: Fn(&G) -> bool,
    {
        let streams = Rng::new(self.seed).streams();
        let (mut reused, mut used_cx) = (G::default(), Context::default());
        for trial in 0..self.trials {
            let (mut fresh, mut fresh_cx) = (G::default(), Context::default());
            for (out, cx) in [(&mut fresh, &mut fresh_cx), (&mut reused, &mut used_cx)] {
                cx.rng = streams.get(trial);
                make(trial, out, cx);
            }
            if !(self.is_valid)(&fresh) {
                return Err(Violation::Invalid { trial, value: format!("{fresh:?}") });
            }
            if fresh != reused {
                let (fresh, reused) = (format!("{fresh:?}"), format!("{reused:?}"));
                return Err(Violation::Unrepeatable { trial, fresh, reused });
            }
        }
        Ok(())
    }
}
