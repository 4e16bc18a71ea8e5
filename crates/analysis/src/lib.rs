//! What joins coplex's parts: loading evidence, mapping names, result tables and benchmarks.

mod aliases;
pub mod benchmark;
mod error;
mod front;
mod loader;
mod provenance;
mod table;

pub use aliases::{Aliases, Mapping, Meaning};
pub use error::AnalysisError;
pub use front::write_front;
pub use loader::{Files, Loader, Log, Note};
pub use provenance::{InputFile, Provenance};
pub use table::{ComplexRow, GoLabel, KnownComplex, Member, Novelty, ResultTable};
