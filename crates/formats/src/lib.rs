//! Reading and writing protein networks, complexes and tables.
//!
//! A `read_*` function takes a path, where `-` is standard input, and unpacks and decodes the
//! file as [`open`] does. Its `parse_*` twin takes UTF-8 text from any [`std::io::BufRead`].
//! A `write_*` function takes any writer; [`write_file`] supplies one for a path.
//!
//! ```
//! use coplex_formats::{NetworkOptions, parse_network};
//!
//! let text = "from,to,score\nA,B,0.4\nB,A,0.9\nB,C,0.7\n";
//! let (network, report) = parse_network(text.as_bytes(), &NetworkOptions::default())?;
//! assert_eq!(network.weights(), [0.9, 0.7]);
//! assert_eq!(report.to_string(), "3 rows read, 2 kept; dropped: 1 repeated");
//! # Ok::<(), coplex_formats::FormatError>(())
//! ```

mod complexes;
mod error;
mod fields;
mod input;
pub mod limits;
mod lines;
mod network;
mod output;
mod report;

pub use complexes::{parse_complexes, read_complexes, write_complexes};
pub use error::FormatError;
pub use input::{Input, open};
pub use network::{
    NetworkOptions, parse_network, read_network, read_network_with, write_edge_list,
};
pub use output::write_file;
pub use report::{DropReason, ReadReport};
