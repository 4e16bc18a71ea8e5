//! What joins coplex's parts: loading evidence, mapping names, result tables and benchmarks.

pub mod benchmark;
mod front;
mod tsv;

pub use front::write_front;
