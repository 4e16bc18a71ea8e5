use std::io;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{CommandFactory, FromArgMatches};

use crate::arguments::Arguments;
use crate::{Result, Study, say};

/// The experiments of one paper, as a program.
#[derive(Debug)]
pub struct Paper {
    /// The heading of the output.
    pub title: &'static str,
    /// The runs of each method by default.
    pub quick_runs: usize,
    /// The runs of each method under `--full`.
    pub full_runs: usize,
    /// The fewest proteins in a complex that a method returns.
    pub min_size: usize,
    /// Its tables, in the order of printing.
    pub parts: &'static [Part],
}

/// One table, or a few that belong together.
#[derive(Debug)]
pub struct Part {
    name: &'static str,
    heading: &'static str,
    print: fn(&Study) -> Result<()>,
}

impl Part {
    /// The part that `--tables` calls `name`.
    pub const fn new(
        name: &'static str,
        heading: &'static str,
        print: fn(&Study) -> Result<()>,
    ) -> Self {
        Self { name, heading, print }
    }
}

impl Paper {
    /// Prints the parts that the command line asks for, or else one line about what went wrong.
    pub fn main(&self) -> ExitCode {
        let Err(error) = self.print(self.arguments()) else { return ExitCode::SUCCESS };
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error}");
        ExitCode::FAILURE
    }

    fn arguments(&self) -> Arguments {
        let names = self.parts.iter().map(|part| PossibleValue::new(part.name).help(part.heading));
        let matches = Arguments::command()
            .about(self.title)
            .mut_arg("tables", |tables| tables.value_parser(PossibleValuesParser::new(names)))
            .get_matches();
        Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    fn print(&self, arguments: Arguments) -> Result<()> {
        let usual = if arguments.full { self.full_runs } else { self.quick_runs };
        let runs = arguments.runs.map_or(usual, usize::from);
        let tables = arguments.tables.clone();
        let study = Study::new(arguments, runs, self.min_size)?;

        say(format!("# {}", self.title))?;
        say(format!(
            "Runs of each stochastic method: {runs} (--full makes {}). Cells are means over the \
             runs, and ± is their standard deviation.",
            self.full_runs
        ))?;
        for part in self.parts {
            if tables.is_empty() || tables.iter().any(|name| name == part.name) {
                say(format!("## {}", part.heading))?;
                (part.print)(&study)?;
            }
        }
        Ok(())
    }
}
