use std::cell::{Cell, OnceCell};
use std::fmt;

use coplex_moea::Scratch;
use coplex_ppi_graph::{ComplexSet, Gauge, Network, Protein, Stats};

/// A set of complexes as objectives see it. Its statistics are computed on first use, once for all.
pub struct Measured<'a> {
    network: &'a Network,
    complexes: &'a ComplexSet,
    unfilled: Cell<Option<Box<Buffers>>>,
    filled: OnceCell<Box<Buffers>>,
}

#[derive(Default)]
struct Buffers {
    gauge: Gauge,
    stats: Vec<Stats>,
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
        let fill = || {
            let mut buffers = self.unfilled.take().unwrap_or_default();
            let Buffers { gauge, stats } = &mut *buffers;
            stats.clear();
            stats.extend(self.complexes.iter().map(|members| gauge.stats(self.network, members)));
            buffers
        };
        &self.filled.get_or_init(fill).stats
    }

    /// Each complex's members with its statistics.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&'a [Protein], &Stats)> {
        self.complexes.iter().zip(self.stats())
    }
}

impl fmt::Debug for Measured<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Measured").field("complexes", self.complexes).finish_non_exhaustive()
    }
}
