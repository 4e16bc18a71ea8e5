use coplex_evidence::{EvidenceError, TermSets};
use coplex_ppi_graph::{Names, PairSimilarity};
use proptest::collection::vec;
use proptest::prelude::*;

fn names() -> Names {
    Names::from_iter(["A", "B", "C", "D"])
}

#[test]
fn similarities_match_a_worked_example() {
    // The sets have 4, 1 and 1 terms, so their mean size is 2.
    let rows = [("A", "w"), ("A", "x"), ("B", "x"), ("A", "y"), ("A", "z"), ("C", "x"), ("B", "x")];
    let sets = TermSets::from_rows(&names(), rows).unwrap();
    assert_eq!(sets.cosine().similarity(0, 1), 0.5);
    assert_eq!(sets.overlap_score().similarity(0, 1), 0.25);
    assert_eq!(sets.damped_overlap().similarity(1, 2), 0.5);
    assert_eq!(sets.cosine().similarity(3, 3), 0.0);
}

#[test]
fn go_roots_and_empty_terms_are_no_evidence() {
    let rows = [("A", "GO:0008150"), ("B", "GO:0008150"), ("B", ""), ("C", "GO:0006412")];
    let sets = TermSets::from_rows(&names(), rows).unwrap();
    assert_eq!((sets.shared(0, 1), sets.coverage().covered), (0, 1));
}

#[test]
fn a_table_of_other_names_is_refused() {
    let refusal = TermSets::from_rows(&names(), [("P12345", "nucleus")]).unwrap_err();
    assert!(matches!(refusal, EvidenceError::NoMatch { table, .. } if table == ["P12345"]));
}

proptest! {
    #![proptest_config(coplex_testkit::config())]

    #[test]
    fn row_order_and_letter_case_change_nothing(rows in vec(("[A-D]", "[s-z]"), 1..30)) {
        let sets = TermSets::from_rows(&names(), rows.clone()).unwrap();
        let respelled = rows.iter().rev().map(|(name, term)| (name.to_lowercase(), term));
        let respelled = TermSets::from_rows(&names(), respelled).unwrap();
        prop_assert_eq!(sets.holders(), respelled.holders());
        prop_assert_eq!(sets.coverage(), respelled.coverage());
    }

    #[test]
    fn similarities_are_symmetric_shares(
        rows in vec(("[A-D]", "[s-z]"), 1..30),
        (a, b) in (0..4u32, 0..4u32),
    ) {
        let sets = TermSets::from_rows(&names(), rows).unwrap();
        let measures: [&dyn PairSimilarity; 3] =
            [&sets.cosine(), &sets.overlap_score(), &sets.damped_overlap()];
        for measure in measures {
            prop_assert_eq!(measure.similarity(a, b), measure.similarity(b, a));
            prop_assert!((0.0..=1.0).contains(&measure.similarity(a, b)));
        }
    }
}
