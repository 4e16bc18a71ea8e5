mod summary;

use std::path::PathBuf;

use anyhow::{Result, bail};
use coplex::analysis::{Files, InputFile, Provenance, ResultTable, write_front};
use coplex::detectors::{Configured, Setting};
use coplex::formats::{write_gmt, write_graphml};
use coplex::prelude::*;
use coplex::report::write_html;
use coplex::rng::DEFAULT_SEED;

use crate::inputs::{OtherEvidence, Reading};
use crate::{output, watch};

const EXAMPLES: &str = "\
Examples:
  coplex detect network.tsv
  coplex detect network.tsv --method mcl --set inflation=2.5 -o complexes.txt
  coplex detect network.tsv --method tomoc --seed 7 --front front.tsv
  coplex detect 4932.protein.physical.links.v12.0.txt.gz --obo go-basic.obo --gaf sgd.gaf.gz \\
      --reference CYC2008_complex.tab --format tsv -o complexes.tsv --report report.html

Ctrl-C during a search writes the best result so far.";

/// Find the complexes of a network
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Detect {
    /// An edge list, or a STRING, BioGRID, PSI-MITAB or SIF file; several are merged
    #[arg(required = true)]
    network: Vec<PathBuf>,
    /// The method; `coplex methods` lists them
    #[arg(short, long, value_name = "NAME", default_value = Method::recommended().name())]
    method: String,
    /// Change a parameter; `coplex methods NAME` lists them
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// The seed of every random choice
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Leave out complexes of fewer proteins [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    min_size: Option<usize>,
    /// Known complexes to compare the result with; the method never sees them
    #[arg(short, long, value_name = "FILE")]
    reference: Option<PathBuf>,
    /// How to write the complexes
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Where to write them
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Also write a self-contained page with a table and a drawing of each complex
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Also write every solution of a search's Pareto front, as a table
    #[arg(long, value_name = "FILE")]
    front: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    evidence: OtherEvidence,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Plain,
    Tsv,
    Json,
    Gmt,
    Graphml,
}

impl Detect {
    pub(crate) fn run(self) -> Result<()> {
        let method = self.configure()?;
        let files = self.evidence.add_to(self.reading.files(&self.network));
        let outputs = [&self.output].into_iter().chain(&self.report).chain(&self.front);
        let (input, reference, provenance) =
            self.reading.go.load(&files, &self.reference, outputs, |loader| {
                let input = loader.input()?;
                input.require(method.method().needs())?;
                let names = Some(input.network.names());
                let reference = self.reference.as_ref().map(|path| loader.reference(path, names));
                Ok((input.clone(), reference.transpose()?, self.provenance(&method, &files)?))
            })?;

        summary::method(&method, self.seed);
        let mut table =
            ResultTable::new(&input.network, watch::detect(&method, &input, self.seed)?);
        table.provenance = provenance;
        if let Some(annotations) = input.annotations.as_ref().filter(|_| self.shows_labels()) {
            table.label(annotations)?;
        }
        if let Some(reference) = &reference {
            table.compare(reference)?;
        }
        summary::evidence(method.method(), &input, &table, reference.is_some());
        summary::result(&table);
        self.write(&table)
    }

    fn configure(&self) -> Result<Configured> {
        let mut settings =
            self.set.iter().map(|text| text.parse()).collect::<Result<Vec<_>, _>>()?;
        settings.extend(self.min_size.map(|size| Setting::new("min_size", size)));
        Ok(Method::find(&self.method)?.configure(&settings)?)
    }

    fn shows_labels(&self) -> bool {
        self.format == Format::Tsv || self.shows_provenance()
    }

    fn shows_provenance(&self) -> bool {
        self.format == Format::Json || self.report.is_some()
    }

    fn provenance(&self, method: &Configured, files: &Files) -> Result<Option<Provenance>> {
        if !self.shows_provenance() {
            return Ok(None);
        }
        let reference = self.reference.as_deref().map(|path| ("reference", path));
        let inputs = files.paths().chain(reference).map(|(role, path)| InputFile::new(role, path));
        let mut provenance = Provenance::new(method, self.seed);
        provenance.inputs = inputs.collect::<Result<_, _>>()?;
        provenance.network_options = files.network_settings();
        Ok(Some(provenance))
    }

    fn write(&self, table: &ResultTable) -> Result<()> {
        if let Some(path) = &self.front {
            let Some(search) = &table.detected.search else {
                bail!("{} made no search, so it has no front for --front", self.method);
            };
            output::write(path, |out| write_front(out, search, table.network.names()))?;
        }
        output::write(&self.output, |out| match self.format {
            Format::Plain => write_complexes(out, &table.catalogue()),
            Format::Tsv => table.write_tsv(out),
            Format::Json => table.write_json(out),
            Format::Gmt => write_gmt(out, &table.catalogue()),
            Format::Graphml => write_graphml(out, &table.network, &table.catalogue()),
        })?;
        self.report.iter().try_for_each(|path| output::write(path, |out| write_html(out, table)))
    }
}
