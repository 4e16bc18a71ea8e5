use std::fmt;
use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use ureq::Agent;
use ureq::http::Uri;
use ureq::tls::TlsConfig;

use crate::Original;
use crate::original::HOST;
use crate::recipe::Cooked;

/// How far the download of one file has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The dataset that needs the file.
    pub dataset: &'a str,
    /// Bytes so far. It is 0 once, before the request.
    pub received: u64,
    /// The file's size.
    pub total: u64,
}

/// Settings for [`Cache::with_downloads`](crate::Cache::with_downloads).
///
/// A file enters the cache only once it is whole and has the pinned checksum. The usual proxy
/// variables, such as `HTTPS_PROXY`, apply to every host but the local one.
#[derive(Clone)]
pub struct Downloader {
    host: String,
    timeout: Duration,
    progress: Arc<dyn Fn(Progress<'_>) + Send + Sync>,
}

impl Downloader {
    /// Downloads from the mirror that `COPLEX_MIRROR` names, or else from the authors' repositories.
    pub fn from_env() -> Self {
        let mirror = std::env::var("COPLEX_MIRROR").ok().filter(|mirror| !mirror.is_empty());
        Self::from_mirror(mirror.as_deref().unwrap_or(HOST))
    }

    /// Downloads from a server that has each file at `URL/OWNER/REPO/COMMIT/PATH`.
    pub fn from_mirror(url: &str) -> Self {
        let host = url.trim_end_matches('/').into();
        Self { host, timeout: Duration::from_secs(30), progress: Arc::new(|_| ()) }
    }

    /// Gives up when the server is silent for this long. The default is 30 seconds.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Calls `progress` as the bytes of each file arrive.
    #[must_use]
    pub fn with_progress(self, progress: impl Fn(Progress<'_>) + Send + Sync + 'static) -> Self {
        Self { progress: Arc::new(progress), ..self }
    }

    pub(crate) fn fetch(&self, dataset: &str, original: &Original) -> Cooked<Vec<u8>> {
        let total = original.bytes;
        (self.progress)(Progress { dataset, received: 0, total });
        let uri: Uri = original.url_at(&self.host).parse()?;
        let response = self.agent(&uri).get(uri).call()?;
        // One byte more than expected is enough to fail the checksum.
        let mut body = response.into_body().into_reader().take(total + 1);
        let mut content = Vec::with_capacity(total as usize + 1);
        while body.by_ref().take(1 << 16).read_to_end(&mut content)? > 0 {
            (self.progress)(Progress { dataset, received: total.min(content.len() as u64), total });
        }
        if !original.matches(&content) {
            return Err("the server sent a file with the wrong checksum".into());
        }
        Ok(content)
    }

    fn agent(&self, uri: &Uri) -> Agent {
        // Ring builds far faster than aws-lc, and public files need no post-quantum secrecy.
        #[allow(deprecated)]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let timeout = Some(self.timeout);
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(ring).build())
            .user_agent(concat!("coplex/", env!("CARGO_PKG_VERSION")))
            .timeout_resolve(timeout)
            .timeout_connect(timeout)
            .timeout_per_write(timeout)
            .timeout_per_read(timeout);
        let local = matches!(uri.host(), Some("localhost" | "127.0.0.1" | "[::1]"));
        if local { config.proxy(None) } else { config }.build().new_agent()
    }
}

impl fmt::Debug for Downloader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Downloader");
        fields.field("host", &self.host).field("timeout", &self.timeout).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
