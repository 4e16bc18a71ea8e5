//! The command, run as its users run it.

mod benchmark;
mod biology;
mod data;
mod detect;
mod downloads;
mod evaluate;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod signals;
mod support;
