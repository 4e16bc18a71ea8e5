use coplex_moea::ParameterError;
use serde::{Deserialize, Serialize};

use crate::Correction;

/// Settings of [`enrichment`](super::enrichment).
///
/// The default corrects for every term that could have been tested. The papers correct only for
/// the terms that a complex turned out to have, which overstates significance; [`tomoc`](Self::tomoc)
/// and [`ima`](Self::ima) do likewise, for comparison with their tables.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EnrichmentOptions {
    /// Which proteins a complex is compared with. Default: those annotated in the term's aspect.
    pub background: Background,
    /// The annotated members that a complex needs to be tested in an aspect. Default 2.
    pub min_annotated: usize,
    /// The members that must have a term for it to be tested. Default 2.
    pub min_hits: usize,
    /// The background proteins that must have a term for it to be eligible. Default 2.
    pub min_term_size: usize,
    /// The greatest share of the background that an eligible term may have. Default 1.
    pub max_term_share: f64,
    /// The correction, made for each complex apart. Default Benjamini-Hochberg.
    pub correction: Correction,
    /// Whether eligible terms with too few hits count as tests, with a p of 1. Default true.
    pub count_untested: bool,
    /// Whether the aspects are corrected together, rather than each apart. Default false.
    pub pool_aspects: bool,
    /// A term is significant if its adjusted p-value is below this. Default 0.05.
    pub alpha: f64,
    /// Whether results list every tested term, not only the significant ones. Default false.
    pub list_all: bool,
}

/// The proteins that count, in the background and in a complex alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Background {
    /// Those with a term in the aspect under test.
    Annotated,
    /// All that were given, annotated or not.
    All,
}

impl Default for EnrichmentOptions {
    fn default() -> Self {
        Self {
            background: Background::Annotated,
            min_annotated: 2,
            min_hits: 2,
            min_term_size: 2,
            max_term_share: 1.0,
            correction: Correction::BenjaminiHochberg,
            count_untested: true,
            pool_aspects: false,
            alpha: 0.05,
            list_all: false,
        }
    }
}

impl EnrichmentOptions {
    /// The TOMOC paper's settings: complexes with 3 annotated members, and terms that cover from
    /// 3 proteins to half of the background.
    pub fn tomoc() -> Self {
        Self {
            min_annotated: 3,
            min_term_size: 3,
            max_term_share: 0.5,
            count_untested: false,
            ..Self::default()
        }
    }

    /// The settings of the IMA and MP-AHSA papers: the whole network as background, no filter,
    /// and Bonferroni's correction over all aspects at 0.01.
    pub fn ima() -> Self {
        Self {
            background: Background::All,
            min_annotated: 1,
            min_hits: 1,
            min_term_size: 1,
            correction: Correction::Bonferroni,
            count_untested: false,
            pool_aspects: true,
            alpha: 0.01,
            ..Self::default()
        }
    }

    /// Checks every option.
    ///
    /// # Errors
    /// Names the first that is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("min_annotated", self.min_annotated, 1..)?;
        ParameterError::check("min_hits", self.min_hits, 1..)?;
        ParameterError::check("min_term_size", self.min_term_size, 1..)?;
        ParameterError::check("max_term_share", self.max_term_share, 0.0..=1.0)?;
        ParameterError::check("alpha", self.alpha, 0.0..=1.0)
    }
}
