use serde::{Deserialize, Serialize};

use super::{Evolution, Population, PopulationOf, check_population, check_steps, populate};
use crate::selection::{best, duel, shares, single_sense, spin};
use crate::{Context, Crossover, Mutation, ParameterError, Problem, Sampler, Search, SolutionOf};

/// A steady-state memetic algorithm for one objective (Wang et al. 2021,
/// <https://doi.org/10.3389/fgene.2021.794354>).
///
/// Each generation two tournament winners have two children. The better child, if it comes near
/// the best solution so far, is improved by a local search, which is any [`Mutation`]. A roulette
/// wheel then leaves one member out. A generation costs at most three evaluations.
///
/// ```
/// # use coplex_moea::{Memetic, Run, real::*};
/// let bounds = Bounds::new([-5.0..=5.0])?;
/// let bowl = Minimise::new(|x: &[f64]| [1.0 + x[0].powi(2)]);
/// let search = Memetic::default().wire(&bounds, SimulatedBinary::new(&bounds), Polynomial::new(&bounds));
/// assert!(Run::default().search(&bowl, &search)?.best[0].scores[0] < 1.01);
/// # Ok::<(), coplex_moea::ParameterError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Memetic {
    /// Members. 24 by default.
    pub population: usize,
    /// Generations after the first population, each adding one solution. 60 by default.
    pub generations: usize,
    /// A child is improved if it trails the best score by less than `1 - trigger` of that score.
    /// 0.8 by default.
    pub trigger: f64,
}

impl Memetic {
    /// The search that this engine makes with these operators.
    pub fn wire<S, C, M>(
        self,
        sampler: S,
        crossover: C,
        local_search: M,
    ) -> Evolution<Self, S, C, M> {
        Evolution { engine: self, sampler, crossover, mutation: local_search }
    }

    /// Checks the parameters.
    ///
    /// # Errors
    /// Names the first that is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        check_population("population", self.population, 1)?;
        check_steps("generations", self.generations, 0)?;
        ParameterError::check("trigger", self.trigger, 0.0..=1.0)
    }
}

impl Default for Memetic {
    fn default() -> Self {
        Self { population: 24, generations: 60, trigger: 0.8 }
    }
}

impl<P, S, C, M> Search<P> for Evolution<Memetic, S, C, M>
where
    P: Problem,
    S: Sampler<P::Genome>,
    C: Crossover<P::Genome>,
    M: Mutation<P::Genome>,
{
    /// The wheel may drop the best member, so a copy of it is kept aside.
    type State = PopulationOf<P, SolutionOf<P>>;

    fn start(&self, problem: &P, cx: &mut Context) -> Result<Self::State, ParameterError> {
        self.engine.validate()?;
        let sense = single_sense(problem)?;
        let members = populate(problem, &self.sampler, self.engine.population, cx);
        let champion = members[best(sense, &members)].clone();
        Ok(Population::new(members, 2, champion))
    }

    fn steps(&self) -> usize {
        self.engine.generations
    }

    fn step(&self, problem: &P, state: &mut Self::State, _: usize, cx: &mut Context) {
        let Population { members, children, extra: champion } = state;
        let (sense, size) = (problem.senses()[0], members.len());
        let mut rivals = || if size > 1 { cx.rng.two_below(size) } else { (0, 0) };
        let [a, b] = [(); 2].map(|()| duel(sense, members, rivals()));
        cx.fork(children, |_, child, cx| {
            self.crossover.cross(&a.genome, &b.genome, &mut child.genome, cx);
            cx.evaluate(problem, child);
        });

        let lead = sense.cost(champion.scores[0]);
        let mut kept = best(sense, children);
        if sense.cost(children[kept].scores[0]) < lead + (1.0 - self.engine.trigger) * lead.abs() {
            children.swap(0, kept);
            let (child, improved) = children.split_at_mut(1);
            improved[0].genome.clone_from(&child[0].genome);
            self.mutation.mutate(&mut improved[0].genome, cx);
            cx.evaluate(problem, &mut improved[0]);
            kept = best(sense, children);
        }
        if sense.prefers(children[kept].scores[0], champion.scores[0]) {
            champion.clone_from(&children[kept]);
        }

        members.push(children.swap_remove(kept));
        let (mut wheel, mut undrawn) = (shares(sense, members), Vec::from_iter(0..=size));
        while undrawn.len() > 1 {
            let drawn = spin(&wheel, &mut cx.rng);
            wheel.swap_remove(drawn);
            undrawn.swap_remove(drawn);
        }
        children.push(members.swap_remove(undrawn[0]));
    }

    fn best<'s>(&self, state: &'s Self::State) -> &'s [SolutionOf<P>] {
        std::slice::from_ref(&state.extra)
    }
}
