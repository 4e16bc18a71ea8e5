//! The one loop that drives every search: budgets, observers and the reason for stopping.

mod cancel;
mod outcome;

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use coplex_rng::DEFAULT_SEED;

pub use self::cancel::Cancel;
pub use self::outcome::{Milestone, Outcome, Progress, Stop};
use crate::{Context, ParameterError, Problem, Scores, SolutionOf};

/// An engine with its operators: it knows how to start and how to take one step.
pub trait Search<P: Problem> {
    /// What is carried from step to step.
    type State;

    /// Makes and evaluates the first solutions.
    ///
    /// # Errors
    /// If a parameter is out of range, or the engine does not suit the number of objectives.
    fn start(&self, problem: &P, cx: &mut Context) -> Result<Self::State, ParameterError>;

    /// The number of steps after the start, unless the run stops sooner.
    fn steps(&self) -> usize;

    /// Takes step number `step`, counted from 1.
    fn step(&self, problem: &P, state: &mut Self::State, step: usize, cx: &mut Context);

    /// The answer so far: the best solution, or those that no other dominates.
    fn best<'s>(&self, state: &'s Self::State) -> &'s [SolutionOf<P>];
}

/// Is told of a run's progress, after the start and after each step. Closures implement it.
pub trait Observer: Send + Sync {
    /// Takes note of the state of the run.
    fn observe(&self, progress: &Progress<'_>);
}

impl<F: Fn(&Progress<'_>) + Send + Sync> Observer for F {
    fn observe(&self, progress: &Progress<'_>) {
        self(progress);
    }
}

/// The seed, budgets and observers of a search.
///
/// Budgets are checked between steps, so a search overshoots by at most one step, and always
/// returns the best that it has found.
///
/// ```
/// use std::time::Duration;
///
/// let run = coplex_moea::Run::seeded(7)
///     .within_time(Duration::from_secs(60))
///     .observe(|progress: &coplex_moea::Progress| eprintln!("step {}", progress.step));
/// assert_eq!(run.seed(), 7);
/// ```
#[derive(Clone)]
#[must_use]
pub struct Run {
    seed: u64,
    evaluations: Option<usize>,
    time: Option<Duration>,
    stall: Option<usize>,
    cancel: Cancel,
    observers: Vec<Arc<dyn Observer>>,
}

impl Run {
    /// A run with a seed, which takes every step that the search plans.
    pub fn seeded(seed: u64) -> Self {
        let (cancel, observers) = Default::default();
        Self { seed, evaluations: None, time: None, stall: None, cancel, observers }
    }

    /// Stops once this many solutions have been evaluated.
    pub fn within_evaluations(self, evaluations: usize) -> Self {
        Self { evaluations: Some(evaluations), ..self }
    }

    /// Stops once this much time has passed. The result then depends on the machine.
    pub fn within_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops once the best scores have not changed for this many steps.
    pub fn until_stalled(self, steps: usize) -> Self {
        Self { stall: Some(steps), ..self }
    }

    /// Stops once `cancel` is raised.
    pub fn cancelled_by(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Adds an observer.
    pub fn observe(mut self, observer: impl Observer + 'static) -> Self {
        self.observers.push(Arc::new(observer));
        self
    }

    /// The seed of every random choice.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Runs a search on a problem.
    ///
    /// # Errors
    /// If the search refuses to [`start`](Search::start).
    pub fn search<P: Problem>(
        &self,
        problem: &P,
        search: &impl Search<P>,
    ) -> Result<Outcome<P::Genome, P::Phenotype>, ParameterError> {
        let began = Instant::now();
        let (senses, steps) = (problem.senses(), search.steps());
        let mut cx = Context::new(self.seed);
        let mut state = search.start(problem, &mut cx)?;
        let (mut best, mut history) = (Vec::<Scores>::new(), Vec::new());
        let (mut step, mut stalled) = (0, 0);
        let stop = loop {
            let scores = search.best(&state).iter().map(|solution| &solution.scores);
            if scores.clone().eq(&best) {
                stalled += 1;
            } else {
                stalled = 0;
                best.clear();
                best.extend(scores.cloned());
            }
            let progress =
                Progress { step, steps, evaluations: cx.evaluations(), senses, best: &best };
            self.observers.iter().for_each(|observer| observer.observe(&progress));
            history.push(Milestone::of(&progress));
            if let Some(stop) = self.reason_to_stop(&progress, stalled, began) {
                break stop;
            }
            step += 1;
            search.step(problem, &mut state, step, &mut cx);
        };
        let (best, evaluations) = (search.best(&state).to_vec(), cx.evaluations());
        Ok(Outcome { best, senses: senses.to_vec(), history, evaluations, stop })
    }

    fn reason_to_stop(&self, progress: &Progress, stalled: usize, began: Instant) -> Option<Stop> {
        let reasons = [
            (Stop::Finished, progress.step >= progress.steps),
            (Stop::Cancelled, self.cancel.is_raised()),
            (Stop::Evaluations, self.evaluations.is_some_and(|most| progress.evaluations >= most)),
            (Stop::Stalled, self.stall.is_some_and(|most| stalled >= most)),
            (Stop::Time, self.time.is_some_and(|most| began.elapsed() >= most)),
        ];
        reasons.into_iter().find_map(|(stop, holds)| holds.then_some(stop))
    }
}

impl Default for Run {
    fn default() -> Self {
        Self::seeded(DEFAULT_SEED)
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("seed", &self.seed).finish_non_exhaustive()
    }
}
