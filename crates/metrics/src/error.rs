use coplex_moea::ParameterError;
use coplex_ppi_graph::Names;

use crate::Protocol;

/// Why something could not be scored.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MetricsError {
    /// An option is out of range.
    #[error(transparent)]
    Parameter(#[from] ParameterError),
    /// The protocol cuts references to a network, and none was given.
    #[error("protocol {0} needs the network; without one, use protocol plain")]
    NeedsNetwork(Protocol),
    /// Two inputs name their proteins differently, or one of them is empty.
    #[error(
        "the reference and the {other} share no protein name: the reference has {}; the {other}, {}",
        sample(reference_names),
        sample(other_names)
    )]
    #[non_exhaustive]
    NoSharedNames {
        /// What the reference was compared with: `network` or `predictions`.
        other: &'static str,
        /// The reference's names.
        reference_names: Names,
        /// The other side's names.
        other_names: Names,
    },
    /// Complexes were given by number, but not by the numbers of the evaluator's network.
    #[error("complexes without names can only be scored with the network that they came from")]
    ForeignComplexes,
    /// A complex has a member that is not among the background's proteins.
    #[error("a complex has a member outside the background of {0} proteins")]
    OutsideBackground(usize),
    /// There is nothing to test for.
    #[error("none of the {0} background proteins has a GO term of the chosen aspects and evidence")]
    NoAnnotations(usize),
    /// A statistical test was given a value that cannot be ranked.
    #[error("cannot test the value {0}: it is not a finite number")]
    NotFinite(f64),
    /// A complex is too large to compare with so many random sets.
    #[error(
        "{samples} random sets of {size} proteins need over 10^10 comparisons: \
         use fewer samples, or leave out the largest complex"
    )]
    #[non_exhaustive]
    TooManyComparisons {
        /// The annotated members of the largest complex.
        size: usize,
        /// The random sets asked for.
        samples: usize,
    },
}

/// A few names from across the sorted list, whose first ones are often untypical.
fn sample(names: &Names) -> String {
    if names.is_empty() {
        return "no proteins".to_owned();
    }
    let spread = names.iter().step_by(names.len().div_ceil(3));
    let quoted: Vec<_> =
        spread.map(|name| format!("\"{:.40}\"", name.escape_debug().to_string())).collect();
    format!("names such as {}", quoted.join(", "))
}
