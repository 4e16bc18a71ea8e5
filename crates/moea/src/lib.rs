//! Evolutionary and swarm search engines with reproducible parallelism.
//!
//! A [`Problem`] scores genomes. An engine ([`Moead`], [`Nsga2`], [`Genetic`], [`Memetic`],
//! [`Harmony`] or [`Swarm`]) wired with operators is a [`Search`], and a [`Run`] drives it.
//! A seed gives the same result on any number of threads.
//!
//! ```
//! use coplex_moea::real::{Bounds, Polynomial, SimulatedBinary};
//! use coplex_moea::{Context, Nsga2, Problem, Run, Sense};
//!
//! /// Schaffer's problem: the best trade-offs lie between 0 and 2.
//! struct Schaffer;
//!
//! impl Problem for Schaffer {
//!     type Genome = Vec<f64>;
//!     type Phenotype = ();
//!
//!     fn senses(&self) -> &[Sense] {
//!         &[Sense::Minimise, Sense::Minimise]
//!     }
//!
//!     fn evaluate(&self, x: &Vec<f64>, _: &mut (), scores: &mut [f64], _: &mut Context) {
//!         scores.copy_from_slice(&[x[0].powi(2), (x[0] - 2.0).powi(2)]);
//!     }
//! }
//!
//! let bounds = Bounds::new([-10.0..=10.0])?;
//! let search = Nsga2::default().wire(&bounds, SimulatedBinary::new(&bounds), Polynomial::new(&bounds));
//! let outcome = Run::default().search(&Schaffer, &search)?;
//! assert!(outcome.best.iter().all(|best| (-0.05..2.05).contains(&best.genome[0])));
//! # Ok::<(), coplex_moea::ParameterError>(())
//! ```

mod archive;
mod check;
mod context;
mod crowding;
mod engine;
pub mod indicator;
mod operator;
mod parameter;
pub mod pareto;
mod problem;
pub mod real;
mod run;
mod scratch;
mod selection;
mod uniform;

pub use archive::Archive;
pub use check::{Check, Violation};
pub use context::Context;
pub use coplex_rng::Rng;
pub use engine::{
    Evolution, Flight, Flock, Genetic, Guides, Harmony, HarmonySearch, Memetic, Moead, Nsga2,
    Population, Pso, Sso, Swarm, SwarmSearch,
};
pub use operator::{Crossover, Mutation, Sampler};
pub use parameter::ParameterError;
pub use problem::{Problem, Scores, Sense, Solution, SolutionOf};
pub use run::{Cancel, Milestone, Observer, Outcome, Progress, Run, Search, Stop};
pub use scratch::Scratch;
pub use uniform::UniformCrossover;
