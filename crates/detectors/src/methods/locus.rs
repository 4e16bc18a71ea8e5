//! What the methods on the locus encoding share.

use coplex_encodings::{Encoding, Locus};
use coplex_moea::{Context, Mutation, Sampler};
use coplex_operators::{FsPto, Migration, Redraw};
use coplex_ppi_graph::{Network, Protein};
use serde::{Deserialize, Serialize};

use crate::DetectError;

/// The mutation of a method on the locus encoding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LocusMutation {
    /// No mutation.
    None,
    /// [`Redraw`].
    Canonical,
    /// [`Migration`], which the papers mark "mu".
    Migration,
    /// [`FsPto`]. In a method that has no similarities, every edge counts alike.
    FsPto,
}

impl LocusMutation {
    pub(super) fn on<'a>(
        self,
        network: &'a Network,
        locus: &'a Locus,
        rate: f64,
    ) -> Box<dyn Mutation<Vec<Protein>> + 'a> {
        match self {
            Self::None => Box::new(()),
            Self::Canonical => Box::new(Redraw::new(locus, rate)),
            Self::Migration => Box::new(Migration::new(network, rate)),
            Self::FsPto => Box::new(FsPto::new(network, rate)),
        }
    }
}

/// Refuses a network whose hubs force a giant complex on objectives that cost its size squared.
pub(super) fn check_complex_sizes(locus: &Locus) -> Result<(), DetectError> {
    const LIMIT: usize = 10_000;
    let mut genome = Vec::new();
    locus.sample(0, &mut genome, &mut Context::default());
    match locus.complexes(&genome).iter().map(<[Protein]>::len).max() {
        Some(size) if size > LIMIT => Err(DetectError::ComplexTooLarge { size, limit: LIMIT }),
        _ => Ok(()),
    }
}
