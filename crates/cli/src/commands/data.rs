use std::path::{Path, PathBuf};

use anyhow::Result;
use coplex::datasets::{Cache, Dataset, Downloader};
use indicatif::DecimalBytes;

use crate::output;
use crate::terminal::{self, note};

const EXAMPLES: &str = "\
Examples:
  coplex data list
  coplex data get collins -o collins.tsv

COPLEX_DATA names the cache's folder, and COPLEX_MIRROR a server to download from.";

/// List or get published networks, references and annotations
#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub(crate) enum Data {
    /// List the datasets, and whether the cache holds each
    List,
    /// Write a dataset as plain text, downloading it first if the cache lacks it
    Get {
        /// The dataset; `coplex data list` has the names
        name: String,
        /// Where to write it
        #[arg(short, long, value_name = "FILE", default_value = "-")]
        output: PathBuf,
    },
}

impl Data {
    pub(crate) fn run(self) -> Result<()> {
        let cache = Cache::from_env()?;
        match self {
            Self::List => list(&cache),
            Self::Get { name, output } => get(cache, Dataset::find(&name)?, &output),
        }
    }
}

fn list(cache: &Cache) -> Result<()> {
    let mut rows = vec![["name", "kind", "size", "cached", "description"].map(String::from)];
    rows.extend(Dataset::all().iter().map(|dataset| {
        [
            dataset.name().to_owned(),
            dataset.kind().to_string(),
            DecimalBytes(dataset.bytes()).to_string(),
            if cache.holds(dataset) { "yes" } else { "no" }.to_owned(),
            dataset.description().to_owned(),
        ]
    }));
    note("cache", cache.folder().display());
    output::write("-", |out| output::columns(out, &rows))
}

fn get(cache: Cache, dataset: &Dataset, path: &Path) -> Result<()> {
    output::check([path], [])?;
    let bar = terminal::spinner(dataset.name());
    let downloader = Downloader::from_env()
        .with_progress(move |progress| terminal::advance(&bar, progress.received, progress.total));
    // Held in memory, so that the bar is gone before the text reaches a terminal.
    let mut text = Vec::new();
    cache.with_downloads(downloader).write(dataset.name(), &mut text)?;
    note("credit", format!("{}, whose terms of use apply", dataset.credit()));
    output::write(path, |out| out.write_all(&text))
}
