use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use coplex::metrics::Scores;
use coplex::prelude::*;
use serde::Serialize;

use crate::inputs::{Reading, one_of};
use crate::output::{self, Layout};

const EXAMPLES: &str = "\
Examples:
  coplex evaluate complexes.txt --reference known.txt --network network.tsv
  coplex evaluate a.txt b.txt --reference known.txt --protocol plain --format json

Matched F is the headline measure: unlike precision or MMR, near-copies of a complex lower it.";

/// Score predicted complexes against known ones
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Evaluate {
    /// Files of predicted complexes, each scored on its own
    #[arg(required = true)]
    predicted: Vec<PathBuf>,
    /// The known complexes
    #[arg(short, long, value_name = "FILE")]
    reference: PathBuf,
    /// The network, so that complexes that it cannot show do not count as missed
    #[arg(short, long, value_name = "FILE")]
    network: Vec<PathBuf>,
    /// How complexes are prepared and matched [default: network if there is one, else plain]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Protocol::ALL))]
    protocol: Option<Protocol>,
    /// How to print the scores
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: Layout,
    /// Where to write the scores
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct Scored {
    file: String,
    #[serde(flatten)]
    scores: Scores,
}

impl Evaluate {
    pub(crate) fn run(self) -> Result<()> {
        let protocol = self.protocol.unwrap_or(Protocol::default_for(!self.network.is_empty()));
        let files = self.reading.files(&self.network);
        let filtered = files.proteins.is_some() || files.network_options.min_score.is_some();
        ensure!(!filtered || !self.network.is_empty(), "--proteins and --min-score need --network");
        let complexes = self.predicted.iter().chain([&self.reference]);
        let results = self.reading.go.load(&files, complexes, [&self.output], |loader| {
            let network = (!self.network.is_empty()).then(|| loader.network()).transpose()?;
            let names = network.as_ref().map(Network::names);
            let reference = loader.reference(&self.reference, names)?;
            let evaluator = Evaluator::new(&reference, network.as_ref(), protocol)?;
            let score = |path: &PathBuf| {
                let predicted = loader.complexes(path, names.or(Some(reference.names())))?;
                let file = path.display().to_string();
                let scores =
                    evaluator.score(&predicted).map_err(|cause| anyhow!("{file}: {cause}"))?;
                Ok(Scored { file, scores })
            };
            self.predicted.iter().map(score).collect::<Result<Vec<_>>>()
        })?;
        output::write(&self.output, |out| match self.format {
            Layout::Table => table(out, &results),
            Layout::Json => output::json(out, &results),
        })
    }
}

/// One row for each measure, and one column for each file.
fn table(out: &mut dyn Write, results: &[Scored]) -> io::Result<()> {
    let row = |name: &str, cell: &dyn Fn(&Scored) -> String| {
        Vec::from_iter([name.to_owned()].into_iter().chain(results.iter().map(cell)))
    };
    let mut rows = vec![
        row("file", &|result| result.file.clone()),
        row("protocol", &|result| result.scores.protocol.clone()),
        row("predictions", &|result| result.scores.predictions.to_string()),
        row("references", &|result| result.scores.references.to_string()),
    ];
    for (position, (name, _)) in results[0].scores.measures().into_iter().enumerate() {
        rows.push(row(name, &|result| format!("{:.4}", result.scores.measures()[position].1)));
    }
    output::columns(out, &rows)
}
