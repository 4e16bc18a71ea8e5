//! The `coplex` command: arguments, progress and printing. Every step is a library call.

mod commands;
mod inputs;
mod interrupt;
mod output;
mod terminal;
mod watch;

use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

use crate::commands::Command;

const EXAMPLES: &str = "\
Examples:
  coplex demo
  coplex detect network.tsv -o complexes.txt
  coplex evaluate complexes.txt --reference known.txt --network network.tsv

Results go to standard output, and summaries to standard error. The file name - is standard input.
`coplex COMMAND --help` has each command's options and examples.";

/// Finds protein complexes in protein-protein interaction networks.
#[derive(Parser)]
#[command(name = "coplex", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Threads to use; results do not depend on it [default: one for each core]
    #[arg(long, global = true, value_name = "N", help_heading = "General")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print no summary and no progress, only warnings and errors
    #[arg(short, long, global = true, help_heading = "General")]
    quiet: bool,
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return refuse(&error),
    };
    match run(cli) {
        Ok(()) if interrupt::CANCEL.is_raised() => ExitCode::from(interrupt::STATUS),
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::alert("error", error);
            ExitCode::FAILURE
        }
    }
}

/// Reports a bad value on one line, as for any other bad input. Other mistakes get the usage.
fn refuse(error: &clap::Error) -> ExitCode {
    if !matches!(error.kind(), ErrorKind::InvalidValue | ErrorKind::ValueValidation) {
        error.exit();
    }
    let text = error.to_string();
    let lines = text.trim_start_matches("error: ").lines().map(str::trim);
    let lines = lines.filter(|line| !line.is_empty() && !line.contains("try '--help'"));
    terminal::alert("error", Vec::from_iter(lines).join(" "));
    ExitCode::from(2)
}

fn run(cli: Cli) -> anyhow::Result<()> {
    terminal::set_quiet(cli.quiet);
    interrupt::install()?;
    if let Some(threads) = cli.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
    }
    cli.command.run()
}
