//! Recognising a format of complexes, and what all of them share.

mod databases;
mod json;
mod lists;
mod tables;

use std::io::BufRead;
use std::path::Path;

use coplex_ppi_graph::{Catalogue, CatalogueBuilder};
pub(crate) use lists::MARKER;

use crate::choice::choice;
use crate::species::BySpecies;
use crate::text::lines::Lines;
use crate::text::rows::Budget;
use crate::text::sample::Sample;
use crate::{DropReason, FormatError, Identifier, ReadReport, Taxon, input};

choice! {
    /// A format of files of complexes.
    ComplexFormat {
        /// One complex a line, as ClusterONE and mcl write it.
        Plain = "plain",
        /// A name, a description and the members on each line.
        Gmt = "gmt",
        /// A header, and all members in one cell: coplex's result table or ClusterONE's CSV.
        Table = "table",
        /// A header, and a complex and one of its members in each row, as in CYC2008.
        Memberships = "memberships",
        /// CORUM's table, old or new.
        Corum = "corum",
        /// Complex Portal's ComplexTAB.
        ComplexPortal = "complex-portal",
        /// coplex's JSON result.
        Json = "json",
    }
}

/// How to read complexes. An option is ignored where the file offers no such choice.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ComplexOptions {
    /// The format, if it is not to be recognised.
    pub format: Option<ComplexFormat>,
    /// The species to keep from CORUM or Complex Portal.
    pub taxon: Taxon,
    /// The names to take from CORUM (symbols by default) or CYC2008 (systematic names).
    pub identifier: Option<Identifier>,
}

/// Reads complexes in any [`ComplexFormat`], with their labels, in the order of the file.
///
/// # Errors
/// If the file is missing, binary or malformed, or holds no complex. A result table or JSON
/// result may hold none.
pub fn read_complexes(path: impl AsRef<Path>) -> Result<Catalogue, FormatError> {
    Ok(read_complexes_with(path, &ComplexOptions::default())?.0)
}

/// Reads complexes, and reports how many were left out.
///
/// # Errors
/// As for [`read_complexes`].
pub fn read_complexes_with(
    path: impl AsRef<Path>,
    options: &ComplexOptions,
) -> Result<(Catalogue, ReadReport), FormatError> {
    let mut options = options.clone();
    if input::has_extension(path.as_ref(), "gmt") {
        options.format.get_or_insert(ComplexFormat::Gmt);
    }
    input::read(path.as_ref(), |text| parse_complexes_with(text, &options))
}

/// Parses what [`read_complexes`] reads.
///
/// ```
/// let text = "ORF\tName\tComplex\nYKR068C\tBET3\tTRAPP\nYML077W\tBET5\tTRAPP\n";
/// let known = coplex_formats::parse_complexes(text.as_bytes())?;
/// assert_eq!((known.len(), known.label(0)), (1, Some("TRAPP")));
/// # Ok::<(), coplex_formats::FormatError>(())
/// ```
///
/// # Errors
/// As for [`read_complexes`].
pub fn parse_complexes(text: impl BufRead) -> Result<Catalogue, FormatError> {
    Ok(parse_complexes_with(text, &ComplexOptions::default())?.0)
}

/// Parses what [`read_complexes_with`] reads.
///
/// # Errors
/// As for [`read_complexes`].
pub fn parse_complexes_with(
    mut text: impl BufRead,
    options: &ComplexOptions,
) -> Result<(Catalogue, ReadReport), FormatError> {
    use ComplexFormat::{ComplexPortal, Corum, Gmt, Json, Memberships, Plain, Table};
    let braced = text.fill_buf()?.trim_ascii_start().starts_with(b"{");
    if options.format.map_or(braced, |format| format == Json) {
        return some_kept(json::read(&mut text)?.finish());
    }
    let mut lines = Lines::new(&mut text);
    let samples = Sample::take(&mut lines, None)?;
    let guess = options.format.is_none() && !lists::is_marked(&samples);
    let may_be = |format| guess || options.format == Some(format);

    let collector = if may_be(Corum)
        && let Some(found) = databases::corum_header(&samples)
    {
        databases::corum(lines, found, options)?
    } else if may_be(ComplexPortal)
        && let Some(found) = databases::portal_header(&samples)
    {
        databases::portal(lines, found, options)?
    } else if may_be(Table)
        && let Some(found) = tables::members_header(&samples)
    {
        return some_kept(tables::members(lines, found)?.finish());
    } else if may_be(Memberships)
        && let Some(found) = tables::memberships_header(&samples)
    {
        tables::memberships(lines, found, options)?
    } else if options.format == Some(Gmt) || (guess && lists::is_gmt(&samples)) {
        lists::gmt(lines, &samples)?
    } else if let Some(format) = options.format.filter(|&format| format != Plain) {
        return Err(FormatError::whole(format!(
            "the file does not have the header of the {format} format"
        )));
    } else {
        lists::plain(lines, &samples)?
    };
    match collector.finish() {
        (_, report) if report.rows == 0 => Err(FormatError::whole("the file holds no complexes")),
        read => some_kept(read),
    }
}

fn some_kept(
    (catalogue, report): (Catalogue, ReadReport),
) -> Result<(Catalogue, ReadReport), FormatError> {
    if report.rows > 0 && report.kept == 0 {
        return Err(FormatError::whole(format!("no complex is left: {report}")));
    }
    Ok((catalogue, report))
}

struct Collector {
    groups: BySpecies<CatalogueBuilder>,
    report: ReadReport,
    budget: Budget,
}

impl Collector {
    /// A format without species passes [`Taxon::All`].
    fn new(taxon: Taxon) -> Self {
        Self {
            groups: BySpecies::new(taxon),
            report: ReadReport::default(),
            budget: Budget::default(),
        }
    }

    fn add(
        &mut self,
        label: Option<&str>,
        members: &[impl AsRef<str>],
        taxon: Option<u32>,
    ) -> Result<(), FormatError> {
        let texts = members.iter().map(AsRef::as_ref).chain([label.unwrap_or_default()]);
        texts.map(str::len).try_for_each(|bytes| self.budget.spend(bytes))?;
        if members.is_empty() {
            self.report.count(DropReason::Unnamed, 1);
        } else if let Some(catalogue) = self.groups.admit([taxon; 2]) {
            catalogue.push(label, members);
        }
        Ok(())
    }

    fn finish(mut self) -> (Catalogue, ReadReport) {
        let catalogue = self.groups.finish(&mut self.report).build();
        self.report.close(catalogue.len());
        (catalogue, self.report)
    }
}
