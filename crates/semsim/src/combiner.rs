use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::SimilarityError;
use crate::error::choose;

/// How the similarities between two proteins' terms become one value. Displays as, and parses
/// from, its name in kebab case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Combiner {
    /// The best-match average, pooled: the mean, over the terms of both proteins, of each term's
    /// best match in the other protein.
    Bma,
    /// The mean of the two proteins' own best-match averages.
    BmaHalves,
    /// The best pair of terms.
    Max,
    /// The mean over all pairs of terms.
    Average,
}

impl Combiner {
    /// Every combiner.
    pub const ALL: &[Self] = &[Self::Bma, Self::BmaHalves, Self::Max, Self::Average];

    /// Folds one term's similarities to the other protein's terms, starting from 0.
    #[inline]
    pub(crate) fn inner(self) -> Fold {
        if self == Self::Average { Fold::Sum } else { Fold::Max }
    }

    /// Folds those results over a protein's terms, starting from 0.
    #[inline]
    pub(crate) fn outer(self) -> Fold {
        if self == Self::Max { Fold::Max } else { Fold::Sum }
    }

    /// The similarity, from each protein's outer fold and its number of terms.
    #[inline]
    pub(crate) fn finish(self, [a, b]: [f64; 2], [m, n]: [f64; 2]) -> f64 {
        match self {
            Self::Bma => (a + b) / (m + n),
            Self::BmaHalves => (a / m + b / n) / 2.0,
            Self::Max => a,
            Self::Average => (a + b) / (2.0 * m * n),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Fold {
    Max,
    Sum,
}

impl Fold {
    /// Unlike `f64::max`, a plain comparison is one vector instruction; there are no NaNs here.
    #[inline]
    pub(crate) fn apply<T: PartialOrd + Add<Output = T>>(self, a: T, b: T) -> T {
        match self {
            Self::Sum => a + b,
            Self::Max if a > b => a,
            Self::Max => b,
        }
    }

    #[inline]
    pub(crate) fn over(self, values: &[f64]) -> f64 {
        values.iter().fold(0.0, |folded, &value| self.apply(folded, value))
    }

    #[inline]
    pub(crate) fn apply_each<T: Copy + PartialOrd + Add<Output = T>>(
        self,
        totals: &mut [T],
        values: &[T],
    ) {
        for (total, &value) in totals.iter_mut().zip(values) {
            *total = self.apply(*total, value);
        }
    }
}

impl fmt::Display for Combiner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for Combiner {
    type Err = SimilarityError;

    fn from_str(name: &str) -> Result<Self, SimilarityError> {
        choose("combiner", Self::ALL, name)
    }
}
