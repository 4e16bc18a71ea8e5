//! What all the methods promise.

use coplex_evidence::{Expression, TermSets};
use coplex_heuristics::{
    ClusterOne, Cmc, Coach, Ewca, GccV, HeuristicError, Ipca, Mcl, Mcode, MpcCLike, SeDmtg, Spici,
};
use coplex_ppi_graph::{Names, Network};
use coplex_rng::Rng;
use coplex_testkit::{networks, on_threads};
use proptest::prelude::*;

use crate::{METHODS, with};

fn numbered(edges: impl IntoIterator<Item = (usize, usize)>) -> Network {
    Network::from_edges(edges.into_iter().map(|(a, b)| (format!("P{a:05}"), format!("P{b:05}"))))
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|a| (0..a).map(move |b| (a, b)))
}

/// Overlapping dense stretches in noise, large enough to be shared among threads.
fn noisy() -> Network {
    let mut rng = Rng::new(1);
    let network =
        numbered(pairs(400).filter(|(a, b)| rng.chance(if a - b < 6 { 0.6 } else { 0.01 })));
    network.with_weights(network.edges().iter().map(|_| rng.between(0.3, 1.0)).collect()).unwrap()
}

#[test]
fn separate_cliques_are_the_complexes() {
    let network =
        numbered((0..50).flat_map(|i| pairs(5).map(move |(a, b)| (5 * i + a, 5 * i + b))));
    for (name, method) in METHODS {
        assert_eq!(method(&network).unwrap(), network.components(), "{name}");
    }
}

#[test]
fn degenerate_networks_give_connected_complexes_or_none() {
    let clique = numbered(pairs(60));
    let weighing = |weight| clique.with_weights(vec![weight; clique.edge_count()]).unwrap();
    let shapes = [
        Network::default(),
        numbered([(0, 1)]),
        numbered((1..3000).map(|leaf| (0, leaf))),
        numbered((1..300).map(|next| (next - 1, next))),
        clique.filter_edges(|_| false),
        weighing(0.0),
        weighing(f64::MIN_POSITIVE),
        weighing(Network::MAX_WEIGHT),
    ];
    for network in &shapes {
        for (name, method) in METHODS {
            for members in method(network).unwrap().iter() {
                let inside = network.induced(|protein| members.binary_search(&protein).is_ok());
                assert_eq!(inside.components().len(), 1, "{name}");
            }
        }
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let network = noisy();
    for (name, method) in METHODS {
        let [one, many] = [1, 5].map(|threads| on_threads(threads, || method(&network).unwrap()));
        assert!(!one.is_empty(), "{name}");
        assert_eq!(one, many, "{name}");
    }
}

#[test]
fn shared_work_gives_the_results_of_separate_runs() {
    let (network, values) = (noisy(), [0.5, 0.2, 0.3]);
    let ewca = |value| with(|m: &mut Ewca| m.similarity = value).find(&network).unwrap();
    assert_eq!(Ewca::default().find_each(&network, &values).unwrap(), values.map(ewca));
    let mpc = |value| with(|m: &mut MpcCLike| m.cutoff = value).find(&network).unwrap();
    assert_eq!(
        MpcCLike::default().find_each(&network, None, None, &values).unwrap(),
        values.map(mpc)
    );
}

#[test]
fn shuffled_seeds_follow_the_generator_alone() {
    let network = noisy();
    let run = |threads, seed| {
        let find = || SeDmtg::default().find_shuffled(&network, None, 2, &mut Rng::new(seed));
        on_threads(threads, find).unwrap()
    };
    let found = run(1, 7);
    assert_eq!(found, run(4, 7));
    assert_ne!(found, run(1, 8));
    assert_ne!(found[0], found[1]);
}

#[test]
fn a_bad_parameter_is_refused_by_name() {
    let network = numbered(pairs(3));
    let refusals = [
        ("inflation", with(|m: &mut Mcl| m.inflation = 1.0).find(&network)),
        ("max_iterations", with(|m: &mut Mcl| m.max_iterations = 0).find(&network)),
        ("min_density", with(|m: &mut ClusterOne| m.min_density = Some(f64::NAN)).find(&network)),
        ("penalty", with(|m: &mut ClusterOne| m.penalty = -1.0).find(&network)),
        ("fluff", with(|m: &mut Mcode| m.fluff = Some(2.0)).find(&network)),
        ("similarity", with(|m: &mut Ewca| m.similarity = 1.0).find(&network)),
        ("min_size", with(|m: &mut SeDmtg| m.min_size = 1).find(&network)),
        ("cycles", with(|m: &mut MpcCLike| m.cycles = 0).find(&network)),
        ("min_interaction", with(|m: &mut Ipca| m.min_interaction = 0.0).find(&network)),
        ("max_overlap", with(|m: &mut Coach| m.max_overlap = 0.0).find(&network)),
        ("clique_budget", with(|m: &mut Cmc| m.clique_budget = 0).find(&network)),
        ("min_support", with(|m: &mut Spici| m.min_support = 1.5).find(&network)),
    ];
    for (name, refusal) in refusals {
        assert!(matches!(refusal, Err(HeuristicError::Parameter(e)) if e.name == name), "{name}");
    }
}

#[test]
fn evidence_that_does_not_fit_is_refused() {
    let network = numbered(pairs(3));
    let terms = TermSets::from_rows(&Names::from_iter(["A"]), [("A", "x")]).unwrap();
    let refusal = SeDmtg::default().find_with(&network, Some(&terms));
    assert_eq!(refusal, Err(HeuristicError::ForeignEvidence { evidence: 1, network: 3 }));

    let expression = Expression::from_rows(network.names(), [("P00000", [0.0; 4])]).unwrap();
    let refusal =
        with(|m: &mut MpcCLike| m.cycles = 3).find_with(&network, None, Some(&expression));
    let message = "cycles is 3, but must be a divisor of the 4 expression samples";
    assert_eq!(refusal.unwrap_err().to_string(), message);
}

#[test]
fn cmc_refuses_a_network_with_exponentially_many_cliques() {
    let couples = numbered(pairs(80).filter(|(a, b)| a / 2 != b / 2));
    let refusal = with(|m: &mut Cmc| m.clique_budget = 10_000).find(&couples);
    assert_eq!(refusal, Err(HeuristicError::TooManyCliques(10_000)));
}

proptest! {
    #![proptest_config(coplex_testkit::config())]

    #[test]
    fn results_are_distinct_and_largest_first(network in networks()) {
        for (name, method) in METHODS {
            let found = method(&network).unwrap();
            let mut tidy = found.clone();
            tidy.dedup();
            tidy.sort();
            let least = if matches!(name, "mcl" | "gcc-v") { 1 } else { 3 };
            tidy.retain(|members| members.len() >= least);
            prop_assert_eq!(found, tidy, "{}", name);
        }
    }

    #[test]
    fn partitions_hold_each_protein_once(network in networks(), inflation in 1.1..30.0) {
        let mcl = with(|m: &mut Mcl| m.inflation = inflation).find(&network);
        let gcc = with(|m: &mut GccV| m.weighted = true).find(&network);
        for partition in [mcl.unwrap(), gcc.unwrap()] {
            let holders = partition.transposed(network.protein_count());
            prop_assert!(holders.iter().all(|clusters| clusters.len() == 1));
        }
    }
}
