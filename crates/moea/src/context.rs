use std::sync::{Arc, Mutex, PoisonError};

use coplex_rng::Rng;
use rayon::prelude::*;

use crate::{Problem, Scratch, SolutionOf};

/// What one task works with: its own random stream and reusable buffers.
#[derive(Debug, Default)]
pub struct Context {
    /// This task's random stream.
    pub rng: Rng,
    /// Buffers left by earlier tasks.
    pub scratch: Scratch,
    evaluations: usize,
    /// A pool rather than one scratch for each thread: nested forks re-enter a thread.
    spare: Arc<Mutex<Vec<Scratch>>>,
}

impl Context {
    /// A context with fresh buffers and the stream of a seed.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), ..Self::default() }
    }

    /// Scores a solution's genome, and counts the evaluation.
    #[inline]
    pub fn evaluate<P: Problem>(&mut self, problem: &P, solution: &mut SolutionOf<P>) {
        self.evaluations += 1;
        solution.scores.resize(problem.senses().len(), f64::NAN);
        problem.evaluate(&solution.genome, &mut solution.phenotype, &mut solution.scores, self);
    }

    /// The evaluations made by this context and its forks.
    pub fn evaluations(&self) -> usize {
        self.evaluations
    }

    /// Runs `task` on every slot, in parallel on the current rayon pool.
    ///
    /// Slot `i` draws from its own stream, so the result is the same on any number of threads.
    ///
    /// ```
    /// let mut rolls = [0; 100];
    /// coplex_moea::Context::new(1).fork(&mut rolls, |_, roll, cx| *roll = 1 + cx.rng.below(6));
    /// assert!(rolls.contains(&1) && rolls.contains(&6));
    /// ```
    pub fn fork<T: Send>(
        &mut self,
        slots: &mut [T],
        task: impl Fn(usize, &mut T, &mut Self) + Sync,
    ) {
        let streams = self.rng.streams();
        if slots.len() < 2 || rayon::current_num_threads() == 1 {
            let own = self.rng.clone();
            for (index, slot) in slots.iter_mut().enumerate() {
                self.rng = streams.get(index);
                task(index, slot, self);
            }
            self.rng = own;
            return;
        }
        // Tasks differ in cost, so small batches keep every thread busy to the end.
        let batch = (slots.len() / (32 * rayon::current_num_threads())).max(1);
        let pool = &self.spare;
        let spare = || pool.lock().unwrap_or_else(PoisonError::into_inner);
        let run_batch = |(number, slots): (usize, &mut [T])| {
            let scratch = spare().pop().unwrap_or_default();
            let mut cx = Self { rng: Rng::default(), scratch, evaluations: 0, spare: pool.clone() };
            for (index, slot) in (number * batch..).zip(slots) {
                cx.rng = streams.get(index);
                task(index, slot, &mut cx);
            }
            spare().push(cx.scratch);
            cx.evaluations
        };
        let batches = slots.par_chunks_mut(batch).enumerate().with_max_len(1);
        self.evaluations += batches.map(run_batch).sum::<usize>();
    }
}
