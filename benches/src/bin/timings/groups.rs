//! The jobs and their targets, in groups that each print their tables.

mod commands;
mod every_method;
mod libraries;
mod methods;
mod scale;

use anyhow::Result;

use crate::session::Session;
use crate::table::Printer;

type Group = fn(&Session, &mut Printer) -> Result<()>;

/// The name, description and code of each group, in the order of running.
pub(crate) const GROUPS: [(&str, &str, Group); 10] = [
    ("papers", "The five papers' methods", methods::papers),
    ("heuristics", "consensus, MCL and ClusterONE beside mcl", methods::heuristics),
    ("go", "Loading, similarity and enrichment beside go3 and goatools", libraries::gene_ontology),
    ("zdt1", "The engines beside pygmo and pymoo", libraries::zdt1),
    ("commands", "Each subcommand, and STRING to a report", commands::commands),
    ("large", "A generated network of 5 million edges", scale::large),
    ("limits", "Files past the stated limits", scale::limits),
    ("human", "Every method on BioPlex", every_method::human),
    ("degenerate", "Every method on stars, cliques and the like", every_method::degenerate),
    ("untuned", "Every method on hub-heavy, dense and large networks", every_method::untuned),
];

/// The flags for the yeast ontology and annotations, as they are downloaded.
fn yeast_go(session: &Session) -> Result<Vec<String>> {
    flags(session, &[("--obo", "go-basic.obo.gz"), ("--gaf", "sgd.gaf.gz")])
}

/// The flags for yeast GO slim, expression and localisation.
fn yeast_tables(session: &Session) -> Result<Vec<String>> {
    let files = [
        ("--go-slim", "go-slim-mapping.tab.gz"),
        ("--expression", "gene-expression.txt.gz"),
        ("--localization", "subcellular-localization.txt.gz"),
    ];
    flags(session, &files)
}

fn flags(session: &Session, files: &[(&str, &str)]) -> Result<Vec<String>> {
    files.iter().map(|(flag, name)| Ok(format!("{flag}={}", session.data(name)?))).collect()
}

fn with<'a>(arguments: &[&'a str], flags: &'a [String]) -> Vec<&'a str> {
    arguments.iter().copied().chain(flags.iter().map(String::as_str)).collect()
}

fn detect<'a>(method: &'a str, network: &'a str, flags: &'a [String]) -> Vec<&'a str> {
    with(&["detect", network, "--method", method], flags)
}

const STRING: &str = "4932.protein.physical.links.v12.0.txt.gz";

/// What ClusterONE finds in the Collins network.
fn collins_complexes(session: &Session) -> Result<String> {
    session.made("complexes.txt", &["clusterone", &session.data("collins.tsv")?])
}

/// The first proteins of DIP, by name, that have a biological process.
fn annotated_proteins(session: &Session, count: &str) -> Result<String> {
    let (obo, gaf) = (session.unpacked("go-basic.obo")?, session.unpacked("sgd.gaf")?);
    let task = ["annotated", count, &obo, &gaf, &session.data("dip-ima.tsv")?];
    session.made(&format!("proteins-{count}.txt"), &task)
}
