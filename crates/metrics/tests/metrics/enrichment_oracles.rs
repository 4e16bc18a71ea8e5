//! Enrichment of real complexes, against goatools' counts and SciPy's tails.

use coplex_go_ontology::{Annotations, Filter, Ontology, TermSets};
use coplex_metrics::{Correction, EnrichmentOptions, enrichment};
use coplex_ppi_graph::ComplexSet;
use coplex_rng::Rng;
use coplex_testkit::fixture;

use crate::{assert_close, complexes, table, yeast_network};

/// ClusterONE's complexes in the Collins network, and the terms of that network's proteins.
fn collins(filter: Filter) -> (ComplexSet, Ontology, TermSets) {
    let open = |file| coplex_formats::open(fixture(file)).unwrap();
    let ontology = Ontology::read(open("data/go/go-basic.obo.gz")).unwrap();
    let go = Annotations::read(open("data/go/sgd.gaf.gz"), Some(&ontology)).unwrap();
    let network = yeast_network("collins.tsv");
    let terms = go.protein_terms(network.names().iter(), &filter).unwrap();
    (complexes("oracles/clusterone/collins.txt").cut_to(network.names()), ontology, terms)
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn equals_the_one_sided_oracle() {
    let (complexes, ontology, terms) = collins(Filter::default().roots(true).replacements(false));
    let mut options = EnrichmentOptions::ima();
    options.correction = Correction::BenjaminiHochberg;
    options.pool_aspects = false;
    options.list_all = true;
    let result = enrichment(&complexes, &ontology, &terms, &options).unwrap();

    let rows = table("oracles/enrichment.tsv");
    let listed = |line: usize| &result.complexes[line - 1].terms;
    assert_eq!(
        [31, 16, 9, 11, 15].map(|line| listed(line).len()).iter().sum::<usize>(),
        rows.len()
    );
    for row in rows {
        let tests = listed(row["line"].parse().unwrap());
        let test = tests.iter().find(|test| ontology.id(test.term) == row["term"]).unwrap();
        for (column, found) in [
            ("study_count", test.hits as f64),
            ("study_n", test.members as f64),
            ("pop_count", test.term_size as f64),
            ("pop_n", test.background as f64),
            ("tests_upper", test.tests as f64),
            ("p_upper", test.p_value),
            ("bh_upper", test.adjusted),
        ] {
            let expected: f64 = row[column].parse().unwrap();
            assert_close(
                &format!("{column} of {}", row["term"]),
                found,
                expected,
                expected * 1e-10,
            );
        }
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn the_default_tells_real_complexes_from_random_sets() {
    let (real, ontology, terms) = collins(Filter::default());
    let (mut rng, mut pool) = (Rng::default(), Vec::from_iter(0..terms.len() as u32));
    let sizes = real.iter().map(<[u32]>::len).cycle().take(10 * real.len());
    let random = sizes.map(|size| rng.sample(&mut pool, size).to_vec()).collect();
    for (options, expected) in [
        (EnrichmentOptions::default(), [0.85, 0.02]),
        (EnrichmentOptions::tomoc(), [0.96, 0.40]),
        (EnrichmentOptions::ima(), [0.85, 0.01]),
    ] {
        for (complexes, expected) in [&real, &random].into_iter().zip(expected) {
            let result = enrichment(complexes, &ontology, &terms, &options).unwrap();
            assert_close("the enriched share", result.enriched_share().unwrap(), expected, 0.005);
        }
    }
}
