//! A new mutation, written outside the crates, checked, and wired into a search.

use coplex::detectors::Detection;
use coplex::encodings::{Links, Locus};
use coplex::moea::{Check, Context, Genetic, Mutation, UniformCrossover};
use coplex::objectives::{Modularity, Sum};
use coplex::prelude::*;

/// Links a tenth of the proteins to the neighbour that they interact with most confidently.
struct Strongest<'a>(&'a Network);

impl Mutation<Vec<u32>> for Strongest<'_> {
    fn mutate(&self, genome: &mut Vec<u32>, cx: &mut Context) {
        for protein in self.0.proteins().filter(|_| cx.rng.chance(0.1)) {
            let strongest = self.0.weighted_neighbours(protein).max_by(|a, b| a.1.total_cmp(&b.1));
            genome[protein as usize] = strongest.map_or(protein, |(neighbour, _)| neighbour);
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let network = &Planted::new(40, &mut Rng::new(1)).network;
    let locus = &Locus::new(network);
    Check::new(locus, |genome: &Vec<u32>| locus.is_valid(genome)).mutation(&Strongest(network))?;

    let search = Genetic::default().wire(locus, UniformCrossover::default(), Strongest(network));
    let found = Detection::new(network, locus)
        .objective("modularity", Sum(Modularity))
        .solve(&search, &Run::default())?;
    println!("{} complexes in a simulated network that has 40", found.complexes.len());
    Ok(())
}

#[test]
fn runs() {
    main().expect("the example succeeds");
}
