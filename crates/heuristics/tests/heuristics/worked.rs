//! Small networks whose complexes follow from the arithmetic in the comments.

use coplex_evidence::{Expression, TermSets};
use coplex_heuristics::{
    ClusterOne, Cmc, Coach, Ewca, GccV, HeuristicError, Ipca, Mcl, Mcode, MpcCLike, SeDmtg, Spici,
};
use coplex_ppi_graph::{ComplexSet, Network};

use crate::with;

/// Each word is a clique of one-letter proteins.
fn cliques(words: &str) -> Network {
    let pairs = |word: &str| {
        let letters: Vec<_> = word.chars().map(String::from).collect();
        let pairs = (0..letters.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.map(|(a, b)| (letters[a].clone(), letters[b].clone())).collect::<Vec<_>>()
    };
    Network::from_edges(words.split(' ').flat_map(pairs))
}

fn words(network: &Network, found: Result<ComplexSet, HeuristicError>) -> String {
    let word = |members: &[u32]| members.iter().map(|&p| network.names().name(p)).collect();
    found.unwrap().iter().map(word).collect::<Vec<String>>().join(" ")
}

#[test]
fn mcl_gives_a_protein_torn_between_two_clusters_to_one() {
    let network = cliques("ABCD DE EF FGHI");
    let found = words(&network, Mcl::default().find(&network));
    assert!(["ABCDE FGHI", "EFGHI ABCD"].contains(&&*found), "{found}");
}

#[test]
fn cluster_one_lets_complexes_share_a_protein_and_merges_near_copies() {
    // CDEFG scores 10 / (10 + 2 + 10) = 0.455, and 11 / (11 + 2 + 12) = 0.44 with A. From A, ABC
    // scores 3 / (3 + 4 + 6) = 0.231, and D to G tie at 4 / (4 + 6 + 8) = 0.222.
    let network = cliques("ABC CDEFG");
    assert_eq!(words(&network, ClusterOne::default().find(&network)), "CDEFG ABC");
    let merging = with(|m: &mut ClusterOne| m.max_overlap = 1.0 / 15.0);
    assert_eq!(words(&network, merging.find(&network)), "ABCDEFG");
}

#[test]
fn cluster_one_p_values_are_mann_whitneys() {
    // Inner weights 3, 3, 3, 3 beat outer weights 0, 0, 0, 1 in all 16 pairs. Ties of 4 and 3 leave
    // a variance of 16 / 12 × (9 - 84 / 56) = 10, so z = (16 - 8 - 0.5) / sqrt(10) = 2.3717.
    // D and E have inner weights 1, 1 and outer weights 3, 0: z = -0.5 / sqrt(1.5).
    let complexes = ComplexSet::from_iter([vec![0, 1, 2, 3], vec![3, 4], vec![]]);
    let p_values = ClusterOne::p_values(&cliques("ABCD DE"), &complexes);
    for (p_value, expected) in p_values.into_iter().zip([0.008_853, 0.658_454, 1.0]) {
        assert!((p_value - expected).abs() < 1e-6, "{p_value}");
    }
}

#[test]
fn ewca_attaches_a_protein_that_leans_towards_the_core() {
    // At 0.85 only AB (1), AC, AD, BC, BD (4 / sqrt(20) = 0.89) and CD (1) are similar enough,
    // not AE or BE (3 / sqrt(15) = 0.77). E has two edges, both into the core. F is in no triangle.
    let network = cliques("ABCD ABE EF");
    assert_eq!(words(&network, with(|m: &mut Ewca| m.similarity = 0.85).find(&network)), "ABCDE");
}

#[test]
fn se_dmtg_keeps_edges_that_only_go_supports() {
    // A ring has no common neighbours. A shared term gives AB and BC the weight 0.5, and the
    // fitness rises from 0.5 for AB to (1/3 + 1 + sqrt(1/3)) / 3 = 0.64 for ABC.
    let network = cliques("AB BC CD AD");
    let terms = TermSets::from_rows(network.names(), ["A", "B", "C"].map(|p| (p, "x"))).unwrap();
    assert_eq!(words(&network, SeDmtg::default().find(&network)), "");
    assert_eq!(words(&network, SeDmtg::default().find_with(&network, Some(&terms))), "ABC");
}

#[test]
fn mpc_c_like_finds_the_part_of_a_complex_that_is_active_together() {
    // Levels 0, 0, 0, 0.4 have mean 0.1 and variance 0.04, so the threshold is 0.123 and A, B
    // and C alone are active at the last time. Their overlap score with ABCDE is 0.6.
    let network = cliques("ABCDE");
    let rows = ["A", "B", "C"].map(|name| (name, [0.0, 0.0, 0.0, 0.3, 0.0, f64::NAN, 0.0, 0.5]));
    let expression = Expression::from_rows(network.names(), rows).unwrap();
    let mut method = with(|m: &mut MpcCLike| m.cycles = 2);
    assert_eq!(words(&network, method.find(&network)), "ABCDE");
    assert_eq!(words(&network, method.find_with(&network, None, Some(&expression))), "ABCDE ABC");
    method.max_overlap = 0.6;
    assert_eq!(words(&network, method.find_with(&network, None, Some(&expression))), "ABCDE");
}

#[test]
fn mcode_floods_only_proteins_that_score_nearly_as_the_seed() {
    // A to D score 3, E, F and G score 2, and H scores 0. The first flood needs more than 2.4.
    let network = cliques("ABCD DE EFG GH");
    assert_eq!(words(&network, Mcode::default().find(&network)), "ABCD EFG");
    assert_eq!(
        words(&network, with(|m: &mut Mcode| m.score_cutoff = 0.4).find(&network)),
        "ABCDEFG"
    );

    // The neighbourhood of H has density 1, and those of D and E 0.7 and 0.67.
    let mut fluffy = with(|m: &mut Mcode| m.fluff = Some(0.8));
    assert_eq!(words(&network, fluffy.find(&network)), "ABCD EFG");
    fluffy.haircut = false;
    assert_eq!(words(&network, fluffy.find(&network)), "ABCD EFGH");
}

#[test]
fn ipca_admits_proteins_that_interact_with_enough_members() {
    // A grows to ABCD, where E has 2 of the 2.4 links needed. E then seeds A, B and C (2 of 1.8),
    // and D follows (3 of 2.4).
    let network = cliques("ABCD ABE");
    assert_eq!(words(&network, Ipca::default().find(&network)), "ABCDE ABCD");
}

#[test]
fn ipca_keeps_the_diameter_at_two() {
    // One link is enough here, but D is three steps from A.
    let network = cliques("AB BC CD");
    let found = with(|m: &mut Ipca| m.min_interaction = 0.1).find(&network);
    assert_eq!(words(&network, found), "ABC BCD");
}

#[test]
fn coach_attaches_proteins_that_touch_most_of_a_core() {
    // Around A the mean degree is 4.3, leaving the core ABC. Around D the core is ABCDE, which
    // overlaps that by 0.6 and is larger. F touches three of those five, and G only two.
    let network = cliques("ABCDE ABCF ABG");
    assert_eq!(words(&network, Coach::default().find(&network)), "ABCDEF");
    assert_eq!(words(&network, with(|m: &mut Coach| m.closeness = 0.6).find(&network)), "ABCDE");
}

#[test]
fn cmc_merges_or_drops_an_overlapping_clique() {
    // ABCD and ABCE share three quarters. AdjustCD gives 3/4 within ABC and 10/19 to D or E, and
    // then 0.706 and 0.541. So the interconnectivity is 3 × 0.541 / 4 = 0.406 each way.
    let network = cliques("ABCD ABCE");
    let at = |threshold| {
        words(&network, with(|m: &mut Cmc| m.merge_threshold = threshold).find(&network))
    };
    assert_eq!((at(0.40), at(0.41)), ("ABCDE".into(), "ABCD".into()));
}

#[test]
fn spici_takes_each_cluster_out_of_the_network() {
    // C is strongest and pairs with A. B joins, but D has 0.7 of the 1.5 support needed.
    let heavy = [("A", "B", 1.0), ("A", "C", 1.0), ("B", "C", 1.0), ("C", "D", 0.7)];
    let light = [("D", "E", 0.6), ("D", "F", 0.6), ("E", "F", 0.6), ("F", "G", 0.1)];
    for scale in [1.0, 1000.0] {
        let edges = heavy.into_iter().chain(light).map(|(a, b, weight)| (a, b, scale * weight));
        let network = Network::from_weighted_edges(edges).unwrap();
        assert_eq!(words(&network, Spici::default().find(&network)), "ABC DEF");
    }
}

#[test]
fn gcc_v_takes_the_most_clustered_neighbourhood_first() {
    // A, B, D and E tie at 1, and A comes first. Weights favour the triangle of D.
    let network = cliques("ABC CDE").with_weights(vec![0.1, 0.1, 0.1, 0.9, 0.9, 0.9]).unwrap();
    assert_eq!(words(&network, GccV::default().find(&network)), "ABC DE");
    assert_eq!(words(&network, with(|m: &mut GccV| m.weighted = true).find(&network)), "CDE AB");
}
