//! Weighing edges, finding complexes and scoring them.

use coplex::detectors::Source;
use coplex::evidence::{Blend, CommonNeighbours};
use coplex::go::Filter;
use coplex::heuristics::leiden::Leiden;
use coplex::heuristics::{ClusterOne, Mcl};
use coplex::metrics::{EnrichmentOptions, enrichment};
use coplex::prelude::*;
use criterion::Criterion;

use crate::{Study, time};

pub(crate) fn evidence(c: &mut Criterion, Study { network, .. }: &Study) {
    time(c, "evidence/common_neighbours", || {
        Blend::new(network).with(&CommonNeighbours::new(network)).network().unwrap()
    });
    time(c, "evidence/affinities", || Input::new(network).affinities().unwrap());
}

pub(crate) fn heuristics(c: &mut Criterion, Study { network, .. }: &Study) {
    time(c, "heuristics/mcl", || Mcl::default().find(network).unwrap());
    time(c, "heuristics/clusterone", || ClusterOne::default().find(network).unwrap());
    time(c, "heuristics/leiden", || Leiden::default().find(network, 1).unwrap());
}

/// Every method that needs at most GO, with its defaults, but searching for only five steps.
pub(crate) fn detectors(c: &mut Criterion, Study { network, annotations, .. }: &Study) {
    let mut input = Input::new(network);
    input.annotations = Some(annotations.clone());
    let is_go = |source: &Source| matches!(source, Source::Ontology | Source::Annotations);
    for method in Method::all().iter().filter(|method| method.needs().iter().all(is_go)) {
        let steps = ["search.generations=5", "search.iterations=5", "generations=5"];
        let shortened =
            steps.iter().find_map(|steps| method.configure(&[steps.parse().ok()?]).ok());
        let detector = shortened.unwrap_or_else(|| method.configure(&[]).unwrap());
        let name = format!("detectors/{}", method.name());
        time(c, &name, || detector.detect(&input, &Run::default()).unwrap());
    }
}

pub(crate) fn metrics(c: &mut Criterion, study: &Study) {
    let Study { network, reference, complexes, annotations } = study;
    let evaluator = Evaluator::new(reference, Some(network), Protocol::Network).unwrap();
    let predicted = ClusterOne::default().find(network).unwrap();
    time(c, "metrics/score", || evaluator.score(&predicted).unwrap());
    let terms = annotations.protein_terms(network.names().iter(), &Filter::default()).unwrap();
    time(c, "metrics/enrichment", || {
        enrichment(complexes, annotations.ontology(), &terms, &EnrichmentOptions::default())
            .unwrap()
    });
}
