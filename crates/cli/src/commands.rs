//! One module for each subcommand, with its arguments and its steps.

mod benchmark;
mod data;
mod demo;
mod detect;
mod enrich;
mod evaluate;
mod inspect;
mod methods;
mod similarity;
mod weight;

use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;

use crate::{Cli, output};

#[derive(Subcommand)]
pub(crate) enum Command {
    Demo(demo::Demo),
    Detect(Box<detect::Detect>),
    Evaluate(Box<evaluate::Evaluate>),
    Enrich(Box<enrich::Enrich>),
    Similarity(Box<similarity::Similarity>),
    Inspect(Box<inspect::Inspect>),
    Weight(Box<weight::Weight>),
    Benchmark(Box<benchmark::Benchmark>),
    Methods(methods::Methods),
    #[command(subcommand)]
    Data(data::Data),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(coplex completions bash)")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Demo(demo) => demo.run(),
            Self::Detect(detect) => detect.run(),
            Self::Evaluate(evaluate) => evaluate.run(),
            Self::Enrich(enrich) => enrich.run(),
            Self::Similarity(similarity) => similarity.run(),
            Self::Inspect(inspect) => inspect.run(),
            Self::Weight(weight) => weight.run(),
            Self::Benchmark(benchmark) => benchmark.run(),
            Self::Methods(methods) => methods.run(),
            Self::Data(data) => data.run(),
            Self::Completions { shell } => {
                // The generator panics if its writer fails, as a closed pipe does.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "coplex", &mut script);
                output::write("-", |out| out.write_all(&script))
            }
        }
    }
}
