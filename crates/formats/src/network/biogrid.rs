//! BioGRID TAB 3.0. Its scores are on each study's own scale, so they are not weights.

use super::NetworkOptions;
use super::collector::{Collector, Part};
use crate::species::{BAKERS_YEAST, species_of};
use crate::text::cells::Quoting;
use crate::text::lines::Lines;
use crate::text::rows::Rows;
use crate::text::sample::{Header, Sample};
use crate::{DropReason, FormatError, Identifier};

pub(super) fn header(samples: &[Sample]) -> Option<(&Sample, Header)> {
    let found = Sample::find_header(samples, |_, header| {
        header
            .find(&["experimentalsystemtype"])
            .and(header.find(&["officialsymbolinteractora", "systematicnameinteractora"]))
    });
    found.map(|(sample, header, _)| (sample, header))
}

pub(super) fn read(
    lines: Lines,
    sample: &Sample,
    header: &Header,
    options: &NetworkOptions,
) -> Result<Part, FormatError> {
    let both = |stem: &str| -> Result<_, FormatError> {
        Ok([
            header.require(&format!("{stem} Interactor A"))?,
            header.require(&format!("{stem} Interactor B"))?,
        ])
    };
    let names = |identifier| {
        both(match identifier {
            Identifier::Systematic => "Systematic Name",
            Identifier::Symbol => "Official Symbol",
            Identifier::Uniprot => "SWISS-PROT Accessions",
            Identifier::Entrez => "Entrez Gene",
        })
    };
    let yeast_names = names(options.identifier.unwrap_or(Identifier::Systematic))?;
    let other_names = names(options.identifier.unwrap_or(Identifier::Symbol))?;
    // TAB 2.0 differs, in the columns read here, only by this heading.
    let organisms = both("Organism ID").or_else(|lacking| both("Organism").map_err(|_| lacking))?;
    let (system, kind) =
        (header.require("Experimental System")?, header.require("Experimental System Type")?);

    let mut collector = Collector::new(options.taxon, None);
    let mut rows = Rows::new(lines, sample, header.line(), Quoting::Literal)?;
    while let Some(row) = rows.next()? {
        row.require(kind.max(organisms[1]) + 1)?;
        row.allow(header.width())?;
        if !options.keep_non_physical && !row.cell(kind).eq_ignore_ascii_case("physical") {
            collector.drop(DropReason::NotPhysical);
        } else if row
            .cell(system)
            .rsplit('-')
            .next()
            .is_some_and(|end| end.eq_ignore_ascii_case("RNA"))
        {
            collector.drop(DropReason::NotProtein);
        } else {
            let taxa = [row.taxon(organisms[0])?, row.taxon(organisms[1])?];
            let names = [0, 1].map(|end| {
                let yeast = taxa[end].map(species_of) == Some(BAKERS_YEAST);
                row.value(if yeast { yeast_names[end] } else { other_names[end] })?
                    .split('|')
                    .next()
            });
            collector.add(&row, names, None, taxa)?;
        }
    }
    Ok(collector.finish())
}
