/// Why a network, or something derived from it, could not be made.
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
    /// A share of noise is outside its range.
    #[error("the share of noise is {0}, but must be at least 0 and at most 1")]
    NoiseShare(f64),
    /// Too few pairs are left unjoined to add the noise.
    #[error("cannot add {wanted} interactions: only {free} eligible pairs lack one")]
    TooDense {
        /// Edges to add.
        wanted: usize,
        /// Pairs that could take one.
        free: usize,
    },
    /// A table over all pairs of proteins would take too much memory.
    #[error("the network has {proteins} proteins, but a table of all pairs takes at most {limit}")]
    TooManyProteins {
        /// Proteins in the network.
        proteins: usize,
        /// The most that are accepted.
        limit: usize,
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
