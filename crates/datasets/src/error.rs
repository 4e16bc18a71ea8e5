use std::io;
use std::path::PathBuf;

use coplex_formats::FormatError;

use crate::Kind;

/// Why a dataset could not be had. It prints as one line.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DataError {
    /// No dataset has this name.
    #[error("there is no dataset {name:?}{}", .closest.map(|name| format!("; did you mean {name}?")).unwrap_or_default())]
    #[non_exhaustive]
    Unknown {
        /// The name asked for.
        name: String,
        /// A name that is spelled much like it.
        closest: Option<&'static str>,
    },
    /// The dataset is not of the kind asked for.
    #[error("{name} is a dataset of kind {kind}, not {wanted}")]
    #[non_exhaustive]
    WrongKind {
        /// The dataset.
        name: &'static str,
        /// What it is.
        kind: Kind,
        /// What was asked for.
        wanted: Kind,
    },
    /// The platform has no cache folder.
    #[error("there is no cache folder: set COPLEX_DATA to a folder for datasets")]
    NoFolder,
    /// An original file is absent from the cache or damaged, and was not downloaded.
    #[error("{cause}: get {url} and save it as {}", .path.display())]
    #[non_exhaustive]
    Unavailable {
        /// What went wrong.
        cause: String,
        /// Where the file is published.
        url: String,
        /// Where it belongs.
        path: PathBuf,
    },
    /// An original file could not be understood.
    #[error("dataset {name} cannot be read: {cause}")]
    #[non_exhaustive]
    Unreadable {
        /// The dataset.
        name: &'static str,
        /// What went wrong.
        cause: String,
    },
    /// A file of the cache could not be read or written.
    #[error(transparent)]
    File(#[from] FormatError),
    /// The writer that was given failed.
    #[error(transparent)]
    Write(io::Error),
}
