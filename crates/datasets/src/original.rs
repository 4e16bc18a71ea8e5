use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use sha2::{Digest, Sha256};

pub(crate) const HOST: &str = "https://raw.githubusercontent.com";

/// A file as its authors published it, pinned to a commit and a checksum.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Original {
    /// `OWNER/REPO/COMMIT`.
    pub(crate) commit: &'static str,
    pub(crate) path: &'static str,
    pub(crate) bytes: u64,
    pub(crate) sha256: &'static str,
}

impl Original {
    /// Where it is published.
    pub fn url(&self) -> String {
        self.url_at(HOST)
    }

    /// Where it lies in a cache: `OWNER/REPO/COMMIT/PATH`.
    pub fn path(&self) -> PathBuf {
        Path::new(self.commit).join(self.path)
    }

    /// Its size.
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Its SHA-256, in lower-case hexadecimal.
    pub fn sha256(&self) -> &'static str {
        self.sha256
    }

    pub(crate) fn url_at(&self, host: &str) -> String {
        const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'?').add(b'%');
        format!("{host}/{}/{}", self.commit, utf8_percent_encode(self.path, ESCAPED))
    }

    pub(crate) fn matches(&self, content: &[u8]) -> bool {
        let digest = Sha256::digest(content);
        digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>() == self.sha256
    }
}
