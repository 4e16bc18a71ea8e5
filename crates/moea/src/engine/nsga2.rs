use serde::{Deserialize, Serialize};

use super::{Evolution, Population, PopulationOf, check_population, check_steps, populate};
use crate::crowding::Crowding;
use crate::pareto::fronts;
use crate::{
    Context, Crossover, Mutation, ParameterError, Problem, Sampler, Search, Sense, Solution,
    SolutionOf,
};

/// NSGA-II (Deb et al. 2002, <https://doi.org/10.1109/4235.996017>), for any number of objectives.
///
/// Parents and children compete by [front](crate::pareto::fronts), then by how much room they
/// have. The answer is the first front of the last population. With two objectives a generation
/// costs O(n log n) beside its evaluations. The [crate's example](crate) shows it at work.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Nsga2 {
    /// Members, and children in each generation. 100 by default.
    pub population: usize,
    /// Generations, the first population included. 100 by default.
    pub generations: usize,
}

impl Nsga2 {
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
        check_steps("generations", self.generations, 1)
    }
}

impl Default for Nsga2 {
    fn default() -> Self {
        Self { population: 100, generations: 100 }
    }
}

/// How many members lead. Members are kept sorted by front and then by room, so these come first
/// and the lower index wins a tournament.
#[derive(Debug, Clone, Copy)]
pub struct FirstFront(usize);

/// Sorts `members`, and moves those past `size` to `losers`.
fn survive<G: Default, P: Default>(
    senses: &[Sense],
    members: &mut Vec<Solution<G, P>>,
    losers: &mut Vec<Solution<G, P>>,
    size: usize,
) -> FirstFront {
    let fronts = fronts(senses, members);
    let mut order = Vec::with_capacity(members.len());
    for front in &fronts {
        if order.len() < size {
            let points: Vec<_> = front.iter().map(|&member| &members[member].scores[..]).collect();
            order.extend(Crowding::new(&points).roomiest_first().map(|point| front[point]));
        } else {
            order.extend(front);
        }
    }
    *members = order.into_iter().map(|member| std::mem::take(&mut members[member])).collect();
    losers.extend(members.drain(size..));
    FirstFront(fronts[0].len().min(size))
}

impl<P, S, C, M> Search<P> for Evolution<Nsga2, S, C, M>
where
    P: Problem,
    S: Sampler<P::Genome>,
    C: Crossover<P::Genome>,
    M: Mutation<P::Genome>,
{
    type State = PopulationOf<P, FirstFront>;

    fn start(&self, problem: &P, cx: &mut Context) -> Result<Self::State, ParameterError> {
        self.engine.validate()?;
        let size = self.engine.population;
        let mut members = populate(problem, &self.sampler, size, cx);
        let first = survive(problem.senses(), &mut members, &mut Vec::new(), size);
        Ok(Population::new(members, size, first))
    }

    fn steps(&self) -> usize {
        self.engine.generations.saturating_sub(1)
    }

    fn step(&self, problem: &P, state: &mut Self::State, _: usize, cx: &mut Context) {
        let Population { members, children, extra: first } = state;
        let size = members.len();
        cx.fork(children, |_, child, cx| {
            let parents = [(); 2].map(|()| {
                let (a, b) = cx.rng.two_below(size);
                &members[a.min(b)]
            });
            self.breed(problem, parents, child, cx);
        });
        members.append(children);
        *first = survive(problem.senses(), members, children, size);
    }

    fn best<'s>(&self, state: &'s Self::State) -> &'s [SolutionOf<P>] {
        &state.members[..state.extra.0]
    }
}
