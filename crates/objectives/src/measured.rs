use std::cell::{Cell, OnceCell};
use std::fmt;

use coplex_moea::Scratch;
use coplex_ppi_graph::{Census, ComplexSet, Network, Protein, Stats};

/// A set of complexes as objectives see it. Its statistics are computed on first use, once for all.
pub struct Measured<'a> {
    network: &'a Network,
    complexes: &'a ComplexSet,
    unfilled: Cell<Option<Box<Census>>>,
    filled: OnceCell<Box<Census>>,
}

impl<'a> Measured<'a> {
    /// Lends `work` the measured complexes, with buffers borrowed from `scratch`.
    pub fn with<T>(
        network: &'a Network,
        complexes: &'a ComplexSet,
        scratch: &mut Scratch,
        work: impl FnOnce(&Self, &mut Scratch) -> T,
    ) -> T {
        let unfilled = Cell::new(Some(scratch.take()));
        let measured = Self { network, complexes, unfilled, filled: OnceCell::new() };
        let result = work(&measured, scratch);
        scratch.put(
            measured.filled.into_inner().or(measured.unfilled.into_inner()).unwrap_or_default(),
        );
        result
    }

    /// The network that the complexes lie in.
    pub fn network(&self) -> &'a Network {
        self.network
    }

    /// The complexes.
    pub fn complexes(&self) -> &'a ComplexSet {
        self.complexes
    }

    /// The statistics of each complex.
    pub fn stats(&self) -> &[Stats] {
        self.census().stats()
    }

    /// The number of triangles in the complex at a position.
    pub fn triangles(&self, index: usize) -> u64 {
        self.census().triangles(self.network, self.complexes, index)
    }

    /// Each complex's members with its statistics.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&'a [Protein], &Stats)> {
        self.complexes.iter().zip(self.stats())
    }

    fn census(&self) -> &Census {
        self.filled.get_or_init(|| {
            let mut census = self.unfilled.take().unwrap_or_default();
            census.take(self.network, self.complexes);
            census
        })
    }
}

impl fmt::Debug for Measured<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Measured").field("complexes", self.complexes).finish_non_exhaustive()
    }
}
