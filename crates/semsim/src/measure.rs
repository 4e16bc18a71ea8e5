use std::fmt;
use std::str::FromStr;

use coplex_go_ontology::Relations;
use serde::{Deserialize, Serialize};

use crate::error::choose;
use crate::{Combiner, SimilarityError};

/// A measure of semantic similarity. Displays as, and parses from, its name in kebab case.
///
/// All lie in 0 to 1 but [`Resnik`](Self::Resnik), and terms of different aspects score 0. Below,
/// IC is [information content](crate::InformationContent), `m` is the largest IC of a common
/// ancestor, and `d = IC(a) + IC(b) - 2m`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Measure {
    /// The share of two terms' ancestry that is common, where each step up weighs 0.8 (`is_a`),
    /// 0.6 (`part_of`) or 0.7 (regulation). Wang et al. 2007, doi:10.1093/bioinformatics/btm087.
    #[default]
    Wang,
    /// Wang's measure without the root, so that unrelated terms score 0. Abbas et al. 2025,
    /// Scientific Reports, Eqs. 7 to 9.
    RootExcludedWang,
    /// The mean of a score for common ancestors and one for common descendants. Kamran and Naveed
    /// 2022, Scientific Reports.
    Gontosim,
    /// `m`, in nats. Resnik 1995, IJCAI.
    Resnik,
    /// `m` over the largest IC of the aspect.
    ResnikNormalised,
    /// `2m / (IC(a) + IC(b))`. Lin 1998, ICML.
    Lin,
    /// `1 / (1 + d)`. Jiang and Conrath 1997, ROCLING.
    JiangConrath,
    /// 1 less `d` over the largest IC of the aspect, and at least 0.
    JiangConrathLinear,
    /// Lin's measure times `1 - exp(-m)`. Schlicker et al. 2006, doi:10.1186/1471-2105-7-302.
    Rel,
    /// `m`, scaled within sub-graphs of the ontology so that its shallow and deep branches count
    /// alike. Jain and Bader 2010, doi:10.1186/1471-2105-11-562.
    Tcss,
    /// The Jaccard index of two proteins' direct terms. Needs no ontology.
    Jaccard,
    /// The Jaccard index of two proteins' terms with all their ancestors.
    SimUi,
    /// simUI with each term weighed by its IC. Pesquita et al. 2008,
    /// doi:10.1186/1471-2105-9-S5-S4.
    SimGic,
}

impl Measure {
    /// Every measure.
    pub const ALL: &[Self] = &[
        Self::Wang,
        Self::RootExcludedWang,
        Self::Gontosim,
        Self::Resnik,
        Self::ResnikNormalised,
        Self::Lin,
        Self::JiangConrath,
        Self::JiangConrathLinear,
        Self::Rel,
        Self::Tcss,
        Self::Jaccard,
        Self::SimUi,
        Self::SimGic,
    ];

    /// Whether it compares whole sets of terms, and so uses no [`Combiner`].
    pub fn is_groupwise(self) -> bool {
        matches!(self, Self::Jaccard | Self::SimUi | Self::SimGic)
    }

    pub(crate) fn usual_relations(self) -> Relations {
        match self {
            Self::RootExcludedWang | Self::Gontosim | Self::Tcss => Relations::ALL,
            _ => Relations::IS_A_PART_OF,
        }
    }

    pub(crate) fn usual_combiner(self) -> Combiner {
        if self == Self::Tcss { Combiner::Max } else { Combiner::Bma }
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for Measure {
    type Err = SimilarityError;

    fn from_str(name: &str) -> Result<Self, SimilarityError> {
        choose("measure", Self::ALL, name)
    }
}
