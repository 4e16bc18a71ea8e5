//! The engines, operators and indicators, on problems that have nothing to do with proteins.

mod engines;
mod fronts;
mod operators;
mod stopping;

use coplex_moea::Problem;
use coplex_moea::real::{Bounds, Minimise, Polynomial, SimulatedBinary};
use proptest::test_runner::{Config, RngSeed};

fn config() -> Config {
    Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn zdt1() -> impl Problem<Genome = Vec<f64>, Phenotype = ()> {
    Minimise::new(|x: &[f64]| {
        let g = 1.0 + 9.0 * x[1..].iter().sum::<f64>() / (x.len() - 1) as f64;
        [x[0], g * (1.0 - (x[0] / g).sqrt())]
    })
}

fn bowl() -> impl Problem<Genome = Vec<f64>, Phenotype = ()> {
    Minimise::new(|x: &[f64]| [x.iter().map(|x| (x - 0.3).powi(2)).sum()])
}

/// A sampler, a crossover and a mutation on the unit cube.
fn operators(genes: usize) -> (Bounds, SimulatedBinary, Polynomial) {
    let bounds = Bounds::new(vec![0.0..=1.0; genes]).unwrap();
    (bounds.clone(), SimulatedBinary::new(&bounds), Polynomial::new(&bounds))
}
