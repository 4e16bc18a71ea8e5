use coplex_go_ontology::{Aspect, Ontology, Relations};
use serde::{Deserialize, Serialize};

use crate::{Combiner, Measure, SimilarityError};

/// A measure and how to apply it. The default is Wang's measure with the pooled best-match average.
///
/// ```
/// use coplex_semsim::{Combiner, Settings};
///
/// let settings = Settings::new("lin".parse()?).with_combiner("max".parse()?);
/// assert_eq!(settings.combiner, Some(Combiner::Max));
/// # Ok::<(), coplex_semsim::SimilarityError>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[must_use]
pub struct Settings {
    /// The measure.
    pub measure: Measure,
    /// If `None`, the maximum for TCSS and otherwise the pooled best-match average.
    pub combiner: Option<Combiner>,
    /// The relations to follow. If `None`, all five for root-excluded Wang, GOntoSim and TCSS, and
    /// otherwise `is_a` and `part_of`.
    pub relations: Option<Relations>,
    /// Where TCSS cuts the ontology into sub-graphs.
    pub tcss_cutoffs: TcssCutoffs,
}

impl Settings {
    /// A measure as it is usually applied.
    pub fn new(measure: Measure) -> Self {
        Self { measure, ..Self::default() }
    }

    /// The same with this combiner.
    pub fn with_combiner(self, combiner: Combiner) -> Self {
        Self { combiner: Some(combiner), ..self }
    }

    /// The same along these relations.
    pub fn with_relations(self, relations: Relations) -> Self {
        Self { relations: Some(relations), ..self }
    }

    /// Checks the values.
    ///
    /// # Errors
    /// If a cut-off is negative or not finite.
    pub fn validate(&self) -> Result<(), SimilarityError> {
        let cutoffs = Aspect::ALL.map(|aspect| (aspect, self.tcss_cutoffs.of(Some(aspect))));
        match cutoffs.into_iter().find(|(_, value)| !(0.0..f64::INFINITY).contains(value)) {
            Some((aspect, value)) => Err(SimilarityError::Cutoff { aspect, value }),
            None => Ok(()),
        }
    }

    pub(crate) fn validate_for(&self, ontology: &Ontology) -> Result<(), SimilarityError> {
        if self.measure != Measure::Jaccard && !ontology.has_hierarchy() {
            return Err(SimilarityError::NeedsOntology(self.measure));
        }
        self.validate()
    }

    pub(crate) fn followed(&self) -> Relations {
        self.relations.unwrap_or(self.measure.usual_relations())
    }
}

/// For each aspect, the topological information content up to which a term may head a sub-graph
/// of TCSS: `-log10` of the share of annotated terms that lie at or below it.
///
/// The defaults are Jain and Bader's for yeast.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TcssCutoffs {
    /// For biological process, and for terms of no aspect: 3.5.
    pub bp: f64,
    /// For molecular function: 3.3.
    pub mf: f64,
    /// For cellular component: 2.4.
    pub cc: f64,
}

impl Default for TcssCutoffs {
    fn default() -> Self {
        Self { bp: 3.5, mf: 3.3, cc: 2.4 }
    }
}

impl TcssCutoffs {
    pub(crate) fn of(&self, aspect: Option<Aspect>) -> f64 {
        match aspect {
            Some(Aspect::BiologicalProcess) | None => self.bp,
            Some(Aspect::MolecularFunction) => self.mf,
            Some(Aspect::CellularComponent) => self.cc,
        }
    }
}
