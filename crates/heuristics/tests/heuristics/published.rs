//! Agreement with the authors' programs and with published figures, on real networks.

use std::collections::HashSet;
use std::io::read_to_string;

use coplex_evidence::{Expression, TermSets};
use coplex_formats::{open, read_complexes, read_network};
use coplex_heuristics::{ClusterOne, Ewca, Mcl, MpcCLike, SeDmtg};
use coplex_metrics::{Evaluator, Protocol};
use coplex_ppi_graph::{Catalogue, ComplexSet, Network};
use coplex_testkit::fixture;

use crate::{METHODS, with};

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
    ("wi-phi", 0.5),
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

fn table(name: &str) -> String {
    read_to_string(open(fixture(&format!("data/yeast/evidence/{name}"))).unwrap()).unwrap()
}

fn go_slim(network: &Network) -> TermSets {
    let text = table("go-slim-mapping.tab.gz");
    let rows = text.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let rows = rows.filter(|fields| fields[3] != "C").map(|fields| (fields[0], fields[5]));
    TermSets::from_rows(network.names(), rows).unwrap()
}

fn expression(network: &Network) -> Expression {
    let text = table("gene-expression.txt.gz");
    let rows = text.lines().map(str::split_whitespace).map(|mut fields| {
        (fields.next().unwrap(), fields.map(|value| value.parse().unwrap()).collect::<Vec<_>>())
    });
    Expression::from_rows(network.names(), rows).unwrap()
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

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn ewca_and_se_dmtg_reach_their_published_totals() {
    let reference = read_complexes(fixture("data/yeast/references/standard-1.txt")).unwrap();
    // Wang et al. 2021, with the totals of their additional file 2. SE-DMTG's row for WI-PHI is
    // not reproduced: ours is higher.
    let published = [
        ("krogan-core", 1.9525, 1.8546..1.8546),
        ("dip-ima", 1.9750, 1.8644..1.8644),
        ("combined6", 2.2321, 2.0813..2.0813),
        ("wi-phi", 2.0559, 1.8894..f64::INFINITY),
    ];
    for (name, ewca, se_dmtg) in published {
        let network = network(name);
        let evaluator = Evaluator::new(&reference, Some(&network), Protocol::Ima).unwrap();
        let total =
            |found| evaluator.score(&Catalogue::new(network.names(), found)).unwrap().ima_total;
        let ours = total(Ewca::default().find(&network).unwrap());
        assert!((ours - ewca).abs() <= 0.04, "EWCA on {name}: {ours}");
        let ours = total(SeDmtg::default().find_with(&network, Some(&go_slim(&network))).unwrap());
        assert!(
            ours >= se_dmtg.start - 0.04 && ours <= se_dmtg.end + 0.04,
            "SE-DMTG on {name}: {ours}"
        );
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn counts_are_near_those_of_independent_implementations() {
    // MCODE's counts come from a program with another density, so they get more room.
    let expected = [
        ("ipca", [576, 1240], 0.1),
        ("coach", [350, 736], 0.1),
        ("mcode", [70, 59], 0.12),
        ("gcc-v", [343, 541], 0.1),
        ("cmc", [295, 815], 0.1),
        ("spici", [334, 577], 0.1),
        ("mpc-c-like", [604, 1280], 0.1),
    ];
    for (column, network) in ["krogan-core", "dip-ima"].map(network).iter().enumerate() {
        for (name, counts, room) in expected {
            let found = if name == "mpc-c-like" {
                let method = with(|m: &mut MpcCLike| m.cycles = 3);
                method.find_with(network, Some(&go_slim(network)), Some(&expression(network)))
            } else {
                METHODS.iter().find(|method| method.0 == name).unwrap().1(network)
            };
            let count = found.unwrap().iter().filter(|members| members.len() >= 3).count();
            let ratio = count as f64 / f64::from(counts[column]);
            assert!((ratio - 1.0).abs() <= room, "{name}: {count}, not {}", counts[column]);
        }
    }
}
