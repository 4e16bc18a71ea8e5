use serde::{Deserialize, Serialize};

use super::{Evolution, Population, PopulationOf, check_population, check_steps, populate};
use crate::selection::{duel, single_sense};
use crate::{
    Context, Crossover, Mutation, ParameterError, Problem, Sampler, Search, Sense, Solution,
    SolutionOf,
};

/// A generational genetic algorithm with binary tournaments and elitism, for one objective
/// (Goldberg 1989, *Genetic Algorithms in Search, Optimization and Machine Learning*).
///
/// The answer is the best of the last generation. A generation costs O(n log n) beside its
/// evaluations.
///
/// ```
/// # use coplex_moea::{Genetic, Run, real::*};
/// let bounds = Bounds::new([-5.0..=5.0, -5.0..=5.0])?;
/// let bowl = Minimise::new(|x: &[f64]| [(x[0] - 1.0).powi(2) + x[1].powi(2)]);
/// let search = Genetic::default().wire(&bounds, SimulatedBinary::new(&bounds), Polynomial::new(&bounds));
/// assert!(Run::default().search(&bowl, &search)?.best[0].scores[0] < 1e-4);
/// # Ok::<(), coplex_moea::ParameterError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Genetic {
    /// Members, and children in each generation. 100 by default.
    pub population: usize,
    /// Generations, the first population included. 100 by default.
    pub generations: usize,
    /// The best parents, which replace the worst children. 10 by default.
    pub elite: usize,
}

impl Genetic {
    /// The search that this engine makes with these operators.
    pub fn wire<S, C, M>(self, sampler: S, crossover: C, mutation: M) -> Evolution<Self, S, C, M> {
        Evolution { engine: self, sampler, crossover, mutation }
    }

    /// Checks the parameters.
    ///
    /// # Errors
    /// Names the first that is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        check_population("population", self.population, 2)?;
        check_steps("generations", self.generations, 1)?;
        ParameterError::check("elite", self.elite, 0..self.population)
    }
}

impl Default for Genetic {
    fn default() -> Self {
        Self { population: 100, generations: 100, elite: 10 }
    }
}

fn sort_best_first<G, P>(sense: Sense, members: &mut [Solution<G, P>]) {
    members.sort_by(|a, b| sense.cost(a.scores[0]).total_cmp(&sense.cost(b.scores[0])));
}

impl<P, S, C, M> Search<P> for Evolution<Genetic, S, C, M>
where
    P: Problem,
    S: Sampler<P::Genome>,
    C: Crossover<P::Genome>,
    M: Mutation<P::Genome>,
{
    type State = PopulationOf<P, Sense>;

    fn start(&self, problem: &P, cx: &mut Context) -> Result<Self::State, ParameterError> {
        self.engine.validate()?;
        let sense = single_sense(problem)?;
        let mut members = populate(problem, &self.sampler, self.engine.population, cx);
        sort_best_first(sense, &mut members);
        Ok(Population::new(members, self.engine.population, sense))
    }

    fn steps(&self) -> usize {
        self.engine.generations.saturating_sub(1)
    }

    fn step(&self, problem: &P, state: &mut Self::State, _: usize, cx: &mut Context) {
        let &mut Population { ref mut members, ref mut children, extra: sense } = state;
        let (size, elite) = (members.len(), self.engine.elite);
        cx.fork(children, |_, child, cx| {
            let parents =
                [(); 2].map(|()| duel(sense, members, (cx.rng.below(size), cx.rng.below(size))));
            self.breed(problem, parents, child, cx);
        });
        sort_best_first(sense, children);
        members[elite..].swap_with_slice(&mut children[..size - elite]);
        sort_best_first(sense, members);
    }

    fn best<'s>(&self, state: &'s Self::State) -> &'s [SolutionOf<P>] {
        &state.members[..1]
    }
}
