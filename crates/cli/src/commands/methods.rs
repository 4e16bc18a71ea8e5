use std::io::{self, Write};

use anyhow::Result;
use coplex::prelude::*;

use crate::output;

/// List the methods, or show one method's inputs and parameters
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  coplex methods\n  coplex methods tomoc")]
pub(crate) struct Methods {
    /// The method to show
    name: Option<String>,
}

impl Methods {
    pub(crate) fn run(self) -> Result<()> {
        let method = self.name.as_deref().map(Method::find).transpose()?;
        output::write("-", |out| match method {
            Some(method) => show(out, method),
            None => output::columns(out, &Vec::from_iter(Method::all().iter().map(row))),
        })
    }
}

fn row(method: &Method) -> [String; 2] {
    let mut summary = method.summary().to_owned();
    if method.name() == Method::recommended().name() {
        summary += " (the default)";
    }
    summary.extend(method.needs().iter().map(|source| format!("; needs {}", source.flags())));
    [method.name().to_owned(), summary]
}

fn show(out: &mut dyn Write, method: &Method) -> io::Result<()> {
    writeln!(out, "{}: {}\n\nInputs:\n  needs a network", method.name(), method.summary())?;
    for (verb, sources) in [("needs", method.needs()), ("can use", method.uses())] {
        for source in sources {
            writeln!(out, "  {verb} {source} ({})", source.flags())?;
        }
    }
    writeln!(out, "\nParameters, with their defaults (change one with --set KEY=VALUE):")?;
    method.defaults().iter().try_for_each(|setting| writeln!(out, "  {setting}"))
}
