use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use coplex_formats::{FormatError, Input};
use coplex_ppi_graph::{Catalogue, Network};

use crate::recipe::{Content, Recipe};
use crate::{DataError, Dataset, Kind, Original};

/// A folder of original files, laid out as `OWNER/REPO/COMMIT/PATH`.
///
/// Every read checks the file's SHA-256. Only a download writes to the folder.
#[derive(Debug, Clone)]
pub struct Cache {
    folder: PathBuf,
    #[cfg(feature = "download")]
    downloader: Option<crate::Downloader>,
}

impl Cache {
    /// The cache in this folder, which need not exist yet.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            #[cfg(feature = "download")]
            downloader: None,
        }
    }

    /// The cache that `COPLEX_DATA` names, or else `coplex` in the platform's cache folder.
    ///
    /// # Errors
    /// If there is neither.
    pub fn from_env() -> Result<Self, DataError> {
        let named = std::env::var_os("COPLEX_DATA").filter(|folder| !folder.is_empty());
        let folder = named.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("coplex")));
        folder.map(Self::at).ok_or(DataError::NoFolder)
    }

    /// The same cache, downloading each file that is absent or damaged when it is needed.
    #[cfg(feature = "download")]
    #[must_use]
    pub fn with_downloads(self, downloader: crate::Downloader) -> Self {
        Self { downloader: Some(downloader), ..self }
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether a dataset's originals are present and of the right size.
    pub fn holds(&self, dataset: &Dataset) -> bool {
        dataset.originals.iter().all(|original| {
            let found = self.folder.join(original.path()).metadata();
            found.is_ok_and(|file| file.len() == original.bytes)
        })
    }

    /// A dataset of [`Kind::Network`].
    ///
    /// # Errors
    /// If there is no such dataset of this kind, or one of its originals cannot be had.
    pub fn network(&self, name: &str) -> Result<Network, DataError> {
        let Content::Network(network) = self.load(name, Kind::Network)? else { unreachable!() };
        Ok(network)
    }

    /// A dataset of [`Kind::Reference`], with its source's order and repeated complexes.
    ///
    /// # Errors
    /// As for [`network`](Self::network).
    pub fn complexes(&self, name: &str) -> Result<Catalogue, DataError> {
        let Content::Complexes(known) = self.load(name, Kind::Reference)? else { unreachable!() };
        Ok(known)
    }

    /// A dataset of [`Kind::Proteins`], in its source's order.
    ///
    /// # Errors
    /// As for [`network`](Self::network).
    pub fn proteins(&self, name: &str) -> Result<Vec<String>, DataError> {
        let Content::Proteins(names) = self.load(name, Kind::Proteins)? else { unreachable!() };
        Ok(names)
    }

    /// A dataset of [`Kind::Terms`]: distinct pairs of a protein and a GO term.
    ///
    /// # Errors
    /// As for [`network`](Self::network).
    pub fn terms(&self, name: &str) -> Result<Vec<(String, String)>, DataError> {
        let Content::Terms(pairs) = self.load(name, Kind::Terms)? else { unreachable!() };
        Ok(pairs)
    }

    /// The text that [`write`](Self::write) gives, ready for a parser.
    ///
    /// # Errors
    /// If there is no such dataset, or one of its originals cannot be had.
    pub fn open(&self, name: &str) -> Result<Input, DataError> {
        match self.clean(name)? {
            Content::Text(text) => Ok(text),
            content => {
                let mut text = Vec::new();
                content.write(&mut text).map_err(DataError::Write)?;
                Input::new(Cursor::new(text)).map_err(DataError::Write)
            }
        }
    }

    /// Writes any dataset in its clean form.
    ///
    /// A network is a tab-separated edge list, a reference has one complex a line, and proteins
    /// and terms come one to a line. A file in a database's own format is only unpacked.
    ///
    /// # Errors
    /// As for [`open`](Self::open), before anything is written; or if the writer fails.
    pub fn write(&self, name: &str, out: impl Write) -> Result<(), DataError> {
        self.clean(name)?.write(out).map_err(DataError::Write)
    }

    fn clean(&self, name: &str) -> Result<Content, DataError> {
        let dataset = Dataset::find(name)?;
        self.cook(dataset, dataset.recipe.for_text())
    }

    fn load(&self, name: &str, wanted: Kind) -> Result<Content, DataError> {
        let dataset = Dataset::find(name)?;
        if dataset.kind() != wanted {
            return Err(DataError::WrongKind { name: dataset.name, kind: dataset.kind(), wanted });
        }
        self.cook(dataset, dataset.recipe)
    }

    fn cook(&self, dataset: &Dataset, recipe: Recipe) -> Result<Content, DataError> {
        let files = dataset.originals.iter().map(|original| self.verified(dataset.name, original));
        let cooked = recipe.cook(files.collect::<Result<_, _>>()?);
        cooked
            .map_err(|cause| DataError::Unreadable { name: dataset.name, cause: cause.to_string() })
    }

    /// The bytes of one original of the dataset `name`.
    pub(crate) fn verified(&self, name: &str, original: &Original) -> Result<Vec<u8>, DataError> {
        let path = self.folder.join(original.path());
        let in_file = |cause: io::Error| FormatError::from(cause).in_file(&path);
        let unavailable =
            |cause| DataError::Unavailable { cause, url: original.url(), path: path.clone() };
        let mut content = Vec::with_capacity(original.bytes as usize + 1);
        let read = File::open(&path)
            .and_then(|file| file.take(original.bytes + 1).read_to_end(&mut content));
        let fault = match read {
            Ok(_) if original.matches(&content) => return Ok(content),
            Ok(_) => "has a file with the wrong checksum",
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => "is not in the cache",
            Err(cause) => return Err(in_file(cause).into()),
        };
        #[cfg(feature = "download")]
        if let Some(downloader) = &self.downloader {
            let content = downloader.fetch(name, original).map_err(|cause| {
                unavailable(format!("dataset {name} {fault}, and its download failed ({cause})"))
            })?;
            path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(in_file)?;
            coplex_formats::write_file(&path, |out| out.write_all(&content))?;
            return Ok(content);
        }
        Err(unavailable(format!("dataset {name} {fault}")))
    }
}
