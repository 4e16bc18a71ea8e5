//! The two Gene Ontology crates.

use coplex::go::{Annotations, Filter, Ontology, Relations};
use coplex::semsim::{Measure, ProteinSimilarity, Settings};
use criterion::Criterion;

use crate::{Study, time};

pub(crate) fn go_ontology(c: &mut Criterion, Study { network, annotations, .. }: &Study) {
    let (obo, ontology) = (coplex_benches::ontology(), annotations.ontology());
    time(c, "go-ontology/ontology", || Ontology::read(obo.as_bytes()).unwrap());
    let rows = coplex_benches::annotations(network.names().iter());
    time(c, "go-ontology/annotations", || {
        Annotations::read(rows.as_bytes(), Some(ontology)).unwrap()
    });
    let terms = annotations.gene_terms(&Filter::default());
    time(c, "go-ontology/propagate", || terms.propagate(ontology, Relations::default()));
}

pub(crate) fn semsim(c: &mut Criterion, Study { network, annotations, .. }: &Study) {
    for measure in [Measure::Wang, Measure::Lin, Measure::Tcss, Measure::SimGic] {
        let (filter, settings) = (Filter::default(), Settings::new(measure));
        let similarity = || {
            ProteinSimilarity::new(annotations, network.names().iter(), &filter, &settings).unwrap()
        };
        time(c, &format!("semsim/{measure}/edges"), || similarity().of_pairs(network.edges()));
        time(c, &format!("semsim/{measure}/matrix"), || similarity().matrix().unwrap());
    }
}
