use coplex_encodings::{EdgeLinks, Encoding, Locus};
use coplex_moea::{Context, Run, Sampler};
use coplex_ppi_graph::ComplexSet;
use serde::{Deserialize, Serialize};

use crate::{DetectError, Detected, Detector, Input};

/// The complexes of one random genome, with no search. O(m).
///
/// Such complexes are connected and of plausible size, and score surprisingly well under the
/// papers' protocols, so a method's figure means little without this one beside it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RandomGenome {
    /// The encoding. Edge links by default.
    pub genome: GenomeKind,
}

/// The encoding of a [`RandomGenome`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GenomeKind {
    /// [`EdgeLinks`].
    #[default]
    EdgeLinks,
    /// [`Locus`].
    Locus,
}

impl Detector for RandomGenome {
    fn detect(&self, input: &Input, run: &Run) -> Result<Detected, DetectError> {
        Ok(Detected::new(match self.genome {
            GenomeKind::EdgeLinks => draw(&EdgeLinks::new(&input.network), run.seed()),
            GenomeKind::Locus => draw(&Locus::new(&input.network), run.seed()),
        }))
    }
}

fn draw<E: Encoding + Sampler<E::Genome>>(encoding: &E, seed: u64) -> ComplexSet {
    let mut genome = E::Genome::default();
    encoding.sample(0, &mut genome, &mut Context::new(seed));
    encoding.complexes(&genome)
}
