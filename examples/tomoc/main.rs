//! The experiments of TOMOC (Abbas et al., BMC Bioinformatics), beside its published figures.
//!
//! `cargo run --release --example tomoc -- --help` lists the tables.

mod accuracy;
mod function;
mod perturbation;
mod published;
mod rivals;

use std::process::ExitCode;

use coplex_examples::{Paper, Part};

const TOMOC: Paper = Paper {
    title: "TOMOC: overlapping complexes from topology alone",
    quick_runs: 1,
    full_runs: 10,
    min_size: 2,
    parts: &[
        Part::new("1", "Table 1: precision, recall and F1", accuracy::table_1),
        Part::new("2", "Table 2: the networks of the FMvPCI study", rivals::table_2),
        Part::new("3", "Table 3: evolutionary baselines", rivals::table_3),
        Part::new("4", "Table 4: evolutionary baselines on Collins", rivals::table_4),
        Part::new("5", "Table 5: three match thresholds", accuracy::table_5),
        Part::new("6", "Table 6: GO coherence", function::table_6),
        Part::new("7-8", "Tables 7 and 8: GO enrichment", function::tables_7_and_8),
        Part::new("perturbation", "Missing and false interactions", perturbation::curves),
    ],
};

fn main() -> ExitCode {
    TOMOC.main()
}
