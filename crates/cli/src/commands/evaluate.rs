use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use coplex::metrics::Scores;
use coplex::prelude::*;
use serde::Serialize;

use crate::{inputs, output};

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
    network: Option<PathBuf>,
    /// How complexes are prepared and matched: plain, restricted, stripped, covered, ima, mp-ahsa
    /// or network [default: network if there is one, else plain]
    #[arg(long, value_name = "NAME")]
    protocol: Option<String>,
    /// How to print the scores
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Where to write the scores
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Table,
    Json,
}

#[derive(Serialize)]
struct Scored {
    file: String,
    #[serde(flatten)]
    scores: Scores,
}

impl Evaluate {
    pub(crate) fn run(self) -> Result<()> {
        let protocol = match &self.protocol {
            Some(name) => name.parse()?,
            None => Protocol::default_for(self.network.is_some()),
        };
        let files = self.predicted.iter().chain(&self.network).chain([&self.reference]);
        output::check([&self.output], files.map(PathBuf::as_path))?;
        let reference = read_complexes(&self.reference)?;
        let network = self.network.as_deref().map(inputs::network).transpose()?;
        let evaluator = Evaluator::new(&reference, network.as_ref(), protocol)?;

        let mut results = Vec::new();
        for path in &self.predicted {
            let file = path.display().to_string();
            let scores = evaluator.score(&read_complexes(path)?);
            results.push(Scored { scores: scores.map_err(|e| anyhow!("{file}: {e}"))?, file });
        }
        output::write(&self.output, |out| match self.format {
            Format::Table => table(out, &results),
            Format::Json => output::json(out, &results),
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
