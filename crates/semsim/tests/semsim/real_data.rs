//! Agreement with goatools 1.6.9 on the yeast annotations, and of matrix with pairs on real data.

use std::collections::HashMap;
use std::sync::LazyLock;

use coplex_formats::{open, read_network};
use coplex_go_ontology::{Annotations, Filter, Ontology, Relations, Term};
use coplex_ppi_graph::PairSimilarity;
use coplex_semsim::{
    Combiner, InformationContent, Measure, ProteinSimilarity, Settings, TermSimilarity,
};
use coplex_testkit::fixture;

use crate::assert_near;

static YEAST: LazyLock<Annotations> = LazyLock::new(|| load("go-basic.obo.gz", "sgd.gaf.gz"));

fn load(obo: &str, gaf: &str) -> Annotations {
    let [obo, gaf] = [obo, gaf].map(|name| open(fixture(&format!("data/go/{name}"))).unwrap());
    Annotations::read(gaf, Some(&Ontology::read(obo).unwrap())).unwrap()
}

/// goatools keeps annotations to a root, and drops those to an obsolete term.
fn as_goatools() -> Filter {
    Filter::default().roots(true).replacements(false)
}

fn table(name: &str) -> Vec<HashMap<String, String>> {
    let text = std::fs::read_to_string(fixture(&format!("oracles/semsim/{name}.tsv"))).unwrap();
    let mut rows = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header = rows.next().unwrap();
    rows.map(|row| header.clone().zip(row).collect()).collect()
}

fn term(id: &str) -> Term {
    YEAST.ontology().find(id).unwrap()
}

fn goatools_measures() -> [(&'static str, Settings); 3] {
    let on_is_a = |measure| Settings::new(measure).with_relations(Relations::IS_A);
    [
        ("wang", Settings::new(Measure::Wang)),
        ("resnik", on_is_a(Measure::Resnik)),
        ("lin", on_is_a(Measure::Lin)),
    ]
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn information_content_equals_goatools() {
    let (genes, rows) = (YEAST.gene_terms(&as_goatools()), table("term-ic"));
    assert!(rows.len() > 300);
    for (name, relations) in [("isa", Relations::IS_A), ("isa_partof", Relations::IS_A_PART_OF)] {
        let content = InformationContent::new(YEAST.ontology(), &genes, relations);
        for row in &rows {
            let term = term(&row["term"]);
            assert_eq!(content.count(term).to_string(), row[&format!("genes_{name}")], "{row:?}");
            assert_eq!(content.of(term).is_none(), content.count(term) == 0);
            assert_near(
                content.of(term).or(Some(0.0)),
                row[&format!("ic_{name}")].parse().unwrap(),
                1e-9,
                row,
            );
        }
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn term_pairs_equal_goatools() {
    let rows = table("term-pairs");
    assert_eq!(rows.len(), 300);
    let wang_isa = ("wang_isa", Settings::new(Measure::Wang).with_relations(Relations::IS_A));
    for (name, settings) in goatools_measures().into_iter().chain([wang_isa]) {
        let terms = TermSimilarity::new(&YEAST, &as_goatools(), &settings).unwrap();
        for row in &rows {
            let found = terms.between(term(&row["term_a"]), term(&row["term_b"]));
            // No gene reaches the nuclear lumen along `is_a`. goatools gives 0 where we give nothing.
            let lacks_content = settings.measure != Measure::Wang && row["term_b"] == "GO:0031981";
            assert_eq!(found.is_none(), lacks_content, "{name}: {row:?}");
            let found = found.or(Some(0.0));
            assert_near(
                found,
                row[&format!("goatools_{name}")].parse().unwrap(),
                1e-9,
                (name, row),
            );
        }
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn protein_pairs_equal_goatools() {
    let all = table("protein-pairs");
    for aspect in ["BP", "MF", "CC"] {
        let rows: Vec<_> = all.iter().filter(|row| row["namespace"] == aspect).collect();
        assert_eq!(rows.len(), 200);
        let names = rows.iter().flat_map(|row| [&row["protein_a"], &row["protein_b"]]);
        let filter = as_goatools().aspects([aspect.parse().unwrap()]);
        for (name, settings) in goatools_measures() {
            for (form, combiner) in [("pooled", Combiner::Bma), ("halves", Combiner::BmaHalves)] {
                let settings = settings.with_combiner(combiner);
                let proteins =
                    ProteinSimilarity::new(&YEAST, names.clone(), &filter, &settings).unwrap();
                let matrix = proteins.matrix().unwrap();
                for (a, row) in (0..).step_by(2).zip(&rows) {
                    let expected = row[&format!("goatools_{name}_{form}")].parse().unwrap();
                    assert_near(proteins.between(a, a + 1), expected, 1e-9, (settings, row));
                    assert_near(matrix.between(a, a + 1), expected, 1e-6, (settings, row));
                }
            }
        }
    }
}

fn assert_matrix_agrees_on_edges(annotations: &Annotations, network: &str, measures: &[Measure]) {
    let network = read_network(fixture(network)).unwrap();
    for &measure in measures {
        let (names, settings) = (network.names().iter(), Settings::new(measure));
        let proteins =
            ProteinSimilarity::new(annotations, names, &Filter::default(), &settings).unwrap();
        assert!(proteins.terms().annotated() * 10 > network.protein_count() * 8);
        let stored = proteins.matrix().unwrap().on_edges(&network);
        for (stored, exact) in stored.into_iter().zip(proteins.on_edges(&network)) {
            assert_near(Some(stored), exact, 1e-6 * exact.max(1.0), measure);
        }
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn every_matrix_agrees_with_yeast_edges() {
    assert_matrix_agrees_on_edges(&YEAST, "data/yeast/networks/yeast-d1.tsv", Measure::ALL);
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn a_human_matrix_agrees_with_its_edges() {
    let human = load("go-2019.obo.gz", "goa_human.gaf.gz");
    assert_matrix_agrees_on_edges(
        &human,
        "data/human/bioplex3-293t.tsv",
        &[Measure::RootExcludedWang],
    );
}
