use coplex_go_ontology::{Annotations, Aspect, Filter};
use coplex_metrics::{EnrichmentOptions, enrichment};
use serde::Serialize;

use crate::{AnalysisError, ResultTable};

/// The GO term that describes a complex best.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GoLabel {
    /// Its id, such as `GO:0000502`.
    pub id: String,
    /// Its name; empty if the annotations were read without an ontology.
    pub name: String,
    /// Its aspect, if a file gave one.
    pub aspect: Option<Aspect>,
    /// The members that have it.
    pub hits: usize,
    /// The proteins of the network that have it.
    pub term_size: usize,
    /// The chance of as many hits among random proteins of the network.
    pub p_value: f64,
    /// That chance after Benjamini-Hochberg correction.
    pub q_value: f64,
}

impl ResultTable {
    /// Gives each complex its best significant GO term, tested against the network's annotated
    /// proteins under the default [`EnrichmentOptions`], and each member its gene's symbol.
    ///
    /// # Errors
    /// If the annotations describe no protein of the network.
    pub fn label(&mut self, annotations: &Annotations) -> Result<(), AnalysisError> {
        let ontology = annotations.ontology();
        let matching = annotations.match_proteins(self.network.names().iter())?;
        let terms = matching.select(&annotations.gene_terms(&Filter::default()));
        let options = EnrichmentOptions::default();
        let tested = enrichment(&self.detected.complexes, ontology, &terms, &options)?;
        for (row, complex) in self.rows.iter_mut().zip(&tested.complexes) {
            row.go = complex.terms.first().map(|test| GoLabel {
                id: ontology.id(test.term).to_owned(),
                name: ontology.name(test.term).to_owned(),
                aspect: test.aspect,
                hits: test.hits,
                term_size: test.term_size,
                p_value: test.p_value,
                q_value: test.adjusted,
            });
            for member in &mut row.members {
                let gene = matching.genes(member.protein as usize).first();
                let symbol = gene.map(|&gene| annotations.genes()[gene].symbol());
                member.symbol = symbol.filter(|symbol| !symbol.is_empty()).map(str::to_owned);
            }
        }
        self.enrichment = Some(tested.method());
        Ok(())
    }
}
