/// Why a network could not be made.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// A weight is negative, too large or not a number.
    #[error("weight {0:?} is not a number from 0 to {max:e}", max = crate::Network::MAX_WEIGHT)]
    Weight(f64),
    /// The number of weights is not the number of edges.
    #[error("{weights} weights were given for {edges} edges")]
    WeightCount {
        /// Weights given.
        weights: usize,
        /// Edges in the network.
        edges: usize,
    },
}

pub(crate) fn check_weight(weight: f64) -> Result<f64, NetworkError> {
    if (0.0..=crate::Network::MAX_WEIGHT).contains(&weight) {
        // Adding zero turns -0 into 0.
        Ok(weight + 0.0)
    } else {
        Err(NetworkError::Weight(weight))
    }
}
