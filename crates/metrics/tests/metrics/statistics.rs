//! Summaries, corrections and the signed-rank test. Expected values are SciPy 1.17.1's.

use coplex_metrics::{Correction, MetricsError, SignedRankTest, Summary};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::assert_close;

fn signed_rank(differences: impl IntoIterator<Item = i32>) -> SignedRankTest {
    SignedRankTest::of(differences.into_iter().map(|d| (f64::from(d), 0.0))).unwrap()
}

#[test]
fn signed_rank_equals_scipy() {
    let check = |test: SignedRankTest, exact, expected: [f64; 3]| {
        assert_eq!(test.exact, exact);
        for (found, p) in [test.p_two_sided, test.p_greater, test.p_less].into_iter().zip(expected)
        {
            assert_close("p", found, p, p * 1e-12);
        }
    };
    let untied = signed_rank([6, 8, 14, 16, 23, 24, 28, 29, 41, -48, 49, 56, 60, -67, 75]);
    assert_eq!((untied.positive_rank_sum, untied.negative_rank_sum), (96.0, 24.0));
    check(untied, true, [0.041259765625, 0.0206298828125, 0.982330322265625]);

    // From `PermutationMethod`, over every choice of signs.
    let tied = signed_rank([1, 1, -1, 2, 2, 0, 3, -3, 3, 4, 5, 5, 0, -2]);
    check(tied, true, [0.064453125, 0.0322265625, 0.975341796875]);

    let fifty = signed_rank((1..=50).map(|i| if i % 3 == 1 { -i } else { i }));
    check(fifty, true, [0.03996834652842374, 0.01998417326421187, 0.9804922372390692]);

    let many = signed_rank((0..1000).map(|i| i * 37 % 23 - 10));
    check(many, false, [4.908120347895993e-6, 2.4540601739479965e-6, 0.999997545939826]);
}

#[test]
fn signed_rank_of_equal_or_broken_values() {
    let equal = signed_rank([0, 0, 0]);
    assert_eq!((equal.pairs, equal.p_two_sided, equal.p_greater), (0, 1.0, 1.0));
    let broken = SignedRankTest::of([(1.0, f64::INFINITY)]);
    assert_eq!(broken, Err(MetricsError::NotFinite(f64::INFINITY)));
}

#[test]
fn benjamini_hochberg_equals_scipy() {
    let adjusted = Correction::BenjaminiHochberg.adjust(&[0.01, 0.04, 0.03, 0.005, 0.9, 0.04]);
    for (found, expected) in adjusted.into_iter().zip([0.03, 0.048, 0.048, 0.03, 0.9, 0.048]) {
        assert_close("q", found, expected, 1e-15);
    }
}

#[test]
fn summaries_of_few_or_equal_values() {
    assert_eq!(Summary::of([]), None);
    assert_eq!(Summary::of([0.1]).map(|s| (s.mean, s.deviation)), Some((0.1, None)));
    assert_eq!(Summary::of([0.1; 10]).map(|s| (s.mean, s.deviation)), Some((0.1, Some(0.0))));
    assert_eq!(Summary::of([9.0, 1.0, 2.0, 4.0]).map(|s| (s.min, s.median)), Some((1.0, 3.0)));
}

proptest! {
    #![proptest_config(coplex_testkit::config())]

    #[test]
    fn signed_rank_counts_the_choices_of_sign(differences in vec(-4..5i32, 0..8)) {
        let test = signed_rank(differences.clone());
        let choices = 1 << differences.len();
        let flipped = |signs: i32| {
            signed_rank((0..).zip(&differences).map(|(i, &d)| if signs >> i & 1 == 1 { -d } else { d }))
        };
        let as_high = (0..choices).filter(|&s| flipped(s).positive_rank_sum >= test.positive_rank_sum);
        prop_assert_eq!(test.p_greater, as_high.count() as f64 / f64::from(choices));
        prop_assert_eq!(test.p_less, flipped(choices - 1).p_greater);
    }

    #[test]
    fn corrections_follow_their_definitions(p_values in vec(0.0..1.0f64, 0..20)) {
        let tests = p_values.len() as f64;
        let rank = |p: f64| p_values.iter().filter(|&&other| other <= p).count() as f64;
        let adjusted = Correction::BenjaminiHochberg.adjust(&p_values);
        let bounds = Correction::Bonferroni.adjust(&p_values);
        for ((&p, found), bound) in p_values.iter().zip(adjusted).zip(bounds) {
            let larger = p_values.iter().filter(|&&other| other >= p);
            assert_close("q", found, larger.map(|&q| q * tests / rank(q)).fold(1.0, f64::min), 1e-15);
            prop_assert!(p <= found && found <= bound && bound <= 1.0);
        }
    }

    #[test]
    fn summaries_follow_their_definitions(values in vec(-1.0..1.0f64, 2..20)) {
        let summary = Summary::of(values.clone()).unwrap();
        prop_assert_eq!(Summary::of(values.iter().rev().copied()), Some(summary));
        let (n, sum) = (values.len() as f64, values.iter().sum::<f64>());
        let variance = (values.iter().map(|v| v * v).sum::<f64>() - sum * sum / n) / (n - 1.0);
        assert_close("mean", summary.mean, sum / n, 1e-12);
        assert_close("variance", summary.deviation.unwrap().powi(2), variance, 1e-12);
    }
}
