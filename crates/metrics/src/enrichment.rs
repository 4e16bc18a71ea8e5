//! Gene Ontology terms that are over-represented in complexes.

mod hypergeometric;
mod options;
mod results;
mod study;

use coplex_go_ontology::{Ontology, TermSets};
use coplex_ppi_graph::ComplexSet;
use rayon::prelude::*;

pub use self::options::{Background, EnrichmentOptions};
pub use self::results::{AspectBackground, Band, ComplexEnrichment, Enrichment, TermTest};
use self::study::Study;
use crate::MetricsError;
use crate::tally::Tally;

/// Tests each complex for over-represented terms, by the upper tail of the hypergeometric
/// distribution.
///
/// `terms` holds the direct terms of every protein of the background, usually the network's,
/// numbered as in `complexes`. They are passed up along `is_a` and `part_of`. Complexes are
/// tested in parallel, each in time about linear in its members' terms and their ancestors.
///
/// ```
/// use coplex_go_ontology::{Annotations, Filter};
/// use coplex_metrics::{EnrichmentOptions, enrichment};
/// use coplex_ppi_graph::ComplexSet;
///
/// let text = "A\tGO:0005840\nB\tGO:0005840\nC\tGO:0005840\nD\tGO:0005634\nE\tGO:0005634\n";
/// let go = Annotations::read(text.as_bytes(), None)?;
/// let terms = go.protein_terms(["A", "B", "C", "D", "E"], &Filter::default())?;
///
/// let complexes = ComplexSet::from_iter([[0, 1, 2]]);
/// let result = enrichment(&complexes, go.ontology(), &terms, &EnrichmentOptions::default())?;
/// let best = result.complexes[0].best.unwrap();
/// assert_eq!(go.ontology().id(best.term), "GO:0005840");
/// assert!((best.p_value - 0.1).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If an option is out of range, a member is outside the background, or no protein has a term.
///
/// # Panics
/// If `terms` belongs to a larger ontology.
pub fn enrichment(
    complexes: &ComplexSet,
    ontology: &Ontology,
    terms: &TermSets,
    options: &EnrichmentOptions,
) -> Result<Enrichment, MetricsError> {
    options.validate()?;
    if complexes.memberships().iter().any(|&protein| protein as usize >= terms.len()) {
        return Err(MetricsError::OutsideBackground(terms.len()));
    }
    if terms.annotated() == 0 {
        return Err(MetricsError::NoAnnotations(terms.len()));
    }
    let study = Study::new(ontology, terms, options);
    let tested = (0..complexes.len()).into_par_iter().map_init(
        || Tally::new(ontology.term_count()),
        |tally, index| study.test(&complexes[index], tally),
    );
    Ok(Enrichment {
        complexes: tested.collect(),
        backgrounds: study.backgrounds(),
        options: options.clone(),
    })
}
