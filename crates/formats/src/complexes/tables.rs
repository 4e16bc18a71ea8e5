//! Tables with a header: a complex in each row, or a membership in each row.

use std::collections::HashMap;

use super::lists::{names_from, packed_names};
use super::{Collector, ComplexOptions};
use crate::text::cells::{Quoting, Separator};
use crate::text::lines::Lines;
use crate::text::rows::{Budget, Rows};
use crate::text::sample::{Header, Sample};
use crate::write::table::unguard;
use crate::{FormatError, Identifier, Taxon, split_members};

/// A header with the columns of the complex and of its members.
type Found<'s> = (&'s Sample, Header, [usize; 2]);

const COMPLEX: [&str; 8] = [
    "complex",
    "complexid",
    "complexname",
    "cluster",
    "clusterid",
    "module",
    "community",
    "membership",
];
const PROTEIN: [&str; 9] =
    ["orf", "systematicname", "protein", "proteinid", "gene", "member", "subunit", "node", "name"];

/// `# complex members` is more likely a remark than a header, and so are words between spaces.
fn is_credible(sample: &Sample, header: &Header) -> bool {
    let commented = sample.comment.as_ref().is_some_and(|row| row.line == header.line());
    let spaced = sample.separator == Separator::Space;
    let aligned = || sample.below(header.line()).all(|row| row.cells.len() == header.width());
    let gmt = header.find(&["na"]) == Some(1);
    !gmt && (!(commented || spaced) || aligned())
}

pub(super) fn members_header(samples: &[Sample]) -> Option<Found<'_>> {
    Sample::find_header(samples, |sample, header| {
        let label = header.find(&COMPLEX).or(header.find(&["id", "name"]))?;
        let members = header.find(&["members", "proteins", "subunits", "genes"])?;
        is_credible(sample, header).then_some([label, members])
    })
}

pub(super) fn members(
    lines: Lines,
    (sample, header, [label, members]): Found,
) -> Result<Collector, FormatError> {
    let last = members + 1 == header.width();
    let ours = sample.below(header.line()).any(|row| row.cell(members).contains(';'));
    let mut collector = Collector::new(Taxon::All);
    let mut rows = Rows::new(lines, sample, header.line(), Quoting::Csv)?;
    while let Some(row) = rows.next()? {
        if row.written_len() <= members {
            row.require(members + 1)?;
        }
        let label = row.value(label).map(unguard);
        if last && row.len() > header.width() {
            collector.add(label, &names_from(&row, members)?, None)?;
            continue;
        }
        row.allow(header.width())?;
        let cell = row.name(members)?.unwrap_or_default();
        if ours || cell.contains(';') || !cell.contains([' ', ',', '|']) {
            collector.add(label, &split_members(cell), None)?;
        } else {
            collector.add(label, &packed_names(cell).collect::<Vec<_>>(), None)?;
        }
    }
    Ok(collector)
}

pub(super) fn memberships_header(samples: &[Sample]) -> Option<Found<'_>> {
    Sample::find_header(samples, |sample, header| {
        let columns = [header.find(&COMPLEX)?, header.find(&PROTEIN)?];
        is_credible(sample, header).then_some(columns)
    })
}

pub(super) fn memberships(
    lines: Lines,
    (sample, header, [complex, protein]): Found,
    options: &ComplexOptions,
) -> Result<Collector, FormatError> {
    let symbols = header
        .find(&["symbol", "name", "gene"])
        .filter(|_| options.identifier == Some(Identifier::Symbol));
    let mut complexes: Vec<(String, Vec<String>)> = Vec::new();
    let mut positions = HashMap::new();
    let mut budget = Budget::default();
    let mut rows = Rows::new(lines, sample, header.line(), Quoting::Csv)?;
    while let Some(row) = rows.next()? {
        row.allow(header.width())?;
        // A gene without a symbol goes by its systematic name.
        let column = symbols.filter(|&column| row.value(column).is_some()).unwrap_or(protein);
        let (Some(label), Some(member)) = (row.value(complex), row.name(column)?) else {
            return Err(row.error("expected a complex and a protein"));
        };
        if !positions.contains_key(label) {
            positions.insert(budget.keep(label)?, complexes.len());
            complexes.push((budget.keep(label)?, Vec::with_capacity(1)));
        }
        complexes[positions[label]].1.push(budget.keep(member)?);
    }
    let mut collector = Collector::new(Taxon::All);
    for (label, members) in complexes {
        collector.add(Some(&label), &members, None)?;
    }
    Ok(collector)
}
