//! Finding the header of a table that no standard describes.

use super::cells::Separator;
use super::headings::{is_heading, partner_columns, weight_likeness};
use super::number::is_number;
use super::sample::{HEADER_ROWS, Sample, Sampled};

/// A table whose rows start with names.
pub(crate) struct Layout<'s> {
    pub(crate) sample: &'s Sample,
    /// The header's line, or 0.
    pub(crate) start: u64,
    /// The heading above each column, if there is a header that lines up with them.
    pub(crate) headings: Vec<String>,
}

impl<'s> Layout<'s> {
    pub(crate) fn guess(sample: &'s Sample) -> Self {
        Self::under(sample, guess_header(sample))
    }

    pub(crate) fn under(sample: &'s Sample, header: Option<&Sampled>) -> Self {
        let start = header.map_or(0, |row| row.line);
        let mut headings = header.map_or(Vec::new(), |row| row.cells.clone());
        let width = sample.usual_width(start);
        if header.is_some() && width == headings.len() + 1 && sample.is_numbered(start) {
            // R writes no heading above its row numbers.
            headings.insert(0, String::new());
        } else if sample.separator == Separator::Space && headings.len() > width {
            // The headings have spaces of their own.
            headings.clear();
        }
        Self { sample, start, headings }
    }

    /// The number of columns: those of the header, or else of the usual row.
    pub(crate) fn width(&self) -> usize {
        if self.headings.is_empty() {
            self.sample.usual_width(self.start)
        } else {
            self.headings.len()
        }
    }

    /// The columns that hold something, other than row numbers under a header.
    pub(crate) fn columns(&self) -> Vec<usize> {
        let counter = |heading: &String| !is_heading(heading) && self.headings.len() > 2;
        let numbered =
            self.headings.first().is_some_and(counter) && self.sample.is_numbered(self.start);
        let used = |&column: &usize| {
            self.headings.get(column).is_some_and(|heading| !heading.is_empty())
                || self.sample.below(self.start).any(|row| !row.cell(column).is_empty())
        };
        (usize::from(numbered)..self.width()).filter(used).collect()
    }

    /// The two columns of names: those whose headings pair up, or else the first two.
    pub(crate) fn pair(&self) -> [usize; 2] {
        partner_columns(&self.headings).unwrap_or_else(|| match self.columns()[..] {
            [first, second, ..] => [first, second],
            _ => [0, 1],
        })
    }

    pub(crate) fn is_numeric(&self, column: usize) -> bool {
        self.sample.is_numeric(self.start, column)
    }

    pub(crate) fn first_line(&self) -> u64 {
        self.sample.below(self.start).next().map_or(self.start + 1, |row| row.line)
    }
}

fn guess_header(sample: &Sample) -> Option<&Sampled> {
    let width = sample.usual_width(0);
    let top = &sample.rows[..sample.rows.len().min(HEADER_ROWS)];
    let credible = |row: &&Sampled| {
        !row.filled().any(is_number)
            && (row.cells.len() > width + 1 || !has_names_of_data(sample, row))
    };
    let headings = |row: &Sampled| row.filled().filter(|cell| is_heading(cell)).count();

    // A title may hold such words too, so the last of several rows is the header.
    let is_first = |row: &&Sampled| top.iter().all(|r| r.line >= row.line || r.cells != row.cells);
    let plain = top.iter().filter(is_first).filter(credible).rfind(|row| headings(row) >= 2);
    let commented = || {
        let comment = sample.comment.as_ref();
        comment.filter(|row| row.cells.len() == width && partner_columns(&row.cells).is_some())
    };
    // With less to go on, only the first full row can be a header.
    let likely = || {
        let full = top
            .iter()
            .find(|row| row.cells.len() + 1 >= width && row.filled().count() >= width.min(2));
        full.filter(credible).filter(|row| {
            let over_numbers = |column: usize| sample.is_numeric(row.line, column);
            let weighs = |column| weight_likeness(row.cell(column)) > 0 && over_numbers(column);
            let columns = 0..row.cells.len();
            headings(row) > 0
                || columns.clone().any(weighs)
                || (width > 1 && columns.into_iter().all(over_numbers))
        })
    };
    plain.or_else(commented).or_else(likely)
}

/// Whether the row's names, or those above it, also turn up as data, or are like `node1` among
/// `node3` and `node4`.
fn has_names_of_data(sample: &Sample, header: &Sampled) -> bool {
    let columns = partner_columns(&header.cells).unwrap_or([0, 1]);
    fn names(row: &Sampled, columns: [usize; 2]) -> impl Iterator<Item = &str> {
        columns.into_iter().map(|column| row.cell(column)).filter(|cell| !cell.is_empty())
    }
    let stem = |name: &str| name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
    let above = || sample.rows.iter().take_while(|row| row.line < header.line);
    let below = sample.below(header.line).filter(|row| row.cells != header.cells);
    below.flat_map(|row| names(row, columns)).any(|name| {
        let in_series = |own: &str| is_heading(own) && stem(own) != own && stem(own) == stem(name);
        names(header, columns).any(|own| own == name || in_series(own))
            || (!is_number(name)
                && above().any(|row| row.cells.len() > 1 && names(row, columns).any(|n| n == name)))
    })
}
