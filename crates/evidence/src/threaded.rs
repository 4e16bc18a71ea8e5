use coplex_ppi_graph::{Network, PairSimilarity, Protein};
use rayon::prelude::*;

/// A similarity that shares a network's edges among the threads.
pub(crate) struct Threaded<F>(pub(crate) F);

impl<F: Fn(Protein, Protein) -> f64 + Sync> PairSimilarity for Threaded<F> {
    #[inline]
    fn similarity(&self, a: Protein, b: Protein) -> f64 {
        self.0(a, b)
    }

    fn on_edges(&self, network: &Network) -> Vec<f64> {
        network.edges().par_iter().with_min_len(1024).map(|&[a, b]| self.0(a, b)).collect()
    }
}
