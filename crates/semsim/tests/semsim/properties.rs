use std::fmt::Write;
use std::ops::Range;

use coplex_go_ontology::{Annotations, Aspect, Filter, Relations};
use coplex_ppi_graph::{PairSimilarity, Protein};
use coplex_semsim::{Combiner, Measure, ProteinSimilarity, Settings, TermSimilarity};
use coplex_testkit::{config, on_threads};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::plain::Plain;
use crate::{assert_near, read};

const LINKS: [&str; 5] = [
    "is_a:",
    "is_a:",
    "relationship: part_of",
    "relationship: regulates",
    "relationship: negatively_regulates",
];

/// Two aspects with as many terms each, and genes that have up to four terms of either.
fn annotations(terms: Range<usize>, genes: Range<usize>) -> impl Strategy<Value = Annotations> {
    let links =
        vec(vec((any::<Index>(), select(&LINKS[..])), 1..4), 2 * terms.start..2 * terms.end);
    (links, vec(vec(any::<Index>(), 0..5), genes)).prop_map(|(links, genes)| {
        let aspect = |term: usize| Aspect::ALL[term % 2];
        let id =
            |term| if term < 2 { aspect(term).root_id().to_owned() } else { format!("T{term}") };
        let (mut obo, mut rows) = (String::new(), "first\tT2\n".to_owned());
        for (term, links) in links.iter().enumerate() {
            writeln!(obo, "[Term]\nid: {}\nnamespace: {}", id(term), aspect(term)).unwrap();
            for (position, (parent, link)) in links.iter().enumerate().filter(|_| term >= 2) {
                let link = if position == 0 { LINKS[0] } else { link };
                writeln!(obo, "{link} {}", id(2 * parent.index(term / 2) + term % 2)).unwrap();
            }
        }
        for (gene, terms) in genes.iter().enumerate() {
            let ids: Vec<_> = terms.iter().map(|term| id(term.index(links.len()))).collect();
            writeln!(rows, "p{gene}\t{}", ids.join(",")).unwrap();
        }
        read(&obo, &rows)
    })
}

fn all_genes(annotations: &Annotations, settings: &Settings) -> ProteinSimilarity {
    let names = annotations.genes().iter().map(|gene| gene.id());
    ProteinSimilarity::new(annotations, names, &Filter::default().roots(true), settings).unwrap()
}

fn settings(measure: Measure, relations: Relations, cutoff: f64) -> Settings {
    let mut settings = Settings::new(measure).with_relations(relations);
    (settings.tcss_cutoffs.bp, settings.tcss_cutoffs.mf) = (cutoff, cutoff);
    settings
}

fn relations() -> impl Strategy<Value = Relations> {
    select(&[Relations::IS_A, Relations::IS_A_PART_OF, Relations::ALL][..])
}

fn pairs(len: usize) -> Vec<[Protein; 2]> {
    (0..len as Protein).flat_map(|a| (0..=a).map(move |b| [a, b])).collect()
}

#[track_caller]
fn assert_agree(
    found: Option<f64>,
    expected: Option<f64>,
    tolerance: f64,
    what: impl std::fmt::Debug,
) {
    match expected {
        Some(expected) => assert_near(found, expected, tolerance, what),
        None => assert_eq!(found, None, "{what:?}"),
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn terms_follow_the_definitions(
        annotations in annotations(2..9, 1..14), relations in relations(), cutoff in 0.0..1.1,
    ) {
        let (ontology, filter) = (annotations.ontology(), Filter::default().roots(true));
        let genes = annotations.gene_terms(&filter);
        let plain = Plain::new(ontology, &genes, relations, cutoff);
        let pairs = pairs(ontology.term_count());
        for &measure in Measure::ALL.iter().filter(|measure| !measure.is_groupwise()) {
            let settings = settings(measure, relations, cutoff);
            let terms = TermSimilarity::new(&annotations, &filter, &settings).unwrap();
            let matrix = terms.matrix(&Vec::from_iter(ontology.terms())).unwrap();
            for (&[a, b], found) in pairs.iter().zip(terms.of_pairs(&pairs)) {
                assert_agree(found, plain.terms(measure, a, b), 1e-12, (measure, a, b));
                prop_assert_eq!(found, terms.between(b, a));
                prop_assert_eq!(matrix.between(a, b), found.map(|value| f64::from(value as f32)));
            }
        }
    }

    #[test]
    fn proteins_follow_the_definitions(
        annotations in annotations(2..7, 1..7), relations in relations(), cutoff in 0.0..1.1,
        combiner in select(Combiner::ALL),
    ) {
        let genes = annotations.gene_terms(&Filter::default().roots(true));
        let plain = Plain::new(annotations.ontology(), &genes, relations, cutoff);
        for &measure in Measure::ALL {
            let settings = settings(measure, relations, cutoff).with_combiner(combiner);
            let proteins = all_genes(&annotations, &settings);
            let matrix = proteins.matrix().unwrap();
            // A list long enough to be indexed gives the same bits as one pair at a time.
            let long = Vec::from_iter(pairs(genes.len()).into_iter().cycle().take(1024));
            for (&[a, b], found) in long.iter().zip(proteins.of_pairs(&long)).take(60) {
                prop_assert_eq!(found, proteins.between(a, b));
            }
            let most = if measure == Measure::Resnik { f64::MAX } else { 1.0 };
            for [a, b] in pairs(genes.len()) {
                let sets = [a, b].map(|gene| genes.terms(gene as usize));
                let expected = plain.proteins(measure, combiner, sets);
                assert_agree(proteins.between(a, b), expected, 1e-12, settings);
                assert_agree(matrix.between(a, b), expected, 1e-6, settings);
                prop_assert_eq!(proteins.between(a, b), proteins.between(b, a));
                prop_assert_eq!(matrix.between(a, b), matrix.between(b, a));
                prop_assert!((0.0..=most).contains(&proteins.similarity(a, b)));
                prop_assert!((0.0..=most).contains(&matrix.similarity(a, b)));
            }
        }
    }

    #[test]
    fn pair_sum_adds_every_pair_once(
        annotations in annotations(2..9, 30..31), chosen in vec(any::<bool>(), 0..30),
    ) {
        let matrix = all_genes(&annotations, &Settings::default()).matrix().unwrap();
        let members: Vec<_> = (0..).zip(chosen).filter_map(|(gene, is)| is.then_some(gene)).collect();
        let one_by_one = |a, b| matrix.similarity(a, b);
        assert_near(Some(matrix.pair_sum(&members)), one_by_one.pair_sum(&members), 1e-10, &members);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1, ..config() })]

    /// Each aspect has more terms in use than one batch holds.
    #[test]
    fn a_large_matrix_equals_its_pairs_at_any_thread_count(annotations in annotations(900..901, 1100..1101)) {
        let measures = [Measure::RootExcludedWang, Measure::Lin, Measure::Tcss, Measure::Gontosim, Measure::SimGic];
        for (measure, &combiner) in measures.into_iter().zip(Combiner::ALL.iter().rev().cycle()) {
            let settings = Settings::new(measure).with_combiner(combiner);
            let [one, three] = [1, 3].map(|threads| {
                on_threads(threads, || all_genes(&annotations, &settings).matrix().unwrap())
            });
            prop_assert_eq!(&one, &three);
            let proteins = all_genes(&annotations, &settings);
            for [a, b] in pairs(one.len()).into_iter().step_by(97) {
                assert_agree(one.between(a, b), proteins.between(a, b), 1e-6, settings);
            }
        }
    }
}
