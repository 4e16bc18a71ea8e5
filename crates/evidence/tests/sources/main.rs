//! The sources of evidence and their blend.

mod expression;
mod real_data;
mod term_sets;
mod weights;
