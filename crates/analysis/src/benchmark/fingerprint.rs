//! Digests of what a run depends on, so that a resumed grid never mixes two experiments.

use std::fmt::{self, Debug, Write};

use sha2::{Digest, Sha256};

use super::Case;

/// A running digest of values as `Debug` prints them, which is exact for numbers and text.
#[derive(Clone, Default)]
pub(super) struct Fingerprint(Sha256);

impl Fingerprint {
    pub(super) fn of(case: &Case) -> Self {
        let Case { input, reference, .. } = case;
        let network = &input.network;
        let mut digest =
            Self::default().and((network.names(), network.edges(), network.weights(), reference));
        for annotations in [&input.annotations, &input.slim] {
            digest = digest.and(annotations.as_ref().map(|all| (all.report(), all.genes())));
        }
        let profiles = input
            .expression
            .as_ref()
            .map(|all| Vec::from_iter(network.proteins().map(|p| all.profile(p))));
        digest.and(profiles).and(input.localisation.as_ref().map(|sets| sets.holders()))
    }

    pub(super) fn and(mut self, value: impl Debug) -> Self {
        writeln!(self, "{value:?}").expect("a digest takes any text");
        self
    }

    /// It starts with a letter so that no spreadsheet takes it for a number.
    pub(super) fn finish(self) -> String {
        self.0.finalize()[..6].iter().fold("x".to_owned(), |text, byte| format!("{text}{byte:02x}"))
    }
}

impl Write for Fingerprint {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.update(text);
        Ok(())
    }
}
