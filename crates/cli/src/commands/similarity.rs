use std::path::PathBuf;

use anyhow::{Context, Result};
use coplex::analysis::{ProteinPairs, SimilarityTable};
use coplex::formats::{read_pairs, read_proteins};
use coplex::go::{Aspect, Evidence};
use coplex::semsim::{Combiner, Measure, Settings};

use crate::inputs::{Go, filter, one_of};
use crate::output;
use crate::terminal::{list, note};

const EXAMPLES: &str = "\
Examples:
  coplex similarity --obo go-basic.obo --gaf sgd.gaf.gz --pairs network.tsv
  coplex similarity --obo go-basic.obo --gaf sgd.gaf.gz --measure lin --aspect mf --proteins list.txt

A pair in which a protein has no term of the aspect has the value NA.";

/// Compute the GO semantic similarity of pairs of proteins
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("gaf", |gaf| gaf.required(true)))]
#[command(group(clap::ArgGroup::new("which").required(true).args(["pairs", "proteins"])))]
pub(crate) struct Similarity {
    /// Compare these pairs, two names on each line
    #[arg(long, value_name = "FILE")]
    pairs: Option<PathBuf>,
    /// Compare all pairs of these proteins, one name on each line
    #[arg(long, value_name = "FILE")]
    proteins: Option<PathBuf>,
    /// The measure
    #[arg(long, value_name = "NAME", default_value = "wang", ignore_case = true)]
    #[arg(value_parser = one_of(Measure::ALL))]
    measure: Measure,
    /// How the similarities of two proteins' terms become one [default: max for tcss, else bma]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Combiner::ALL))]
    combiner: Option<Combiner>,
    /// The aspect: bp, mf or cc; the terms of several are pooled
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "bp")]
    aspect: Vec<Aspect>,
    /// Evidence codes to leave out, such as IEA,IPI
    #[arg(long, value_name = "CODES", value_delimiter = ',')]
    without_evidence: Vec<Evidence>,
    /// Where to write the table
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    go: Go,
}

impl Similarity {
    pub(crate) fn run(self) -> Result<()> {
        let mut settings = Settings::new(self.measure);
        settings.combiner = self.combiner;
        let filter = filter(&self.aspect, &self.without_evidence);
        let (files, lists) = (self.go.files(), self.pairs.iter().chain(&self.proteins));
        let (proteins, table) = self.go.load(&files, lists, [&self.output], |loader| {
            let pairs = self.read_pairs()?;
            let go = loader.annotations_of(pairs.names())?.context("pass --gaf")?;
            Ok((pairs.names().len(), SimilarityTable::new(pairs, &go, &filter, &settings)?))
        })?;
        let (measure, aspects, annotated) = (self.measure, list(&self.aspect), table.annotated());
        note(
            "measure",
            format!("{measure} in {aspects}; {annotated} of {proteins} proteins have terms"),
        );
        output::write(&self.output, |out| table.write(out))
    }

    fn read_pairs(&self) -> Result<ProteinPairs> {
        if let Some(path) = &self.pairs {
            return Ok(ProteinPairs::listed(&read_pairs(path)?));
        }
        let path = self.proteins.as_ref().context("pass --pairs or --proteins")?;
        Ok(ProteinPairs::among(&read_proteins(path)?))
    }
}
