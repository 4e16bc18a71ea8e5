use coplex_moea::ParameterError;

/// Why a method gave no complexes.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum HeuristicError {
    /// A parameter is out of range.
    #[error(transparent)]
    Parameter(#[from] ParameterError),
}
