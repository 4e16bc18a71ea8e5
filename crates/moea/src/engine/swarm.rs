use serde::{Deserialize, Serialize};

use super::{check_population, check_steps, populate};
use crate::selection::{best, single_sense};
use crate::{Context, ParameterError, Problem, Sampler, Search, Solution, SolutionOf};

/// A particle swarm for one objective, moved by any [`Flight`] (Kennedy and Eberhart 1995,
/// <https://doi.org/10.1109/ICNN.1995.488968>).
///
/// The swarm's best changes once an iteration, so particles move in parallel. An iteration costs
/// one flight and one evaluation for each particle. [`Sso`](crate::Sso) has an example.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Swarm {
    /// Particles. 100 by default.
    pub particles: usize,
    /// Iterations after the particles are placed. 500 by default.
    pub iterations: usize,
}

impl Swarm {
    /// The search that this engine makes with these starting points and this flight.
    pub fn wire<S, F>(self, sampler: S, flight: F) -> SwarmSearch<S, F> {
        SwarmSearch { engine: self, sampler, flight }
    }

    /// Checks the parameters.
    ///
    /// # Errors
    /// Names the first that is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        check_population("particles", self.particles, 1)?;
        check_steps("iterations", self.iterations, 0)
    }
}

impl Default for Swarm {
    fn default() -> Self {
        Self { particles: 100, iterations: 500 }
    }
}

/// How a particle moves.
pub trait Flight<G>: Sync {
    /// What a particle carries from one move to the next.
    type Momentum: Send;

    /// The momentum of a particle at its starting position.
    fn launch(&self, position: &G, cx: &mut Context) -> Self::Momentum;

    /// Moves a particle.
    fn fly(
        &self,
        position: &mut G,
        momentum: &mut Self::Momentum,
        guides: Guides<'_, G>,
        cx: &mut Context,
    );
}

/// What a particle steers by.
#[derive(Debug)]
pub struct Guides<'a, G> {
    /// The best position that this particle has held.
    pub personal: &'a G,
    /// The best position that any particle has held.
    pub global: &'a G,
    /// The share of the iterations that has passed, this one included.
    pub elapsed: f64,
}

/// A [`Swarm`] engine with its starting points and flight.
#[derive(Debug, Clone)]
pub struct SwarmSearch<S, F> {
    engine: Swarm,
    sampler: S,
    flight: F,
}

/// The state of a [`SwarmSearch`].
#[derive(Debug, Clone)]
pub struct Flock<G, P, V> {
    particles: Vec<Particle<G, P, V>>,
    global: Solution<G, P>,
}

#[derive(Debug, Clone)]
struct Particle<G, P, V> {
    current: Solution<G, P>,
    personal: Solution<G, P>,
    momentum: V,
}

/// Particles are compared by their personal bests.
impl<G, P, V> AsRef<[f64]> for Particle<G, P, V> {
    fn as_ref(&self) -> &[f64] {
        &self.personal.scores
    }
}

impl<P: Problem, S: Sampler<P::Genome>, F: Flight<P::Genome>> Search<P> for SwarmSearch<S, F> {
    type State = Flock<P::Genome, P::Phenotype, F::Momentum>;

    fn start(&self, problem: &P, cx: &mut Context) -> Result<Self::State, ParameterError> {
        self.engine.validate()?;
        let sense = single_sense(problem)?;
        let placed = populate(problem, &self.sampler, self.engine.particles, cx);
        let global = placed[best(sense, &placed)].clone();
        let particles = placed.into_iter().map(|current| Particle {
            momentum: self.flight.launch(&current.genome, cx),
            personal: current.clone(),
            current,
        });
        Ok(Flock { particles: particles.collect(), global })
    }

    fn steps(&self) -> usize {
        self.engine.iterations
    }

    fn step(&self, problem: &P, state: &mut Self::State, step: usize, cx: &mut Context) {
        let (sense, elapsed) = (problem.senses()[0], step as f64 / self.engine.iterations as f64);
        let Flock { particles, global } = state;
        cx.fork(particles, |_, Particle { current, personal, momentum }, cx| {
            let guides = Guides { personal: &personal.genome, global: &global.genome, elapsed };
            self.flight.fly(&mut current.genome, momentum, guides, cx);
            cx.evaluate(problem, current);
            if sense.prefers(current.scores[0], personal.scores[0]) {
                personal.clone_from(current);
            }
        });
        let leader = &particles[best(sense, particles)].personal;
        if sense.prefers(leader.scores[0], global.scores[0]) {
            global.clone_from(leader);
        }
    }

    fn best<'s>(&self, state: &'s Self::State) -> &'s [SolutionOf<P>] {
        std::slice::from_ref(&state.global)
    }
}
