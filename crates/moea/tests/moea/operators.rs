use coplex_moea::real::{Bounds, Polynomial, SimulatedBinary};
use coplex_moea::{
    Check, Context, Crossover, Flight, Guides, Mutation, Pso, Sso, UniformCrossover, Violation,
};
use proptest::prelude::*;

use crate::config;

fn permutations() -> impl Strategy<Value = [Vec<u32>; 3]> {
    (0u32..30).prop_flat_map(|n| [(); 3].map(|()| Just(Vec::from_iter(0..n)).prop_shuffle()))
}

fn flown(
    flight: &impl Flight<Vec<u32>>,
    [start, personal, global]: &[Vec<u32>; 3],
    seed: u64,
) -> Vec<u32> {
    let (mut position, mut cx) = (start.clone(), Context::new(seed));
    let mut momentum = flight.launch(start, &mut cx);
    for elapsed in [0.1, 0.5, 1.0] {
        flight.fly(&mut position, &mut momentum, Guides { personal, global, elapsed }, &mut cx);
    }
    position
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn real_operators_stay_in_bounds(
        ranges in prop::collection::vec((-9.0..9.0, 0.0..5.0), 1..8),
        seed: u64,
    ) {
        let bounds = Bounds::new(ranges.into_iter().map(|(low, width): (f64, f64)| low..=low + width))?;
        let check = Check::new(&bounds, |genome: &Vec<f64>| bounds.contains(genome)).seed(seed).trials(20);
        check.sampler()?;
        check.crossover(&SimulatedBinary::new(&bounds))?;
        check.crossover(&UniformCrossover::default())?;
        check.mutation(&Polynomial::new(&bounds))?;
    }

    #[test]
    fn uniform_crossover_reaches_every_gene(genes in 1usize..200, seed: u64) {
        let (a, b, mut child) = (vec![0; genes], vec![1; genes], vec![7]);
        UniformCrossover::biased(0.0).cross(&a, &b, &mut child, &mut Context::new(seed));
        prop_assert_eq!(&child, &b);
        UniformCrossover::even(0.0).cross(&a, &b, &mut child, &mut Context::new(seed));
        prop_assert_eq!(&child, &a);
    }

    #[test]
    fn flights_keep_a_permutation(tours in permutations(), seed: u64) {
        for mut items in [flown(&Sso::default(), &tours, seed), flown(&Pso::default(), &tours, seed)] {
            items.sort_unstable();
            prop_assert!(items.into_iter().eq(0..tours[0].len() as u32));
        }
    }

    #[test]
    fn each_sso_rule_alone_copies_its_source(tours in permutations(), seed: u64) {
        let mut flight = Sso::default();
        for (source, (cw, cp)) in tours.iter().zip([(1.0, 1.0), (0.0, 1.0), (0.0, 0.0)]) {
            (flight.cw, flight.cp, flight.cg) = (cw, cp, 1.0);
            prop_assert_eq!(&flown(&flight, &tours, seed), source);
        }
    }
}

#[test]
fn a_check_catches_an_operator_that_reads_stale_scratch() {
    struct Forgetful;
    impl Mutation<usize> for Forgetful {
        fn mutate(&self, target: &mut usize, cx: &mut Context) {
            *cx.scratch.get::<usize>() += 1;
            *target = *cx.scratch.get::<usize>();
        }
    }
    let violation = Check::new(&[0][..], |_: &usize| true).mutation(&Forgetful);
    assert!(matches!(violation, Err(Violation::Unrepeatable { trial: 1, .. })));
}
