//! Distances, noise and simulated networks.

use coplex_ppi_graph::{Change, Hops, Network, NetworkError, Noise, Planted, Target};
use coplex_rng::Rng;
use coplex_testkit::{config, networks};
use petgraph::algo::dijkstra;
use petgraph::graph::UnGraph;
use proptest::prelude::*;

fn assert_hops_equal_petgraphs(network: &Network) {
    let mut graph = UnGraph::<(), ()>::default();
    let nodes: Vec<_> = network.proteins().map(|_| graph.add_node(())).collect();
    graph.extend_with_edges(network.edges().iter().map(|&[a, b]| (a, b)));
    let hops = Hops::new(network).unwrap();
    for source in network.proteins() {
        let found = dijkstra(&graph, source.into(), None, |_| 1usize);
        let expected = nodes.iter().map(|node| found.get(node).map_or(255, |&d| d.min(255) as u8));
        assert_eq!(hops.from(source), expected.collect::<Vec<_>>());
    }
}

fn edges_only_in(network: &Network, other: &Network) -> Vec<[u32; 2]> {
    network.edges().iter().copied().filter(|&[a, b]| other.edge_between(a, b).is_none()).collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn hops_are_shortest_paths(network in networks()) {
        assert_hops_equal_petgraphs(&network);
    }

    #[test]
    fn noise_changes_the_stated_number_of_its_targets_edges(share in 0.0..0.5f64, seed: u64) {
        let mut rng = Rng::new(seed);
        let clean = Planted::new(12, &mut rng).network;
        let mean = 2.0 * clean.edge_count() as f64 / clean.protein_count() as f64;
        let high = |protein: &u32| clean.degree(*protein) as f64 > mean;
        for (target, wants_high) in [(Target::HighDegree, true), (Target::LowDegree, false)] {
            let in_class = |ends: &[u32; 2]| ends.iter().any(high) == wants_high;
            let class = clean.edges().iter().filter(|ends| in_class(ends)).count();
            let count = (share * class as f64).round() as usize;

            let fewer = Noise::new(Change::Remove, target, share).apply(&clean, &mut rng)?;
            prop_assert_eq!(fewer.names(), clean.names());
            prop_assert_eq!(fewer.edge_count(), clean.edge_count() - count);
            prop_assert!(edges_only_in(&clean, &fewer).iter().all(in_class));

            let more = Noise::new(Change::Add, target, share).apply(&clean, &mut rng)?;
            let added = edges_only_in(&more, &clean);
            prop_assert_eq!((added.len(), more.edge_count()), (count, clean.edge_count() + count));
            prop_assert!(added.iter().all(|ends| ends.iter().any(|end| high(end) == wants_high)));
            prop_assert!(more.weights().iter().all(|weight| clean.weights().contains(weight)));
        }
    }

    #[test]
    fn rewiring_keeps_every_degree(network in networks(), seed: u64) {
        let rewired = network.rewired(&mut Rng::new(seed));
        prop_assert!(network.proteins().all(|p| rewired.degree(p) == network.degree(p)));
    }

    #[test]
    fn planted_complexes_are_connected_parts_of_the_network(complexes in 0usize..30, seed: u64) {
        let planted = Planted::new(complexes, &mut Rng::new(seed));
        for members in planted.complexes.cut_to(planted.network.names()).iter() {
            prop_assert!((3..=24).contains(&members.len()));
            prop_assert_eq!(planted.network.induced(|p| members.contains(&p)).components().len(), 1);
        }
    }
}

#[test]
fn hops_span_several_batches_and_stop_at_far() {
    let path = (0..300).map(|step| (format!("{step:03}"), format!("{:03}", step + 1)));
    assert_hops_equal_petgraphs(&Network::from_edges(path));
}

#[test]
fn rewiring_moves_most_edges() {
    let network = Planted::new(100, &mut Rng::default()).network;
    let moved = edges_only_in(&network, &network.rewired(&mut Rng::default())).len();
    assert!(moved > network.edge_count() * 9 / 10);
}

#[test]
fn impossible_noise_is_refused() {
    let triangle = Network::from_edges([("A", "B"), ("B", "C"), ("A", "C")]);
    let add = |share| {
        Noise::new(Change::Add, Target::Random, share).apply(&triangle, &mut Rng::default())
    };
    assert_eq!(add(0.5), Err(NetworkError::TooDense { wanted: 2, free: 0 }));
    assert_eq!(add(30.0), Err(NetworkError::NoiseShare(30.0)));
}
