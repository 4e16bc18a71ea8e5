//! Edge affinities, and the measurements behind them against plain versions.

use coplex_evidence::affinity::{Evidence, Functions, Observations, Profile, affinities};
use coplex_go_ontology::{Annotations, Ontology};
use coplex_ppi_graph::{Names, Network, PairSimilarity, Planted, Protein};
use coplex_testkit::{config, networks};
use proptest::collection::vec;
use proptest::prelude::*;

fn with_functions(network: &Network, functions: &Functions) -> Network {
    let mut evidence = Evidence::default();
    evidence.functions = Some(functions);
    affinities(network, &evidence)
}

/// A protein's row of the weight matrix, with its largest weight on the diagonal.
fn row(network: &Network, protein: Protein) -> Vec<f64> {
    let mut row = vec![0.0; network.protein_count()];
    network.weighted_neighbours(protein).for_each(|(to, weight)| row[to as usize] = weight);
    row[protein as usize] = row.iter().copied().fold(0.0, f64::max);
    row
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn ranks_keep_the_order_and_average_one(network in networks()) {
        let ranks = Observations::new(&network, &Evidence::default()).ranks;
        let mut pairs: Vec<_> = network.weights().iter().zip(ranks.weights()).collect();
        pairs.sort_by(|a, b| a.0.total_cmp(b.0));
        prop_assert!(pairs.is_sorted_by_key(|pair| pair.1));
        prop_assert!((ranks.weights().iter().sum::<f64>() / pairs.len() as f64 - 1.0).abs() < 1e-9);
    }

    #[test]
    fn overlaps_are_cosines_of_rows(network in networks()) {
        let seen = Observations::new(&network, &Evidence::default());
        let dot = |a, b| -> f64 {
            row(&seen.ranks, a).iter().zip(row(&seen.ranks, b)).map(|(x, y)| x * y).sum()
        };
        for (a, b, overlap) in seen.overlaps.weighted_edges() {
            prop_assert!((overlap - dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()).abs() < 1e-12);
        }
    }

    #[test]
    fn an_edge_of_weight_zero_is_as_good_as_absent(network in networks()) {
        let mut weights = network.weights().to_vec();
        weights[0] = 0.0;
        let zeroed = affinities(&network.with_weights(weights).unwrap(), &Evidence::default());
        let name = |protein| network.names().name(protein);
        let rest = network.weighted_edges().skip(1).map(|(a, b, w)| (name(a), name(b), w));
        let cut = affinities(&Network::from_weighted_edges(rest).unwrap(), &Evidence::default());
        prop_assert_eq!(zeroed.weights()[0], 0.0);
        for (a, b) in zeroed.weights()[1..].iter().zip(cut.weights()) {
            prop_assert!((a - b).abs() < 1e-12 && (0.0..1.0).contains(a));
        }
    }

    #[test]
    fn a_profile_gives_the_mean_of_pair_similarities(terms in vec(vec(0u32..9, 0..5), 8)) {
        let functions = Functions::new(&terms);
        let mut profile = Profile::new(&functions);
        profile.pool(&[5, 6, 7]);
        profile.pool(&[0, 1, 2, 3]);
        let known = |&protein: &Protein| functions.similarity(protein, protein) > 0.0;
        for protein in 0..8 {
            let others: Vec<_> = (0..4).filter(|&other| other != protein).filter(known).collect();
            let sum: f64 = others.iter().map(|&other| functions.similarity(protein, other)).sum();
            match profile.similarity(protein, protein < 4) {
                Some(mean) => prop_assert!((mean - sum / others.len() as f64).abs() < 1e-9),
                None => prop_assert!(others.is_empty() || !known(&protein)),
            }
        }
    }
}

#[test]
fn functions_count_only_if_they_agree_with_the_network() {
    let Planted { network, complexes, .. } = Planted::new(200, &mut Default::default());
    let mut terms = complexes.cut_to(network.names()).transposed(network.protein_count()).to_vecs();
    let (plain, functions) = (affinities(&network, &Evidence::default()), Functions::new(&terms));
    let is_true = functions.on_edges(&network).into_iter().map(|similarity| similarity > 0.0);
    let error = |weighted: &Network| -> f64 {
        is_true.clone().zip(weighted.weights()).map(|(y, p)| (f64::from(y) - p).abs()).sum()
    };
    assert!(error(&with_functions(&network, &functions)) < 0.6 * error(&plain));
    terms.rotate_left(100);
    assert_eq!(with_functions(&network, &Functions::new(&terms)), plain);
}

#[test]
fn components_and_interaction_evidence_are_left_out() {
    let obo = "[Term]\nid: GO:0000001\nname: process\nnamespace: biological_process\n\
               [Term]\nid: GO:0000002\nname: step\nnamespace: biological_process\nis_a: GO:0000001\n\
               [Term]\nid: GO:0000003\nname: complex\nnamespace: cellular_component\n";
    let rows = [("A", 2, "IDA", "P"), ("B", 2, "IPI", "P"), ("C", 3, "IDA", "C")];
    let gaf = rows.map(|(gene, term, code, aspect)| {
        format!(
            "DB\t{gene}\t{gene}\t\tGO:000000{term}\tREF\t{code}\t\t{aspect}\t\t\tprotein\ttaxon:1\t\
             20200101\tDB\t\t\n"
        )
    });
    let ontology = Ontology::read(obo.as_bytes()).unwrap();
    let annotations = Annotations::read(gaf.concat().as_bytes(), Some(&ontology)).unwrap();
    let names = Names::from_iter(["A", "B", "C"]);
    let functions = Functions::from_annotations(&names, &annotations).unwrap();
    assert_eq!([0, 1, 2].map(|protein| functions.terms(protein).len()), [2, 0, 0]);
}
