//! ZDT1 with 30 variables and 100 members for 250 generations, under pymoo's default operators.

use coplex::moea::real::{Bounds, Minimise, Polynomial, SimulatedBinary};
use coplex::moea::{Moead, Nsga2, ParameterError, Run};

fn objectives(x: &[f64]) -> [f64; 2] {
    let g = 1.0 + 9.0 * x[1..].iter().sum::<f64>() / 29.0;
    [x[0], g * (1.0 - (x[0] / g).sqrt())]
}

/// The size of the front that NSGA-II finds.
///
/// # Errors
/// If the engine refuses these settings.
pub fn zdt1_nsga2(seed: u64) -> Result<usize, ParameterError> {
    let bounds = &Bounds::new(vec![0.0..=1.0; 30])?;
    let mut nsga2 = Nsga2::default();
    nsga2.generations = 250;
    let search = nsga2.wire(bounds, SimulatedBinary::new(bounds), Polynomial::new(bounds));
    Ok(Run::seeded(seed).search(&Minimise::new(objectives), &search)?.best.len())
}

/// The size of the front that MOEA/D finds.
///
/// # Errors
/// If the engine refuses these settings.
pub fn zdt1_moead(seed: u64) -> Result<usize, ParameterError> {
    let bounds = &Bounds::new(vec![0.0..=1.0; 30])?;
    let (mut moead, mut crossover) = (Moead::default(), SimulatedBinary::new(bounds));
    (moead.generations, moead.neighbours, moead.local_mating, moead.archive) = (250, 20, 0.9, 100);
    (crossover.probability, crossover.index) = (1.0, 20.0);
    let search = moead.wire(bounds, crossover, Polynomial::new(bounds));
    Ok(Run::seeded(seed).search(&Minimise::new(objectives), &search)?.best.len())
}
