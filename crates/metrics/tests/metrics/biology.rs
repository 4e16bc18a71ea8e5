//! Coherence, co-localisation, cohesion and separation.

use coplex_metrics::{CoherenceOptions, coherence, colocalisation, tour_cohesion, tour_separation};
use coplex_ppi_graph::{ComplexSet, Protein, shared_members};
use coplex_testkit::{complex_sets, on_threads};
use proptest::prelude::*;

use crate::assert_close;

fn same_decade(a: Protein, b: Protein) -> f64 {
    f64::from(a / 10 == b / 10)
}

fn nearness(a: Protein, b: Protein) -> f64 {
    1.0 / f64::from(1 + a.abs_diff(b))
}

fn with_samples(samples: usize) -> CoherenceOptions {
    let mut options = CoherenceOptions::default();
    options.samples = samples;
    options
}

#[test]
fn random_sets_match_in_size_and_come_from_annotated_proteins() {
    let complexes = ComplexSet::from_iter([vec![0, 1], vec![0, 1, 2, 50], vec![3, 60]]);
    let result = coherence(&complexes, &same_decade, 0..30, &with_samples(20_000), 1).unwrap();
    let [Some(pair), Some(triple), None] = result.complexes[..] else { panic!("{result:?}") };
    assert_eq!((triple.annotated, triple.observed, result.coverage), (3, 1.0, 0.75));
    assert_close("random mean", result.random, 9.0 / 29.0, 0.01);
    assert_close("p of a pair", pair.p_value, 9.0 / 29.0, 0.01);
    assert_close("p of a triple", triple.p_value, 9.0 / 29.0 * 8.0 / 28.0, 0.01);
    assert_eq!(triple.adjusted, 2.0 * triple.p_value);
}

#[test]
fn p_is_zero_only_on_request() {
    let complexes = ComplexSet::from_iter([Vec::from_iter(0..10)]);
    let mut options = with_samples(99);
    for (add_one, expected) in [(true, 0.01), (false, 0.0)] {
        options.add_one = add_one;
        let result = coherence(&complexes, &same_decade, 0..100, &options, 1).unwrap();
        assert_eq!(result.complexes[0].unwrap().p_value, expected);
    }
}

#[test]
fn rounding_makes_nothing_significant() {
    let everything = ComplexSet::from_iter([Vec::from_iter(0..40)]);
    let result = coherence(&everything, &nearness, 0..40, &with_samples(100), 1).unwrap();
    assert_eq!(result.complexes[0].unwrap().p_value, 1.0);
}

#[test]
fn coherence_refuses_what_it_cannot_do() {
    let giant = ComplexSet::from_iter([Vec::from_iter(0..20_000)]);
    let message = |samples| {
        coherence(&giant, &nearness, 0..20_000, &with_samples(samples), 1).unwrap_err().to_string()
    };
    assert!(message(0).starts_with("samples is 0"));
    assert!(message(1000).starts_with("1000 random sets of 20000 proteins"));
}

#[test]
fn tour_measures_follow_the_order_and_skip_division_by_zero() {
    let (nothing, everything) = (|_, _| 0.0, |_, _| 1.0);
    // Around 0, 1, 3, 2 the gaps are 1, 2, 1, 2.
    let cohesion = tour_cohesion(&[[0, 1, 3, 2]], &nearness, &everything).unwrap();
    assert_close("cohesion", cohesion, (1.0 / 2.0 + 1.0 / 3.0) / 2.0, 1e-15);
    assert_eq!(tour_separation(&[[0], [1], [3], [2]], &nearness, &everything), Some(2.5));
    assert_eq!(tour_separation(&[vec![0, 1], vec![2]], &nearness, &everything), Some(2.5));

    assert_eq!(tour_cohesion(&[[0, 1]], &nothing, &nothing), Some(1.0));
    assert_eq!(tour_separation(&[[0], [1]], &nothing, &nothing), Some(1.0));
    assert_eq!(tour_cohesion(&[[0; 0]], &nothing, &nothing), None);
    assert_eq!(tour_separation(&[[0, 1]], &nothing, &nothing), None);
}

proptest! {
    #![proptest_config(coplex_testkit::config())]

    #[test]
    fn coherence_depends_on_the_seed_alone(complexes in complex_sets(40), seed: u64) {
        let options = with_samples(50);
        let one = on_threads(1, || coherence(&complexes, &nearness, 0..30, &options, seed)).unwrap();
        let three = on_threads(3, || coherence(&complexes, &nearness, (0..30).rev(), &options, seed));
        prop_assert_eq!(&one, &three.unwrap());
        for (members, among_others) in complexes.iter().zip(one.complexes) {
            let alone = coherence(&[members].into_iter().collect(), &nearness, 0..30, &options, seed);
            let alone = alone.unwrap().complexes[0];
            prop_assert_eq!(alone.map(|c| c.p_value), among_others.map(|c| c.p_value));
        }
    }

    #[test]
    fn colocalisation_follows_its_formula(complexes in complex_sets(30), places in complex_sets(20)) {
        let most = |members| places.iter().map(|place| shared_members(members, place)).max();
        let together: usize = complexes.iter().filter_map(most).sum();
        let members = complexes.memberships().len().max(1);
        prop_assert_eq!(colocalisation(&complexes, &places), together as f64 / members as f64);
    }

    #[test]
    fn tour_measures_ignore_the_direction_of_travel(modules in complex_sets(30)) {
        let measure = |modules: &[Vec<Protein>]| {
            [tour_cohesion(modules, &nearness, &same_decade), tour_separation(modules, &nearness, &same_decade)]
        };
        let backwards: Vec<_> = modules.iter().rev().map(|m| m.iter().rev().copied().collect()).collect();
        for (a, b) in measure(&modules.to_vecs()).into_iter().zip(measure(&backwards)) {
            assert_close("the measure", a.unwrap_or(-1.0), b.unwrap_or(-1.0), 1e-12);
        }
    }
}
