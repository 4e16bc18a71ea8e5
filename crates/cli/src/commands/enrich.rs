use std::path::PathBuf;

use anyhow::{Context, Result};
use coplex::analysis::EnrichmentTable;
use coplex::go::{Aspect, Evidence};
use coplex::metrics::{Background, Correction, EnrichmentOptions};

use crate::inputs::{Reading, filter};
use crate::output;
use crate::terminal::{count, note};

const EXAMPLES: &str = "\
Examples:
  coplex enrich complexes.txt --network network.tsv --obo go-basic.obo --gaf sgd.gaf.gz
  coplex enrich complexes.tsv -n network.tsv --obo go-basic.obo --gaf sgd.gaf.gz --aspect bp --top 3";

/// Find the GO terms that are over-represented in each complex
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("gaf", |gaf| gaf.required(true)))]
pub(crate) struct Enrich {
    /// The complexes, as any list or table that `detect` writes
    complexes: PathBuf,
    /// The network, whose proteins are the background; may be repeated
    #[arg(short, long, value_name = "FILE", required = true)]
    network: Vec<PathBuf>,
    /// The aspects to test
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "bp,mf,cc")]
    aspect: Vec<Aspect>,
    /// Evidence codes to leave out, such as IEA,IPI
    #[arg(long, value_name = "CODES", value_delimiter = ',')]
    without_evidence: Vec<Evidence>,
    /// A term is significant if its corrected p-value is below this
    #[arg(long, value_name = "P", default_value_t = EnrichmentOptions::default().alpha)]
    alpha: f64,
    /// Correct by Bonferroni instead of Benjamini-Hochberg
    #[arg(long)]
    bonferroni: bool,
    /// Count proteins with no term in an aspect in its background too
    #[arg(long)]
    whole_background: bool,
    /// List every tested term, significant or not
    #[arg(long)]
    all: bool,
    /// List at most this many terms for each complex
    #[arg(long, value_name = "N")]
    top: Option<std::num::NonZeroUsize>,
    /// Where to write the table
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

impl Enrich {
    pub(crate) fn run(self) -> Result<()> {
        let (options, files) = (self.options()?, self.reading.files(&self.network));
        let table = self.reading.go.load(&files, [&self.complexes], [&self.output], |loader| {
            let network = loader.network()?;
            let names = network.names();
            let go = loader.annotations_of(names)?.context("pass --gaf")?;
            let complexes = loader.complexes(&self.complexes, Some(names))?;
            let filter = filter(&self.aspect, &self.without_evidence);
            Ok(EnrichmentTable::new(&complexes, names, &go, &filter, &options)?)
        })?;

        let complexes = &table.enrichment().complexes;
        let enriched = complexes.iter().filter(|c| c.best.is_some_and(|test| test.significant));
        note("test", table.enrichment().method());
        note("enriched", format!("{} of {}", enriched.count(), count(complexes.len(), "complex")));
        output::write(&self.output, |out| table.write(out, self.top.map(usize::from)))
    }

    fn options(&self) -> Result<EnrichmentOptions> {
        let mut options = EnrichmentOptions::default();
        options.alpha = self.alpha;
        options.list_all = self.all;
        if self.bonferroni {
            options.correction = Correction::Bonferroni;
        }
        if self.whole_background {
            options.background = Background::All;
        }
        options.validate()?;
        Ok(options)
    }
}
