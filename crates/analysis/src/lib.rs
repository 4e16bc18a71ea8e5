//! What joins coplex's parts: loading evidence, mapping names, result tables and benchmarks.

mod aliases;
pub mod benchmark;
mod enrichment;
mod error;
mod front;
mod inspection;
mod loader;
mod provenance;
mod similarity;
mod table;
mod weighting;

pub use aliases::{Aliases, Mapping, Meaning};
pub use enrichment::EnrichmentTable;
pub use error::AnalysisError;
pub use front::write_front;
pub use inspection::{AnnotatedProteins, Inspection, ReferenceCover};
pub use loader::{Files, Loader, Log, Note};
pub use provenance::{InputFile, Provenance};
pub use similarity::{ProteinPairs, SimilarityTable};
pub use table::{ComplexRow, GoLabel, KnownComplex, Member, Novelty, ResultTable};
pub use weighting::Weighting;
