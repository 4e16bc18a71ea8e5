use std::fmt;

use crate::recipe::Recipe;
use crate::{DataError, Original, registry};

/// What a dataset holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Interactions, for [`Cache::network`](crate::Cache::network).
    Network,
    /// Known complexes, for [`Cache::complexes`](crate::Cache::complexes).
    Reference,
    /// An OBO file.
    Ontology,
    /// A GAF file.
    Annotations,
    /// A table of expression, localisation or GO slim terms.
    Evidence,
    /// A table of proteins' other names.
    Identifiers,
    /// Protein names, for [`Cache::proteins`](crate::Cache::proteins).
    Proteins,
    /// Pairs of a protein and a GO term, for [`Cache::terms`](crate::Cache::terms).
    Terms,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Network => "network",
            Self::Reference => "reference",
            Self::Ontology => "ontology",
            Self::Annotations => "annotations",
            Self::Evidence => "evidence",
            Self::Identifiers => "identifiers",
            Self::Proteins => "proteins",
            Self::Terms => "terms",
        })
    }
}

/// The description of a dataset. A [`Cache`](crate::Cache) gives its content.
///
/// ```
/// use coplex_datasets::{Dataset, Kind};
///
/// assert_eq!(Dataset::find("collins")?.kind(), Kind::Network);
/// let error = Dataset::find("colins").unwrap_err();
/// assert_eq!(error.to_string(), "there is no dataset \"colins\"; did you mean collins?");
/// # Ok::<(), coplex_datasets::DataError>(())
/// ```
#[derive(Debug)]
pub struct Dataset {
    pub(crate) name: &'static str,
    pub(crate) recipe: Recipe,
    /// In the order in which the recipe takes them.
    pub(crate) originals: &'static [Original],
    pub(crate) description: &'static str,
    pub(crate) credit: &'static str,
}

impl Dataset {
    /// Every dataset: networks, then references, then the rest.
    pub fn all() -> &'static [Self] {
        registry::DATASETS
    }

    /// The dataset of this name, in any letter case.
    ///
    /// # Errors
    /// If there is none.
    pub fn find(name: &str) -> Result<&'static Self, DataError> {
        let wanted = name.to_lowercase();
        Self::all().iter().find(|dataset| dataset.name == wanted).ok_or_else(|| {
            let closest = (Self::all().iter())
                .map(|dataset| (strsim::jaro_winkler(dataset.name, &wanted), dataset.name))
                .filter(|&(likeness, _)| likeness > 0.8)
                .max_by(|a, b| a.0.total_cmp(&b.0));
            DataError::Unknown { name: name.into(), closest: closest.map(|(_, name)| name) }
        })
    }

    /// Its short name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it holds.
    pub fn kind(&self) -> Kind {
        self.recipe.kind()
    }

    /// One line about it.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// Who made the data. Their terms of use apply.
    pub fn credit(&self) -> &'static str {
        self.credit
    }

    /// The size of its originals, which is that of the download.
    pub fn bytes(&self) -> u64 {
        self.originals.iter().map(Original::bytes).sum()
    }

    /// The files that it is made from.
    pub fn originals(&self) -> &'static [Original] {
        self.originals
    }
}
