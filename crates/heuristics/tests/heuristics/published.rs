//! Agreement with the authors' programs and with published figures, on real networks.

use std::collections::HashSet;

use coplex_formats::{read_complexes, read_network};
use coplex_heuristics::{ClusterOne, Mcl};
use coplex_ppi_graph::{ComplexSet, Network};
use coplex_testkit::fixture;

/// The networks with saved output of both programs, and the density that ClusterONE 1.2 chose.
const NETWORKS: [(&str, f64); 12] = [
    ("yeast-d1", 0.5),
    ("collins", 0.5),
    ("collins-weighted", 0.3),
    ("gavin", 0.5),
    ("gavin-weighted", 0.3),
    ("krogan-core", 0.6),
    ("krogan-core-weighted", 0.3),
    ("krogan-extended-weighted", 0.3),
    ("dip-ima", 0.6),
    ("wi-phi", 0.6),
    ("bioplex3-293t", 0.3),
    ("scnet", 0.3),
];

fn network(name: &str) -> Network {
    let path = match name {
        "scnet" => "data/human/scnet.tsv.gz".to_owned(),
        "bioplex3-293t" => format!("data/human/{name}.tsv"),
        _ => format!("data/yeast/networks/{name}.tsv"),
    };
    read_network(fixture(&path)).unwrap()
}

/// Of the complexes of three or more, the share in both sets, counted against the larger set.
fn agreement(ours: &ComplexSet, network: &Network, oracle: &str) -> f64 {
    let theirs = read_complexes(fixture(oracle)).unwrap().cut_to(network.names());
    let [ours, theirs] =
        [ours, &theirs].map(|set| set.iter().filter(|c| c.len() >= 3).collect::<HashSet<_>>());
    ours.intersection(&theirs).count() as f64 / ours.len().max(theirs.len()) as f64
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn mcl_agrees_with_its_authors_program() {
    for (name, _) in NETWORKS {
        let network = network(name);
        let ours = Mcl::default().find(&network).unwrap();
        let share = agreement(&ours, &network, &format!("oracles/mcl/{name}.txt"));
        assert!(share >= 0.98, "{name}: {share}");
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn cluster_one_agrees_with_its_authors_program() {
    for (name, density) in NETWORKS {
        let (network, mut method) = (network(name), ClusterOne::default());
        method.min_density = Some(density);
        let ours = method.find(&network).unwrap();
        let share = agreement(&ours, &network, &format!("oracles/clusterone/{name}.txt"));
        assert!(share >= 0.95, "{name}: {share}");
    }
}
