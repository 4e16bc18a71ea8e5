use std::ops::Bound::{self, Excluded, Included};

use coplex_evidence::{Coverage, EvidenceError};
use coplex_moea::ParameterError;
use coplex_ppi_graph::{Network, NetworkError};

/// The range of a share that makes no sense at 0.
pub(crate) const POSITIVE_SHARE: (Bound<f64>, Bound<f64>) = (Excluded(0.0), Included(1.0));

/// Why a method gave no complexes.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum HeuristicError {
    /// A parameter is out of range.
    #[error(transparent)]
    Parameter(#[from] ParameterError),
    /// The method's own edge weights could not be made.
    #[error(transparent)]
    Weights(#[from] EvidenceError),
    /// Evidence was built for the proteins of another network.
    #[error("the evidence is for {evidence} proteins, but the network has {network}")]
    ForeignEvidence {
        /// The proteins that the evidence was built for.
        evidence: usize,
        /// The proteins of the network.
        network: usize,
    },
    /// The network is too dense for a method that lists its maximal cliques.
    #[error(
        "the network's maximal cliques have more than {0} members in all: \
         drop its weakest edges, raise clique_budget or choose another method"
    )]
    TooManyCliques(usize),
}

impl From<NetworkError> for HeuristicError {
    fn from(error: NetworkError) -> Self {
        Self::Weights(error.into())
    }
}

pub(crate) fn check_evidence(coverage: Coverage, network: &Network) -> Result<(), HeuristicError> {
    let (evidence, network) = (coverage.proteins, network.protein_count());
    if evidence == network {
        Ok(())
    } else {
        Err(HeuristicError::ForeignEvidence { evidence, network })
    }
}
