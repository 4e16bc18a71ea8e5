//! Comparing predictions with a reference.

mod evaluator;
mod filter;
mod matching;
mod options;
mod overlaps;
mod protocol;
mod scores;
mod table;

pub use evaluator::{Closest, Evaluator, Predictions};
pub use filter::{ReferenceFilter, Repeats};
pub use options::{MatchScore, ProtocolOptions, Threshold, Unreferenced};
pub use protocol::Protocol;
pub use scores::Scores;
