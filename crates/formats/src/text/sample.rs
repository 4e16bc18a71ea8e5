//! The first rows of a file, from which its layout is recognised.

use super::cells::{Cells, Quoting, Separator};
use super::headings::normal;
use super::lines::Lines;
use super::number::is_number;
use super::rows::{is_comment, is_missing};
use crate::FormatError;

/// The most rows of data in a sample.
pub(crate) const SAMPLE_ROWS: usize = 100;
/// The rows among which a header is sought.
pub(crate) const HEADER_ROWS: usize = 12;
const SAMPLE_COLUMNS: usize = 2000;

/// The first rows as one separator splits them.
pub(crate) struct Sample {
    pub(crate) separator: Separator,
    /// The comment nearest above the first row, which is where some formats put their header.
    pub(crate) comment: Option<Sampled>,
    pub(crate) rows: Vec<Sampled>,
}

#[derive(Debug, Clone)]
pub(crate) struct Sampled {
    pub(crate) line: u64,
    pub(crate) cells: Vec<String>,
}

/// A row whose cells are in the form that [`normal`] gives.
pub(crate) struct Header(pub(crate) Sampled);

impl Sample {
    /// A sample for the chosen separator, or else for each, the least ambiguous first.
    pub(crate) fn take(
        lines: &mut Lines,
        chosen: Option<Separator>,
    ) -> Result<Vec<Self>, FormatError> {
        let text = lines.peek()?;
        let start = text.trim_start().as_bytes();
        let starts = |tag: &&str| {
            start.get(..tag.len()).is_some_and(|s| s.eq_ignore_ascii_case(tag.as_bytes()))
        };
        if ["<!doctype", "<html", "<?xml"].iter().any(starts) {
            return Err(FormatError::whole("the file is HTML or XML, not a table"));
        }
        let separators = Separator::ALL.iter().filter(|&&each| chosen.is_none_or(|s| s == each));
        separators.map(|&separator| Self::of(text, separator)).collect()
    }

    fn of(text: &str, separator: Separator) -> Result<Self, FormatError> {
        let mut bytes = text.as_bytes();
        let mut lines = Lines::new(&mut bytes);
        let mut sample = Self { separator, comment: None, rows: Vec::new() };
        let mut split = Cells::default();
        while sample.rows.len() < SAMPLE_ROWS && lines.advance()? {
            let comment = is_comment(lines.current());
            let record = &lines.current()[usize::from(comment)..];
            split.split(record, separator, Quoting::Csv);
            let columns = 0..split.len().min(SAMPLE_COLUMNS);
            let cells = columns.map(|column| split.get(record, column).0.into()).collect();
            let row = Sampled { line: lines.number(), cells };
            match comment {
                _ if row.cells.is_empty() => {}
                false => sample.rows.push(row),
                true if sample.rows.is_empty() || sample.is_header_under_title(&row) => {
                    sample.comment = Some(row);
                }
                true => {}
            }
        }
        Ok(sample)
    }

    /// Whether a comment is far wider than every row so far, which are then titles.
    fn is_header_under_title(&self, comment: &Sampled) -> bool {
        let mut above = self.comment.iter().chain(&self.rows);
        self.rows.len() < HEADER_ROWS
            && self.separator != Separator::Space
            && above.all(|row| row.cells.len() + 1 < comment.cells.len())
    }

    pub(crate) fn below(&self, line: u64) -> std::slice::Iter<'_, Sampled> {
        self.rows[self.rows.partition_point(|row| row.line <= line)..].iter()
    }

    /// The first separator under which most rows fit, or else half of them, or else the first.
    pub(crate) fn choose(samples: &[Self], fits: impl Fn(&Sampled) -> bool) -> &Self {
        let margin = |sample: &Self| {
            sample.rows.iter().map(|row| if fits(row) { 1 } else { -1 }).sum::<i32>()
        };
        // Spaces also split titles, names, and rows that tabs separate, so they need no less.
        let firm = |sample: &&Self| !matches!(sample.separator, Separator::Space | Separator::Bar);
        let most = samples.iter().filter(firm).find(|sample| margin(sample) > 0);
        most.or_else(|| samples.iter().find(|sample| margin(sample) >= 0)).unwrap_or(&samples[0])
    }

    /// The first header, under any separator, that `recognise` makes something of.
    pub(crate) fn find_header<T>(
        samples: &[Self],
        recognise: impl Fn(&Self, &Header) -> Option<T>,
    ) -> Option<(&Self, Header, T)> {
        samples.iter().find_map(|sample| {
            let rows = sample.comment.iter().chain(sample.rows.iter().take(HEADER_ROWS));
            rows.map(Header::new)
                .find_map(|header| recognise(sample, &header).map(|found| (sample, header, found)))
        })
    }

    /// The commonest number of cells in a row below `line`; of equals, the largest.
    pub(crate) fn usual_width(&self, line: u64) -> usize {
        let widths = || self.below(line).map(|row| row.cells.len());
        widths().max_by_key(|&width| (widths().filter(|&w| w == width).count(), width)).unwrap_or(0)
    }

    /// Whether most values of a column below `line` are numbers.
    pub(crate) fn is_numeric(&self, line: u64, column: usize) -> bool {
        let values = self.below(line).map(|row| row.cell(column)).filter(|cell| !is_missing(cell));
        values.map(|cell| if is_number(cell) { 1 } else { -1 }).sum::<i32>() > 0
    }

    /// Whether the first column below `line` counts the rows, from 0 or 1.
    pub(crate) fn is_numbered(&self, line: u64) -> bool {
        (0..2).any(|first: u64| {
            self.below(line).zip(first..).all(|(row, n)| row.cell(0).parse() == Ok(n))
        })
    }
}

impl Sampled {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

impl Header {
    pub(crate) fn new(row: &Sampled) -> Self {
        Self(Sampled { line: row.line, cells: row.cells.iter().map(|cell| normal(cell)).collect() })
    }

    pub(crate) fn line(&self) -> u64 {
        self.0.line
    }

    pub(crate) fn width(&self) -> usize {
        self.0.cells.len()
    }

    /// The column of the first of these names that the header has.
    pub(crate) fn find(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| self.0.cells.iter().position(|cell| cell == name))
    }

    /// The column of a name, spelled as its format spells it.
    pub(crate) fn require(&self, name: &str) -> Result<usize, FormatError> {
        let lacking = || FormatError::at(self.line(), format!("the header has no column {name:?}"));
        self.find(&[&normal(name)]).ok_or_else(lacking)
    }
}
