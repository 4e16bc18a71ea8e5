use crate::{Network, Protein};

/// A symmetric similarity between the proteins of one network.
///
/// Objectives and operators see functional evidence such as the Gene Ontology only through this
/// trait. Closures implement it.
///
/// ```
/// use coplex_ppi_graph::{Network, PairSimilarity, Protein};
///
/// let network = Network::from_edges([("A", "B"), ("A", "C")]);
/// let same_parity = |a: Protein, b: Protein| f64::from(a % 2 == b % 2);
/// assert_eq!(same_parity.on_edges(&network), [0.0, 1.0]);
/// ```
pub trait PairSimilarity: Sync {
    /// The similarity of two proteins: at least 0, and 0 if nothing is known of either.
    fn similarity(&self, a: Protein, b: Protein) -> f64;

    /// The similarity across each edge, in the order of [`Network::edges`].
    fn on_edges(&self, network: &Network) -> Vec<f64> {
        network.edges().iter().map(|&[a, b]| self.similarity(a, b)).collect()
    }

    /// The sum over all unordered pairs of sorted, distinct `members`.
    fn pair_sum(&self, members: &[Protein]) -> f64 {
        let mut sum = 0.0;
        for (position, &a) in members.iter().enumerate() {
            for &b in &members[..position] {
                sum += self.similarity(a, b);
            }
        }
        sum
    }
}

impl<F: Fn(Protein, Protein) -> f64 + Sync> PairSimilarity for F {
    #[inline]
    fn similarity(&self, a: Protein, b: Protein) -> f64 {
        self(a, b)
    }
}
