use coplex_formats::{open, read_network};
use coplex_go_ontology::{Annotations, Aspect, Filter, Ontology, Relations};
use coplex_testkit::fixture;

fn ontology(name: &str) -> Ontology {
    Ontology::read(open(fixture(&format!("data/go/{name}"))).unwrap()).unwrap()
}

fn annotations(name: &str, ontology: &Ontology) -> Annotations {
    Annotations::read(open(fixture(&format!("data/go/{name}"))).unwrap(), Some(ontology)).unwrap()
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn every_release_loads_with_every_gaf() {
    let files = [
        ("sgd.gaf.gz", "yeast/networks/yeast-d1.tsv"),
        ("sgd-2017.gaf.gz", "yeast/networks/yeast-d1.tsv"),
        ("goa_human.gaf.gz", "human/bioplex3-293t.tsv"),
    ];
    for ontology in ["go-basic.obo.gz", "go-2019.obo.gz"].map(ontology) {
        assert!(ontology.term_count() > 40_000);
        for term in ontology.terms() {
            let top = ontology.ancestors(term, Relations::ALL)[0];
            assert_eq!(Some(ontology.id(top)), ontology.aspect(term).map(Aspect::root_id));
        }
        for (gaf, network) in files {
            let annotations = annotations(gaf, &ontology);
            let report = annotations.report();
            assert!(report.damaged == 0 && report.kept * 10 > report.rows * 9, "{gaf}: {report}");
            let network = read_network(fixture(&format!("data/{network}"))).unwrap();
            let matching = annotations.match_proteins(network.names().iter()).unwrap();
            let coverage = matching.coverage();
            assert!(coverage.matched() * 10 > coverage.proteins * 9, "{gaf}: {coverage}");
        }
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn yeast_rows_are_counted_as_goatools_was_given_them() {
    let annotations = annotations("sgd.gaf.gz", &ontology("go-basic.obo.gz"));
    let report = annotations.report();
    assert_eq!([report.rows, report.negated, report.no_data], [209_517, 40, 3_643]);
    assert_eq!([report.alternative_ids, report.replaced + report.obsolete], [641, 306]);
    let filter = Filter::default().roots(true).replacements(false);
    let genes =
        Aspect::ALL.map(|aspect| annotations.gene_terms(&filter.aspects([aspect])).annotated());
    assert_eq!(genes, [5_662, 5_001, 5_997]);
    assert_eq!(annotations.gene_terms(&filter).iter().map(<[_]>::len).sum::<usize>(), 65_756);
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn a_slim_has_only_the_three_roots() {
    let slim = ontology("goslim_yeast.obo");
    assert!(slim.term_count() > 100);
    assert_eq!(slim.terms().filter(|&term| slim.is_root(term)).count(), 3);
}
