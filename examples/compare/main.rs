//! Every method on the same networks under one protocol, and what each ingredient of the default
//! method adds.
//!
//! `cargo run --release --example compare -- --help` lists the tables.

mod ablation;
mod methods;
mod ranking;

use std::process::ExitCode;

use coplex_examples::{Paper, Part};

const COMPARE: Paper = Paper {
    title: "Every method on the same yeast networks",
    quick_runs: 1,
    full_runs: 5,
    min_size: 3,
    parts: &[
        Part::new("topology", "From the network alone", methods::from_topology),
        Part::new("evidence", "With further evidence", methods::with_evidence),
        Part::new("ablation", "The ingredients of consensus", ablation::ingredients),
    ],
};

fn main() -> ExitCode {
    COMPARE.main()
}
