use std::fmt;
use std::str::FromStr;

use coplex_ppi_graph::Names;

use crate::choice::choice;
use crate::{FormatError, Identifier, Separator, Taxon};

choice! {
    /// A format of network files.
    NetworkFormat {
        /// Two proteins and perhaps a weight in each row.
        EdgeList = "edge-list",
        /// STRING's `protein.links` and `protein.physical.links`, with or without channels.
        String = "string",
        /// BioGRID TAB 3.0.
        Biogrid = "biogrid",
        /// PSI-MITAB 2.5 to 2.8.
        Mitab = "mitab",
        /// Cytoscape's simple interaction format.
        Sif = "sif",
    }
}

choice! {
    /// One of STRING's kinds of evidence, with what was transferred from other species.
    Channel {
        /// Closeness on the chromosome.
        Neighbourhood = "neighborhood",
        /// Gene fusions.
        Fusion = "fusion",
        /// Presence in the same genomes.
        Cooccurrence = "cooccurrence",
        /// Similar expression.
        Coexpression = "coexpression",
        /// Laboratory assays.
        Experiments = "experiments",
        /// Curated complexes and pathways.
        Database = "database",
        /// Mentions in the same texts.
        TextMining = "textmining",
    }
}

/// A column of an edge list. Digits are parsed as a number, and anything else as a name.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// Its position, from 1.
    Number(usize),
    /// Its heading, in any letter case.
    Name(String),
}

impl FromStr for Column {
    type Err = std::convert::Infallible;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        Ok(word.parse().map_or_else(|_| Self::Name(word.into()), Self::Number))
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(name) => write!(f, "{name:?}"),
        }
    }
}

/// Where a network's weights come from. It is parsed from `auto`, `none` or a [`Column`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Weights {
    /// The format's confidence, or an edge list's one evident column of weights.
    #[default]
    Auto,
    /// Every edge has weight 1. A score cutoff still applies.
    None,
    /// This column of an edge list.
    Column(Column),
}

impl FromStr for Weights {
    type Err = std::convert::Infallible;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match word {
            "auto" => Ok(Self::Auto),
            "none" => Ok(Self::None),
            column => column.parse().map(Self::Column),
        }
    }
}

/// How to read a network. By default the layout is recognised, and the physical interactions
/// between proteins of one species are kept, whatever their score.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct NetworkOptions {
    /// The format, if it is not to be recognised.
    pub format: Option<NetworkFormat>,
    /// The separator, if it is not to be recognised.
    pub separator: Option<Separator>,
    /// Whether an edge list's first row is a header, if that is not to be recognised.
    pub header: Option<bool>,
    /// The two columns of proteins in an edge list, if they are not to be recognised.
    pub columns: Option<[Column; 2]>,
    /// Where weights come from.
    pub weights: Weights,
    /// The lowest score that is kept. For STRING, 0.7 and 700 mean the same.
    pub min_score: Option<f64>,
    /// STRING channels to combine into a score. If there is none, the file's own is used.
    pub channels: Vec<Channel>,
    /// The species to keep.
    pub taxon: Taxon,
    /// Whether to keep genetic and other interactions that are not physical.
    pub keep_non_physical: bool,
    /// The names to take from BioGRID and MITAB files. By default they are BioGRID's systematic
    /// names for baker's yeast and its symbols otherwise, and MITAB's UniProt accessions.
    pub identifier: Option<Identifier>,
    /// The only proteins to keep, matched as by [`Names::align`].
    pub proteins: Option<Names>,
}

impl NetworkOptions {
    pub(super) fn validate(&self) -> Result<(), FormatError> {
        match self.min_score {
            Some(score) if !(0.0..f64::INFINITY).contains(&score) => Err(FormatError::Options(
                format!("the score cutoff {score} is not a number from 0 up"),
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn chosen_columns(&self) -> impl Iterator<Item = &Column> + Clone {
        let weight = if let Weights::Column(column) = &self.weights { Some(column) } else { None };
        self.columns.iter().flatten().chain(weight)
    }
}
