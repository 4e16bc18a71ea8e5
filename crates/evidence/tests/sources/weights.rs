use coplex_evidence::{Blend, CommonNeighbours, EvidenceError};
use coplex_ppi_graph::{Network, PairSimilarity, Protein};
use coplex_testkit::networks;
use proptest::prelude::*;

#[test]
fn bad_shares_and_bad_sources_are_refused() {
    let blend = || Blend::new(&Network::from_edges([("A", "B")]));
    for share in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let refusal = blend().with_input_weights(share).network();
        assert!(matches!(refusal, Err(EvidenceError::Share(_))));
    }
    let refusal = blend().with(&|_: Protein, _: Protein| f64::NAN).network();
    assert!(matches!(refusal, Err(EvidenceError::Weight(_))));
}

proptest! {
    #![proptest_config(coplex_testkit::config())]

    #[test]
    fn common_neighbours_on_edges_are_those_of_the_pairs(network in networks()) {
        let common = CommonNeighbours::new(&network);
        for asked in [network.clone(), network.filter_edges(|edge| edge % 2 == 0)] {
            let plain = asked.edges().iter().map(|&[a, b]| common.similarity(a, b));
            prop_assert_eq!(common.on_edges(&asked), plain.collect::<Vec<_>>());
        }
    }

    #[test]
    fn sums_visit_each_triangle_of_an_edge(network in networks()) {
        let term = |a, b| f64::from(a * b + 1);
        let plain = |&[a, b]: &[Protein; 2]| {
            let side = |x| Some(term(network.edge_between(a, x)?, network.edge_between(b, x)?));
            network.proteins().filter_map(side).sum::<f64>()
        };
        let plain: Vec<_> = network.edges().iter().map(plain).collect();
        prop_assert_eq!(CommonNeighbours::new(&network).sums(term), plain);
    }

    #[test]
    fn a_blend_is_the_mean_of_its_sources_without_the_zeros(network in networks()) {
        let common = CommonNeighbours::new(&network);
        let parity = |a: Protein, b: Protein| f64::from((a + b) % 2);
        let blend = Blend::new(&network).with_share(3.0, &common).with(&parity);
        let mean = |a, b| (3.0 * common.similarity(a, b) + parity(a, b)) / 4.0;
        let edges = network.edges().iter().map(|&[a, b]| (a, b, mean(a, b)));
        let supported = edges.filter(|edge| edge.2 > 0.0);
        prop_assert_eq!(blend.network().unwrap(), network.with_edges(supported).unwrap());
        prop_assert_eq!(Blend::new(&network).network().unwrap(), network);
    }
}
