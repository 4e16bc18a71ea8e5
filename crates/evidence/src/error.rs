use coplex_ppi_graph::NetworkError;

/// Why evidence could not be used.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum EvidenceError {
    /// A table has no rows.
    #[error("the table has no usable rows")]
    NoRows,
    /// A table and the network name their proteins differently.
    #[error(
        "no name in the table is a protein of the network: \
         the table has names like {table:?}, and the network like {network:?}"
    )]
    NoMatch {
        /// A few of the table's names.
        table: Vec<String>,
        /// A few of the network's names.
        network: Vec<String>,
    },
    /// Expression profiles differ in length.
    #[error("{name:?} has {found} expression values, but the first row has {expected}")]
    RaggedProfile {
        /// The name on the row.
        name: String,
        /// The values on that row.
        found: usize,
        /// The values on the first row.
        expected: usize,
    },
    /// Expression profiles are too short to correlate.
    #[error("a correlation needs at least 3 expression values a row, but the table has {0}")]
    ShortProfiles(usize),
    /// An expression value is infinite.
    #[error("{0:?} has an infinite expression value")]
    InfiniteValue(String),
    /// The share of a source in a blend is out of range.
    #[error("a source's share is {0}, but must be above 0 and at most 1000000")]
    Share(f64),
    /// A source gave something that is not a weight.
    #[error(transparent)]
    Weight(#[from] NetworkError),
}
