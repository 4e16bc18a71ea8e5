//! Small ontologies whose values come from other programs or can be worked out on paper.

use coplex_go_ontology::{Annotations, Filter, Relations};
use coplex_semsim::Measure::*;
use coplex_semsim::{
    Combiner, InformationContent, Measure, ProteinSimilarity, Settings, TermSimilarity,
};

use crate::{assert_near, read};

pub(crate) fn diamond() -> Annotations {
    let obo = "[Term]\nid: R\n[Term]\nid: A\nis_a: R\n[Term]\nid: B\nis_a: R\n\
               [Term]\nid: C\nis_a: A\n[Term]\nid: D\nis_a: A\nrelationship: part_of B\n\
               [Term]\nid: E\nis_a: C\nis_a: D\n[Term]\nid: F\nis_a: B\nrelationship: regulates C\n";
    read(obo, "p1\tC\np2\tD\np3\tE\np3\tF\np4\tF\np5\tB\np6\tA\n")
}

fn terms(annotations: &Annotations, settings: Settings, pair: [&str; 2]) -> Option<f64> {
    let [a, b] = pair.map(|id| annotations.ontology().find(id).unwrap());
    TermSimilarity::new(annotations, &Filter::default(), &settings).unwrap().between(a, b)
}

#[test]
fn term_measures_give_the_known_values() {
    let measures = [Wang, RootExcludedWang, Gontosim, Resnik, Lin, JiangConrath, Rel];
    let table = [
        (["C", "D"], [0.5255, 0.3810, 0.5000, 0.4055, 0.3691, 0.4191, 0.1230]),
        (["C", "E"], [0.6583, 0.5870, 0.7460, 1.0986, 0.7602, 0.5906, 0.5068]),
        (["E", "F"], [0.3645, 0.5870, 0.3830, 0.4055, 0.2806, 0.3247, 0.0935]),
        (["D", "F"], [0.4891, 0.5055, 0.2463, 0.4055, 0.3691, 0.4191, 0.1230]),
        (["D", "B"], [0.6281, 0.4706, 0.6071, 0.4055, 0.5392, 0.5906, 0.1797]),
        (["A", "B"], [0.4444, 0.0, 0.1538, 0.0, 0.0, 0.5522, 0.0]),
        (["C", "C"], [1.0, 1.0, 1.0, 1.0986, 1.0, 1.0, 0.6667]),
    ];
    let annotations = diamond();
    for (pair, values) in table {
        for (measure, value) in measures.into_iter().zip(values) {
            assert_near(
                terms(&annotations, Settings::new(measure), pair),
                value,
                5.1e-5,
                (measure, pair),
            );
        }
    }
}

#[test]
fn protein_measures_give_the_known_values() {
    let wang = |combiner| Settings::new(Wang).with_combiner(combiner);
    let table = [
        (Settings::default(), 0.5263),
        (wang(Combiner::BmaHalves), 0.5593),
        (wang(Combiner::Max), 0.6583),
        (wang(Combiner::Average), 0.4603),
        (Settings::new(Jaccard), 0.0),
        (Settings::new(SimUi), 3.0 / 7.0),
        (Settings::new(SimGic), 0.2550),
    ];
    for (settings, value) in table {
        let proteins =
            ProteinSimilarity::new(&diamond(), ["p1", "p3"], &Filter::default(), &settings);
        assert_near(proteins.unwrap().between(0, 1), value, 5.1e-5, settings);
    }
}

#[test]
fn tcss_scales_within_and_between_sub_graphs() {
    // At this cut-off R, A and B are the heads, with C, D and E under A, and D, E and F under B.
    let mut settings = Settings::new(Tcss).with_relations(Relations::IS_A_PART_OF);
    settings.tcss_cutoffs.bp = 0.3;
    let table = [
        (["C", "E"], 3_f64.ln() / 6_f64.ln()),
        (["C", "A"], 1.5_f64.ln() / 6_f64.ln()),
        (["E", "E"], 1.0),
        (["C", "F"], 0.0),
    ];
    for (pair, value) in table {
        assert_near(terms(&diamond(), settings, pair), value, 1e-12, pair);
    }
}

#[test]
fn wang_weighs_each_relation() {
    for (link, value) in [("is_a:", 4.0 / 9.0), ("relationship: part_of", 0.375)] {
        let obo = format!("[Term]\nid: R\n[Term]\nid: A\n{link} R\n[Term]\nid: B\n{link} R\n");
        let found = terms(&read(&obo, "p\tA\n"), Settings::new(Wang), ["A", "B"]);
        assert_near(found, value, 1e-12, link);
    }
}

#[test]
fn a_gene_counts_once_and_an_unused_term_has_no_content() {
    let obo =
        "[Term]\nid: R\n[Term]\nid: A\nis_a: R\n[Term]\nid: B\nis_a: R\n[Term]\nid: C\nis_a: R\n";
    let annotations = read(obo, "p1\tA\np1\tA\np1\tB\np2\tB\n");
    let (ontology, genes) = (annotations.ontology(), annotations.gene_terms(&Filter::default()));
    let content = InformationContent::new(ontology, &genes, Relations::default());
    let found = ["R", "A", "B", "C"].map(|id| content.of(ontology.find(id).unwrap()));
    assert_eq!(found, [Some(0.0), Some(2_f64.ln()), Some(0.0), None]);
    assert_eq!(terms(&annotations, Settings::new(Lin), ["A", "C"]), None);
    assert_eq!(terms(&annotations, Settings::new(Lin), ["B", "B"]), Some(1.0));
    assert_eq!(terms(&annotations, Settings::new(Lin), ["R", "B"]), Some(0.0));
}

#[test]
fn undefined_is_not_zero() {
    let settings = Settings::new(RootExcludedWang);
    let names = ["p5", "p6", "stranger"];
    let proteins =
        ProteinSimilarity::new(&diamond(), names, &Filter::default(), &settings).unwrap();
    let matrix = proteins.matrix().unwrap();
    assert_eq!(proteins.of_pairs(&[[0, 1], [0, 2], [2, 2]]), [Some(0.0), None, None]);
    assert_eq!([matrix.between(0, 1), matrix.between(0, 2)], [Some(0.0), None]);
    assert_eq!(proteins.coverage().matched(), 2);
}

#[test]
fn no_proteins_give_an_empty_matrix() {
    for &measure in Measure::ALL {
        let settings = Settings::new(measure);
        let proteins = ProteinSimilarity::new(&diamond(), [""; 0], &Filter::default(), &settings);
        assert!(proteins.unwrap().matrix().unwrap().is_empty());
    }
}
