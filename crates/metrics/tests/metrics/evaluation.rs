//! Small cases worked out on paper, and bad input.

use coplex_metrics::{Evaluator, MetricsError, Protocol, ProtocolOptions, Scores, Threshold};
use coplex_ppi_graph::{Catalogue, ComplexSet, Network};

use crate::{assert_close, lettered};

/// A path through the letters from A to T.
fn network() -> Network {
    Network::from_edges(('A'..'T').zip('B'..).map(|(a, b)| (a.to_string(), b.to_string())))
}

fn evaluator(known: &str, protocol: impl Into<ProtocolOptions>) -> Evaluator {
    Evaluator::new(&lettered(known), Some(&network()), protocol).unwrap()
}

fn score(known: &str, predicted: &str, protocol: Protocol) -> Scores {
    evaluator(known, protocol).score(&lettered(predicted)).unwrap()
}

#[test]
fn ties_at_thresholds_are_exact() {
    // Both the overlap score and the Jaccard index are 3/15.
    for protocol in [Protocol::Plain, Protocol::Restricted] {
        assert_eq!(score("ABCDEFGHIJKLMNO", "ABC", protocol).f_measure, 1.0);
        assert_eq!(score("ABCDEFGHIJKLMNOP", "ABC", protocol).f_measure, 0.0);
    }
    let [strict, lenient] = [Protocol::MpAhsa, Protocol::Network].map(|p| score("ABCD", "CDEF", p));
    assert_eq!((strict.frac, strict.mmr, strict.matched_f), (0.0, 0.0, 0.25));
    assert_eq!((lenient.frac, lenient.mmr, lenient.matched_f), (1.0, 0.25, 0.25));
}

#[test]
fn the_matching_is_not_greedy() {
    // Taking the best pair, ABCD with ABCDE at 0.8, would leave the other two unmatched.
    let scores = score("ABCD CDE", "ABCDE AB", Protocol::Plain);
    assert_close("MMR", scores.mmr, (0.6 + 0.5) / 2.0, 1e-15);
}

#[test]
fn stripping_forgives_unreferenced_proteins() {
    let precision = |protocol| {
        let scores = score("AB CD XY", "AB CEFGHIJ KL", protocol);
        (scores.references, scores.predictions, scores.precision)
    };
    assert_eq!(precision(Protocol::Restricted), (2, 3, 1.0 / 3.0));
    assert_eq!(precision(Protocol::Stripped), (2, 3, 2.0 / 3.0));
    assert_eq!(precision(Protocol::Covered), (2, 2, 1.0));
}

#[test]
fn protocols_filter_references_differently() {
    let counts = |protocol| {
        let scores = score("ABC ABCX DEFXYZ GHIXY JK", "ABC JK", protocol);
        (scores.references, scores.accuracy_references, scores.predictions)
    };
    assert_eq!(counts(Protocol::Plain), (5, 5, 2));
    assert_eq!(counts(Protocol::Network), (3, 3, 1));
    assert_eq!(counts(Protocol::MpAhsa), (5, 1, 1));
    assert_eq!(score("ABC", "ABC", Protocol::Ima).mmr, 0.75);
}

#[test]
fn names_meet_whatever_their_case() {
    for &protocol in Protocol::ALL {
        assert_eq!(
            score("abcd efg", "AbC eFgH", protocol),
            score("ABCD EFG", "ABC EFGH", protocol)
        );
    }
}

#[test]
fn closest_keeps_the_positions_of_both_sides() {
    let closest = evaluator("XYZ ABCD ABCE", Protocol::Network).closest(&lettered("KLM ABC E"));
    let closest: Vec<_> =
        closest.unwrap().iter().map(|c| c.map(|c| (c.reference, c.overlap))).collect();
    assert_eq!(closest, [None, Some((1, 0.75)), Some((2, 0.25))]);
}

#[test]
fn nothing_to_divide_by_gives_zero() {
    for (known, predicted) in [("ABC", ""), ("AB", "ABC"), ("AB", "AB")] {
        let measures = score(known, predicted, Protocol::Network).measures();
        assert!(measures.iter().all(|&(_, value)| value == 0.0), "{measures:?}");
    }
}

#[test]
fn names_that_do_not_meet_are_shown() {
    let known = Catalogue::from_iter([["S0001", "S0002"]]);
    let error = Evaluator::new(&known, Some(&network()), Protocol::Network).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the reference and the network share no protein name: the reference has names such as \
         \"S0001\", \"S0002\"; the network, names such as \"A\", \"H\", \"O\""
    );
    let error = evaluator("ABC", Protocol::Plain).score(&known).unwrap_err().to_string();
    assert!(error.contains("the predictions, names such as \"S0001\""), "{error}");
}

#[test]
fn what_needs_a_network_says_so() {
    let known = lettered("ABC");
    for &protocol in Protocol::ALL.iter().filter(|&&protocol| protocol != Protocol::Plain) {
        let error = Evaluator::new(&known, None, protocol).unwrap_err();
        assert_eq!(error, MetricsError::NeedsNetwork(protocol));
    }
    let without = Evaluator::new(&known, None, Protocol::Plain).unwrap();
    assert_eq!(without.score(known.complexes()), Err(MetricsError::ForeignComplexes));
    let scores = evaluator("ABC", Protocol::Plain).score(&ComplexSet::from_iter([[0, 20]]));
    assert_eq!(scores, Err(MetricsError::ForeignComplexes));
}

#[test]
fn options_out_of_range_are_named() {
    let message = |change: fn(&mut ProtocolOptions)| {
        let mut options = Protocol::Plain.options();
        change(&mut options);
        Evaluator::new(&lettered("ABC"), None, options).unwrap_err().to_string()
    };
    assert!(
        message(|o| o.match_threshold = Threshold::Above(20.0))
            .starts_with("match_threshold is 20")
    );
    assert!(
        message(|o| o.frac_threshold = Threshold::Above(-1.0)).starts_with("frac_threshold is -1")
    );
    assert!(
        message(|o| o.mmr_threshold = Threshold::Above(f64::NAN))
            .starts_with("mmr_threshold is NaN")
    );
    assert!(message(|o| o.min_prediction_size = 0).starts_with("min_prediction_size is 0"));
    assert!(message(|o| o.references.max_size = Some(0)).starts_with("references.max_size is 0"));
    let unknown = "full".parse::<Protocol>().unwrap_err().to_string();
    assert!(unknown.starts_with("protocol is \"full\", but must be one of plain, restricted"));
}

#[test]
fn names_agree_between_text_json_and_tables() {
    for &protocol in Protocol::ALL {
        assert_eq!(serde_json::to_value(protocol).unwrap(), protocol.name());
        let json = serde_json::to_string(&protocol.options()).unwrap();
        assert_eq!(
            serde_json::from_str::<ProtocolOptions>(&json).unwrap().label(),
            protocol.name()
        );
    }
    let scores = score("ABCD EFGHI JKLMX", "ABCE ABCEF GHJK", Protocol::Ima);
    let json = serde_json::to_value(&scores).unwrap();
    assert_eq!(json.as_object().unwrap().len(), 4 + scores.measures().len());
    assert!(scores.measures().iter().all(|&(name, value)| json[name] == value));
}

#[test]
fn changed_options_show_in_the_result() {
    let mut options = Protocol::Covered.options();
    options.min_prediction_size = 3;
    let scores = evaluator("ABC", options).score(&lettered("ABC")).unwrap();
    assert_eq!(scores.protocol, "covered (modified)");
}
