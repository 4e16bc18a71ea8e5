//! The experiments of MOEA-GO with the FS-PTO mutation (Abbas et al. 2025,
//! <https://doi.org/10.1038/s41598-025-01667-y>), beside its published figures.
//!
//! `cargo run --release --example moea_go -- --help` lists the tables.

mod clean;
mod noise;
mod published;

use std::process::ExitCode;

use coplex_examples::{Paper, Part};

/// One random chromosome of MOEA-GO's encoding.
const RANDOM: &str = "random:genome=locus";

const MOEA_GO: Paper = Paper {
    title: "MOEA-GO: complexes that are alike in the Gene Ontology",
    quick_runs: 1,
    full_runs: 30,
    min_size: 2,
    parts: &[
        Part::new("clean", "The clean networks", clean::rivals),
        Part::new("ablation", "Without FS-PTO, and without cellular components", clean::ablation),
        Part::new("2-3", "Tables 2 and 3: the noisy networks", noise::networks),
        Part::new("10-12", "Tables 10 to 12: false interactions", noise::added),
        Part::new("removed", "Missing interactions", noise::removed),
    ],
};

fn main() -> ExitCode {
    MOEA_GO.main()
}
