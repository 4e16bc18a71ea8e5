//! The Leiden algorithm.
