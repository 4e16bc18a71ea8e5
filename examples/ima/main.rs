//! The experiments of IMA (Wang et al. 2021, <https://doi.org/10.3389/fgene.2021.794354>), beside
//! its published figures. Table 7 is left out: its localisation data is not at hand.
//!
//! `cargo run --release --example ima -- --help` lists the tables.

mod parameters;
mod published;
mod quality;

use std::process::ExitCode;

use coplex::detectors::Source;
use coplex_examples::{Paper, Part};

/// What IMA weighs edges by.
const EVIDENCE: &[Source] = &[Source::Expression, Source::Slim, Source::Localisation];

const IMA: Paper = Paper {
    title: "IMA: a memetic search over the complexes of three heuristics",
    quick_runs: 1,
    // The paper's rows are single runs, which vary too much to compare with single runs of ours.
    full_runs: 5,
    min_size: 3,
    parts: &[
        Part::new("4", "Table 4: against standard 1", |study| quality::scores(study, 0)),
        Part::new("5", "Table 5: against standard 2", |study| quality::scores(study, 1)),
        Part::new("6", "Table 6: GO enrichment", quality::enrichment),
        Part::new("parameters", "The parameter study", parameters::study),
    ],
};

fn main() -> ExitCode {
    IMA.main()
}
