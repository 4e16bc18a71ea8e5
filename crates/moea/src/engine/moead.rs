use serde::{Deserialize, Serialize};

use super::weights::Lattice;
use super::{Evolution, Population, PopulationOf, check_population, check_steps, populate};
use crate::pareto::inverse_range;
use crate::{
    Archive, Context, Crossover, Mutation, ParameterError, Problem, Sampler, Scores, Search, Sense,
    Solution, SolutionOf,
};

/// MOEA/D with Tchebycheff decomposition (Zhang and Li 2007,
/// <https://doi.org/10.1109/TEVC.2007.892759>), for two or more objectives.
///
/// Each member minimises its own weighting of the objectives, mates among the members with the
/// nearest weights, and is replaced by any of their children that suits it better. Unlike the
/// original, a whole generation is bred before anyone is replaced, so breeding is parallel.
/// The answer is an [`Archive`] of everything evaluated. A generation costs
/// O(population × (neighbours + archive)) comparisons beside its evaluations.
///
/// ```
/// # use coplex_moea::{Moead, Run, real::*};
/// let bounds = Bounds::new([-10.0..=10.0])?;
/// let problem = Minimise::new(|x: &[f64]| [x[0].powi(2), (x[0] - 2.0).powi(2)]);
/// let search = Moead::default().wire(&bounds, SimulatedBinary::new(&bounds), Polynomial::new(&bounds));
/// let outcome = Run::default().search(&problem, &search)?;
/// assert!(outcome.best.iter().all(|best| (-0.05..2.05).contains(&best.genome[0])));
/// # Ok::<(), coplex_moea::ParameterError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Moead {
    /// Members, each with its own weights. 100 by default.
    pub population: usize,
    /// Generations, the first population included. 100 by default.
    pub generations: usize,
    /// Members of a neighbourhood, its centre included; at most everyone. 5 by default.
    pub neighbours: usize,
    /// The chance that parents come from the neighbourhood rather than from everyone. 1 by default.
    pub local_mating: f64,
    /// Whether to divide each objective by its range in the population. Off by default.
    pub normalise: bool,
    /// The most solutions in the archive; past it, the most crowded go. 500 by default.
    pub archive: usize,
}

impl Moead {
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
        check_population("neighbours", self.neighbours, 1)?;
        ParameterError::check("local_mating", self.local_mating, 0.0..=1.0)?;
        check_population("archive", self.archive, 1)
    }
}

impl Default for Moead {
    fn default() -> Self {
        Self {
            population: 100,
            generations: 100,
            neighbours: 5,
            local_mating: 1.0,
            normalise: false,
            archive: 500,
        }
    }
}

/// The subproblems, and what has been learnt about the objectives.
#[derive(Debug, Clone)]
pub struct Decomposition<G, P> {
    senses: Vec<Sense>,
    weights: Vec<Scores>,
    neighbourhoods: Vec<Vec<usize>>,
    /// The lowest cost seen in each objective.
    ideal: Scores,
    scales: Scores,
    archive: Archive<G, P>,
    /// For each subproblem, its best distance and the child that holds it, if any.
    contest: Vec<(f64, Option<usize>)>,
}

impl<G: Clone + Default, P: Clone + Default + PartialEq> Decomposition<G, P> {
    fn new(engine: &Moead, senses: &[Sense]) -> Self {
        let lattice = Lattice::new(senses.len(), engine.population);
        Self {
            senses: senses.to_vec(),
            weights: lattice.weights(),
            neighbourhoods: lattice.neighbourhoods(engine.neighbours),
            ideal: Scores::from_elem(f64::INFINITY, senses.len()),
            scales: Scores::from_elem(1.0, senses.len()),
            archive: Archive::new(senses),
            contest: vec![(0.0, None); engine.population],
        }
    }

    fn record(&mut self, solutions: &[Solution<G, P>], capacity: usize) {
        for solution in solutions {
            for ((ideal, sense), &score) in
                self.ideal.iter_mut().zip(&self.senses).zip(&solution.scores)
            {
                *ideal = ideal.min(sense.cost(score));
            }
            self.archive.offer(solution);
        }
        self.archive.thin(capacity);
    }

    fn rescale(&mut self, members: &[Solution<G, P>]) {
        for (objective, sense) in self.senses.iter().enumerate() {
            let costs = members.iter().map(|member| sense.cost(member.scores[objective]));
            self.scales[objective] = inverse_range(costs.chain([self.ideal[objective]]));
        }
    }

    /// The largest weighted distance from the ideal point.
    #[inline]
    fn distance(&self, scores: &[f64], subproblem: usize) -> f64 {
        let weights = &self.weights[subproblem];
        let gap = |(objective, sense): (usize, &Sense)| {
            let gap = sense.cost(scores[objective]) - self.ideal[objective];
            weights[objective] * self.scales[objective] * gap
        };
        self.senses.iter().enumerate().map(gap).fold(0.0, f64::max)
    }

    /// Settles every replacement on scores alone, so that each member is copied at most once.
    fn replace(&mut self, members: &mut [Solution<G, P>], children: &[Solution<G, P>]) {
        for (subproblem, member) in members.iter().enumerate() {
            self.contest[subproblem] = (self.distance(&member.scores, subproblem), None);
        }
        for (slot, child) in children.iter().enumerate() {
            for &subproblem in &self.neighbourhoods[slot] {
                let distance = self.distance(&child.scores, subproblem);
                if distance < self.contest[subproblem].0 {
                    self.contest[subproblem] = (distance, Some(slot));
                }
            }
        }
        for (member, &(_, winner)) in members.iter_mut().zip(&self.contest) {
            if let Some(slot) = winner {
                member.clone_from(&children[slot]);
            }
        }
    }
}

impl<P, S, C, M> Search<P> for Evolution<Moead, S, C, M>
where
    P: Problem,
    S: Sampler<P::Genome>,
    C: Crossover<P::Genome>,
    M: Mutation<P::Genome>,
{
    type State = PopulationOf<P, Decomposition<P::Genome, P::Phenotype>>;

    fn start(&self, problem: &P, cx: &mut Context) -> Result<Self::State, ParameterError> {
        self.engine.validate()?;
        ParameterError::check("the number of objectives", problem.senses().len(), 2..=32)?;
        let members = populate(problem, &self.sampler, self.engine.population, cx);
        let mut decomposition = Decomposition::new(&self.engine, problem.senses());
        decomposition.record(&members, self.engine.archive);
        Ok(Population::new(members, self.engine.population, decomposition))
    }

    fn steps(&self) -> usize {
        self.engine.generations.saturating_sub(1)
    }

    fn step(&self, problem: &P, state: &mut Self::State, _: usize, cx: &mut Context) {
        let Population { members, children, extra: decomposition } = state;
        cx.fork(children, |slot, child, cx| {
            let near = &decomposition.neighbourhoods[slot];
            let local = cx.rng.chance(self.engine.local_mating);
            let mut mate =
                || if local { near[cx.rng.below(near.len())] } else { cx.rng.below(members.len()) };
            let parents = [(); 2].map(|()| &members[mate()]);
            self.breed(problem, parents, child, cx);
        });
        decomposition.record(children, self.engine.archive);
        if self.engine.normalise {
            decomposition.rescale(members);
        }
        decomposition.replace(members, children);
    }

    fn best<'s>(&self, state: &'s Self::State) -> &'s [SolutionOf<P>] {
        state.extra.archive.members()
    }
}
