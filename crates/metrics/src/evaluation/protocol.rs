use std::fmt;
use std::str::FromStr;

use coplex_moea::ParameterError;
use serde::{Deserialize, Serialize};

use super::{MatchScore, ProtocolOptions, ReferenceFilter, Repeats, Threshold, Unreferenced};

/// A named way of preparing and comparing complexes: a preset of [`ProtocolOptions`].
///
/// Figures are comparable only under one protocol. Those taken from papers keep their quirks.
///
/// ```
/// use coplex_metrics::Protocol;
///
/// assert_eq!("mp-ahsa".parse(), Ok(Protocol::MpAhsa));
/// assert!(Protocol::Covered.options().needs_network());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Protocol {
    /// Both sides as they are. A match is an overlap score of at least 0.2.
    Plain,
    /// References are cut to the network. A match is a Jaccard index of at least 0.2.
    Restricted,
    /// As `Restricted`, and predictions lose the proteins that are in no reference.
    Stripped,
    /// As `Stripped`, and predictions that are left empty are not counted. TOMOC's tables use it.
    Covered,
    /// The scoring of the IMA paper: as `MpAhsa`, but MMR takes pairs above 0.2 and counts
    /// every prediction as one protein larger than it is.
    Ima,
    /// The scoring of the MP-AHSA paper: predictions of 3 or more proteins, and a filtered
    /// reference for Sn, PPV, ACC, MMR, Frac and separation.
    MpAhsa,
    /// References are cut to the network and equal ones count once; both sides need 3 or more
    /// proteins. MMR and Frac take overlap scores of at least 0.25.
    Network,
}

impl Protocol {
    /// Every protocol.
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::Restricted,
        Self::Stripped,
        Self::Covered,
        Self::Ima,
        Self::MpAhsa,
        Self::Network,
    ];

    /// The protocol to use when none is asked for: `Network` if there is one, or else `Plain`.
    pub fn default_for(has_network: bool) -> Self {
        if has_network { Self::Network } else { Self::Plain }
    }

    /// The name by which it is printed and parsed.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Restricted => "restricted",
            Self::Stripped => "stripped",
            Self::Covered => "covered",
            Self::Ima => "ima",
            Self::MpAhsa => "mp-ahsa",
            Self::Network => "network",
        }
    }

    /// The settings that the name stands for.
    pub fn options(self) -> ProtocolOptions {
        let cut = ReferenceFilter { cut_to_network: true, ..ReferenceFilter::default() };
        let options = match self {
            Self::Plain => ProtocolOptions {
                protocol: self,
                references: ReferenceFilter::default(),
                accuracy_references: None,
                min_prediction_size: 1,
                unreferenced: Unreferenced::Keep,
                match_score: MatchScore::Overlap,
                match_threshold: Threshold::AtLeast(0.2),
                frac_threshold: Threshold::Above(0.25),
                mmr_threshold: Threshold::Above(0.0),
                mmr_enlarges_predictions: false,
            },
            Self::Restricted => ProtocolOptions {
                references: cut,
                match_score: MatchScore::Jaccard,
                ..Self::Plain.options()
            },
            Self::Stripped => {
                ProtocolOptions { unreferenced: Unreferenced::Strip, ..Self::Restricted.options() }
            }
            Self::Covered => ProtocolOptions {
                unreferenced: Unreferenced::StripAndDiscard,
                ..Self::Restricted.options()
            },
            Self::Ima => ProtocolOptions {
                mmr_threshold: Threshold::Above(0.2),
                mmr_enlarges_predictions: true,
                ..Self::MpAhsa.options()
            },
            Self::MpAhsa => ProtocolOptions {
                accuracy_references: Some(ReferenceFilter {
                    min_size: 3,
                    remaining_share: Threshold::Above(0.5),
                    repeats: Repeats::DropAll,
                    ..cut
                }),
                min_prediction_size: 3,
                mmr_threshold: Threshold::Above(0.25),
                ..Self::Plain.options()
            },
            Self::Network => ProtocolOptions {
                references: ReferenceFilter { min_size: 3, repeats: Repeats::KeepFirst, ..cut },
                min_prediction_size: 3,
                frac_threshold: Threshold::AtLeast(0.25),
                mmr_threshold: Threshold::AtLeast(0.25),
                ..Self::Plain.options()
            },
        };
        ProtocolOptions { protocol: self, ..options }
    }
}

impl fmt::Display for Protocol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Protocol {
    type Err = ParameterError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().copied();
        known.clone().find(|protocol| protocol.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<_> = known.map(Self::name).collect();
            ParameterError::new(
                "protocol",
                format!("{name:?}"),
                format!("one of {}", names.join(", ")),
            )
        })
    }
}
