//! Protein complex detection methods, each a short wiring of shared parts.
//!
//! A method is a struct of parameters that implements [`Detector`]. [`Method`] finds one by name.
//! This crate cannot depend on the metrics, so no method can see what it is scored against.
//!
//! ```
//! use coplex_detectors::{Detector, Input, Tomoc};
//! use coplex_moea::Run;
//! use coplex_ppi_graph::Network;
//!
//! let triangles = [("A", "B"), ("B", "C"), ("A", "C"), ("C", "D"), ("D", "E"), ("C", "E")];
//! let input = Input::new(&Network::from_edges(triangles));
//! let found = Tomoc::default().detect(&input, &Run::default())?;
//! assert!(found.search.unwrap().front.iter().any(|c| c.complexes.to_vecs() == [[0, 1, 2], [2, 3, 4]]));
//! # Ok::<(), coplex_detectors::DetectError>(())
//! ```

mod detected;
mod detection;
mod error;
mod input;
mod methods;
mod registry;
mod settings;

pub use coplex_heuristics::consensus::{Complex as Assessment, Member as Membership, Role};
use coplex_moea::{ParameterError, Run};
pub use detected::{Candidate, Detected, SearchReport};
pub use detection::{Choice, Detection};
pub use error::DetectError;
pub use input::{Input, Source};
pub use methods::*;
pub use registry::{Configured, Method};
pub use settings::Setting;

/// A method of finding complexes.
pub trait Detector: Send + Sync {
    /// Checks the parameters. [`detect`](Self::detect) does so too, before any work.
    ///
    /// # Errors
    /// Names the first that is out of range.
    fn validate(&self) -> Result<(), ParameterError> {
        Ok(())
    }

    /// The evidence that it cannot do without.
    fn needs(&self) -> &'static [Source] {
        &[]
    }

    /// The complexes of the input's network. The same input and seed give the same result on any
    /// number of threads.
    ///
    /// # Errors
    /// If a parameter is out of range, evidence that the method needs is missing or does not fit
    /// the network, or the network is past one of the method's limits.
    fn detect(&self, input: &Input, run: &Run) -> Result<Detected, DetectError>;
}
