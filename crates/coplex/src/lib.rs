//! Finds protein complexes in protein-protein interaction networks.
//!
//! [`detect`] is the whole job in one call. Each module is a crate that can also be used alone,
//! under the name `coplex-…`, and [`prelude`] has the items that most programs need.
//!
//! ```
//! use coplex::prelude::*;
//!
//! // A simulated network; `read_network` reads a real one.
//! let simulated = Planted::new(30, &mut Rng::new(1));
//! let method = Method::find("clusterone")?.configure(&["min_size=4".parse()?])?;
//! let found = method.detect(&Input::new(&simulated.network), &Run::default())?;
//!
//! let judge = Evaluator::new(&simulated.complexes, Some(&simulated.network), Protocol::Network)?;
//! assert!(judge.score(&found.complexes)?.matched_f > 0.3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! All are off by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `datasets` | The `datasets` module: published networks and references by name |
//! | `download` | `datasets`, and fetching what its cache lacks |
//! | `petgraph` | Conversions between a [`Network`] and petgraph's graphs |
//! | `report` | The `report` module: SVG charts and the HTML report |

pub use coplex_analysis as analysis;
#[cfg(feature = "datasets")]
pub use coplex_datasets as datasets;
pub use coplex_detectors as detectors;
pub use coplex_encodings as encodings;
pub use coplex_evidence as evidence;
pub use coplex_formats as formats;
pub use coplex_go_ontology as go;
pub use coplex_heuristics as heuristics;
pub use coplex_metrics as metrics;
pub use coplex_moea as moea;
pub use coplex_objectives as objectives;
pub use coplex_operators as operators;
pub use coplex_ppi_graph as graph;
#[cfg(feature = "report")]
pub use coplex_report as report;
pub use coplex_rng as rng;
pub use coplex_semsim as semsim;

use crate::prelude::*;

// Packaging moves the README into the crate, and Cargo says where it is.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

pub mod prelude {
    //! The items that most programs need: `use coplex::prelude::*`.

    pub use crate::detectors::{DetectError, Detected, Detector, Input, Method};
    pub use crate::formats::{read_complexes, read_network, write_complexes};
    pub use crate::graph::{Catalogue, ComplexSet, Network, Planted};
    pub use crate::metrics::{Evaluator, Protocol};
    pub use crate::moea::Run;
    pub use crate::rng::Rng;
}

/// The complexes of three or more proteins that [`Method::recommended`] finds with its defaults.
///
/// The same network always gives the same complexes.
///
/// ```
/// let simulated = coplex::graph::Planted::new(30, &mut coplex::rng::Rng::new(1));
/// let complexes = coplex::detect(&simulated.network)?;
/// assert!(complexes.len() >= 15);
/// assert!(complexes.members(0).all(|name| name.starts_with("SIM")));
/// # Ok::<(), coplex::detectors::DetectError>(())
/// ```
///
/// # Errors
/// If the network is past one of the method's limits.
pub fn detect(network: &Network) -> Result<Catalogue, DetectError> {
    let method = Method::recommended().configure(&[])?;
    Ok(method.detect(&Input::new(network), &Run::default())?.named(network))
}
