//! The search engines on their own: the ZDT1 benchmark (Zitzler, Deb and Thiele 2000), with 30
//! variables and 100 members for 250 generations.

use coplex::moea::indicator::{hypervolume, igd};
use coplex::moea::real::{Bounds, Minimise, Polynomial, SimulatedBinary};
use coplex::moea::{Moead, Nsga2, ParameterError, Run};

fn main() -> Result<(), ParameterError> {
    let zdt1 = Minimise::new(|x: &[f64]| {
        let g = 1.0 + 9.0 * x[1..].iter().sum::<f64>() / 29.0;
        [x[0], g * (1.0 - (x[0] / g).sqrt())]
    });
    let true_front =
        Vec::from_iter((0..1000).map(|i| f64::from(i) / 999.0).map(|x| [x, 1.0 - x.sqrt()]));
    let bounds = &Bounds::new(vec![0.0..=1.0; 30])?;

    let mut nsga2 = Nsga2::default();
    nsga2.generations = 250;
    let nsga2 = nsga2.wire(bounds, SimulatedBinary::new(bounds), Polynomial::new(bounds));

    let (mut moead, mut crossover) = (Moead::default(), SimulatedBinary::new(bounds));
    (moead.generations, moead.neighbours, moead.local_mating, moead.archive) = (250, 20, 0.9, 100);
    (crossover.probability, crossover.index) = (1.0, 20.0);
    let moead = moead.wire(bounds, crossover, Polynomial::new(bounds));

    println!("engine   seed  IGD      hypervolume");
    for seed in 1..=5 {
        let run = Run::seeded(seed);
        for (engine, outcome) in
            [("NSGA-II", run.search(&zdt1, &nsga2)?), ("MOEA/D", run.search(&zdt1, &moead)?)]
        {
            let (distance, volume) =
                (igd(&outcome.best, &true_front), hypervolume(&outcome.best, &[1.1, 1.1]));
            println!("{engine:<8} {seed:<5} {distance:.5}  {volume:.4}");
        }
    }
    Ok(())
}

#[test]
fn runs() {
    main().expect("the example succeeds");
}
