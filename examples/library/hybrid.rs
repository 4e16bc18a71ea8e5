//! A method that no paper tried: TOMOC's edge encoding and refinement, with a Gene Ontology
//! objective, under NSGA-II. It downloads yeast data on first use.

use coplex::datasets::{Cache, Downloader};
use coplex::detectors::Detection;
use coplex::encodings::EdgeLinks;
use coplex::go::{Annotations, Aspect, Filter, Ontology};
use coplex::moea::{Nsga2, UniformCrossover};
use coplex::objectives::{Coherence, Conductance, Mean};
use coplex::operators::{Sor, SorRules};
use coplex::prelude::*;
use coplex::semsim::{ProteinSimilarity, Settings};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let data = Cache::from_env()?.with_downloads(Downloader::from_env());
    let network = &data.network("yeast-d1")?;
    let ontology = Ontology::read(data.open("go-2019")?)?;
    let annotations = Annotations::read(data.open("sgd-2017")?, Some(&ontology))?;
    let processes = Filter::default().aspects([Aspect::BiologicalProcess]);
    let wang = ProteinSimilarity::new(
        &annotations,
        network.names().iter(),
        &processes,
        &Settings::default(),
    )?
    .matrix()?;

    let links = &EdgeLinks::new(network);
    let found = Detection::new(network, links)
        .refined_by(Sor::new(network, SorRules::default()))
        .objective("conductance", Mean(Conductance))
        .objective("coherence", Coherence(&wang))
        .solve(&Nsga2::default().wire(links, UniformCrossover::default(), ()), &Run::default())?;

    let judge = Evaluator::new(&data.complexes("complex-d1")?, Some(network), Protocol::Network)?;
    let scores = judge.score(&found.complexes)?;
    println!(
        "{} complexes, matched F {:.3} ({} protocol)",
        scores.predictions, scores.matched_f, scores.protocol
    );
    Ok(())
}
