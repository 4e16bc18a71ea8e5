//! Running a method under a progress bar and Ctrl-C.

use coplex::detectors::Configured;
use coplex::moea::Progress;
use coplex::prelude::*;

use crate::{interrupt, terminal};

/// Runs a method. Ctrl-C makes a search return its best result so far.
pub(crate) fn detect(
    method: &Configured,
    input: &Input,
    seed: u64,
) -> Result<Detected, DetectError> {
    let bar = terminal::spinner(method.method().name());
    let run = Run::seeded(seed).cancelled_by(&interrupt::CANCEL).observe(move |now: &Progress| {
        interrupt::set_searching(now.step < now.steps);
        terminal::advance(&bar, now.step as u64, now.steps as u64);
    });
    method.detect(input, &run)
}
