use coplex_moea::ParameterError;
use serde::{Deserialize, Serialize};

use super::{Protocol, ReferenceFilter};

/// Everything that decides a score. Start from [`Protocol::options`].
///
/// ```
/// use coplex_metrics::{Protocol, Threshold};
///
/// let mut options = Protocol::Covered.options();
/// options.match_threshold = Threshold::AtLeast(0.3);
/// assert_eq!(options.label(), "covered (modified)");
/// ```
// No `serde(default)`: what a missing field should be depends on the preset.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ProtocolOptions {
    /// The preset that these options started from.
    pub protocol: Protocol,
    /// Which references count.
    pub references: ReferenceFilter,
    /// Which references count for Sn, PPV, ACC, MMR, Frac and separation, if not the same ones.
    pub accuracy_references: Option<ReferenceFilter>,
    /// Smaller predictions are dropped, before any stripping.
    pub min_prediction_size: usize,
    /// What becomes of predicted proteins that are in no reference.
    pub unreferenced: Unreferenced,
    /// The score that decides a match, for precision, recall and F.
    pub match_score: MatchScore,
    /// What that score must reach.
    pub match_threshold: Threshold,
    /// The overlap score that a reference must reach to count for Frac.
    pub frac_threshold: Threshold,
    /// The overlap score that a pair must reach to count for MMR.
    pub mmr_threshold: Threshold,
    /// Whether MMR counts each prediction as one protein larger, as the IMA paper's figures do.
    pub mmr_enlarges_predictions: bool,
}

impl ProtocolOptions {
    /// The protocol's name, followed by `(modified)` if these are no longer its settings.
    pub fn label(&self) -> String {
        let suffix = if *self == self.protocol.options() { "" } else { " (modified)" };
        format!("{}{suffix}", self.protocol)
    }

    /// Whether references are cut to a network.
    pub fn needs_network(&self) -> bool {
        self.accuracy_references.iter().chain([&self.references]).any(|f| f.cut_to_network)
    }

    /// Checks every option.
    ///
    /// # Errors
    /// Names the first that is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        self.references.validate().map_err(|error| error.within("references"))?;
        if let Some(filter) = &self.accuracy_references {
            filter.validate().map_err(|error| error.within("accuracy_references"))?;
        }
        ParameterError::check("min_prediction_size", self.min_prediction_size, 1..)?;
        self.match_threshold.validate("match_threshold")?;
        self.frac_threshold.validate("frac_threshold")?;
        self.mmr_threshold.validate("mmr_threshold")
    }
}

impl From<Protocol> for ProtocolOptions {
    fn from(protocol: Protocol) -> Self {
        protocol.options()
    }
}

/// How alike a prediction P and a reference R are, when they share t proteins.
///
/// Complexes that share nothing never match, whatever the threshold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MatchScore {
    /// `t² / (|P| |R|)`, also called neighbourhood affinity.
    Overlap,
    /// `t / (|P| + |R| - t)`.
    Jaccard,
}

/// What becomes of predicted proteins that are in no reference.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unreferenced {
    /// They stay.
    Keep,
    /// They are removed. A prediction that is left empty counts as a miss.
    Strip,
    /// They are removed. A prediction that is left empty is not counted.
    StripAndDiscard,
}

/// A lower limit on a ratio of counts, from 0 to 1.
///
/// Ties are common and are decided exactly: a ratio is one correctly rounded division of two
/// integers, so 3/15 is the very number that `0.2` denotes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Threshold {
    /// A tie passes.
    AtLeast(f64),
    /// A tie fails.
    Above(f64),
}

impl Threshold {
    #[inline]
    pub(super) fn admits(self, value: f64) -> bool {
        match self {
            Self::AtLeast(limit) => value >= limit,
            Self::Above(limit) => value > limit,
        }
    }

    pub(super) fn validate(self, name: &str) -> Result<(), ParameterError> {
        let (Self::AtLeast(limit) | Self::Above(limit)) = self;
        ParameterError::check(name, limit, 0.0..=1.0)
    }
}
