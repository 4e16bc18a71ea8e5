//! Each crate's main calls on generated inputs. Benchmarks are named `crate/call`.

use coplex::go::{Annotations, Ontology};
use coplex::prelude::*;
use coplex_benches as generated;
use criterion::Criterion;

mod files;
mod gene_ontology;
mod methods;
mod search;

/// A simulated network of about the size of a yeast screen, with random annotations.
struct Study {
    network: Network,
    reference: Catalogue,
    /// The planted complexes, numbered as in the network.
    complexes: ComplexSet,
    annotations: Annotations,
}

impl Study {
    fn new() -> anyhow::Result<Self> {
        let Planted { network, complexes: reference, .. } = Planted::new(200, &mut Rng::new(1));
        let ontology = Ontology::read(generated::ontology().as_bytes())?;
        let rows = generated::annotations(network.names().iter());
        let annotations = Annotations::read(rows.as_bytes(), Some(&ontology))?;
        Ok(Self { complexes: reference.cut_to(network.names()), network, reference, annotations })
    }
}

/// Times a call. One that can fail must unwrap, lest a refusal pass for speed.
fn time<T>(criterion: &mut Criterion, name: &str, mut call: impl FnMut() -> T) {
    criterion.bench_function(name, |bencher| bencher.iter(&mut call));
}

fn main() -> anyhow::Result<()> {
    let study = Study::new()?;
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    for benchmarks in [
        search::rng,
        search::ppi_graph,
        search::moea,
        search::encodings,
        search::objectives,
        search::operators,
        gene_ontology::go_ontology,
        gene_ontology::semsim,
        methods::evidence,
        methods::heuristics,
        methods::detectors,
        methods::metrics,
        files::formats,
        files::analysis,
        files::report,
    ] {
        benchmarks(&mut criterion, &study);
    }
    criterion.final_summary();
    Ok(())
}
