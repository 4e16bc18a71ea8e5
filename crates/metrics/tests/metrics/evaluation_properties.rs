//! The evaluator against the formulas written out, and its invariances.

use coplex_metrics::{Evaluator, Protocol, Scores};
use coplex_ppi_graph::{Catalogue, ComplexSet, Network, shared_members};
use coplex_testkit::{complex_sets, config, networks_with_complexes};
use proptest::prelude::*;
use proptest::sample::select;

use crate::assert_close;

/// A network, a reference and predictions, neither of them empty.
fn cases() -> impl Strategy<Value = (Network, ComplexSet, ComplexSet)> {
    networks_with_complexes()
        .prop_flat_map(|(n, known)| (Just(n.clone()), Just(known), complex_sets(n.protein_count())))
        .prop_filter("an empty side", |(_, known, found)| !known.is_empty() && !found.is_empty())
}

fn score(network: &Network, known: &ComplexSet, found: &ComplexSet, protocol: Protocol) -> Scores {
    let known = Catalogue::new(network.names(), known.clone());
    Evaluator::new(&known, Some(network), protocol).unwrap().score(found).unwrap()
}

/// For each of `ours`, its size and its best `score(shared, size, other size)` among `theirs`.
fn best(
    ours: &ComplexSet,
    theirs: &ComplexSet,
    score: fn(f64, f64, f64) -> f64,
) -> Vec<(f64, f64)> {
    let pair =
        |a: &[u32], b: &[u32]| score(shared_members(a, b) as f64, a.len() as f64, b.len() as f64);
    ours.iter()
        .map(|a| (a.len() as f64, theirs.iter().map(|b| pair(a, b)).fold(0.0, f64::max)))
        .collect()
}

fn mean(values: &[(f64, f64)], value: fn(f64, f64) -> f64) -> f64 {
    values.iter().map(|&(size, best)| value(size, best)).sum::<f64>() / values.len() as f64
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn plain_follows_the_formulas((network, known, found) in cases()) {
        let scores = score(&network, &known, &found, Protocol::Plain);
        let matched = |a, b| mean(&best(a, b, |t, p, r| f64::from(5.0 * t * t >= p * r)), |_, m| m);
        assert_close("precision", scores.precision, matched(&found, &known), 1e-12);
        assert_close("recall", scores.recall, matched(&known, &found), 1e-12);

        let by_size = |best: Vec<_>| mean(&best, |size, best| size * best) / mean(&best, |size, _| size);
        assert_close("Sn", scores.sensitivity, by_size(best(&known, &found, |t, r, _| t / r)), 1e-12);
        let jaccard = |a, b| by_size(best(a, b, |t, p, r| t / (p + r - t)));
        let harmonic = 2.0 / (1.0 / jaccard(&known, &found) + 1.0 / jaccard(&found, &known));
        assert_close("Jaccard", scores.jaccard, harmonic, 1e-12);

        let alike = |a: &[u32], b: &[u32]| 2 * shared_members(a, b).pow(2) >= a.len() * b.len();
        let copies = found.iter().filter(|a| found.iter().filter(|b| alike(a, b)).count() > 1);
        assert_close("redundancy", scores.redundancy, copies.count() as f64 / found.len() as f64, 1e-12);
    }

    #[test]
    fn order_and_naming_change_no_bit((network, known, found) in cases(), protocol in select(Protocol::ALL)) {
        let scores = score(&network, &known, &found, protocol);
        let [known, found] = [known, found].map(|set| set.iter().rev().collect::<ComplexSet>());
        prop_assert_eq!(&score(&network, &known, &found, protocol), &scores);

        let [known, found] = [known, found].map(|set| Catalogue::new(network.names(), set));
        let evaluator = Evaluator::new(&known.iter().collect(), Some(&network), protocol);
        prop_assert_eq!(evaluator.unwrap().score(&found).unwrap(), scores);
    }

    #[test]
    fn a_reference_scores_one_against_itself((network, known, _) in cases()) {
        let s = score(&network, &known, &known, Protocol::Plain);
        prop_assert_eq!([s.matched_f, s.f_measure, s.mmr, s.frac, s.coverage, s.jaccard], [1.0; 6]);
    }

    #[test]
    fn copies_never_raise_matched_f_of_a_perfect_result((network, known, _) in cases()) {
        let doubled = known.iter().chain(known.iter()).collect();
        let scores = score(&network, &known, &doubled, Protocol::Plain);
        prop_assert_eq!((scores.precision, scores.redundancy), (1.0, 1.0));
        assert_close("matched F", scores.matched_f, 2.0 / 3.0, 1e-12);
    }

    #[test]
    fn closest_agrees_with_precision((network, known, found) in cases(), stripped: bool) {
        let protocol = if stripped { Protocol::Stripped } else { Protocol::Plain };
        let evaluator = Evaluator::new(&Catalogue::new(network.names(), known), Some(&network), protocol).unwrap();
        let matches = evaluator.closest(&found).unwrap().iter().flatten().filter(|c| c.matches).count();
        prop_assert_eq!(evaluator.score(&found).unwrap().precision, matches as f64 / found.len() as f64);
    }
}
