//! The experiments of MP-AHSA (Wang et al. 2022, BMC Bioinformatics), beside its published figures.
//!
//! `cargo run --release --example mp_ahsa -- --help` lists the tables.

mod complexes;
mod published;
mod quality;

use std::process::ExitCode;

use coplex_examples::{Paper, Part};

/// The networks of a quick run.
const QUICK: usize = 2;

const MP_AHSA: Paper = Paper {
    title: "MP-AHSA: cores and attachments, tuned by harmony search",
    quick_runs: 1,
    // The paper's number of runs is not at hand.
    full_runs: 5,
    min_size: 3,
    parts: &[
        Part::new("counts", "The number of complexes", complexes::counts),
        Part::new("tuning", "What the harmony search finds", complexes::tuning),
        Part::new("scores", "Against known complexes", quality::scores),
        Part::new("enrichment", "Table 7: GO enrichment", quality::enrichment),
    ],
};

fn main() -> ExitCode {
    MP_AHSA.main()
}
