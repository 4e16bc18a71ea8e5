//! The sources of evidence and their blend.

mod expression;
mod term_sets;
mod weights;
