use coplex_ppi_graph::{Network, PairSimilarity};

use crate::EvidenceError;

const MAX_SHARE: f64 = 1e6;

/// The weighted mean of any sources of evidence, on the edges of a network.
///
/// Each source is asked when it is added, and need not outlive the blend. A blend of no sources
/// has the network's own weights.
///
/// ```
/// use coplex_evidence::{Blend, CommonNeighbours};
/// use coplex_ppi_graph::Network;
///
/// let network = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C")]);
/// let blend = Blend::new(&network).with_input_weights(3.0).with(&CommonNeighbours::new(&network));
/// assert_eq!(blend.network()?.weights(), [0.875; 3]);
/// # Ok::<(), coplex_evidence::EvidenceError>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Blend {
    network: Network,
    sums: Vec<f64>,
    shares: Vec<f64>,
}

impl Blend {
    /// A blend of no sources yet.
    pub fn new(network: &Network) -> Self {
        Self { network: network.clone(), sums: vec![0.0; network.edge_count()], shares: Vec::new() }
    }

    /// Adds a source, made for the same proteins, with a share of 1.
    pub fn with(self, source: &(impl PairSimilarity + ?Sized)) -> Self {
        self.with_share(1.0, source)
    }

    /// Adds a source that counts `share` times.
    pub fn with_share(self, share: f64, source: &(impl PairSimilarity + ?Sized)) -> Self {
        let values = source.on_edges(&self.network);
        self.with_values(share, &values)
    }

    /// Adds the network's own weights as a source that counts `share` times.
    pub fn with_input_weights(self, share: f64) -> Self {
        let network = self.network.clone();
        self.with_values(share, network.weights())
    }

    /// The network under the blended weights, less the edges of weight 0. Proteins keep their
    /// numbers.
    ///
    /// # Errors
    /// If a share is not positive, or a mean is negative or not a number.
    pub fn network(&self) -> Result<Network, EvidenceError> {
        let weighted = self.network_with_zeros()?;
        Ok(weighted.filter_edges(|edge| weighted.weights()[edge as usize] > 0.0))
    }

    /// The network under the blended weights, with all of its edges.
    ///
    /// # Errors
    /// As [`network`](Self::network).
    pub fn network_with_zeros(&self) -> Result<Network, EvidenceError> {
        if let Some(&share) = self.shares.iter().find(|&&s| !(s > 0.0 && s <= MAX_SHARE)) {
            return Err(EvidenceError::Share(share));
        }
        if self.shares.is_empty() {
            return Ok(self.network.clone());
        }
        let total: f64 = self.shares.iter().sum();
        Ok(self.network.with_weights(self.sums.iter().map(|sum| sum / total).collect())?)
    }

    fn with_values(mut self, share: f64, values: &[f64]) -> Self {
        self.sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += share * value);
        self.shares.push(share);
        self
    }
}
