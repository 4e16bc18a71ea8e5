//! Direct methods of finding protein complexes, as plain functions.

pub mod consensus;
pub mod leiden;
