//! One complex a line, with no header: plain lists and GMT.

use super::Collector;
use crate::text::cells::{Quoting, Separator};
use crate::text::headings::normal;
use crate::text::lines::Lines;
use crate::text::number::{is_fraction, is_number};
use crate::text::rows::{Row, Rows};
use crate::text::sample::{Sample, Sampled};
use crate::{FormatError, Taxon};

/// The comment that marks a tab-separated list in which every cell is a member.
pub(crate) const MARKER: &str = "one complex a line, members between tabs";

pub(super) fn is_marked(samples: &[Sample]) -> bool {
    samples[0].comment.as_ref().is_some_and(|row| row.filled().eq([MARKER]))
}

/// Tabs if there are any; else commas or semicolons if they are on most lines that split at all.
fn sample(samples: &[Sample]) -> &Sample {
    let split =
        |sample: &Sample| sample.rows.iter().filter(|row| row.filled().nth(1).is_some()).count();
    let most = samples.iter().map(split).max().unwrap_or(0);
    let fits = |sample: &&Sample| match sample.separator {
        Separator::Tab => split(sample) > 0 || is_marked(samples),
        Separator::Semicolon | Separator::Comma => 2 * split(sample) > most,
        Separator::Space | Separator::Bar => split(sample) > 0,
    };
    let spaces = samples.iter().find(|sample| sample.separator == Separator::Space);
    samples.iter().find(fits).or(spaces).unwrap_or(&samples[0])
}

/// Whether the second cell of every row is a description.
pub(super) fn is_gmt(samples: &[Sample]) -> bool {
    let rows = &sample(samples).rows;
    let placeholder =
        |cell: &str| cell.is_empty() || cell.eq_ignore_ascii_case("na") || cell.contains("://");
    let prose = |row: &Sampled| {
        rows.len() > 2
            && row.cell(1).contains(' ')
            && !row.cells[2..].iter().any(|c| c.contains(' '))
    };
    !rows.is_empty()
        && rows.iter().all(|row| {
            row.cells.len() > 2
                && !row.cell(0).is_empty()
                && (placeholder(row.cell(1)) || prose(row))
        })
}

pub(super) fn gmt(lines: Lines, samples: &[Sample]) -> Result<Collector, FormatError> {
    let mut collector = Collector::new(Taxon::All);
    let mut rows = Rows::new(lines, sample(samples), 0, Quoting::Csv)?;
    while let Some(row) = rows.next()? {
        if row.written_len() < 2 {
            return Err(row.error("expected a name, a description and members, between tabs"));
        }
        collector.add(row.value(0), &names_from(&row, 2)?, None)?;
    }
    Ok(collector)
}

pub(super) fn plain(lines: Lines, samples: &[Sample]) -> Result<Collector, FormatError> {
    let (sample, guess) = (sample(samples), !is_marked(samples));
    let most = |test: &dyn Fn(&Sampled) -> bool| {
        2 * sample.rows.iter().filter(|row| test(row)).count() > sample.rows.len()
    };
    let is_header =
        |row: &&Sampled| guess && matches!(&*normal(row.cell(0)), "complex" | "cluster");
    if let Some(row) = sample.rows.first().filter(is_header) {
        return Err(FormatError::at(row.line, "the header has no column of members or proteins"));
    }
    if guess && most(&|row| row.filled().any(is_fraction)) {
        let cause = "the rows hold numbers such as weights, so this is not a list of complexes";
        return Err(FormatError::whole(cause));
    }
    let several = guess && sample.rows.len() > 2;
    let packed = several
        && sample.rows.iter().all(|row| row.cells.len() == 2)
        && most(&|row| packed_names(row.cell(1)).nth(2).is_some());
    let titled = several
        && most(&|row| row.cell(0).contains(' '))
        && !sample.rows.iter().any(|row| row.filled().skip(1).any(|c| c.contains(' ')));
    let labelled = packed
        || (titled && most(&|row| row.cells.len() > 1))
        || (guess && has_serial_labels(sample));

    let mut collector = Collector::new(Taxon::All);
    let mut rows = Rows::new(lines, sample, 0, Quoting::Csv)?;
    while let Some(row) = rows.next()? {
        let mut members = names_from(&row, labelled.into())?;
        if packed {
            members = members.into_iter().flat_map(packed_names).collect();
        }
        collector.add(row.value(0).filter(|_| labelled), &members, None)?;
    }
    Ok(collector)
}

/// Whether rows start with `1`, `2`, `3` before names, or with `Cluster 1`, `complex_2` or `C3:`.
fn has_serial_labels(sample: &Sample) -> bool {
    let is_label = |cell: &str| {
        let stem = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        let word = stem.trim_end_matches([' ', '_', '-', '#']).to_ascii_lowercase();
        cell.ends_with(':')
            || (stem != cell && matches!(&*word, "cluster" | "complex" | "module" | "community"))
    };
    let before_names = sample.rows.iter().all(|row| row.cells.len() > 1 && !is_number(row.cell(1)));
    (before_names && sample.rows.len() > 1 && sample.is_numbered(0))
        || sample.rows.iter().all(|row| is_label(row.cell(0)))
}

/// The names in a cell as other tools join them.
pub(super) fn packed_names(cell: &str) -> impl Iterator<Item = &str> {
    let separator = [';', ',', ' '].into_iter().find(|&c| cell.contains(c)).unwrap_or('|');
    cell.split(separator).map(str::trim).filter(|name| !name.is_empty())
}

pub(super) fn names_from<'a>(row: &Row<'a>, first: usize) -> Result<Vec<&'a str>, FormatError> {
    // R pads short rows with NA. Other such words count as members, as they do for other tools.
    let padding =
        |column| row.value(column).is_none() && matches!(row.cell(column), "" | "-" | "NA");
    let names =
        (first..row.len()).filter(|&column| !padding(column)).map(|column| row.cell(column));
    names.map(|name| row.check_text(name).map(|()| name)).collect()
}
