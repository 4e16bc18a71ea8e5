//! The rows of data in a table.

use super::cells::{Cells, Quoting, Separator};
use super::lines::Lines;
use super::number::Numbers;
use super::sample::Sample;
use crate::FormatError;
use crate::error::excerpt;
use crate::limits::{LINE_BYTES, TABLE_BYTES};

const MAX_RECORD_LINES: u64 = 200;
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// Whether a line is a comment, or metadata from GEO or Excel.
#[inline]
pub(crate) fn is_comment(line: &str) -> bool {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| line.starts_with(prefix));
    match line.as_bytes().first() {
        Some(b'#' | b'%') => !starts(&SPREADSHEET_ERRORS),
        Some(b'!' | b's') => starts(&["!Series_", "!series_", "!Sample_", "sep="]),
        Some(b' ') => line.trim_start().starts_with("# "),
        _ => false,
    }
}

/// Whether a cell is one of the usual ways to write that there is no value.
#[inline]
pub(crate) fn is_missing(cell: &str) -> bool {
    matches!(cell, "" | "-" | "NA" | "N/A" | "n/a" | "NaN" | "None" | "NULL" | "null")
        || (cell.starts_with('#') && SPREADSHEET_ERRORS.contains(&cell))
}

/// The rows below a header, without blank lines, comments and repeats of the header.
pub(crate) struct Rows<'r> {
    lines: Lines<'r>,
    separator: Separator,
    quoting: Quoting,
    numbers: Numbers,
    header: String,
    cells: Cells,
    /// The current record, if it spans lines.
    joined: String,
}

impl<'r> Rows<'r> {
    /// `header` is a line's number, or 0.
    pub(crate) fn new(
        mut lines: Lines<'r>,
        sample: &Sample,
        header: u64,
        quoting: Quoting,
    ) -> Result<Self, FormatError> {
        while lines.number() < header && lines.advance()? {}
        let cells = sample.below(header).flat_map(|row| row.filled());
        Ok(Self {
            header: lines.current().into(),
            lines,
            separator: sample.separator,
            quoting,
            numbers: Numbers::like(cells),
            cells: Cells::default(),
            joined: String::new(),
        })
    }

    #[inline]
    pub(crate) fn next(&mut self) -> Result<Option<Row<'_>>, FormatError> {
        let line = loop {
            if !self.lines.advance()? {
                return Ok(None);
            }
            let (line, text) = (self.lines.number(), self.lines.current());
            if text.is_empty() || is_comment(text) || text == self.header {
                continue;
            }
            if !self.cells.split(text, self.separator, self.quoting) {
                self.join_lines(line)?;
            }
            if self.cells.len() > 0 {
                break line;
            }
        };
        // A joined record has quotes, so its cells do not refer to the current line.
        let record = self.lines.current();
        Ok(Some(Row { line, record, cells: &self.cells, numbers: &self.numbers }))
    }

    fn join_lines(&mut self, first: u64) -> Result<(), FormatError> {
        self.lines.current().clone_into(&mut self.joined);
        while self.lines.number() - first < MAX_RECORD_LINES
            && self.joined.len() <= LINE_BYTES
            && self.lines.advance()?
        {
            let more = self.lines.current();
            self.joined.extend(["\n", more]);
            if more.contains('"') && self.cells.split(&self.joined, self.separator, self.quoting) {
                return Ok(());
            }
        }
        Err(FormatError::at(first, "a quote is opened and not closed"))
    }
}

pub(crate) struct Row<'a> {
    pub(crate) line: u64,
    record: &'a str,
    cells: &'a Cells,
    numbers: &'a Numbers,
}

impl<'a> Row<'a> {
    /// The number of cells, up to the last that is not empty.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    /// The number of cells, empty or not.
    pub(crate) fn written_len(&self) -> usize {
        self.cells.written
    }

    #[inline]
    pub(crate) fn cell(&self, column: usize) -> &'a str {
        self.cells.get(self.record, column).0
    }

    /// A cell, unless it marks a missing value. In quotes, `NA` and its like are text.
    #[inline]
    pub(crate) fn value(&self, column: usize) -> Option<&'a str> {
        let (cell, quoted) = self.cells.get(self.record, column);
        (!is_missing(cell) || (quoted && cell.len() > 1)).then_some(cell)
    }

    /// A [`value`](Self::value) that is checked to be text on one line.
    pub(crate) fn name(&self, column: usize) -> Result<Option<&'a str>, FormatError> {
        self.value(column).map(|name| self.check_text(name).map(|()| name)).transpose()
    }

    /// `what` is the number's role, for a message.
    #[inline]
    pub(crate) fn number(&self, column: usize, what: &str) -> Result<f64, FormatError> {
        self.numbers
            .read(self.cell(column))
            .map_err(|fault| self.error(format!("the {what} {fault}")))
    }

    /// An NCBI taxon, perhaps with a spreadsheet's `.0` or grouped digits.
    pub(crate) fn taxon(&self, column: usize) -> Result<Option<u32>, FormatError> {
        let Some(cell) = self.value(column) else { return Ok(None) };
        let digits = cell
            .trim_end_matches(".0")
            .replace(|c: char| c == ',' || c == '.' || c.is_whitespace(), "");
        digits
            .parse()
            .map(Some)
            .map_err(|_| self.error(format!("the taxon {} is not a number", excerpt(cell))))
    }

    pub(crate) fn check_text(&self, name: &str) -> Result<(), FormatError> {
        let fault = match name.chars().find(|&c| c.is_control() || c == '\u{fffd}') {
            None => return Ok(()),
            Some('\u{fffd}') => "is not UTF-8 text: save the file as UTF-8",
            Some(_) => "holds a tab or a control character",
        };
        Err(self.error(format!("the name {} {fault}", excerpt(name))))
    }

    /// Refuses a row that was cut short before `columns` cells.
    pub(crate) fn require(&self, columns: usize) -> Result<(), FormatError> {
        if self.len() < columns {
            return Err(
                self.error(format!("expected at least {columns} columns, found {}", self.len()))
            );
        }
        Ok(())
    }

    /// Refuses a row with more cells than its table, since they may have shifted.
    #[inline]
    pub(crate) fn allow(&self, columns: usize) -> Result<(), FormatError> {
        if self.len() > columns {
            return Err(self.error(format!("found {} columns in a table of {columns}", self.len())));
        }
        Ok(())
    }

    pub(crate) fn error(&self, cause: impl Into<String>) -> FormatError {
        FormatError::at(self.line, cause)
    }
}

/// An estimate of the memory that a table takes so far.
#[derive(Default)]
pub(crate) struct Budget(usize);

impl Budget {
    /// Counts one allocation.
    pub(crate) fn spend(&mut self, bytes: usize) -> Result<(), FormatError> {
        self.0 += bytes + 48;
        if self.0 > TABLE_BYTES {
            let cause =
                format!("the file would take more than {} MiB of memory", TABLE_BYTES >> 20);
            return Err(FormatError::whole(cause));
        }
        Ok(())
    }

    pub(crate) fn keep(&mut self, text: &str) -> Result<String, FormatError> {
        self.spend(text.len()).map(|()| text.into())
    }
}
