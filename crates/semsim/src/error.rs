use std::fmt::Display;

use coplex_go_ontology::{Aspect, GoError};

use crate::{Measure, SimilarityMatrix};

/// Why similarities cannot be computed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SimilarityError {
    /// The proteins cannot be found in the annotations.
    #[error(transparent)]
    Annotations(#[from] GoError),
    /// The measure follows links between terms, and there are none.
    #[error("{0} needs an ontology (an OBO file); only jaccard works without one")]
    NeedsOntology(Measure),
    /// The measure counts annotated genes, and there are none.
    #[error("{0} needs annotations, from which it takes each term's information content")]
    NeedsAnnotations(Measure),
    /// The measure has no value for two terms.
    #[error("{0} compares proteins, not single terms")]
    NotForTerms(Measure),
    /// A cut-off of TCSS is out of range.
    #[error("tcss_cutoffs.{aspect} is {value}, but must be finite and at least 0")]
    Cutoff {
        /// The aspect that it is for.
        aspect: Aspect,
        /// The cut-off.
        value: f64,
    },
    /// The matrix would have more than [`SimilarityMatrix::MAX_LEN`] rows.
    #[error(
        "a matrix of all pairs is limited to {limit} proteins or terms, and there are {0}",
        limit = SimilarityMatrix::MAX_LEN
    )]
    TooLarge(usize),
    /// A word names no measure or combiner.
    #[error("unknown {kind} {name:?}: choose from {choices}")]
    UnknownName {
        /// What the word should have named.
        kind: &'static str,
        /// The word.
        name: String,
        /// The words that are known.
        choices: String,
    },
}

/// The choice that displays as `name`, whatever its letter case, hyphens and underscores.
pub(crate) fn choose<T: Copy + Display>(
    kind: &'static str,
    choices: &[T],
    name: &str,
) -> Result<T, SimilarityError> {
    let plain = |word: &str| word.replace(['-', '_'], "").to_ascii_lowercase();
    let found = choices.iter().find(|choice| plain(&choice.to_string()) == plain(name));
    found.copied().ok_or_else(|| SimilarityError::UnknownName {
        kind,
        name: name.to_owned(),
        choices: choices.iter().map(T::to_string).collect::<Vec<_>>().join(", "),
    })
}
