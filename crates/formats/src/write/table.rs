//! Tab-separated tables for spreadsheets and data frames.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

use crate::text::cells::{is_padding, quoted};
use crate::text::rows::is_comment;

/// A value in a table. Text, numbers and options of them convert into it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Cell<'a> {
    /// Text, which a spreadsheet will not run as a formula.
    Text(Cow<'a, str>),
    /// A count.
    Count(usize),
    /// A number, written with the digits that read back exactly. NaN is an empty cell.
    Number(f64),
    /// No value.
    Empty,
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Cell<'_> {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<f64> for Cell<'_> {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// Writes a tab-separated table with a header.
///
/// Text that starts with `=`, `+`, `-` or `@` gets an apostrophe in front, so that a spreadsheet
/// does not take it for a formula. Cells are quoted where CSV readers need it.
///
/// ```
/// let mut text = Vec::new();
/// let mut table = coplex_formats::TableWriter::new(&mut text, ["name", "size", "score"])?;
/// table.row(["=A1".into(), 3.into(), (-0.5).into()])?;
/// table.finish()?;
/// assert_eq!(text, b"name\tsize\tscore\n'=A1\t3\t-0.5\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct TableWriter<W: Write> {
    out: BufWriter<W>,
    columns: usize,
}

impl<W: Write> TableWriter<W> {
    /// Starts a table by writing its header.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn new(out: W, header: impl IntoIterator<Item: AsRef<str>>) -> io::Result<Self> {
        let header: Vec<_> =
            header.into_iter().map(|name| name.as_ref().to_owned().into()).collect();
        let mut table = Self { out: BufWriter::new(out), columns: header.len() };
        table.row(header)?;
        Ok(table)
    }

    /// Writes a row.
    ///
    /// # Errors
    /// If the writer fails, or the row is not as wide as the header.
    pub fn row<'a>(&mut self, cells: impl IntoIterator<Item = Cell<'a>>) -> io::Result<()> {
        let mut count = 0;
        for cell in cells {
            if count > 0 {
                self.out.write_all(b"\t")?;
            }
            count += 1;
            match cell {
                Cell::Text(text) => self.out.write_all(protect(&text).as_bytes())?,
                Cell::Count(value) => write!(self.out, "{value}")?,
                Cell::Number(value) if !value.is_nan() => write!(self.out, "{value:?}")?,
                Cell::Number(_) | Cell::Empty => {}
            }
        }
        if count != self.columns {
            let cause = format!("a row of {count} cells in a table of {} columns", self.columns);
            return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
        }
        self.out.write_all(b"\n")
    }

    /// Flushes the table.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Apostrophes are looked past, so that adding one can always be undone.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|c| c == '\'' || is_padding(c)).starts_with(['=', '+', '-', '@'])
}

fn protect(text: &str) -> Cow<'_, str> {
    let text: Cow<str> = if is_formula(text) { format!("'{text}").into() } else { text.into() };
    // Import dialogues also split unquoted text at commas and semicolons.
    let needs_quotes = text.contains(['"', '\t', '\n', '\r'])
        || text.trim_matches(is_padding) != text
        || is_comment(&text)
        || text.split([',', ';']).skip(1).any(is_formula);
    if needs_quotes { quoted(&text).into() } else { text }
}

/// The text of a cell that a [`TableWriter`] wrote, without the apostrophe that kept it from being
/// a formula.
pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell)
}
