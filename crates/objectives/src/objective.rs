use coplex_moea::{Scratch, Sense};
use coplex_ppi_graph::{ComplexSet, Network, Stats};

use crate::{Measured, mean};

/// A score of a set of complexes.
pub trait Objective: Sync {
    /// Whether low or high scores are better.
    fn sense(&self) -> Sense;

    /// The score. `scratch` offers reusable buffers, such as a [`Gauge`](coplex_ppi_graph::Gauge).
    fn evaluate(&self, measured: &Measured<'_>, scratch: &mut Scratch) -> f64;

    /// The score of some complexes, with fresh buffers.
    fn score(&self, network: &Network, complexes: &ComplexSet) -> f64 {
        Measured::with(network, complexes, &mut Scratch::default(), |m, scratch| {
            self.evaluate(m, scratch)
        })
    }
}

impl<O: Objective + ?Sized> Objective for Box<O> {
    fn sense(&self) -> Sense {
        (**self).sense()
    }

    fn evaluate(&self, measured: &Measured<'_>, scratch: &mut Scratch) -> f64 {
        (**self).evaluate(measured, scratch)
    }
}

/// A score of one complex that takes O(1) from its statistics, so a local search can ask it
/// about every possible move.
pub trait ComplexScore: Sync {
    /// Whether low or high scores are better.
    fn sense(&self) -> Sense;

    /// The score of a complex of `network`.
    fn score(&self, stats: &Stats, network: &Network) -> f64;
}

/// The sum of a score over all complexes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Sum<S>(pub S);

impl<S: ComplexScore> Objective for Sum<S> {
    fn sense(&self) -> Sense {
        self.0.sense()
    }

    fn evaluate(&self, measured: &Measured<'_>, _: &mut Scratch) -> f64 {
        measured
            .stats()
            .iter()
            .fold(0.0, |sum, stats| sum + self.0.score(stats, measured.network()))
    }
}

/// The mean of a score over the complexes of three or more proteins.
///
/// With none it is the worst value of a score from 0 to 1: 1 if minimised, 0 if maximised.
#[derive(Debug, Clone, Copy, Default)]
pub struct Mean<S>(pub S);

impl<S: ComplexScore> Objective for Mean<S> {
    fn sense(&self) -> Sense {
        self.0.sense()
    }

    fn evaluate(&self, measured: &Measured<'_>, _: &mut Scratch) -> f64 {
        let counted = measured.stats().iter().filter(|stats| stats.size >= 3);
        mean(counted.map(|stats| self.0.score(stats, measured.network())))
            .unwrap_or(f64::from(self.sense() == Sense::Minimise))
    }
}
