use std::fmt;
use std::io::{self, Write};

use coplex::analysis::benchmark::Pick;
use coplex::metrics::Summary;

use crate::Result;

/// The cells of a [`Table`]'s row, from anything that displays.
#[macro_export]
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { [$($cell.to_string()),*] };
}

/// Prints a paragraph.
///
/// # Errors
/// If standard output is closed.
pub fn say(text: impl AsRef<str>) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}\n", textwrap::fill(text.as_ref(), 100))?)
}

/// A value to some decimal places, or a dash if there is none.
pub fn fixed(value: impl Into<Option<f64>>, places: usize) -> String {
    value.into().map_or_else(|| "-".to_owned(), |value| format!("{value:.places$}"))
}

/// A mean with its deviation, unless all runs agree.
pub fn spread(summary: impl Into<Option<Summary>>, places: usize) -> String {
    match summary.into() {
        Some(Summary { mean, deviation: Some(deviation), min, max, .. }) if min < max => {
            format!("{mean:.places$} ± {deviation:.places$}")
        }
        summary => fixed(summary.map(|summary| summary.mean), places),
    }
}

/// A method's label, with the way in which its result was picked.
pub fn picked(method: &str, pick: Pick) -> String {
    format!("{method}, {}", if pick == Pick::Oracle { "oracle" } else { "blind" })
}

/// A Markdown table that is also legible in a terminal.
#[derive(Debug)]
pub struct Table {
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A table with no rows yet.
    pub fn new(header: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { header: header.into_iter().map(Into::into).collect(), rows: Vec::new() }
    }

    /// Adds a row: the cells that name it, then its figures.
    ///
    /// # Panics
    /// If they are not as many as the header's.
    pub fn row(
        &mut self,
        names: impl IntoIterator<Item = String>,
        figures: impl IntoIterator<Item = String>,
    ) {
        let row = Vec::from_iter(names.into_iter().chain(figures));
        assert_eq!(row.len(), self.header.len(), "{row:?} does not fit {:?}", self.header);
        self.rows.push(row);
    }

    /// Prints the table, unless it has no rows.
    ///
    /// # Errors
    /// If standard output is closed.
    pub fn print(&self) -> Result<()> {
        if !self.rows.is_empty() {
            writeln!(io::stdout(), "{self}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |column: usize| {
            let cells = self.rows.iter().chain([&self.header]).map(|row| &row[column]);
            cells.map(|cell| cell.chars().count()).max().unwrap_or_default()
        };
        let widths = Vec::from_iter((0..self.header.len()).map(width));
        let rule = Vec::from_iter(widths.iter().map(|&width| "-".repeat(width)));
        for row in [&self.header, &rule].into_iter().chain(&self.rows) {
            for (cell, &width) in row.iter().zip(&widths) {
                write!(f, "| {cell:width$} ")?;
            }
            writeln!(f, "|")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_by_characters() {
        let mut table = Table::new(["Method", "F"]);
        table.row(cells!["mcl"], [spread(Summary::of([0.5]), 1)]);
        table.row(cells!["ea"], [spread(Summary::of([1.0, 2.0, 3.0]), 1)]);
        table.row(cells!["none"], [spread(None, 1)]);
        let lines = [
            "| Method | F         |",
            "| ------ | --------- |",
            "| mcl    | 0.5       |",
            "| ea     | 2.0 ± 1.0 |",
            "| none   | -         |",
        ];
        assert_eq!(Vec::from_iter(table.to_string().lines()), lines);
    }
}
