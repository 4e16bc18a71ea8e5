use serde::Serialize;

use crate::{Scores, Sense, Solution};

/// What a search found, and how it got there.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Outcome<G, P> {
    /// The best solution or, with several objectives, those that no other dominates.
    pub best: Vec<Solution<G, P>>,
    /// The direction of each objective.
    pub senses: Vec<Sense>,
    /// One entry for the start and one for each step.
    pub history: Vec<Milestone>,
    /// The number of solutions evaluated.
    pub evaluations: usize,
    /// Why the search ended.
    pub stop: Stop,
}

/// Why a search ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stop {
    /// It took every planned step.
    Finished,
    /// The budget of evaluations was spent.
    Evaluations,
    /// The time was up.
    Time,
    /// The best scores stopped changing.
    Stalled,
    /// It was [cancelled](crate::Cancel).
    Cancelled,
}

/// A run as an [`Observer`](crate::Observer) sees it.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The steps taken; 0 after the start.
    pub step: usize,
    /// The steps planned.
    pub steps: usize,
    /// The solutions evaluated so far.
    pub evaluations: usize,
    /// The direction of each objective.
    pub senses: &'a [Sense],
    /// The scores of the best solutions so far.
    pub best: &'a [Scores],
}

/// One point of a convergence curve.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Milestone {
    /// The solutions evaluated so far.
    pub evaluations: usize,
    /// Each objective's best value among the best solutions.
    pub ideal: Scores,
}

impl Milestone {
    pub(super) fn of(progress: &Progress<'_>) -> Self {
        let ideal = progress.senses.iter().enumerate().map(|(objective, sense)| {
            let values = progress.best.iter().map(|scores| scores[objective]);
            values
                .fold(f64::NAN, |best, value| if sense.prefers(best, value) { best } else { value })
        });
        Self { evaluations: progress.evaluations, ideal: ideal.collect() }
    }
}
