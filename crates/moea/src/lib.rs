//! Evolutionary and swarm search engines with reproducible parallelism.

mod parameter;

pub use parameter::ParameterError;
