use std::path::PathBuf;

/// The command line of every paper's example.
#[derive(Debug, clap::Parser)]
pub(crate) struct Arguments {
    /// Use the paper's number of runs, and every network and setting
    #[arg(long)]
    pub(crate) full: bool,
    /// Run each stochastic method N times, with the seeds 1 to N
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=100))]
    pub(crate) runs: Option<u16>,
    /// Print only these tables, separated by commas
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub(crate) tables: Vec<String>,
    /// Use only these of each table's networks, separated by commas
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub(crate) networks: Vec<String>,
    /// The Gene Ontology, in place of the dataset go-2019
    #[arg(long, value_name = "FILE")]
    pub(crate) obo: Option<PathBuf>,
    /// Yeast's GO annotations, in place of the dataset sgd-2017
    #[arg(long, value_name = "FILE")]
    pub(crate) gaf: Option<PathBuf>,
    /// The folder for figures
    #[arg(long, value_name = "FOLDER", default_value = "target/figures")]
    pub(crate) out: PathBuf,
}
