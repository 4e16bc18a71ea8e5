//! Summaries and tests for comparing methods over repeated runs.

mod correction;
mod summary;
mod wilcoxon;

pub use correction::Correction;
pub use summary::Summary;
pub use wilcoxon::SignedRankTest;
