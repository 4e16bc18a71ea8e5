//! The crates that a search calls in its inner loop.

use coplex::encodings::{DiceDistance, EdgeLinks, Encoding, Locus, NearestNeighbour, Tour};
use coplex::graph::{Gauge, Hops};
use coplex::moea::indicator::hypervolume;
use coplex::moea::{Context, Mutation, Sampler};
use coplex::objectives::{FivePartFitness, IcsInter, Objective, Sum, TriangleLoss};
use coplex::operators::{FsPto, LocalSearch, Migration, Sor, SorRules};
use coplex::prelude::*;
use criterion::Criterion;

use crate::{Study, time};

fn sampled(sampler: &impl Sampler<Vec<u32>>) -> Vec<u32> {
    let mut genome = Vec::new();
    sampler.sample(0, &mut genome, &mut Context::new(1));
    genome
}

pub(crate) fn rng(c: &mut Criterion, _: &Study) {
    let (mut rng, mut items) = (Rng::new(1), Vec::from_iter(0..10_000));
    time(c, "rng/below", || rng.below(items.len()));
    time(c, "rng/shuffle", || rng.shuffle(&mut items));
}

pub(crate) fn ppi_graph(c: &mut Criterion, Study { network, complexes, .. }: &Study) {
    let edges = Vec::from_iter(network.edges().iter().map(|e| e.map(|p| network.names().name(p))));
    time(c, "ppi-graph/from_edges", || Network::from_edges(edges.iter().map(|&[a, b]| (a, b))));
    let mut gauge = Gauge::default();
    time(c, "ppi-graph/stats", || {
        complexes.iter().map(|members| gauge.stats(network, members).inner_edges).sum::<usize>()
    });
    time(c, "ppi-graph/hops", || Hops::new(network).unwrap());
    time(c, "ppi-graph/rewired", || network.rewired(&mut Rng::new(1)));
}

pub(crate) fn moea(c: &mut Criterion, _: &Study) {
    time(c, "moea/nsga2", || coplex_benches::zdt1_nsga2(1).unwrap());
    time(c, "moea/moead", || coplex_benches::zdt1_moead(1).unwrap());
    let mut rng = Rng::new(1);
    let on_a_plane = |(x, y): (f64, f64)| [x, y, 2.0 - x - y];
    let front = Vec::from_iter((0..200).map(|_| on_a_plane((rng.unit(), rng.unit()))));
    time(c, "moea/hypervolume", || hypervolume(&front, &[2.0; 3]));
}

pub(crate) fn encodings(c: &mut Criterion, Study { network, .. }: &Study) {
    fn decode<E: Encoding>(c: &mut Criterion, name: &str, encoding: &E, genome: &E::Genome) {
        let (mut out, mut cx) = (ComplexSet::default(), Context::new(1));
        time(c, name, || encoding.decode(genome, &mut out, &mut cx.scratch));
    }
    let (edges, locus) = (EdgeLinks::new(network), Locus::new(network));
    decode(c, "encodings/edge_links", &edges, &sampled(&edges));
    decode(c, "encodings/locus", &locus, &sampled(&locus));
    let distance = DiceDistance::new(network).unwrap();
    decode(
        c,
        "encodings/tour",
        &Tour::new(&distance, 0.65),
        &sampled(&NearestNeighbour(&distance)),
    );
}

pub(crate) fn objectives(c: &mut Criterion, Study { network, complexes, .. }: &Study) {
    time(c, "objectives/triangle_loss", || TriangleLoss.score(network, complexes));
    time(c, "objectives/five_part_fitness", || Sum(FivePartFitness).score(network, complexes));
    time(c, "objectives/ics_inter", || IcsInter.score(network, complexes));
}

pub(crate) fn operators(c: &mut Criterion, Study { network, complexes, .. }: &Study) {
    fn mutate<G: Clone>(c: &mut Criterion, name: &str, mutation: impl Mutation<G>, start: &G) {
        let (mut target, mut cx) = (start.clone(), Context::new(1));
        time(c, name, || {
            target.clone_from(start);
            mutation.mutate(&mut target, &mut cx);
        });
    }
    mutate(c, "operators/sor", Sor::new(network, SorRules::default()), complexes);
    mutate(c, "operators/local_search", LocalSearch::new(network, FivePartFitness, 20), complexes);
    let genome = sampled(&Locus::new(network));
    mutate(c, "operators/fs_pto", FsPto::new(network, 0.2), &genome);
    mutate(c, "operators/migration", Migration::new(network, 0.2), &genome);
}
