//! Enrichment on a small ontology.

use coplex_go_ontology::{Annotations, Aspect, Filter, Ontology, Relations, Term, TermSets};
use coplex_metrics::{Background, Enrichment, EnrichmentOptions, MetricsError, enrichment};
use coplex_ppi_graph::ComplexSet;
use coplex_testkit::{complex_sets, on_threads};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::assert_close;

/// Processes 1 to 4, where 2 is a kind of 1, 3 is part of 1 and 4 regulates 1; and component 5.
fn ontology() -> Ontology {
    let stanza =
        |(id, namespace, rest)| format!("[Term]\nid: GO:{id:07}\nnamespace: {namespace}\n{rest}\n");
    let (process, component) = ("biological_process", "cellular_component");
    let stanzas = [
        (8150, process, ""),
        (1, process, "is_a: GO:0008150"),
        (2, process, "is_a: GO:0000001\nalt_id: GO:0000009"),
        (3, process, "is_a: GO:0008150\nrelationship: part_of GO:0000001"),
        (4, process, "is_a: GO:0008150\nrelationship: regulates GO:0000001"),
        (5575, component, ""),
        (5, component, "is_a: GO:0005575"),
    ];
    Ontology::read(stanzas.map(stanza).concat().as_bytes()).unwrap()
}

fn term(number: u32) -> Term {
    ontology().find(&format!("GO:{number:07}")).unwrap()
}

/// Runs of proteins, each as its length and its terms' numbers.
fn proteins(runs: &[(usize, &[u32])]) -> TermSets {
    let terms = |numbers: &[u32]| numbers.iter().copied().map(term).collect::<Vec<_>>();
    runs.iter().flat_map(|&(length, numbers)| vec![terms(numbers); length]).collect()
}

fn test(complexes: &[&[u32]], terms: &TermSets, options: &EnrichmentOptions) -> Enrichment {
    enrichment(&complexes.iter().collect(), &ontology(), terms, options).unwrap()
}

#[test]
fn the_background_is_the_network_and_not_the_annotation_file() {
    let row = |protein: usize, qualifier, term: u32| {
        format!(
            "DB\tS{protein}\tP{protein}\t{qualifier}\tGO:{term:07}\tREF\tIDA\t\tP\t\t\tgene\ttaxon:1\t20200101\tDB\t\t\n"
        )
    };
    // Protein 3 has term 2 by its alternative id, and protein 4 is said not to have it.
    let mut gaf = ["!gaf-version: 2.1\n".to_owned(), row(3, "", 9), row(4, "NOT", 2)].concat();
    gaf.extend((0..3).map(|p| row(p, "", 2)).chain((4..6000).map(|p| row(p, "", 4))));
    let go = Annotations::read(gaf.as_bytes(), Some(&ontology())).unwrap();
    let terms = go.protein_terms((0..10).map(|p| format!("P{p}")), &Filter::default()).unwrap();

    let result = test(&[&[0, 1, 2]], &terms, &EnrichmentOptions::default());
    let best = result.complexes[0].best.unwrap();
    assert_eq!((best.term, best.term_size, best.background, best.tests), (term(2), 4, 10, 4));
    assert_close("p", best.p_value, 4.0 / 120.0, 1e-15);
    assert_eq!(
        result.method(),
        "upper-tail hypergeometric test against the annotated proteins (bp: 10 proteins, 4 \
         eligible terms); Benjamini-Hochberg correction over all eligible terms, per complex and \
         aspect; significant below 0.05"
    );
}

#[test]
fn terms_pass_up_is_a_and_part_of_only() {
    let terms = proteins(&[(1, &[2]), (1, &[3]), (8, &[4])]);
    let best =
        test(&[&[0, 1, 2]], &terms, &EnrichmentOptions::default()).complexes[0].best.unwrap();
    assert_eq!((best.term, best.hits, best.term_size), (term(1), 2, 2));
}

#[test]
fn unannotated_proteins_count_only_on_request() {
    let terms = proteins(&[(3, &[2]), (7, &[4]), (5, &[5]), (5, &[])]);
    let mut options = EnrichmentOptions::default();
    for (background, expected) in [(Background::Annotated, (3, 10)), (Background::All, (5, 20))] {
        options.background = background;
        let best = test(&[&[0, 1, 2, 10, 19]], &terms, &options).complexes[0].best.unwrap();
        assert_eq!((best.members, best.background), expected);
    }
}

#[test]
fn tomoc_filters_complexes_and_terms() {
    let terms = proteins(&[(2, &[2]), (8, &[3, 5]), (10, &[4])]);
    let mut options = EnrichmentOptions::tomoc();
    options.list_all = true;
    let result = test(&[&[0, 1, 2, 10], &[0, 1], &[10, 11, 12, 13, 14]], &terms, &options);
    // Term 2 is too small, the root too large, 3 and 4 have one hit, and 1 has exactly half.
    let listed: Vec<_> = result.complexes[0].terms.iter().map(|t| (t.term, t.tests)).collect();
    assert_eq!(listed, [(term(1), 1)]);
    assert!(result.complexes[1].aspects.is_empty() && result.complexes[1].best.is_none());
    assert_eq!(result.enriched_share(), Some(0.5));
    assert_eq!(result.enriched_share_in(Aspect::BiologicalProcess), Some(0.5));
    assert_eq!(result.enriched_share_in(Aspect::CellularComponent), None);
}

#[test]
fn bands_and_a_p_value_too_small_for_a_float() {
    let terms = proteins(&[(300, &[2, 5]), (5700, &[4])]);
    let complexes = [300, 30, 10, 3, 1].map(|size| Vec::from_iter(0..size));
    let result = test(&complexes.each_ref().map(|c| &c[..]), &terms, &EnrichmentOptions::ima());
    let best = result.complexes[0].best.unwrap();
    let log10_ways: f64 =
        (0..300).map(|i| (f64::from(6000 - i) / f64::from(300 - i)).log10()).sum();
    assert_close("log p", best.log10_p, -log10_ways, 1e-9);
    assert_eq!((best.p_value, best.tests), (0.0, 5));
    assert_eq!(result.bands().map(|band| band.cumulative), [2, 2, 3, 3, 4]);
    assert_eq!(result.bands().map(|band| band.disjoint), [2, 0, 1, 0, 1]);
}

#[test]
fn bad_input_is_named() {
    let error = |terms: &[u32], member, change: fn(&mut EnrichmentOptions)| {
        let mut options = EnrichmentOptions::default();
        change(&mut options);
        let complexes = ComplexSet::from_iter([[member]]);
        enrichment(&complexes, &ontology(), &proteins(&[(4, terms)]), &options).unwrap_err()
    };
    assert_eq!(error(&[1], 4, |_| {}), MetricsError::OutsideBackground(4));
    assert_eq!(error(&[], 0, |_| {}), MetricsError::NoAnnotations(4));
    assert!(error(&[1], 0, |o| o.alpha = 5.0).to_string().starts_with("alpha is 5"));
    assert!(error(&[1], 0, |o| o.min_hits = 0).to_string().starts_with("min_hits is 0"));
}

proptest! {
    #![proptest_config(coplex_testkit::config())]

    #[test]
    fn counts_are_right_and_results_ordered(
        direct in vec(vec(0..7u32, 0..3), 25),
        complexes in complex_sets(25),
        choice in 0..3usize,
    ) {
        let (ontology, terms) = (ontology(), TermSets::from_iter(direct));
        prop_assume!(terms.annotated() > 0);
        let mut options = [EnrichmentOptions::default, EnrichmentOptions::tomoc, EnrichmentOptions::ima][choice]();
        let brief = on_threads(1, || enrichment(&complexes, &ontology, &terms, &options)).unwrap();
        options.list_all = true;
        let full = on_threads(3, || enrichment(&complexes, &ontology, &terms, &options)).unwrap();

        let has = |protein: u32, term| {
            let direct = terms.terms(protein as usize);
            direct.iter().any(|&t| ontology.ancestors(t, Relations::default()).contains(&term))
        };
        for ((members, full), brief) in complexes.iter().zip(full.complexes).zip(brief.complexes) {
            for test in &full.terms {
                prop_assert_eq!(test.hits, members.iter().filter(|&&p| has(p, test.term)).count());
                prop_assert_eq!(test.term_size, (0..25).filter(|&p| has(p, test.term)).count());
                prop_assert!(0.0 < test.p_value && test.p_value <= test.adjusted && test.adjusted <= 1.0);
            }
            prop_assert!(full.terms.is_sorted_by_key(|test| (test.adjusted, test.log10_p)));
            prop_assert_eq!(brief.best.as_ref(), full.terms.first());
            prop_assert!(brief.terms.iter().eq(full.terms.iter().filter(|test| test.significant)));
        }
    }
}
