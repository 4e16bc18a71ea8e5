//! Ranges and frequencies of the draws.

use coplex_rng::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn draws_stay_in_range(seed: u64, bound in 2usize..1000) {
        let mut rng = Rng::new(seed);
        let (first, second) = rng.two_below(bound);
        prop_assert!(first < bound && second < bound && first != second);
        prop_assert!((0.0..1.0).contains(&rng.unit()));
    }

    #[test]
    fn shuffling_keeps_every_item(seed: u64, len in 0usize..100) {
        let mut items: Vec<_> = (0..len).collect();
        Rng::new(seed).shuffle(&mut items);
        items.sort_unstable();
        prop_assert!(items.into_iter().eq(0..len));
    }

    #[test]
    fn certain_sampling_visits_each_index_in_order(seed: u64, len in 0usize..200) {
        let mut visited = Vec::new();
        Rng::new(seed).sample_indices(len, 1.0, |index, _| visited.push(index));
        prop_assert!(visited.into_iter().eq(0..len));
    }

    #[test]
    fn sampled_indices_have_the_stated_frequency(seed: u64, probability in 0.0..1.0) {
        let trials = 40_000;
        let mut hits = 0.0;
        Rng::new(seed).sample_indices(trials, probability, |_, _| hits += 1.0);
        let expected = trials as f64 * probability;
        prop_assert!((hits - expected).abs() <= 5.0 * (expected * (1.0 - probability)).sqrt() + 1.0);
    }
}

#[test]
fn every_order_of_three_is_equally_likely() {
    let mut rng = Rng::default();
    let mut counts = std::collections::BTreeMap::new();
    for _ in 0..60_000 {
        let mut items = [0, 1, 2];
        rng.shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
}
