//! Genomes that decode to protein complexes.
//!
//! | Encoding | Genome | Complexes |
//! |---|---|---|
//! | [`EdgeLinks`] | for each edge, an adjacent edge | connected, overlapping |
//! | [`Locus`] | for each protein, a neighbour | connected, disjoint |
//! | [`Tour`] | an order of the proteins | disjoint stretches of it |
//! | [`Direct`] | the complexes themselves | any |
//!
//! The first three are also a [`Sampler`](coplex_moea::Sampler) of uniform genomes.

mod dice;
mod edge_links;
mod links;
mod locus;
mod tour;

use coplex_moea::Scratch;
use coplex_ppi_graph::ComplexSet;
pub use dice::{DiceDistance, TooManyPairs};
pub use edge_links::EdgeLinks;
pub use links::{Groups, Links};
pub use locus::Locus;
pub use tour::{NearestNeighbour, Tour};

/// Turns a genome into complexes.
pub trait Encoding: Sync {
    /// What the operators vary.
    type Genome: Clone + Default + Send + Sync;

    /// Overwrites `out` with the genome's complexes.
    fn decode(&self, genome: &Self::Genome, out: &mut ComplexSet, scratch: &mut Scratch);

    /// The genome's complexes, in fresh buffers.
    fn complexes(&self, genome: &Self::Genome) -> ComplexSet {
        let mut complexes = ComplexSet::default();
        self.decode(genome, &mut complexes, &mut Scratch::default());
        complexes
    }
}

impl<E: Encoding + ?Sized> Encoding for &E {
    type Genome = E::Genome;

    fn decode(&self, genome: &Self::Genome, out: &mut ComplexSet, scratch: &mut Scratch) {
        (**self).decode(genome, out, scratch);
    }
}

/// The genome is the set of complexes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Direct;

impl Encoding for Direct {
    type Genome = ComplexSet;

    fn decode(&self, genome: &ComplexSet, out: &mut ComplexSet, _: &mut Scratch) {
        out.clone_from(genome);
    }
}
