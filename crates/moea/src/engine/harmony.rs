use serde::{Deserialize, Serialize};

use super::{Population, PopulationOf, check_population, check_steps, populate};
use crate::real::Bounds;
use crate::selection::{best, shares, single_sense, spin, worst};
use crate::{Context, ParameterError, Problem, Sampler, Search, SolutionOf};

/// Adaptive harmony search over bounded real parameters, for one objective (Wang et al. 2022,
/// <https://doi.org/10.1186/s12859-022-04923-4>).
///
/// Each iteration recalls a harmony by roulette wheel and perhaps adjusts it, or draws a new one.
/// Recall grows likelier and adjustment rarer as the search goes on, and a worse harmony is
/// adjusted by more. The result replaces the worst in memory if it is better. An iteration costs
/// at most one evaluation.
///
/// ```
/// # use coplex_moea::{Harmony, Run, real::*};
/// let bowl = Minimise::new(|x: &[f64]| [(x[0] - 0.7).powi(2) + (x[1] - 3.0).powi(2)]);
/// let search = Harmony::default().within(Bounds::new([0.0..=1.0, 1.0..=4.0])?);
/// assert!(Run::default().search(&bowl, &search)?.best[0].scores[0] < 0.01);
/// # Ok::<(), coplex_moea::ParameterError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Harmony {
    /// Harmonies kept in memory. 30 by default.
    pub memory: usize,
    /// Iterations after the memory is filled. 300 by default.
    pub iterations: usize,
}

/// The chance of recalling a harmony, at the first and the last iteration.
const RECALL: [f64; 2] = [0.7, 0.95];
/// The chance of adjusting a recalled harmony, at the first and the last iteration.
const ADJUSTMENT: [f64; 2] = [0.5, 0.1];
/// The narrowest and widest adjustment, as a share of a parameter's range.
const WIDTH: [f64; 2] = [0.01, 0.1];

fn interpolate([from, to]: [f64; 2], share: f64) -> f64 {
    from + (to - from) * share
}

impl Harmony {
    /// The search that this engine makes within these bounds.
    pub fn within(self, bounds: Bounds) -> HarmonySearch {
        HarmonySearch { engine: self, bounds }
    }

    /// Checks the parameters.
    ///
    /// # Errors
    /// Names the first that is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        check_population("memory", self.memory, 1)?;
        check_steps("iterations", self.iterations, 0)
    }
}

impl Default for Harmony {
    fn default() -> Self {
        Self { memory: 30, iterations: 300 }
    }
}

/// A [`Harmony`] engine with its bounds.
#[derive(Debug, Clone)]
pub struct HarmonySearch {
    engine: Harmony,
    bounds: Bounds,
}

impl<P: Problem<Genome = Vec<f64>>> Search<P> for HarmonySearch {
    /// Holds the position of the best harmony.
    type State = PopulationOf<P, usize>;

    fn start(&self, problem: &P, cx: &mut Context) -> Result<Self::State, ParameterError> {
        self.engine.validate()?;
        let sense = single_sense(problem)?;
        let memory = populate(problem, &self.bounds, self.engine.memory, cx);
        let leader = best(sense, &memory);
        Ok(Population::new(memory, 1, leader))
    }

    fn steps(&self) -> usize {
        self.engine.iterations
    }

    fn step(&self, problem: &P, state: &mut Self::State, step: usize, cx: &mut Context) {
        let Population { members: memory, children, extra: leader } = state;
        let (sense, new) = (problem.senses()[0], &mut children[0]);
        let elapsed = step as f64 / self.engine.iterations as f64;
        let last = worst(sense, memory);
        if cx.rng.chance(interpolate(RECALL, elapsed)) {
            new.clone_from(&memory[spin(&shares(sense, memory), &mut cx.rng)]);
            if cx.rng.chance(interpolate(ADJUSTMENT, elapsed)) {
                let (top, bottom) = (memory[*leader].scores[0], memory[last].scores[0]);
                // `max` turns the NaN of a level memory into no lag.
                let lag = ((top - new.scores[0]) / (top - bottom)).max(0.0);
                let width = interpolate(WIDTH, lag * (1.0 - elapsed));
                for (gene, value) in new.genome.iter_mut().enumerate() {
                    *value = self.bounds.shift(gene, *value, cx.rng.between(-width, width));
                }
                cx.evaluate(problem, new);
            }
        } else {
            self.bounds.sample(step, &mut new.genome, cx);
            cx.evaluate(problem, new);
        }
        if sense.prefers(new.scores[0], memory[last].scores[0]) {
            std::mem::swap(new, &mut memory[last]);
            *leader = best(sense, memory);
        }
    }

    fn best<'s>(&self, state: &'s Self::State) -> &'s [SolutionOf<P>] {
        std::slice::from_ref(&state.members[state.extra])
    }
}
