use std::fmt;

use serde::{Deserialize, Serialize};

/// A kind of link from a term up to a parent. Displays as OBO files spell it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Relation {
    /// The term is a kind of its parent.
    IsA,
    /// The term is always a part of its parent.
    PartOf,
    /// The term affects its parent.
    Regulates,
    /// The term promotes its parent.
    PositivelyRegulates,
    /// The term inhibits its parent.
    NegativelyRegulates,
}

/// Each relation with its name and its id in the Relation Ontology.
const NAMES: [(Relation, &str, &str); 5] = [
    (Relation::IsA, "is_a", "is_a"),
    (Relation::PartOf, "part_of", "BFO:0000050"),
    (Relation::Regulates, "regulates", "RO:0002211"),
    (Relation::PositivelyRegulates, "positively_regulates", "RO:0002213"),
    (Relation::NegativelyRegulates, "negatively_regulates", "RO:0002212"),
];

impl Relation {
    pub(crate) fn named(word: &str) -> Option<Self> {
        NAMES.iter().find(|&&(_, name, id)| word == name || word == id).map(|&(found, ..)| found)
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize].1)
    }
}

/// The relations to follow. The default, `is_a` and `part_of`, is safe for passing annotations up.
///
/// Serialises as a list of [`Relation`]s.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Relation>", into = "Vec<Relation>")]
pub struct Relations(u8);

impl Relations {
    /// `is_a` alone.
    pub const IS_A: Self = Self(0b1);
    /// `is_a` and `part_of`.
    pub const IS_A_PART_OF: Self = Self(0b11);
    /// `is_a`, `part_of` and the three kinds of regulation.
    pub const ALL: Self = Self(0b1_1111);

    /// Whether a relation is followed.
    #[inline]
    pub fn contains(self, relation: Relation) -> bool {
        self.0 >> relation as u8 & 1 == 1
    }
}

impl Default for Relations {
    fn default() -> Self {
        Self::IS_A_PART_OF
    }
}

impl FromIterator<Relation> for Relations {
    fn from_iter<I: IntoIterator<Item = Relation>>(relations: I) -> Self {
        Self(relations.into_iter().fold(0, |set, relation| set | 1 << relation as u8))
    }
}

impl From<Vec<Relation>> for Relations {
    fn from(relations: Vec<Relation>) -> Self {
        relations.into_iter().collect()
    }
}

impl From<Relations> for Vec<Relation> {
    fn from(set: Relations) -> Self {
        NAMES.iter().map(|entry| entry.0).filter(|&relation| set.contains(relation)).collect()
    }
}
