//! Keeping one species of a file that holds several.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::str::FromStr;

use crate::{DropReason, FormatError, ReadReport};

pub(crate) const BAKERS_YEAST: u32 = 4932;

/// The species to keep, in a file that names them. It is parsed from a number, `commonest` or `all`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Taxon {
    /// The one with the most usable rows. Species share gene symbols, so mixing them is unsafe.
    #[default]
    Commonest,
    /// This NCBI taxon. Each of the two model yeasts counts as one with its reference strain.
    Only(u32),
    /// Every species, and interactions between species.
    All,
}

impl FromStr for Taxon {
    type Err = FormatError;

    fn from_str(word: &str) -> Result<Self, FormatError> {
        match word.to_ascii_lowercase().as_str() {
            "commonest" => Ok(Self::Commonest),
            "all" => Ok(Self::All),
            number => number.parse().map(Self::Only).map_err(|_| {
                FormatError::Options(format!(
                    "{word:?} is not an NCBI taxon number, commonest or all"
                ))
            }),
        }
    }
}

/// Databases differ in whether they give the species or the strain.
pub(crate) fn species_of(taxon: u32) -> u32 {
    match taxon {
        559_292 => BAKERS_YEAST,
        284_812 => 4896,
        _ => taxon,
    }
}

/// One `T` for each species that may yet be kept.
pub(crate) struct BySpecies<T> {
    wanted: Taxon,
    groups: BTreeMap<Option<u32>, (usize, T)>,
    refused: usize,
}

impl<T: Default> BySpecies<T> {
    pub(crate) fn new(wanted: Taxon) -> Self {
        Self { wanted, groups: BTreeMap::new(), refused: 0 }
    }

    /// Counts a row with these partners, and gives its group unless the row is dropped.
    #[inline]
    pub(crate) fn admit(&mut self, taxa: [Option<u32>; 2]) -> Option<&mut T> {
        let [a, b] = taxa.map(|taxon| taxon.map(species_of));
        let species = match self.wanted {
            Taxon::All => None,
            Taxon::Commonest if a == b => a,
            Taxon::Only(taxon) if a == b && a == Some(species_of(taxon)) => a,
            _ => {
                self.refused += 1;
                return None;
            }
        };
        let (rows, group) = self.groups.entry(species).or_default();
        *rows += 1;
        Some(group)
    }

    /// The largest group; of equals, that of the lowest taxon.
    pub(crate) fn finish(self, report: &mut ReadReport) -> T {
        let admitted: usize = self.groups.values().map(|(rows, _)| rows).sum();
        let largest = self.groups.into_iter().min_by_key(|(_, (rows, _))| Reverse(*rows));
        let (species, (rows, group)) = largest.unwrap_or_default();
        report.taxon = species;
        report.count(DropReason::OtherSpecies, self.refused + admitted - rows);
        group
    }
}
