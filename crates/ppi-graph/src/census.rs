use crate::{ComplexSet, Network, Stats, inner_edges};

/// The statistics of a whole set of complexes, kept so that counting triangles later need not
/// find the inner edges again. Reuse one for many sets.
///
/// ```
/// use coplex_ppi_graph::{Census, ComplexSet, Network};
///
/// let kite = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C"), ("B", "D"), ("C", "D")]);
/// let complexes = ComplexSet::from_iter([[0, 1, 3], [1, 2, 3]]);
/// let mut census = Census::default();
/// census.take(&kite, &complexes);
/// assert_eq!(census.stats()[0].inner_edges, 2);
/// assert_eq!(census.triangles(&kite, &complexes, 1), 1);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Census {
    inside: Vec<bool>,
    stats: Vec<Stats>,
    masks: Vec<u64>,
    /// Where each complex's masks start.
    starts: Vec<usize>,
}

impl Census {
    /// Measures every complex, at the cost of a [`Gauge`](crate::Gauge).
    pub fn take(&mut self, network: &Network, complexes: &ComplexSet) {
        self.stats.clear();
        self.masks.clear();
        self.starts.clear();
        for members in complexes.iter() {
            self.starts.push(self.masks.len());
            self.stats.push(inner_edges::scan(network, members, &mut self.inside, &mut self.masks));
        }
    }

    /// The statistics of each complex.
    #[inline]
    pub fn stats(&self) -> &[Stats] {
        &self.stats
    }

    /// The triangles of one complex. The network and the complexes must be those last measured.
    #[inline]
    pub fn triangles(&self, network: &Network, complexes: &ComplexSet, index: usize) -> u64 {
        inner_edges::triangles(network, &complexes[index], &self.masks[self.starts[index]..])
    }
}
