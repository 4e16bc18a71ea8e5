use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use coplex::formats::write_edge_list;
use coplex::metrics::Scores;
use coplex::prelude::*;
use coplex::rng::DEFAULT_SEED;

use crate::output;

const PLANTED_COMPLEXES: usize = 100;
const NETWORK_FILE: &str = "simulated-network.tsv";
const PLANTED_FILE: &str = "simulated-complexes.txt";

/// Find and score the complexes of a simulated network; needs no files
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  coplex demo\n  coplex demo --save demo")]
pub(crate) struct Demo {
    /// Save the simulated network and its planted complexes in this folder
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// The seed of the simulation
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
}

impl Demo {
    pub(crate) fn run(self) -> Result<()> {
        let planted = Planted::new(PLANTED_COMPLEXES, &mut Rng::new(self.seed));
        if let Some(folder) = &self.save {
            save(&planted, folder)?;
        }
        let input = Input::new(&planted.network);
        let judge = Evaluator::new(&planted.complexes, Some(&planted.network), Protocol::Network)?;
        let attempt = |method: &'static Method| -> Result<_> {
            let found = method.configure(&[])?.detect(&input, &Run::default())?;
            Ok((row(method, &judge.score(&found.complexes)?), found.named(&planted.network)))
        };
        let (recommended, found) = attempt(Method::recommended())?;
        let (random, _) = attempt(Method::find("random")?)?;
        let header = ["  method", "complexes", "matched F", "precision", "recall"];

        output::write("-", |out| {
            let (proteins, edges) = (input.network.protein_count(), input.network.edge_count());
            writeln!(out, "A simulated network of {proteins} proteins and {edges} interactions.")?;
            writeln!(
                out,
                "It hides {PLANTED_COMPLEXES} overlapping complexes among false edges.\n"
            )?;
            writeln!(out, "Three of the complexes that {} finds:", Method::recommended().name())?;
            for members in found.iter().filter(|members| members.len() <= 8).take(3) {
                writeln!(out, "  {}", members.join(" "))?;
            }
            writeln!(
                out,
                "\nScores against the planted complexes (protocol network; 1 is perfect):"
            )?;
            output::columns(out, &[header.map(String::from), recommended, random])?;
            self.suggest(out)
        })
    }

    fn suggest(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\nTo do the same step by step:")?;
        match self.save.as_deref().map(Path::to_string_lossy) {
            Some(folder) => writeln!(out, "  cd '{}'", folder.replace('\'', r"'\''"))?,
            None => writeln!(out, "  coplex demo --save demo\n  cd demo")?,
        }
        writeln!(out, "  coplex detect {NETWORK_FILE} -o found.txt --report found.html")?;
        writeln!(
            out,
            "  coplex evaluate found.txt --reference {PLANTED_FILE} --network {NETWORK_FILE}"
        )?;
        writeln!(out, "\n`coplex methods` lists the methods, and `coplex data list` real networks.")
    }
}

fn row(method: &Method, scores: &Scores) -> [String; 5] {
    let [matched_f, precision, recall] =
        [scores.matched_f, scores.precision, scores.recall].map(|score| format!("{score:.3}"));
    [format!("  {}", method.name()), scores.predictions.to_string(), matched_f, precision, recall]
}

fn save(planted: &Planted, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(|cause| anyhow!("{}: {cause}", folder.display()))?;
    output::write(folder.join(NETWORK_FILE), |out| write_edge_list(out, &planted.network))?;
    output::write(folder.join(PLANTED_FILE), |out| write_complexes(out, &planted.complexes))
}
