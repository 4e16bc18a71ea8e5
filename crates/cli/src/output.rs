//! Where results go: standard output, or files that appear whole.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path};

use anyhow::{Result, bail};
use coplex::formats::{FormatError, write_file};

use crate::interrupt::{self, Abandonable};

/// Whether a description is for people or for programs.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(crate) enum Layout {
    #[default]
    Table,
    Json,
}

/// Writes to a file, or to standard output for `-`. A reader that has left, as `head` does, is no
/// error.
pub(crate) fn write(
    path: impl AsRef<Path>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let path = path.as_ref();
    let written = if path == "-" {
        write_file(path, fill)
    } else {
        interrupt::while_writing(|| write_file(path, |out| fill(&mut Abandonable(out))))
    };
    match written {
        Err(FormatError::Io { cause, .. }) if cause.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

/// Refuses, before any long work, outputs that cannot be written or that would replace an input
/// or each other.
pub(crate) fn check<'a>(
    outputs: impl IntoIterator<Item: AsRef<Path>>,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    let inputs = Vec::from_iter(inputs.into_iter().filter_map(|path| fs::canonicalize(path).ok()));
    let mut earlier = Vec::new();
    for output in outputs {
        let output = output.as_ref();
        // Opening and closing a pipe would end its reader's input.
        if output.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
            continue;
        }
        let place = fs::canonicalize(output).or_else(|_| path::absolute(output))?;
        if inputs.contains(&place) {
            bail!("{}: it is also an input, and would be overwritten", output.display());
        }
        if earlier.contains(&place) {
            bail!("{}: two outputs cannot go to one place", output.display());
        }
        earlier.push(place);
        // A write that gives up has tried all that can fail early, and leaves nothing behind.
        match write_file(output, |_| Err(ErrorKind::Interrupted.into())) {
            Err(FormatError::Io { cause, .. }) if cause.kind() == ErrorKind::Interrupted => {}
            tried => tried?,
        }
    }
    Ok(())
}

/// Rows of cells in aligned columns, for people to read.
pub(crate) fn columns(out: &mut dyn Write, rows: &[impl AsRef<[String]>]) -> io::Result<()> {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.as_ref().get(column));
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    let count = rows.iter().map(|row| row.as_ref().len()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..count).map(width));
    rows.iter().try_for_each(|row| {
        let cells = row.as_ref().iter().zip(&widths);
        let line = String::from_iter(cells.map(|(cell, width)| format!("{cell:width$}  ")));
        writeln!(out, "{}", line.trim_end())
    })
}

/// A number for people: whole, or else to four significant digits.
pub(crate) fn short(value: f64) -> String {
    let rounded = format!("{value:.3e}").parse().unwrap_or(value);
    if value.fract() == 0.0 { value.to_string() } else { format!("{rounded:?}") }
}

pub(crate) fn json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}
