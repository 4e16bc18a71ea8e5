//! Splitting one record into cells.
//!
//! The csv crate would do for quoted files, but it cannot split on runs of white space or say
//! which cells were quoted, and it swallows stray quotes that databases mean literally.

use std::ops::Range;

use memchr::{memchr, memchr_iter};

use crate::choice::choice;

choice! {
    /// What stands between the cells of a row.
    Separator {
        /// A tab.
        Tab = "tab",
        /// A semicolon.
        Semicolon = "semicolon",
        /// A comma.
        Comma = "comma",
        /// Any run of spaces and tabs.
        Space = "space",
        /// A vertical bar.
        Bar = "bar",
    }
}

impl Separator {
    fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Space => b' ',
            Self::Bar => b'|',
        }
    }

    fn is(self, character: char) -> bool {
        character == char::from(self.byte()) || (self == Self::Space && character == '\t')
    }
}

/// What a double quote at the start of a cell means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quoting {
    /// The cell runs to its closing quote, as spreadsheets write it.
    Csv,
    /// Tabs always separate, as databases write it.
    Literal,
}

/// The cells of the last record split: trimmed, unquoted, and without empty ones at the end.
#[derive(Default)]
pub(crate) struct Cells {
    spans: Vec<(Range<usize>, bool)>,
    /// The text that the spans refer to, unless it is the record itself.
    unquoted: Option<String>,
    /// The number of cells, counting empty ones at the end.
    pub(crate) written: usize,
}

impl Cells {
    pub(crate) fn len(&self) -> usize {
        self.spans.len()
    }

    /// A cell of `record`, and whether it was quoted. Cells past the end are empty.
    #[inline]
    pub(crate) fn get<'a>(&'a self, record: &'a str, column: usize) -> (&'a str, bool) {
        let text = self.unquoted.as_deref().unwrap_or(record);
        self.spans.get(column).map_or(("", false), |(span, quoted)| (&text[span.clone()], *quoted))
    }

    /// Returns false if the record ends inside quotes.
    #[inline]
    pub(crate) fn split(&mut self, record: &str, separator: Separator, quoting: Quoting) -> bool {
        self.spans.clear();
        let literal = quoting == Quoting::Literal && separator == Separator::Tab;
        let closed = if literal || memchr(b'"', record.as_bytes()).is_none() {
            self.split_plain(record, separator);
            true
        } else {
            self.split_quoted(record, separator)
        };
        self.written = self.spans.len();
        while self.spans.pop_if(|(span, _)| span.start == span.end).is_some() {}
        closed
    }

    #[inline]
    fn split_plain(&mut self, record: &str, separator: Separator) {
        self.unquoted = None;
        let mut start = 0;
        let mut cut = |end: usize| {
            if start < end || separator != Separator::Space {
                self.spans.push((trimmed(record, start..end), false));
            }
            start = end + 1;
        };
        if separator == Separator::Space {
            memchr::memchr2_iter(b' ', b'\t', record.as_bytes()).for_each(&mut cut);
        } else {
            memchr_iter(separator.byte(), record.as_bytes()).for_each(&mut cut);
        }
        cut(record.len());
    }

    fn split_quoted(&mut self, record: &str, separator: Separator) -> bool {
        let text = self.unquoted.get_or_insert_default();
        text.clear();
        let spaced = separator == Separator::Space;
        let mut closed = true;
        let mut rest = Some(record);
        while let Some(cell) = rest {
            let cell = cell.trim_start_matches(|c| c == ' ' || (spaced && c == '\t'));
            let parts = cell.strip_prefix('"').map(split_at_closing_quote);
            closed &= parts != Some(None);
            let quoted = parts
                .flatten()
                .map(|(inside, after)| (inside, after.trim_start_matches(|c| c == ' ' && !spaced)))
                .filter(|(_, after)| after.chars().next().is_none_or(|c| separator.is(c)));
            let start = text.len();
            let after = if let Some((inside, after)) = quoted {
                text.push_str(&inside.replace("\"\"", "\""));
                after
            } else {
                let end = cell.find(|c| separator.is(c)).unwrap_or(cell.len());
                text.push_str(cell[..end].trim_matches(is_padding));
                &cell[end..]
            };
            if !(spaced && cell.is_empty()) {
                self.spans.push((start..text.len(), quoted.is_some()));
            }
            rest = after.get(1..);
        }
        closed
    }
}

fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut quotes = memchr_iter(b'"', text.as_bytes());
    loop {
        let quote = quotes.next()?;
        if !text[quote + 1..].starts_with('"') {
            return Some((&text[..quote], &text[quote + 1..]));
        }
        quotes.next();
    }
}

/// White space, and the invisible marks that come with pasted or concatenated text.
pub(crate) fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// The span without padding, or quotes around the whole of it.
#[inline]
fn trimmed(record: &str, span: Range<usize>) -> Range<usize> {
    let ordinary = |byte: &u8| (b'#'..=b'~').contains(byte);
    let bytes = &record.as_bytes()[span.clone()];
    if bytes.first().is_none_or(ordinary) && bytes.last().is_none_or(ordinary) {
        return span;
    }
    let rest = record[span.clone()].trim_start_matches(is_padding);
    let (start, cell) = (span.end - rest.len(), rest.trim_end_matches(is_padding));
    let quote = usize::from(cell.len() > 1 && cell.starts_with('"') && cell.ends_with('"'));
    start + quote..start + cell.len() - quote
}

/// A cell in quotes.
pub(crate) fn quoted(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}
