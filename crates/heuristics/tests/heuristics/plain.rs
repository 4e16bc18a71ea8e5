//! The fast methods against slow ones written straight from their definitions.

use std::cmp::Reverse;

use coplex_heuristics::{Cmc, GccV, Ipca, Mcl};
use coplex_ppi_graph::{ComplexSet, Gauge, Network, Protein, shared_members};
use coplex_testkit::networks;
use proptest::prelude::*;

use crate::with;

fn tidy(mut complexes: ComplexSet, min_size: usize) -> ComplexSet {
    complexes.retain(|members| members.len() >= min_size);
    complexes.dedup();
    complexes.sort();
    complexes
}

/// Dense matrices in double precision, without pruning.
fn mcl(network: &Network, inflation: f64) -> ComplexSet {
    let count = network.protein_count();
    let scaled = |column: Vec<f64>| {
        let total: f64 = column.iter().sum();
        column.into_iter().map(|share| share / total).collect::<Vec<_>>()
    };
    let first_step = |protein| {
        let mut column = vec![0.0; count];
        network.weighted_neighbours(protein).for_each(|(to, weight)| column[to as usize] = weight);
        column[protein as usize] = column.iter().copied().fold(1e-9, f64::max);
        scaled(column)
    };
    let mut flow: Vec<_> = network.proteins().map(first_step).collect();
    for _ in 0..60 {
        let squared = |column: &[f64], to: usize| {
            (0..count).map(|via| column[via] * flow[via][to]).sum::<f64>()
        };
        let next = |column: &Vec<f64>| {
            scaled((0..count).map(|to| squared(column, to).powf(inflation)).collect())
        };
        flow = flow.iter().map(next).collect();
    }
    let links = (0..)
        .zip(&flow)
        .flat_map(|(from, column)| (0..).zip(column).map(move |(to, &share)| (from, to, share)));
    tidy(network.with_edges(links.filter(|link| link.2 > 0.01)).unwrap().components(), 1)
}

fn gcc(network: &Network) -> ComplexSet {
    let (mut left, mut clusters): (Vec<_>, _) =
        (network.proteins().collect(), ComplexSet::default());
    while !left.is_empty() {
        let around = |p| -> Vec<_> {
            network.neighbours(p).iter().copied().filter(|q| left.contains(q)).collect()
        };
        let coefficient = |p| Gauge::default().stats(network, &around(p)).density().to_bits();
        let centre = *left.iter().min_by_key(|&&p| Reverse(coefficient(p))).unwrap();
        clusters.push(around(centre).into_iter().chain([centre]));
        left.retain(|protein| !clusters.memberships().contains(protein));
    }
    tidy(clusters, 1)
}

fn ipca(network: &Network, least: f64) -> ComplexSet {
    let joined = |a, b| network.edge_between(a, b).is_some();
    let links = |p: Protein, to: &[Protein]| {
        let linked = to.iter().filter(|&&q| joined(p, q));
        let weight = |&q: &Protein| shared_members(network.neighbours(p), network.neighbours(q));
        (linked.clone().count(), linked.map(weight).sum::<usize>())
    };
    let mut seeds: Vec<_> = network.proteins().collect();
    seeds.sort_by_key(|&p| Reverse((links(p, network.neighbours(p)).1, network.degree(p))));
    let mut clusters = ComplexSet::default();
    for seed in seeds {
        if clusters.memberships().contains(&seed) {
            continue;
        }
        let mut members = vec![seed];
        loop {
            let near = |p, q| joined(p, q) || members.iter().any(|&m| joined(p, m) && joined(m, q));
            let outside = network.proteins().filter(|p| !members.contains(p));
            let close =
                outside.filter(|&p| links(p, &members).0 as f64 >= least * members.len() as f64);
            let eligible = close.filter(|&p| members.iter().all(|&q| near(p, q)));
            let Some(next) = eligible.min_by_key(|&p| Reverse(links(p, &members))) else { break };
            members.push(next);
        }
        clusters.push(members);
    }
    tidy(clusters, 3)
}

fn maximal_cliques(network: &Network, clique: &[Protein], found: &mut ComplexSet) {
    let extends = |&p: &Protein| clique.iter().all(|&q| network.edge_between(p, q).is_some());
    let extensions: Vec<_> = network.proteins().filter(extends).collect();
    found.extend(extensions.is_empty().then_some(clique));
    for next in extensions.into_iter().filter(|next| Some(next) > clique.last()) {
        maximal_cliques(network, &[clique, &[next]].concat(), found);
    }
}

proptest! {
    #![proptest_config(coplex_testkit::config())]

    /// Only distinct weights rule out the exact ties that rounding settles.
    #[test]
    fn mcl_is_the_unpruned_process(
        network in networks().prop_filter("weighted", Network::is_weighted),
        inflation in 1.4..4.0,
    ) {
        let found = with(|m: &mut Mcl| m.inflation = inflation).find(&network).unwrap();
        prop_assert_eq!(found, mcl(&network, inflation));
    }

    #[test]
    fn gcc_v_is_the_process_that_recomputes_everything(network in networks()) {
        prop_assert_eq!(GccV::default().find(&network).unwrap(), gcc(&network));
    }

    #[test]
    fn ipca_is_the_process_that_tries_every_protein(network in networks(), least in 0.05..1.0) {
        let found = with(|m: &mut Ipca| m.min_interaction = least).find(&network).unwrap();
        prop_assert_eq!(found, ipca(&network, least));
    }

    #[test]
    fn cmc_without_merging_lists_the_maximal_cliques(network in networks()) {
        let mut cliques = ComplexSet::default();
        maximal_cliques(&network, &[], &mut cliques);
        let found = with(|m: &mut Cmc| m.max_overlap = 1.0).find(&network).unwrap();
        prop_assert_eq!(found, tidy(cliques, 3));
    }
}
