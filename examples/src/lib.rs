//! What the papers' examples share: arguments, data and printing.
//!
//! An example is a [`Paper`], which lists its [`Part`]s. Each part asks the [`Study`] for a
//! [`Case`], has the library run and score methods on it, and prints a Markdown [`Table`].

mod arguments;
mod case;
mod paper;
mod print;
mod study;

pub use anyhow::Result;

pub use case::{Case, scrambled};
pub use paper::{Paper, Part};
pub use print::{Table, fixed, say, spread};
pub use study::Study;
