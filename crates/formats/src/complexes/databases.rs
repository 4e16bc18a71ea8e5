//! CORUM and Complex Portal.

use std::collections::{HashMap, HashSet};

use super::{Collector, ComplexOptions};
use crate::identifier::accession;
use crate::text::cells::Quoting;
use crate::text::lines::Lines;
use crate::text::rows::{Budget, Rows, is_missing};
use crate::text::sample::{Header, Sample};
use crate::{FormatError, Identifier, Taxon};

/// A header with one column that identifies it.
type Found<'s> = (&'s Sample, Header, usize);

const ORGANISMS: [(&str, u32); 8] = [
    ("human", 9606),
    ("mouse", 10090),
    ("rat", 10116),
    ("bovine", 9913),
    ("pig", 9823),
    ("rabbit", 9986),
    ("dog", 9615),
    ("mammalia", 40674),
];

fn corum_members(header: &Header, identifier: Identifier) -> Option<usize> {
    header.find(match identifier {
        Identifier::Symbol => &["subunitsgenename"],
        Identifier::Uniprot => &["subunitsuniprotids", "subunitsuniprotid"],
        Identifier::Entrez => &["subunitsentrezids", "subunitsentrezid"],
        Identifier::Systematic => &[],
    })
}

pub(super) fn corum_header(samples: &[Sample]) -> Option<Found<'_>> {
    Sample::find_header(samples, |_, header| {
        Identifier::ALL.iter().find_map(|&kind| corum_members(header, kind))?;
        header.find(&["complexname", "complexid"])
    })
}

pub(super) fn corum(
    lines: Lines,
    (sample, header, label): Found,
    options: &ComplexOptions,
) -> Result<Collector, FormatError> {
    let present =
        Identifier::ALL.iter().copied().find(|&kind| corum_members(&header, kind).is_some());
    let identifier = options.identifier.or(present).unwrap_or(Identifier::Symbol);
    let lacking = || {
        FormatError::at(header.line(), format!("the header has no column of {identifier} names"))
    };
    let members = corum_members(&header, identifier).ok_or_else(lacking)?;
    let organism = header.find(&["organism"]);

    let mut collector = Collector::new(organism.map_or(Taxon::All, |_| options.taxon));
    let mut rows = Rows::new(lines, sample, header.line(), Quoting::Csv)?;
    while let Some(row) = rows.next()? {
        if row.written_len() <= members {
            row.require(members + 1)?;
        }
        row.allow(header.width())?;
        // Old releases put alternative subunits in brackets.
        let names = row.name(members)?.unwrap_or_default().split([';', ',']);
        let names =
            names.map(|name| name.trim().trim_matches(['(', ')'])).filter(|name| !is_missing(name));
        let uniprot = identifier == Identifier::Uniprot;
        let names: Vec<_> =
            names.map(|name| accession(name).filter(|_| uniprot).unwrap_or(name)).collect();
        let word = organism.map_or("", |column| row.cell(column));
        let taxon = ORGANISMS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        collector.add(row.value(label), &names, taxon.map(|&(_, taxon)| taxon))?;
    }
    Ok(collector)
}

pub(super) fn portal_header(samples: &[Sample]) -> Option<Found<'_>> {
    Sample::find_header(samples, |_, header| header.find(&["complexac"]))
}

struct Entry {
    label: String,
    taxon: Option<u32>,
    /// Proteins and nested complexes.
    parts: Vec<String>,
}

pub(super) fn portal(
    lines: Lines,
    (sample, header, id): Found,
    options: &ComplexOptions,
) -> Result<Collector, FormatError> {
    let direct = header.require("Identifiers (and stoichiometry) of molecules in complex")?;
    let label = header.find(&["recommendedname"]).unwrap_or(id);
    let (taxon, expanded) =
        (header.find(&["taxonomyidentifier"]), header.find(&["expandedparticipantlist"]));

    let (mut entries, mut positions, mut budget) = (Vec::new(), HashMap::new(), Budget::default());
    let mut rows = Rows::new(lines, sample, header.line(), Quoting::Literal)?;
    while let Some(row) = rows.next()? {
        row.require(direct + 1)?;
        row.allow(header.width())?;
        let lists = [Some(direct), expanded].into_iter().flatten().map(|column| row.cell(column));
        let parts = lists.flat_map(|list| list.split(['|', ','])).filter_map(|part| {
            let part = part.split('(').next()?.trim_matches(['[', ']', ' ']);
            accession(part).or(part.starts_with("CPX-").then_some(part))
        });
        let parts = parts.map(|part| budget.keep(part)).collect::<Result<_, _>>()?;
        let taxon = taxon.map_or(Ok(None), |column| row.taxon(column))?;
        positions.insert(budget.keep(row.cell(id))?, entries.len());
        entries.push(Entry { label: budget.keep(row.cell(label))?, taxon, parts });
    }

    let mut collector = Collector::new(taxon.map_or(Taxon::All, |_| options.taxon));
    for (position, entry) in entries.iter().enumerate() {
        let (mut members, mut waiting, mut seen) =
            (Vec::new(), vec![position], HashSet::from([position]));
        while let Some(next) = waiting.pop() {
            for part in &entries[next].parts {
                // Deep nesting makes the result far larger than the file.
                budget.spend(0)?;
                if part.starts_with("CPX-") {
                    waiting.extend(positions.get(part).filter(|&&nested| seen.insert(nested)));
                } else {
                    members.push(part);
                }
            }
        }
        collector.add(Some(&entry.label), &members, entry.taxon)?;
    }
    Ok(collector)
}
