//! The authors' data for one species.

use coplex::detectors::Input;
use coplex::go::Annotations;
use coplex::graph::NetworkBuilder;
use coplex_examples::{Case, Result, Study};

/// Their network with their GO terms. Proteins without an edge stay, and are part of every tour.
pub(crate) fn case<'a>(study: &'a Study, name: &str) -> Result<Case<'a>> {
    let cache = study.cache();
    let mut builder = NetworkBuilder::default();
    for protein in cache.proteins(&format!("{name}-proteins"))? {
        builder.add_protein(&protein);
    }
    let joined = cache.network(name)?;
    for &[a, b] in joined.edges() {
        builder.add_edge(joined.names().name(a), joined.names().name(b));
    }
    let mut input = Input::new(&builder.build().0);
    input.annotations = Some(Annotations::read(cache.open(&format!("{name}-go"))?, None)?);
    Ok(Case::new(study, name, input))
}
