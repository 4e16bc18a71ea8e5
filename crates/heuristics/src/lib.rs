//! Direct methods of finding protein complexes.
//!
//! Each classic method is a struct of parameters with the paper's defaults. Its `find` takes a
//! network to complexes, largest first, and gives the same result on any number of threads.
//!
//! ```
//! use coplex_heuristics::{ClusterOne, Mcl};
//! use coplex_ppi_graph::Network;
//!
//! let triangles = [("A", "B"), ("B", "C"), ("A", "C"), ("D", "E"), ("E", "F"), ("D", "F")];
//! let network = Network::from_edges(triangles);
//! assert_eq!(Mcl::default().find(&network)?.to_vecs(), [[0, 1, 2], [3, 4, 5]]);
//! assert_eq!(ClusterOne::default().find(&network)?, Mcl::default().find(&network)?);
//! # Ok::<(), coplex_heuristics::HeuristicError>(())
//! ```

pub mod consensus;
pub mod leiden;

mod cluster_one;
mod cmc;
mod coach;
mod error;
mod ewca;
mod gcc_v;
mod groups;
mod growth;
mod ipca;
mod mcl;
mod mcode;
mod mpc_c_like;
mod ranking;
mod redundancy;
mod se_dmtg;
mod spici;
mod subgraph;

pub use cluster_one::ClusterOne;
pub use cmc::Cmc;
pub use coach::Coach;
pub use error::HeuristicError;
pub use ewca::Ewca;
pub use gcc_v::GccV;
pub use ipca::Ipca;
pub use mcl::Mcl;
pub use mcode::Mcode;
pub use mpc_c_like::MpcCLike;
pub use se_dmtg::SeDmtg;
pub use spici::Spici;
