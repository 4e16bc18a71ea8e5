use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Protein};
use serde::{Deserialize, Serialize};

use super::Threshold;
use crate::arithmetic::share;

/// Which complexes of a reference count. The default keeps all that have a member.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReferenceFilter {
    /// Whether members that the network lacks are removed, before the tests below.
    pub cut_to_network: bool,
    /// The fewest members that may remain.
    pub min_size: usize,
    /// The most members that may remain.
    pub max_size: Option<usize>,
    /// The share of its members that a complex must retain.
    pub remaining_share: Threshold,
    /// What becomes of complexes that are then equal.
    pub repeats: Repeats,
}

/// What becomes of equal references.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Repeats {
    /// Each copy counts.
    KeepAll,
    /// They count once.
    KeepFirst,
    /// None counts, as in ClusterONE's evaluation script.
    DropAll,
}

impl Default for ReferenceFilter {
    fn default() -> Self {
        Self {
            cut_to_network: false,
            min_size: 1,
            max_size: None,
            remaining_share: Threshold::AtLeast(0.0),
            repeats: Repeats::KeepAll,
        }
    }
}

impl ReferenceFilter {
    pub(super) fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("min_size", self.min_size, 1..)?;
        ParameterError::check("max_size", self.max_size.unwrap_or(usize::MAX), self.min_size..)?;
        self.remaining_share.validate("remaining_share")
    }

    pub(super) fn apply(&self, complexes: &ComplexSet, in_network: &[bool]) -> References {
        let stays = |&protein: &Protein| !self.cut_to_network || in_network[protein as usize];
        let mut cut = ComplexSet::default();
        complexes.iter().for_each(|members| cut.push(members.iter().copied().filter(stays)));

        let sizes = self.min_size..=self.max_size.unwrap_or(usize::MAX);
        let mut passing: Vec<_> = (0..cut.len())
            .filter(|&i| sizes.contains(&cut[i].len()))
            .filter(|&i| self.remaining_share.admits(share(cut[i].len(), complexes[i].len())))
            .collect();
        passing.sort_by_key(|&i| &cut[i]);
        let groups = passing.chunk_by(|&a, &b| cut[a] == cut[b]);
        let mut origins: Vec<_> =
            groups.flat_map(|equal| self.repeats.survivors(equal)).copied().collect();
        origins.sort_unstable();

        let kept: ComplexSet = origins.iter().map(|&i| &cut[i]).collect();
        let sizes = kept.iter().map(<[Protein]>::len).collect();
        References { origins, sizes, holders: kept.transposed(in_network.len()) }
    }
}

impl Repeats {
    fn survivors(self, equal: &[usize]) -> &[usize] {
        match self {
            Self::KeepFirst => &equal[..1],
            Self::DropAll if equal.len() > 1 => &[],
            Self::KeepAll | Self::DropAll => equal,
        }
    }
}

/// The references that passed a filter.
#[derive(Debug, Clone)]
pub(super) struct References {
    /// The position of each in its catalogue.
    pub(super) origins: Vec<usize>,
    pub(super) sizes: Vec<usize>,
    /// For each protein, the references that hold it.
    pub(super) holders: ComplexSet,
}
