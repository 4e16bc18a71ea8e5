use std::fmt::Debug;

use coplex_moea::indicator::igd;
use coplex_moea::real::Minimise;
use coplex_moea::{
    Context, Genetic, Harmony, Memetic, Moead, Nsga2, Problem, Pso, Run, Sampler, Search, Sense,
    Sso, Swarm,
};

use crate::{bowl, operators, zdt1};

/// The number of items that are in place.
struct Tidiness;

impl Problem for Tidiness {
    type Genome = Vec<u32>;
    type Phenotype = ();

    fn senses(&self) -> &[Sense] {
        &[Sense::Maximise]
    }

    fn evaluate(&self, items: &Vec<u32>, (): &mut (), scores: &mut [f64], _: &mut Context) {
        scores[0] = (0..).zip(items).filter(|(place, item)| place == *item).count() as f64;
    }
}

impl Sampler<Vec<u32>> for Tidiness {
    fn sample(&self, _: usize, out: &mut Vec<u32>, cx: &mut Context) {
        *out = (0..20).collect();
        cx.rng.shuffle(out);
    }
}

/// The search improves on its start, repeats at any thread count, and depends on its seed.
fn assert_sound<P>(problem: &P, search: &(impl Search<P> + Sync))
where
    P: Problem<Genome: PartialEq + Debug, Phenotype: Debug>,
{
    let run = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Run::seeded(seed).search(problem, search).unwrap())
    };
    let outcome = run(1, 1);
    assert_eq!(outcome, run(2, 1));
    assert_eq!(outcome, run(7, 1));
    assert_ne!(outcome, run(1, 2));
    let [first, last] = [0, search.steps()].map(|step| outcome.history[step].ideal.last().unwrap());
    assert!(problem.senses().last().unwrap().prefers(*last, *first), "{first} became {last}");
}

#[test]
fn every_engine_improves_and_repeats_at_any_thread_count() {
    let (bounds, crossover, mutation) = &operators(5);
    assert_sound(&zdt1(), &Moead::default().wire(bounds, crossover, mutation));
    assert_sound(&zdt1(), &Nsga2::default().wire(bounds, crossover, mutation));
    assert_sound(&bowl(), &Genetic::default().wire(bounds, crossover, mutation));
    assert_sound(&bowl(), &Memetic::default().wire(bounds, crossover, mutation));
    assert_sound(&bowl(), &Harmony::default().within(bounds.clone()));
    let mut swarm = Swarm::default();
    swarm.iterations = 60;
    assert_sound(&Tidiness, &swarm.wire(Tidiness, Sso::default()));
    assert_sound(&Tidiness, &swarm.wire(Tidiness, Pso::default()));
}

#[test]
fn both_pareto_engines_solve_zdt1_with_a_hundred_points() {
    fn median_igd<P: Problem>(problem: &P, search: &impl Search<P>) -> f64 {
        let front: Vec<_> =
            (0..1000).map(|i| f64::from(i) / 999.0).map(|x| [x, 1.0 - x.sqrt()]).collect();
        let mut distances = [1, 2, 3, 4, 5].map(|seed| {
            let best = Run::seeded(seed).search(problem, search).unwrap().best;
            assert!(best.len() <= 100);
            igd(&best, &front)
        });
        distances.sort_by(f64::total_cmp);
        distances[2]
    }
    let (bounds, crossover, mutation) = &operators(30);
    let (mut moead, mut nsga2) = (Moead::default(), Nsga2::default());
    (moead.generations, moead.neighbours, moead.archive, nsga2.generations) = (250, 20, 100, 250);
    moead.local_mating = 0.9;
    let mut narrow = crossover.clone();
    (narrow.probability, narrow.index) = (1.0, 20.0);
    let reached = [
        median_igd(&zdt1(), &moead.wire(bounds, narrow, mutation)),
        median_igd(&zdt1(), &nsga2.wire(bounds, crossover, mutation)),
    ];
    assert!(reached.iter().all(|&distance| distance <= 0.005), "{reached:?}");
}

#[test]
fn both_pareto_engines_reach_the_sphere_of_three_objectives() {
    let dtlz2 = Minimise::new(|x: &[f64]| {
        let radius = 1.0 + x[2..].iter().map(|x| (x - 0.5).powi(2)).sum::<f64>();
        let [(sin_a, cos_a), (sin_b, cos_b)] =
            [x[0], x[1]].map(|x| (x * 90.0).to_radians().sin_cos());
        [radius * cos_a * cos_b, radius * cos_a * sin_b, radius * sin_a]
    });
    let (bounds, crossover, mutation) = &operators(7);
    let mut moead = Moead::default();
    moead.normalise = true;
    for outcome in [
        Run::default().search(&dtlz2, &moead.wire(bounds, crossover, mutation)),
        Run::default().search(&dtlz2, &Nsga2::default().wire(bounds, crossover, mutation)),
    ] {
        let best = outcome.unwrap().best;
        let radii: f64 =
            best.iter().map(|b| b.scores.iter().map(|f| f * f).sum::<f64>().sqrt()).sum();
        assert!(radii / (best.len() as f64) < 1.02);
        assert!(
            igd(&best, &[[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.577; 3]]) < 0.08
        );
    }
}

#[test]
fn a_score_that_is_not_a_number_never_wins() {
    let (bounds, crossover, mutation) = &operators(1);
    let holed =
        Minimise::new(|x: &[f64]| [(x[0] - 0.5).sqrt(), (1.0 - x[0]) + 0.0 * (x[0] - 0.5).sqrt()]);
    let outcome =
        Run::default().search(&holed, &Moead::default().wire(bounds, crossover, mutation));
    assert!(outcome.unwrap().best.iter().all(|best| best.genome[0] >= 0.5));
}

#[test]
fn bad_parameters_are_named_before_any_work() {
    let (bounds, crossover, mutation) = &operators(2);
    let mut moead = Moead::default();
    moead.population = 1;
    let error =
        Run::default().search(&zdt1(), &moead.wire(bounds, crossover, mutation)).unwrap_err();
    assert_eq!(error.to_string(), "population is 1, but must be at least 2 and at most 10000");

    let genetic = Genetic::default().wire(bounds, crossover, mutation);
    let error = Run::default().search(&zdt1(), &genetic).unwrap_err();
    assert_eq!(error.to_string(), "the number of objectives is 2, but must be 1");
}
