//! The experiments of SSO (Zheng et al. 2017, <https://doi.org/10.3390/app7040412>), beside its
//! published figures, and the comparison with known complexes that the paper lacks.
//!
//! `cargo run --release --example sso -- --help` lists the tables.

mod modules;
mod published;
mod search;
mod species;

use std::process::ExitCode;

use coplex_examples::{Paper, Part};

const SSO: Paper = Paper {
    title: "SSO: a swarm's tour through the proteins, cut into modules",
    quick_runs: 1,
    full_runs: 5,
    min_size: 3,
    parts: &[
        Part::new("5-7", "Tables 5 to 7: modules, cohesion and separation", modules::tables),
        Part::new("tours", "What the search adds to its first tours", search::tours),
        Part::new("known", "Against known complexes", search::against_known),
    ],
};

fn main() -> ExitCode {
    SSO.main()
}
