//! The guarantees of the Leiden algorithm.

use coplex_heuristics::leiden::{Leiden, Quality};
use coplex_ppi_graph::{ComplexSet, Network, Protein};
use coplex_testkit::{config, networks};
use proptest::prelude::*;

fn leiden(quality: Quality, resolution: f64, iterations: usize) -> Leiden {
    let mut leiden = Leiden::default();
    (leiden.quality, leiden.resolution, leiden.iterations) = (quality, resolution, iterations);
    leiden
}

fn settings(iterations: usize) -> impl Strategy<Value = Leiden> {
    prop_oneof![
        (0.0..0.9).prop_map(move |gamma| leiden(Quality::ConstantPotts, gamma, iterations)),
        (0.3..3.0).prop_map(move |gamma| leiden(Quality::Modularity, gamma, iterations)),
    ]
}

/// What the quality gains when two disjoint groups become one, from its definition.
fn attraction(leiden: &Leiden, network: &Network, left: &[Protein], right: &[Protein]) -> f64 {
    let total: f64 = network.weights().iter().sum();
    let pair = |a, b| {
        let weight = network.edge_between(a, b).map_or(0.0, |e| network.weights()[e as usize]);
        let expected = match leiden.quality {
            Quality::Modularity => network.strength(a) * network.strength(b) / (2.0 * total),
            _ => 1.0,
        };
        weight - leiden.resolution * expected
    };
    left.iter().flat_map(|&a| right.iter().map(move |&b| pair(a, b))).sum()
}

fn quality(leiden: &Leiden, network: &Network, communities: &ComplexSet) -> f64 {
    let inside = |members: &[Protein]| -> f64 {
        (0..members.len()).map(|i| attraction(leiden, network, &members[..i], &[members[i]])).sum()
    };
    communities.iter().map(inside).sum()
}

fn is_connected(network: &Network, members: &[Protein]) -> bool {
    let mut reached = vec![members[0]];
    while let Some(&next) = members.iter().find(|&&protein| {
        !reached.contains(&protein)
            && network.neighbours(protein).iter().any(|p| reached.contains(p))
    }) {
        reached.push(next);
    }
    reached.len() == members.len()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn communities_are_a_connected_partition(network in networks(), leiden in settings(1)) {
        let communities = leiden.find(&network, 1).unwrap();
        let mut proteins = communities.memberships().to_vec();
        proteins.sort_unstable();
        prop_assert!(proteins.into_iter().eq(network.proteins()));
        prop_assert!(communities.iter().all(|members| is_connected(&network, members)));
        prop_assert_eq!(communities, leiden.find(&network, 1).unwrap());
    }

    #[test]
    fn no_move_or_merge_improves_a_settled_result(network in networks(), leiden in settings(30)) {
        let communities = leiden.find(&network, 2).unwrap();
        for own in communities.iter() {
            for other in communities.iter().filter(|&other| other != own).chain([&[][..]]) {
                prop_assert!(attraction(&leiden, &network, own, other) < 1e-6);
                for &protein in own {
                    let rest: Vec<_> = own.iter().copied().filter(|&p| p != protein).collect();
                    let pull = |group| attraction(&leiden, &network, &[protein], group);
                    prop_assert!(pull(other) < pull(&rest) + 1e-6);
                }
            }
        }
    }

    #[test]
    fn further_iterations_never_lose_quality(network in networks(), once in settings(1)) {
        let reached = |leiden: &Leiden| quality(leiden, &network, &leiden.find(&network, 3).unwrap());
        prop_assert!(reached(&leiden(once.quality, once.resolution, 4)) > reached(&once) - 1e-9);
    }
}

#[test]
fn only_the_potts_model_resolves_a_long_ring_of_cliques() {
    let name = |clique: usize, member: usize| format!("{:02}-{member}", clique % 60);
    let mut edges = Vec::new();
    for clique in 0..60 {
        edges.push((name(clique, 0), name(clique + 1, 1)));
        edges.extend((0..4).flat_map(|a| (0..a).map(move |b| (name(clique, a), name(clique, b)))));
    }
    let ring = Network::from_edges(edges);
    let potts = leiden(Quality::ConstantPotts, 0.3, 2).find(&ring, 1).unwrap();
    assert!(potts.iter().map(<[_]>::len).eq([4; 60]));
    assert!(Leiden::default().find(&ring, 1).unwrap().len() < 40);
}

#[test]
fn degenerate_networks_are_partitioned() {
    let count = |network: &Network| Leiden::default().find(network, 1).unwrap().len();
    assert_eq!(count(&Network::default()), 0);
    assert_eq!(count(&Network::from_edges([("A", "B")])), 1);
    assert_eq!(count(&Network::from_weighted_edges([("A", "B", 0.0)]).unwrap()), 2);
    let star = Network::from_edges((0..20_000).map(|leaf| ("hub".into(), leaf.to_string())));
    assert_eq!(count(&star), 1);
}

#[test]
fn bad_parameters_are_named() {
    let refusal = |leiden: Leiden| leiden.find(&Network::default(), 1).unwrap_err().to_string();
    assert!(refusal(leiden(Quality::Modularity, f64::NAN, 1)).starts_with("resolution is NaN"));
    assert!(refusal(leiden(Quality::Modularity, 1.0, 0)).starts_with("iterations is 0"));
}
