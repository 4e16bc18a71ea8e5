//! Tables of gene expression.

use std::io::BufRead;
use std::path::Path;

use crate::tables::not_empty;
use crate::text::cells::Quoting;
use crate::text::headings::is_bare_heading;
use crate::text::lines::Lines;
use crate::text::number::{is_fraction, is_number};
use crate::text::rows::{Budget, Rows, is_missing};
use crate::text::sample::{HEADER_ROWS, Sample, Sampled};
use crate::{FormatError, input};

/// Reads a name and its values from each row, in the order of the file. Names may repeat.
///
/// All rows get the same number of values; one that is missing (`NA`, or an empty cell) is NaN.
/// A header is skipped, and so are the columns of text under it.
///
/// ```
/// let text = "gene;0 min;10 min\nYAL001C;0,5;1,25\n";
/// let rows = coplex_formats::parse_expression(text.as_bytes())?;
/// assert_eq!(rows, [("YAL001C".into(), vec![0.5, 1.25])]);
/// # Ok::<(), coplex_formats::FormatError>(())
/// ```
///
/// # Errors
/// If the file is missing, binary or malformed, or holds no values.
pub fn read_expression(path: impl AsRef<Path>) -> Result<Vec<(String, Vec<f64>)>, FormatError> {
    input::read(path.as_ref(), parse_expression)
}

/// Parses what [`read_expression`] reads.
///
/// # Errors
/// As for [`read_expression`].
pub fn parse_expression(mut text: impl BufRead) -> Result<Vec<(String, Vec<f64>)>, FormatError> {
    let mut lines = Lines::new(&mut text);
    let samples = Sample::take(&mut lines, None)?;
    let sample = Sample::choose(&samples, |row| {
        // Splitting at decimal commas leaves the true separator inside a cell.
        let split_number =
            |cell: &str| cell.split(' ').count() == 2 && cell.split(' ').all(is_number);
        row.filled().skip(1).any(is_number) && !row.filled().any(split_number)
    });
    let start = header(sample).map_or(0, |row| row.line);
    let is_text = |column: usize| {
        let mut cells = sample.below(start).map(|row| row.cell(column));
        start > 0 && !cells.clone().any(is_number) && cells.any(|cell| !is_absent(cell))
    };
    let empty = |&column: &usize| {
        sample.rows.iter().all(|row| row.line < start || row.cell(column).is_empty())
    };
    let unused = (0..sample.usual_width(start)).take_while(empty).count();
    let holds_values = |column: usize| {
        sample.is_numeric(start, column)
            && sample.below(start).any(|row| is_fraction(row.cell(column)))
    };
    let numbered = start > 0 && sample.is_numbered(start) && is_text(1);
    let name = (0..sample.usual_width(start)).find(|&column| is_text(column));
    let name = name.filter(|_| numbered || holds_values(unused)).unwrap_or(unused);
    if let Some(row) = sample.below(start).next().filter(|_| holds_values(name)) {
        return Err(FormatError::at(row.line, "expected a name before the values"));
    }
    let first = unused.max(numbered.into());
    let ignored: Vec<_> = (0..sample.usual_width(start)).map(is_text).collect();

    let mut rows = Rows::new(lines, sample, start, Quoting::Csv)?;
    let (mut profiles, mut budget) = (Vec::new(), Budget::default());
    let mut width = None;
    while let Some(row) = rows.next()? {
        if (0..row.len()).all(|column| is_absent(row.cell(column))) {
            continue;
        }
        let width = *width.get_or_insert(row.written_len());
        if row.written_len() < width {
            return Err(row.error(format!("expected {width} columns, found {}", row.written_len())));
        }
        row.allow(width)?;
        row.check_text(row.cell(name))?;
        budget.spend(8 * width)?;
        let columns =
            (first..width).filter(|&column| column != name && ignored.get(column) != Some(&true));
        let values = columns.map(|column| {
            if is_absent(row.cell(column)) { Ok(f64::NAN) } else { row.number(column, "value") }
        });
        profiles.push((budget.keep(row.cell(name))?, values.collect::<Result<Vec<_>, _>>()?));
    }
    // Separators at the end of every row are not samples.
    let filled = |values: &Vec<f64>| values.iter().rposition(|value| !value.is_nan());
    match profiles.iter().filter_map(|(_, values)| filled(values)).max() {
        Some(last) => profiles.iter_mut().for_each(|(_, values)| values.truncate(last + 1)),
        None => profiles.clear(),
    }
    not_empty(profiles, "expression values")
}

fn is_absent(cell: &str) -> bool {
    is_missing(cell) || cell.eq_ignore_ascii_case("nan")
}

/// The last row above the data that is all text, or starts with a heading such as `gene`.
fn header(sample: &Sample) -> Option<&Sampled> {
    let width = sample.usual_width(0);
    let is_header = |row: &&Sampled| {
        let mut cells = row.filled();
        let unnamed = row.cell(0).is_empty() && cells.clone().all(is_number);
        unnamed
            || cells.next().is_some_and(is_bare_heading)
            || !cells.any(|c| is_number(c) || is_absent(c))
    };
    let top = sample.rows.iter().take(HEADER_ROWS);
    let above_data = top.take_while(|row| is_header(row) || row.cells.len() + 1 < width);
    above_data.filter(is_header).filter(|row| row.cells.len() > 1).last()
}
