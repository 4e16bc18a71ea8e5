//! What this program does as its own child: making inputs, and timing library calls.
//!
//! A child's peak memory starts from its parent's, so the parent must never hold anything large.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, bail};
use coplex::formats::{open, read_proteins, write_edge_list};
use coplex::go::{Annotations, Aspect, Filter, Gene, Ontology};
use coplex::heuristics::ClusterOne;
use coplex::metrics::{Background, EnrichmentOptions, enrichment};
use coplex::prelude::*;
use coplex::semsim::{ProteinSimilarity, Settings};
use coplex_benches as generated;
use cpu_time::ProcessTime;
use flate2::write::GzEncoder;

/// The first argument of such a child.
pub(crate) const FLAG: &str = "--task";

pub(crate) fn run(task: &[&str]) -> Result<()> {
    match *task {
        ["load", obo, gaf] => drop(load(obo, gaf)?),
        ["wang", obo, gaf, proteins] => {
            let (annotations, names) = (load(obo, gaf)?, read_proteins(proteins)?);
            timed("wang", || {
                ProteinSimilarity::new(&annotations, &names, &process(), &Settings::default())?
                    .matrix()
            })?;
        }
        ["enrichment", obo, gaf, network, complexes] => {
            let (annotations, network) = (load(obo, gaf)?, read_network(network)?);
            let complexes = read_complexes(complexes)?.cut_to(network.names());
            // Like go3, test every term that a member has against the whole network.
            let mut options = EnrichmentOptions::default();
            options.background = Background::All;
            (options.min_annotated, options.min_hits, options.min_term_size) = (1, 1, 1);
            timed("enrichment", || -> Result<_> {
                let terms =
                    annotations.protein_terms(network.names().iter(), &Filter::default())?;
                Ok(enrichment(&complexes, annotations.ontology(), &terms, &options)?)
            })?;
        }
        ["nsga2"] => drop(timed("nsga2", || generated::zdt1_nsga2(1))?),
        ["moead"] => drop(timed("moead", || generated::zdt1_moead(1))?),
        ["read", network] => drop(timed("read", || read_network(network))?),
        _ => {
            let mut out = BufWriter::new(io::stdout().lock());
            make(task, &mut out)?;
            out.flush()?;
        }
    }
    Ok(())
}

fn timed<T, E>(step: &str, call: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    let start = ProcessTime::now();
    let value = black_box(call()?);
    println!("{step}\t{}", start.elapsed().as_secs_f64());
    Ok(value)
}

fn load(obo: &str, gaf: &str) -> Result<Annotations> {
    let ontology = timed("obo", || anyhow::Ok(Ontology::read(open(obo)?)?))?;
    timed("gaf", || Ok(Annotations::read(open(gaf)?, Some(&ontology))?))
}

fn process() -> Filter {
    Filter::default().aspects([Aspect::BiologicalProcess])
}

fn make(task: &[&str], out: &mut impl Write) -> Result<()> {
    let proteins = || (0..=20_000).map(generated::protein);
    match *task {
        ["unpack", path] => drop(io::copy(&mut open(path)?, out)?),
        ["edge-list", path] => write_edge_list(out, &read_network(path)?)?,
        ["clusterone", path] => {
            let network = read_network(path)?;
            let complexes = ClusterOne::default().find(&network)?;
            write_complexes(out, &Catalogue::new(network.names(), complexes))?;
        }
        ["annotated", count, obo, gaf, network] => {
            let annotations = Annotations::read(open(gaf)?, Some(&Ontology::read(open(obo)?)?))?;
            let network = read_network(network)?;
            let terms = annotations.protein_terms(network.names().iter(), &process())?;
            // go3 is given symbols, which are found from a gene's systematic name.
            let systematic: BTreeSet<_> =
                annotations.genes().iter().filter_map(Gene::systematic_name).collect();
            let named = network
                .names()
                .iter()
                .zip(terms.iter())
                .filter(|(name, _)| systematic.contains(name));
            for (name, _) in named.filter(|(_, terms)| !terms.is_empty()).take(count.parse()?) {
                writeln!(out, "{name}")?;
            }
        }
        ["large", edges] => {
            write!(out, "{}", generated::edge_list(generated::large_network(edges.parse()?), ""))?;
        }
        ["degenerate", shape] => {
            let found = generated::DEGENERATE.into_iter().find(|&(name, _)| name == shape);
            write!(out, "{}", found.context("no such shape")?.1())?;
        }
        ["ontology"] => write!(out, "{}", generated::ontology())?,
        ["annotations"] => write!(out, "{}", generated::annotations(proteins()))?,
        ["expression"] => write!(out, "{}", generated::expression(proteins()))?,
        ["bomb", text] => {
            let mut member = GzEncoder::new(Vec::new(), flate2::Compression::best());
            member.write_all(text.repeat((1 << 22) / text.len()).as_bytes())?;
            // Gzip members may follow one another, and these unpack to 40 GB.
            out.write_all(&member.finish()?.repeat(10_000))?;
        }
        _ => bail!("no such task: {task:?}"),
    }
    Ok(())
}
