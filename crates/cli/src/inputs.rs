//! The groups of options by which subcommands take their files.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use coplex::analysis::{Files, Loader};
use coplex::formats::{Channel, Column, Identifier, NetworkFormat, Separator, Taxon, Weights};
use coplex::go::{Aspect, Evidence, Filter};

use crate::{output, terminal};

/// A parser of one of a library's named choices, which help and completions can list.
pub(crate) fn one_of<T>(all: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: Copy + ToString + Send + Sync,
{
    PossibleValuesParser::new(all.iter().map(T::to_string)).try_map(|word| {
        let found = all.iter().find(|choice| choice.to_string().eq_ignore_ascii_case(&word));
        found.copied().ok_or("unknown choice")
    })
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the network")]
pub(crate) struct Reading {
    /// The format, if it is not to be recognised
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(NetworkFormat::ALL))]
    network_format: Option<NetworkFormat>,
    /// The separator, if it is not to be recognised
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Separator::ALL))]
    separator: Option<Separator>,
    /// Whether the first row is a header, if that is not to be recognised
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new())]
    #[arg(hide_possible_values = true)]
    header: Option<bool>,
    /// The two columns of proteins, by heading or by number from 1
    #[arg(long, value_name = "A,B", value_parser = two_columns)]
    columns: Option<[Column; 2]>,
    /// The column of weights, or `none` to ignore weights
    #[arg(long, value_name = "COLUMN", default_value = "auto")]
    weights: Weights,
    /// Drop interactions that score less; for STRING, 0.7 and 700 mean the same
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true)]
    min_score: Option<f64>,
    /// STRING channels to combine, in place of the file's own score
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Channel::ALL))]
    channels: Vec<Channel>,
    /// The species to keep: an NCBI taxon, `commonest` or `all`
    #[arg(long, default_value = "commonest")]
    taxon: Taxon,
    /// Also keep genetic and other interactions that are not physical
    #[arg(long)]
    keep_non_physical: bool,
    /// The names to take from BioGRID, MITAB, CORUM and CYC2008
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = one_of(Identifier::ALL))]
    identifier: Option<Identifier>,
    /// Keep only the proteins that this file lists
    #[arg(long, value_name = "FILE")]
    proteins: Option<PathBuf>,
    /// Other names of proteins: STRING's protein.info or protein.aliases, or two columns of ids and
    /// the names to use; may be repeated
    #[arg(long, value_name = "FILE", help_heading = GO_HEADING)]
    names: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) go: Go,
}

const GO_HEADING: &str = "Annotations and names";

#[derive(clap::Args)]
#[command(next_help_heading = GO_HEADING)]
pub(crate) struct Go {
    /// The Gene Ontology, such as go-basic.obo
    #[arg(long, value_name = "FILE", requires = "gaf")]
    obo: Option<PathBuf>,
    /// GO annotations: a GAF, or rows of a protein and a term; its synonyms also map names
    #[arg(long, value_name = "FILE")]
    gaf: Option<PathBuf>,
    /// Fail on one damaged row of annotations, instead of skipping up to 1% of them
    #[arg(long)]
    strict_annotations: bool,
    /// List the unmapped and ambiguous names in this file
    #[arg(long, value_name = "FILE")]
    pub(crate) unmapped: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Other evidence")]
pub(crate) struct OtherEvidence {
    /// GO-slim terms, such as SGD's go_slim_mapping.tab
    #[arg(long, value_name = "FILE")]
    go_slim: Option<PathBuf>,
    /// Gene expression: a name and its values on each line
    #[arg(long, value_name = "FILE")]
    expression: Option<PathBuf>,
    /// Subcellular compartments: a name and a compartment on each line
    #[arg(long, alias = "localisation", value_name = "FILE")]
    localization: Option<PathBuf>,
}

fn two_columns(text: &str) -> Result<[Column; 2]> {
    let columns = text.split(',').map(|word| word.trim().parse()).collect::<Result<Vec<_>, _>>()?;
    columns.try_into().map_err(|_| anyhow::anyhow!("name two columns, as in 1,2"))
}

impl Reading {
    pub(crate) fn files(&self, networks: &[PathBuf]) -> Files {
        let mut files = self.go.files();
        files.networks = networks.to_vec();
        files.proteins = self.proteins.clone();
        files.names = self.names.clone();
        let options = &mut files.network_options;
        options.format = self.network_format;
        options.separator = self.separator;
        options.header = self.header;
        options.columns = self.columns.clone();
        options.weights = self.weights.clone();
        options.min_score = self.min_score;
        options.channels = self.channels.clone();
        options.taxon = self.taxon;
        options.keep_non_physical = self.keep_non_physical;
        options.identifier = self.identifier;
        files
    }
}

impl OtherEvidence {
    pub(crate) fn add_to(&self, mut files: Files) -> Files {
        files.slim = self.go_slim.clone();
        files.expression = self.expression.clone();
        files.localisation = self.localization.clone();
        files
    }
}

impl Go {
    pub(crate) fn files(&self) -> Files {
        let mut files = Files::default();
        files.obo = self.obo.clone();
        files.gaf = self.gaf.clone();
        files.strict_annotations = self.strict_annotations;
        files
    }

    /// Checks the outputs, reads the inputs with `read`, and only then prints what became of them,
    /// so that a failure is one line.
    pub(crate) fn load<'a, T>(
        &'a self,
        files: &'a Files,
        other_inputs: impl IntoIterator<Item = &'a PathBuf>,
        outputs: impl IntoIterator<Item = &'a PathBuf>,
        read: impl FnOnce(&mut Loader) -> Result<T>,
    ) -> Result<T> {
        let inputs = other_inputs.into_iter().map(PathBuf::as_path);
        let inputs = inputs.chain(files.paths().map(|(_, path)| path));
        output::check(outputs.into_iter().chain(&self.unmapped), inputs)?;

        let spinner = terminal::spinner("reading");
        let mut loader = Loader::new(files)?;
        let loaded = read(&mut loader)?;
        drop(spinner);
        for note in loader.log().notes() {
            match note.is_warning {
                true => terminal::warn(&note.text),
                false => terminal::note(note.topic, &note.text),
            }
        }
        if let Some(path) = &self.unmapped {
            output::write(path, |out| loader.log().write_unmapped(out))?;
        }
        Ok(loaded)
    }
}

pub(crate) fn filter(aspects: &[Aspect], without: &[Evidence]) -> Filter {
    Filter::default().aspects(aspects.iter().copied()).without(without.iter().copied())
}
