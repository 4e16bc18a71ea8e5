use coplex_evidence::{EvidenceError, Expression};
use coplex_ppi_graph::{Names, PairSimilarity};
use proptest::collection::vec;
use proptest::prelude::*;

fn of(rows: &[(&str, &[f64])]) -> Result<Expression, EvidenceError> {
    Expression::from_rows(&Names::from_iter(["A", "B"]), rows.iter().copied())
}

fn correlation(a: &[f64], b: &[f64]) -> Option<f64> {
    of(&[("A", a), ("B", b)]).unwrap().correlation(0, 1)
}

#[test]
fn the_first_row_of_a_name_counts_in_any_letter_case() {
    let (first, second) = ([1.0, 2.0, 3.0], [3.0, 2.0, 1.0]);
    let expression = of(&[("a", &first), ("other", &first), ("a", &second)]).unwrap();
    assert_eq!((expression.profile(0), expression.profile(1)), (Some(&first[..]), None));
    let coverage = expression.coverage();
    assert_eq!((coverage.proteins, coverage.covered, coverage.unmatched), (2, 1, 1));
    assert_eq!(expression.similarity(0, 1), 0.0);
}

#[test]
fn a_constant_profile_correlates_with_nothing() {
    for level in [0.0, 0.1, -7.3, 1e300] {
        assert_eq!(correlation(&[level; 3], &[1.0, 2.0, 4.0]), None);
    }
}

#[test]
fn missing_values_are_left_out_pair_by_pair() {
    let gap = f64::NAN;
    let r = correlation(&[1.0, gap, 2.0, 3.0, 9.0], &[6.0, 0.0, 4.0, 2.0, gap]).unwrap();
    assert!((r + 1.0).abs() < 1e-12);
    assert_eq!(correlation(&[1.0, gap, 2.0], &[1.0, 2.0, 3.0]), None);
}

#[test]
fn unusable_tables_are_refused_with_the_cause() {
    let message = |rows: &[(&str, &[f64])]| of(rows).unwrap_err().to_string();
    assert_eq!(message(&[]), "the table has no usable rows");
    assert_eq!(
        message(&[("A", &[1.0; 3]), ("B", &[1.0; 4])]),
        "\"B\" has 4 expression values, but the first row has 3"
    );
    assert!(message(&[("A", &[1.0, 2.0])]).contains("at least 3"));
    assert!(message(&[("A", &[1.0, 2.0, f64::INFINITY])]).contains("infinite"));
    let strangers = message(&[("P1", &[1.0; 3]), ("P2", &[1.0; 3])]);
    assert!(strangers.ends_with(r#"like ["P1", "P2"], and the network like ["A", "B"]"#));
}

proptest! {
    #![proptest_config(coplex_testkit::config())]

    #[test]
    fn correlation_is_pearsons_at_any_scale(
        pairs in vec((-5.0..5.0, -5.0..5.0), 3..20),
        exponent in -300..300,
    ) {
        let (x, y): (Vec<f64>, Vec<f64>) = pairs.into_iter().unzip();
        let spread = |a: &[f64], b: &[f64]| {
            let products: f64 = a.iter().zip(b).map(|(a, b)| a * b).sum();
            a.len() as f64 * products - a.iter().sum::<f64>() * b.iter().sum::<f64>()
        };
        let plain = spread(&x, &y) / (spread(&x, &x) * spread(&y, &y)).sqrt();
        let scaled: Vec<_> = x.iter().map(|x| x * 10f64.powi(exponent)).collect();
        prop_assert!((correlation(&scaled, &y).unwrap() - plain).abs() < 1e-9);
    }
}
