//! The command, run as its users run it.

mod data;
mod detect;
mod evaluate;
#[cfg(unix)]
mod signals;
mod support;
