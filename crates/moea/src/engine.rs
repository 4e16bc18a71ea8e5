//! The engines, and the breeding that the evolutionary ones share.

mod flight;
mod genetic;
mod harmony;
mod memetic;
mod moead;
mod nsga2;
mod swarm;
mod weights;

pub use self::flight::{Pso, Sso};
pub use self::genetic::Genetic;
pub use self::harmony::{Harmony, HarmonySearch};
pub use self::memetic::Memetic;
pub use self::moead::Moead;
pub use self::nsga2::Nsga2;
pub use self::swarm::{Flight, Flock, Guides, Swarm, SwarmSearch};
use crate::{Context, Crossover, Mutation, ParameterError, Problem, Sampler, Solution, SolutionOf};

/// An evolutionary engine wired with its operators, from the engine's `wire` method.
#[derive(Debug, Clone)]
pub struct Evolution<E, S, C, M> {
    engine: E,
    sampler: S,
    crossover: C,
    mutation: M,
}

/// The state of an [`Evolution`] or a [`HarmonySearch`].
#[derive(Debug, Clone)]
pub struct Population<G, P, X> {
    members: Vec<Solution<G, P>>,
    /// Kept between steps for their buffers.
    children: Vec<Solution<G, P>>,
    /// What one engine needs besides.
    extra: X,
}

type PopulationOf<P, X> = Population<<P as Problem>::Genome, <P as Problem>::Phenotype, X>;

impl<G, P, X> Population<G, P, X> {
    /// The current members.
    pub fn members(&self) -> &[Solution<G, P>] {
        &self.members
    }
}

impl<G: Clone + Default, P: Clone + Default, X> Population<G, P, X> {
    fn new(members: Vec<Solution<G, P>>, children: usize, extra: X) -> Self {
        Self { members, children: vec![Solution::default(); children], extra }
    }
}

impl<E, S, C, M> Evolution<E, S, C, M> {
    /// Crosses, mutates and evaluates.
    #[inline]
    fn breed<P: Problem>(
        &self,
        problem: &P,
        [a, b]: [&SolutionOf<P>; 2],
        child: &mut SolutionOf<P>,
        cx: &mut Context,
    ) where
        C: Crossover<P::Genome>,
        M: Mutation<P::Genome>,
    {
        self.crossover.cross(&a.genome, &b.genome, &mut child.genome, cx);
        self.mutation.mutate(&mut child.genome, cx);
        cx.evaluate(problem, child);
    }
}

/// `size` sampled and evaluated solutions.
fn populate<P: Problem>(
    problem: &P,
    sampler: &impl Sampler<P::Genome>,
    size: usize,
    cx: &mut Context,
) -> Vec<SolutionOf<P>> {
    let mut members = vec![Solution::default(); size];
    cx.fork(&mut members, |slot, member, cx| {
        sampler.sample(slot, &mut member.genome, cx);
        cx.evaluate(problem, member);
    });
    members
}

/// Memory grows with the population, so a slip of the keyboard must not exhaust it.
fn check_population(name: &str, size: usize, least: usize) -> Result<(), ParameterError> {
    ParameterError::check(name, size, least..=10_000)
}

fn check_steps(name: &str, steps: usize, least: usize) -> Result<(), ParameterError> {
    ParameterError::check(name, steps, least..=10_000_000)
}
