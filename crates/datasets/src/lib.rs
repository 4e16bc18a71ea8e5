//! Published protein networks, reference complexes and annotations, by name.
//!
//! The crate holds no data, only the address and checksum of each original file and the way to
//! read it. A [`Cache`] is the folder that holds the originals. It uses the network only if the
//! `download` feature is on and `Cache::with_downloads` is called.
//!
//! ```no_run
//! let cache = coplex_datasets::Cache::from_env()?;
//! let network = cache.network("yeast-d1")?;
//! let reference = cache.complexes("complex-d1")?;
//! assert_eq!((network.edge_count(), reference.len()), (4687, 78));
//! # Ok::<(), coplex_datasets::DataError>(())
//! ```

mod cache;
mod dataset;
#[cfg(feature = "download")]
mod download;
mod error;
mod mat;
mod original;
mod pins;
mod recipe;
mod registry;
mod sso;
mod tomoc;

pub use cache::Cache;
pub use dataset::{Dataset, Kind};
#[cfg(feature = "download")]
pub use download::{Downloader, Progress};
pub use error::DataError;
pub use original::Original;
