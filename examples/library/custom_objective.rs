//! A new objective, written outside the crates and searched with their parts.

use coplex::detectors::Detection;
use coplex::encodings::Locus;
use coplex::graph::Stats;
use coplex::moea::{Genetic, Sense, UniformCrossover};
use coplex::objectives::{ComplexScore, Sum};
use coplex::operators::Migration;
use coplex::prelude::*;

/// A complex earns the weight of its edges, and pays for every pair of its members.
struct Surplus;

impl ComplexScore for Surplus {
    fn sense(&self) -> Sense {
        Sense::Maximise
    }

    fn score(&self, stats: &Stats, _: &Network) -> f64 {
        stats.inner_weight - 0.2 * stats.pairs() as f64
    }
}

fn main() -> Result<(), DetectError> {
    let network = &Planted::new(40, &mut Rng::new(1)).network;
    let locus = &Locus::new(network);
    let search =
        Genetic::default().wire(locus, UniformCrossover::default(), Migration::new(network, 0.2));
    let found = Detection::new(network, locus)
        .objective("surplus", Sum(Surplus))
        .solve(&search, &Run::default())?;
    println!("{} complexes in a simulated network that has 40", found.complexes.len());
    Ok(())
}

#[test]
fn runs() {
    main().expect("the example succeeds");
}
