//! PSI-MITAB 2.5 to 2.8, whose columns are known by position.

use super::NetworkOptions;
use super::collector::{Collector, Part};
use crate::identifier::accession;
use crate::text::cells::Quoting;
use crate::text::lines::Lines;
use crate::text::rows::{Row, Rows};
use crate::text::sample::{HEADER_ROWS, Sample, Sampled};
use crate::{DropReason, FormatError, Identifier};

// Where a column is one of a pair, this is that of interactor A.
const IDS: usize = 0;
const OTHER_IDS: usize = 2;
const ALIASES: usize = 4;
const TAXA: usize = 9;
const TYPES: usize = 11;
const SCORES: usize = 14;
const MOLECULES: usize = 20;
const NEGATIVE: usize = 35;

/// The sample that is split into MITAB's columns, and the last line above its data.
pub(super) fn start(samples: &[Sample]) -> Option<(&Sample, u64)> {
    let is_record = |row: &Sampled| {
        let taxon =
            |column| row.cell(column).get(..6).is_some_and(|s| s.eq_ignore_ascii_case("taxid:"));
        let named = row.cell(IDS).contains(':') && row.cells.len() > SCORES;
        taxon(TAXA) || taxon(TAXA + 1) || (named && row.cell(TAXA) == "-")
    };
    samples.iter().find_map(|sample| {
        let first = sample.rows.iter().take(HEADER_ROWS).position(is_record)?;
        // A damaged record is no title, and has to be reported.
        let header = sample.rows[..first]
            .iter()
            .rfind(|row| row.cells.len() > SCORES && !row.cell(IDS).contains(':'));
        let commented = sample
            .comment
            .as_ref()
            .filter(|row| row.line < sample.rows[first].line && row.cells.len() > SCORES);
        Some((sample, header.or(commented).map_or(0, |row| row.line)))
    })
}

pub(super) fn read(
    lines: Lines,
    sample: &Sample,
    start: u64,
    options: &NetworkOptions,
) -> Result<Part, FormatError> {
    let mut collector = Collector::new(options.taxon, options.min_score);
    let mut rows = Rows::new(lines, sample, start, Quoting::Literal)?;
    while let Some(row) = rows.next()? {
        if row.written_len() <= SCORES {
            row.require(SCORES + 1)?;
        }
        if let Some(reason) = flaw(&row, options) {
            collector.drop(reason);
            continue;
        }
        let names = [0, 1].map(|end| name(&row, end, options.identifier));
        let taxa = [0, 1].map(|end| entries(row.cell(TAXA + end)).next()?.value.parse().ok());
        let mut scores =
            entries(row.cell(SCORES)).filter(|entry| entry.is_from(&["intact-miscore"]));
        let score = scores.find_map(|entry| entry.value.parse().ok());
        collector.add(&row, names, score, taxa)?;
    }
    Ok(collector.finish())
}

fn flaw(row: &Row, options: &NetworkOptions) -> Option<DropReason> {
    if row.cell(NEGATIVE).eq_ignore_ascii_case("true") {
        Some(DropReason::Negative)
    } else if row.value(IDS).is_none() || row.value(IDS + 1).is_none() {
        Some(DropReason::SelfLoop)
    } else if !options.keep_non_physical && !is_physical(row.cell(TYPES)) {
        Some(DropReason::NotPhysical)
    } else if !is_protein(row, 0) || !is_protein(row, 1) {
        // Genetic interactions are between genes, which are wanted if such interactions are.
        let genes = options.keep_non_physical && !is_physical(row.cell(TYPES));
        (!genes).then_some(DropReason::NotProtein)
    } else {
        None
    }
}

/// False only if every type given is genetic, or colocalisation.
fn is_physical(types: &str) -> bool {
    const TERMS: [&str; 5] = ["0208", "0403", "0794", "0796", "0799"];
    const WORDS: [&str; 6] = ["coloca", "dosage", "genetic", "phenotypic", "suppress", "synthetic"];
    let mut types = entries(types).peekable();
    types.peek().is_none()
        || types.any(|entry| {
            let meaning = entry.description.to_ascii_lowercase();
            !TERMS.contains(&entry.term()) && !WORDS.iter().any(|word| meaning.contains(word))
        })
}

fn is_protein(row: &Row, end: usize) -> bool {
    // Protein, peptide, and a participant of unknown type.
    const TERMS: [&str; 3] = ["0326", "0327", "0329"];
    const DATABASES: [&str; 4] = ["chebi", "chembl", "pubchem", "rnacentral"];
    entries(row.cell(MOLECULES + end)).next().is_none_or(|entry| TERMS.contains(&entry.term()))
        && !entries(row.cell(IDS + end)).any(|entry| entry.is_from(&DATABASES))
}

fn name<'a>(row: &Row<'a>, end: usize, identifier: Option<Identifier>) -> Option<&'a str> {
    const ENTREZ: [&str; 2] = ["entrez gene/locuslink", "entrezgene/locuslink"];
    let all =
        || [IDS, OTHER_IDS, ALIASES].into_iter().flat_map(|column| entries(row.cell(column + end)));
    let called = |kind: &str| {
        all()
            .find(|e| e.description.eq_ignore_ascii_case(kind) || e.is_from(&[kind]))
            .map(|e| e.value)
    };
    let entrez = |numeric: bool| {
        let plain = all().filter(|e| e.is_from(&ENTREZ) && e.description.is_empty());
        plain.map(|e| e.value).find(|value| value.parse::<u64>().is_ok() == numeric)
    };
    // Gene names are filed under UniProt too, but with a description.
    let uniprot = || {
        let listed = all().filter(|e| e.is_from(&["uniprotkb", "uniprot", "uniprot/swiss-prot"]));
        listed.filter(|e| e.description.is_empty()).find_map(|e| accession(e.value))
    };
    match identifier {
        None => uniprot().or_else(|| Some(all().next()?.value)),
        Some(Identifier::Uniprot) => uniprot(),
        Some(Identifier::Entrez) => entrez(true),
        Some(Identifier::Symbol) => {
            called("gene name").or_else(|| entrez(false)).or_else(|| called("display_short"))
        }
        Some(Identifier::Systematic) => called("locus name"),
    }
}

/// `database:value(description)`, without the quotes around any part.
struct Entry<'a> {
    database: &'a str,
    value: &'a str,
    description: &'a str,
}

impl Entry<'_> {
    fn is_from(&self, databases: &[&str]) -> bool {
        databases.iter().any(|database| self.database.eq_ignore_ascii_case(database))
    }

    /// The digits of `psi-mi:"MI:0915"`, or of the older `MI:0915`.
    fn term(&self) -> &str {
        self.value.rsplit(':').next().unwrap_or_default()
    }
}

fn entries(cell: &str) -> impl Iterator<Item = Entry<'_>> {
    fn bare(part: &str) -> &str {
        part.trim().trim_matches('"')
    }
    let mut rest = Some(cell);
    let texts = std::iter::from_fn(move || {
        let text;
        (text, rest) = cut(rest?, b'|');
        Some(text)
    });
    texts.filter_map(|text| {
        let (reference, description) = cut(text, b'(');
        let description = description.map_or("", |rest| rest.trim_end().trim_end_matches(')'));
        let (database, value) = match cut(reference, b':') {
            (database, Some(value)) => (database, bare(value)),
            (value, None) => ("", bare(value)),
        };
        let entry = Entry { database: bare(database), value, description: bare(description) };
        (!matches!(value, "" | "-")).then_some(entry)
    })
}

/// The text before and after the first `mark` outside quotes.
fn cut(text: &str, mark: u8) -> (&str, Option<&str>) {
    let mut quoted = false;
    for at in memchr::memchr2_iter(mark, b'"', text.as_bytes()) {
        if text.as_bytes()[at] == b'"' {
            quoted ^= !text[..at].ends_with('\\');
        } else if !quoted {
            return (&text[..at], Some(&text[at + 1..]));
        }
    }
    (text, None)
}
