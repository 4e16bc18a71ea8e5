//! Fits the constants of the consensus method, and measures it on real data.
//!
//! Files are read from the folder that `COPLEX_FIXTURES` names. A missing or damaged one is a
//! panic, since only developers run this.

mod data;
mod fit;
mod folds;
pub mod measures;
mod model;
mod regression;

pub use data::{Case, FITTED, HUMAN, Library, Sources, UNSEEN, YEAST, catalogue};
pub use fit::fit;
pub use folds::cross_validate;
pub use model::{Model, confident, mean, proteins_of};
