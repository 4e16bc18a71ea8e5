use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use coplex::analysis::Inspection;
use coplex::formats::ReadReport;
use coplex::metrics::Summary;
use serde_json::{Value, json};

use crate::inputs::{OtherEvidence, Reading};
use crate::output::{self, Layout};

const EXAMPLES: &str = "\
Examples:
  coplex inspect network.tsv
  coplex inspect links.txt.gz --min-score 700 --gaf sgd.gaf.gz --reference known.txt --unmapped missing.tsv";

/// Describe a network, and how well annotations and a reference cover it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Inspect {
    /// The network; several are merged
    #[arg(required = true)]
    network: Vec<PathBuf>,
    /// Known complexes
    #[arg(short, long, value_name = "FILE")]
    reference: Option<PathBuf>,
    /// How to print the description
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: Layout,
    /// Where to write it
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    evidence: OtherEvidence,
}

impl Inspect {
    pub(crate) fn run(self) -> Result<()> {
        let files = self.evidence.add_to(self.reading.files(&self.network));
        let (seen, rows) =
            self.reading.go.load(&files, &self.reference, [&self.output], |loader| {
                let input = loader.input()?;
                let names = Some(input.network.names());
                let known = self
                    .reference
                    .as_ref()
                    .map(|path| loader.reference(path, names))
                    .transpose()?;
                let seen =
                    Inspection::new(&input.network, input.annotations.as_ref(), known.as_ref())?;
                Ok((seen, loader.log().network_rows().clone()))
            })?;
        output::write(&self.output, |out| match self.format {
            Layout::Table => table(out, &seen, &rows),
            Layout::Json => {
                let dropped =
                    Value::from_iter(rows.dropped.iter().map(|(why, &n)| (why.to_string(), n)));
                let mut document = json!(seen);
                document["rows"] =
                    json!({"read": rows.rows, "kept": rows.kept, "dropped": dropped});
                output::json(out, &document)
            }
        })
    }
}

fn table(out: &mut dyn Write, seen: &Inspection, rows: &ReadReport) -> io::Result<()> {
    let share =
        |part: usize| format!("{part} ({:.1}%)", 100.0 * part as f64 / seen.proteins as f64);
    let annotated = seen.annotated.map(|with| {
        let [any, bp, mf, cc] = [with.any, with.bp, with.mf, with.cc].map(share);
        format!("{any}: bp {bp}, mf {mf}, cc {cc}")
    });
    let findable = seen.reference.map(|known| {
        format!("{} of {} have 3 or more proteins here", known.findable, known.complexes)
    });
    let lines = [
        ("rows", Some(rows.to_string())),
        ("proteins", Some(seen.proteins.to_string())),
        ("interactions", Some(seen.interactions.to_string())),
        ("components", Some(seen.components.to_string())),
        ("largest component", Some(share(seen.largest_component))),
        ("degrees", seen.degrees.as_ref().map(spread)),
        ("largest hub", seen.hub.as_ref().map(|name| name.escape_debug().to_string())),
        ("weights", Some(seen.weights.as_ref().map_or("none".to_owned(), spread))),
        ("with GO terms", annotated),
        ("in known complexes", seen.reference.map(|known| share(known.proteins))),
        ("known complexes", findable),
    ];
    let lines = lines.into_iter().filter_map(|(name, text)| Some([name.to_owned(), text?]));
    output::columns(out, &Vec::from_iter(lines))
}

fn spread(Summary { min, max, median, mean, .. }: &Summary) -> String {
    let [min, max, median, mean] = [min, max, median, mean].map(|&value| output::short(value));
    format!("{min} to {max}, median {median}, mean {mean}")
}
