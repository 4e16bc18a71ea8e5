//! Running a method under a progress bar and Ctrl-C.

use std::process;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use coplex::detectors::Configured;
use coplex::moea::{Cancel, Progress};
use coplex::prelude::*;

use crate::terminal;

/// The exit status that shells give a command ended by Ctrl-C.
pub(crate) const INTERRUPTED: u8 = 130;

static CANCEL: LazyLock<Cancel> = LazyLock::new(Cancel::default);
/// Whether a search is under way that has a best result to give.
static SEARCHING: AtomicBool = AtomicBool::new(false);

/// From now on, a first Ctrl-C in a search stops it after its current step. Any other exits.
pub(crate) fn stop_searches_on_interrupt() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        if was_interrupted() || !SEARCHING.load(Ordering::Relaxed) {
            process::exit(INTERRUPTED.into());
        }
        CANCEL.raise();
        terminal::note("interrupted", "finishing this step; Ctrl-C again exits at once");
    })?)
}

pub(crate) fn was_interrupted() -> bool {
    CANCEL.is_raised()
}

pub(crate) fn detect(method: &Configured, input: &Input, seed: u64) -> Result<Detected> {
    let bar = terminal::spinner(method.method().name());
    let run = Run::seeded(seed).cancelled_by(&CANCEL).observe(move |progress: &Progress| {
        SEARCHING.store(progress.step < progress.steps, Ordering::Relaxed);
        terminal::advance(&bar, progress.step as u64, progress.steps as u64);
    });
    Ok(method.detect(input, &run)?)
}
