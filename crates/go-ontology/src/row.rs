//! The three layouts of an annotation file, each read into the same row.

use wide::u8x32;

use crate::error::excerpt;
use crate::{Aspect, Evidence, Ontology};

const GAF_COLUMNS: usize = 17;
/// Spreadsheets and editors drop the last two columns when they are empty.
const REQUIRED_GAF_COLUMNS: usize = 15;
const SEPARATORS: [char; 5] = ['\t', ',', ';', ' ', '|'];

const QUALIFIERS: [&str; 13] = [
    "enables",
    "involved_in",
    "located_in",
    "part_of",
    "is_active_in",
    "contributes_to",
    "colocalizes_with",
    "acts_upstream_of",
    "acts_upstream_of_positive_effect",
    "acts_upstream_of_negative_effect",
    "acts_upstream_of_or_within",
    "acts_upstream_of_or_within_positive_effect",
    "acts_upstream_of_or_within_negative_effect",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    Gaf,
    Slim,
    Pairs,
}

/// Whatever a layout does not give is empty.
#[derive(Default)]
pub(crate) struct Row<'a> {
    pub(crate) database: &'a str,
    pub(crate) id: &'a str,
    pub(crate) symbol: &'a str,
    pub(crate) synonyms: &'a str,
    pub(crate) product: &'a str,
    pub(crate) term: &'a str,
    pub(crate) term_name: &'a str,
    /// The rest of a row that may list more terms.
    pub(crate) rest: &'a str,
    pub(crate) aspect: Option<Aspect>,
    pub(crate) evidence: Option<Evidence>,
    pub(crate) negated: bool,
    pub(crate) unfamiliar: bool,
}

impl Layout {
    /// The layout in which this line is an annotation; none for a title or a heading.
    pub(crate) fn of(line: &str, ontology: Option<&Ontology>) -> Option<Self> {
        let cells = Cells::new(line);
        if is_term(cells.get(4), ontology) && !is_term(cells.get(1), ontology) && cells.count >= 7 {
            return Some(Self::Gaf);
        }
        if slim(line).is_ok() {
            return Some(Self::Slim);
        }
        is_term(split_pair(line).term, ontology).then_some(Self::Pairs)
    }

    /// The row, or what is wrong with it.
    pub(crate) fn parse<'a>(
        self,
        line: &'a str,
        ontology: Option<&Ontology>,
    ) -> Result<Row<'a>, String> {
        let row = match self {
            Self::Gaf => gaf(line)?,
            Self::Slim => slim(line)?,
            Self::Pairs => split_pair(line),
        };
        if row.id.is_empty() {
            return Err("the row has no gene or protein id".to_owned());
        }
        if (self == Self::Gaf || !row.term.is_empty()) && !is_term(row.term, ontology) {
            return Err(format!("expected a GO id, found \"{}\"", excerpt(row.term)));
        }
        Ok(row)
    }
}

pub(crate) fn is_term(word: &str, ontology: Option<&Ontology>) -> bool {
    match word.as_bytes() {
        [b'G' | b'g', b'O' | b'o', b':', digits @ ..] if !digits.is_empty() => {
            digits.iter().all(u8::is_ascii_digit)
        }
        _ => ontology.is_some_and(|ontology| ontology.entry(word).is_some()),
    }
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).map(|word| word.trim_matches('"')).filter(|word| !word.is_empty())
}

pub(crate) fn is_blank(line: &str) -> bool {
    line.trim_start_matches(SEPARATORS).is_empty()
}

#[inline]
fn unquote(cell: &str) -> &str {
    let cell = cell.trim_ascii();
    if let [b'"', .., b'"'] = cell.as_bytes() { &cell[1..cell.len() - 1] } else { cell }
}

/// Where the first tab-separated cells of a line end, and how many it has.
struct Cells<'a> {
    line: &'a str,
    ends: [usize; GAF_COLUMNS],
    count: usize,
}

impl<'a> Cells<'a> {
    fn new(line: &'a str) -> Self {
        let (mut ends, mut tabs) = ([line.len(); GAF_COLUMNS], 0);
        // Cells are too short to repay a search each, so find the tabs of 32 bytes at once.
        let (blocks, rest) = line.as_bytes().as_chunks::<32>();
        let mut last = [0; 32];
        last[..rest.len()].copy_from_slice(rest);
        for (position, block) in blocks.iter().chain([&last]).enumerate() {
            let mut found = u8x32::from(*block).simd_eq(u8x32::splat(b'\t')).to_bitmask();
            while found != 0 {
                if let Some(end) = ends.get_mut(tabs) {
                    *end = 32 * position + found.trailing_zeros() as usize;
                }
                (tabs, found) = (tabs + 1, found & (found - 1));
            }
        }
        Self { line, ends, count: tabs + 1 }
    }

    /// The cell in a column, from 0; empty if the line has too few.
    #[inline]
    fn get(&self, column: usize) -> &'a str {
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before] + 1);
        self.line.get(start..self.ends[column]).map_or("", unquote)
    }
}

fn aspect(cell: &str, column: usize) -> Result<Aspect, String> {
    Aspect::named(cell).ok_or_else(|| {
        format!("expected the aspect P, F or C in column {column}, found \"{}\"", excerpt(cell))
    })
}

fn gaf(line: &str) -> Result<Row<'_>, String> {
    let cells @ Cells { count, .. } = Cells::new(line);
    if count < REQUIRED_GAF_COLUMNS {
        return Err(format!("a GAF row has {GAF_COLUMNS} tab-separated columns, not {count}"));
    }
    let (qualifiers, evidence) = (cells.get(3), Evidence::named(cells.get(6)));
    let mut row = Row {
        database: cells.get(0),
        id: cells.get(1),
        symbol: cells.get(2),
        term: cells.get(4),
        aspect: Some(aspect(cells.get(8), 9)?),
        synonyms: cells.get(10),
        product: cells.get(16),
        evidence,
        unfamiliar: evidence.is_none(),
        ..Row::default()
    };
    if qualifiers.is_empty() || QUALIFIERS.contains(&qualifiers) {
        return Ok(row);
    }
    for qualifier in words(qualifiers) {
        let is = |known: &&str| known.eq_ignore_ascii_case(qualifier);
        row.negated |= is(&"NOT");
        row.unfamiliar |= !QUALIFIERS.iter().any(is);
    }
    Ok(row)
}

fn slim(line: &str) -> Result<Row<'_>, String> {
    let cells = Cells::new(line);
    let [orf, symbol, id, letter, term_name, term] =
        std::array::from_fn(|column| cells.get(column));
    if cells.count < 6 || is_term(symbol, None) {
        return Err("expected the 7 tab-separated columns of SGD's slim table".to_owned());
    }
    Ok(Row {
        database: "SGD",
        id,
        symbol: if symbol.is_empty() { orf } else { symbol },
        synonyms: orf,
        term,
        term_name,
        aspect: Some(aspect(letter, 4)?),
        ..Row::default()
    })
}

/// A name may hold spaces if a tab, a comma or a semicolon follows it.
fn split_pair(line: &str) -> Row<'_> {
    let before_a_term = |&(name, _): &(&str, &str)| !words(name).any(|word| is_term(word, None));
    let mut splits = ['\t', ',', ';', ' '].into_iter().filter_map(|at| line.split_once(at));
    let (name, rest) = splits.find(before_a_term).unwrap_or((line, ""));
    let rest = rest.trim_start_matches(|c| c == '"' || SEPARATORS.contains(&c));
    let (term, rest) = rest.split_once(SEPARATORS).unwrap_or((rest, ""));
    let name = unquote(name);
    Row { id: name, symbol: name, term: term.trim_end_matches('"'), rest, ..Row::default() }
}
