use std::io::{self, Write};

use coplex_formats::TableWriter;
use coplex_go_ontology::{Annotations, Filter, Ontology};
use coplex_metrics::{Enrichment, EnrichmentOptions, enrichment};
use coplex_ppi_graph::{Catalogue, Names};

use crate::AnalysisError;

/// The GO enrichment of named complexes, ready to print.
#[derive(Debug, Clone)]
pub struct EnrichmentTable {
    complexes: Catalogue,
    ontology: Ontology,
    enrichment: Enrichment,
}

impl EnrichmentTable {
    /// Tests complexes against a background, usually a network's proteins. Members outside it do
    /// not count.
    ///
    /// # Errors
    /// If an option is out of range, or no protein of the background has a term.
    pub fn new(
        complexes: &Catalogue,
        background: &Names,
        annotations: &Annotations,
        filter: &Filter,
        options: &EnrichmentOptions,
    ) -> Result<Self, AnalysisError> {
        let terms = annotations.protein_terms(background.iter(), filter)?;
        let ontology = annotations.ontology().clone();
        let enrichment = enrichment(&complexes.cut_to(background), &ontology, &terms, options)?;
        Ok(Self { complexes: complexes.clone(), ontology, enrichment })
    }

    /// The tests, complex by complex.
    pub fn enrichment(&self) -> &Enrichment {
        &self.enrichment
    }

    /// Writes one row for each listed term of each complex, best first, and at most `top` of them.
    /// A complex goes by its label, or else by its position from 1.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, out: impl Write, top: Option<usize>) -> io::Result<()> {
        let header = "complex size go_id go_name aspect hits members term_size background tests \
                      p_value q_value log10_p";
        let mut table = TableWriter::new(out, header.split(' '))?;
        for (index, complex) in self.enrichment.complexes.iter().enumerate() {
            let position = (index + 1).to_string();
            for test in complex.terms.iter().take(top.unwrap_or(usize::MAX)) {
                table.row([
                    self.complexes.label(index).unwrap_or(&position).into(),
                    self.complexes.members(index).len().into(),
                    self.ontology.id(test.term).into(),
                    self.ontology.name(test.term).into(),
                    test.aspect.map(|aspect| aspect.to_string()).into(),
                    test.hits.into(),
                    test.members.into(),
                    test.term_size.into(),
                    test.background.into(),
                    test.tests.into(),
                    test.p_value.into(),
                    test.adjusted.into(),
                    test.log10_p.into(),
                ])?;
            }
        }
        table.finish()
    }
}
