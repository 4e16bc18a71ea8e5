use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use coplex_detectors::{Configured, Setting};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::AnalysisError;

/// What it takes to repeat a run.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Provenance {
    /// The release of coplex.
    pub version: &'static str,
    /// The method, with its parameters.
    pub method: Configured,
    /// The seed of the run.
    pub seed: u64,
    /// The files that were read.
    pub inputs: Vec<InputFile>,
    /// The options under which the network was read, where they are not the defaults.
    pub network_options: Vec<Setting>,
}

impl Provenance {
    /// The record of a run by this release, with no input files yet.
    pub fn new(method: &Configured, seed: u64) -> Self {
        let (version, method) = (env!("CARGO_PKG_VERSION"), method.clone());
        Self { version, method, seed, inputs: Vec::new(), network_options: Vec::new() }
    }
}

/// A file that a run read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct InputFile {
    /// What it was read as, such as `network`.
    pub role: &'static str,
    /// Its name, without its folder.
    pub name: String,
    /// The SHA-256 of its bytes as stored. A pipe, which cannot be read twice, has none.
    pub sha256: Option<String>,
}

impl InputFile {
    /// Takes the checksum of a file.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn new(role: &'static str, path: impl AsRef<Path>) -> Result<Self, AnalysisError> {
        let path = path.as_ref();
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        let stored = path != "-" && !path.metadata().is_ok_and(|found| !found.is_file());
        let sha256 = stored.then(|| checksum(path)).transpose();
        Ok(Self { role, name, sha256: sha256.map_err(|cause| AnalysisError::file(path, cause))? })
    }
}

fn checksum(path: &Path) -> io::Result<String> {
    let (mut file, mut hash) = (BufReader::new(File::open(path)?), Sha256::new());
    while !file.fill_buf()?.is_empty() {
        hash.update(file.buffer());
        file.consume(file.buffer().len());
    }
    Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}
