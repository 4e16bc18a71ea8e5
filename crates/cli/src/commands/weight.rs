use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::ValueEnum;
use coplex::analysis::Weighting;
use coplex::formats::write_edge_list;
use coplex::semsim::Measure;

use crate::inputs::{OtherEvidence, Reading, one_of};
use crate::output;
use crate::terminal::{count, list, note};

const EXAMPLES: &str = "\
Examples:
  coplex weight network.tsv --obo go-basic.obo --gaf sgd.gaf.gz -o weighted.tsv
  coplex weight network.tsv --expression expression.txt --by neighbours=2,expression
  coplex weight BIOGRID-ALL.tab3.zip --taxon 9606 --by given -o human.tsv";

/// Weigh a network's interactions by topology and other evidence, and write it as an edge list
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Weight {
    /// The network; several are merged
    #[arg(required = true)]
    network: Vec<PathBuf>,
    /// The evidence to average, each as NAME or NAME=SHARE: given, neighbours, go, slim, expression
    /// or localization [default: all that there is]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = share)]
    by: Vec<(Kind, f64)>,
    /// The semantic similarity behind `go`
    #[arg(long, value_name = "NAME", default_value = "tcss", ignore_case = true)]
    #[arg(value_parser = one_of(Measure::ALL))]
    measure: Measure,
    /// Keep the interactions that nothing supports, with weight 0
    #[arg(long)]
    keep_zeros: bool,
    /// Where to write the edge list
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    evidence: OtherEvidence,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Given,
    #[value(alias = "neighbors")]
    Neighbours,
    Go,
    Slim,
    Expression,
    #[value(alias = "localisation")]
    Localization,
}

impl Kind {
    fn name(&self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

fn share(text: &str) -> Result<(Kind, f64)> {
    let (name, share) = text.split_once('=').unwrap_or((text, "1"));
    let unknown =
        |_| anyhow!("choose from {}", list(Kind::value_variants().iter().map(Kind::name)));
    Ok((Kind::from_str(name, true).map_err(unknown)?, share.parse()?))
}

impl Weight {
    pub(crate) fn run(self) -> Result<()> {
        let files = self.evidence.add_to(self.reading.files(&self.network));
        let input =
            self.reading.go.load(&files, [], [&self.output], |loader| Ok(loader.input()?))?;
        let mut by = self.by.clone();
        if by.is_empty() {
            let kinds = Kind::value_variants().iter().copied();
            by.extend(kinds.filter(|&k| self.weighting(k).suits(&input)).map(|kind| (kind, 1.0)));
        }
        let shares = Vec::from_iter(by.iter().map(|&(kind, share)| (self.weighting(kind), share)));
        let blend = Weighting::blend(&input, &shares)?;
        let weighted = if self.keep_zeros { blend.network_with_zeros() } else { blend.network() }?;
        ensure!(weighted.edge_count() > 0, "this evidence supports none of the interactions");

        let by = list(by.iter().map(|(kind, share)| format!("{}={share}", kind.name())));
        let dropped = count(input.network.edge_count() - weighted.edge_count(), "interaction");
        note("weights", format!("the mean of {by}; {dropped} of weight 0 dropped"));
        output::write(&self.output, |out| write_edge_list(out, &weighted))
    }

    fn weighting(&self, kind: Kind) -> Weighting {
        match kind {
            Kind::Given => Weighting::Given,
            Kind::Neighbours => Weighting::Neighbours,
            Kind::Go => Weighting::Go(self.measure),
            Kind::Slim => Weighting::Slim,
            Kind::Expression => Weighting::Expression,
            Kind::Localization => Weighting::Localisation,
        }
    }
}
