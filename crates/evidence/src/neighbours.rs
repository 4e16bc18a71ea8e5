use coplex_ppi_graph::{Edge, Network, PairSimilarity, Protein, shared_members};
use rayon::prelude::*;

use crate::threaded::Threaded;

const NO_EDGE: Edge = Edge::MAX;

/// The neighbours that two proteins share in a network, whatever its weights.
///
/// As a [`PairSimilarity`] it is `shared / sqrt(degree × degree)`. A pair costs the sum of its
/// degrees, and all the edges together O(m sqrt m).
///
/// ```
/// use coplex_evidence::CommonNeighbours;
/// use coplex_ppi_graph::{Network, PairSimilarity};
///
/// let kite = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C"), ("B", "D"), ("C", "D")]);
/// let common = CommonNeighbours::new(&kite);
/// assert_eq!(common.similarity(0, 3), 1.0);
/// assert_eq!(common.sums(|_, _| 1.0), [1.0, 1.0, 2.0, 1.0, 1.0]);
/// ```
#[derive(Debug, Clone)]
pub struct CommonNeighbours {
    network: Network,
}

impl CommonNeighbours {
    /// The common neighbours in a network. This takes O(1).
    pub fn new(network: &Network) -> Self {
        Self { network: network.clone() }
    }

    /// For each edge, the sum of `term` over its triangles. `term` is given the triangle's other
    /// two edges, and must not depend on their order.
    pub fn sums(&self, term: impl Fn(Edge, Edge) -> f64 + Sync) -> Vec<f64> {
        let network = &self.network;
        let links = |p| network.neighbours(p).iter().zip(network.incident_edges(p));
        let rank = |protein| (network.degree(protein), protein);
        // An edge belongs to its end of higher degree, so that only the shorter list is scanned.
        let owned_by = |edge_to: &mut Vec<Edge>, owner| {
            links(owner).for_each(|(&to, &edge)| edge_to[to as usize] = edge);
            let sum_with = |other| {
                let sides = links(other).map(|(&to, &edge)| (edge_to[to as usize], edge));
                sides.fold(0.0, |sum, (a, b)| sum + if a == NO_EDGE { 0.0 } else { term(a, b) })
            };
            let owned = links(owner).filter(|&(&other, _)| rank(other) < rank(owner));
            let sums: Vec<_> = owned.map(|(&other, &edge)| (edge, sum_with(other))).collect();
            links(owner).for_each(|(&to, _)| edge_to[to as usize] = NO_EDGE);
            sums
        };
        let unlinked = || vec![NO_EDGE; network.protein_count()];
        let owners = network.proteins().into_par_iter().with_min_len(64);
        let mut sums = vec![0.0; network.edge_count()];
        for (edge, sum) in
            owners.map_init(unlinked, owned_by).collect::<Vec<_>>().into_iter().flatten()
        {
            sums[edge as usize] = sum;
        }
        sums
    }

    fn cosine(&self, shared: f64, a: Protein, b: Protein) -> f64 {
        shared / ((self.network.degree(a) * self.network.degree(b)).max(1) as f64).sqrt()
    }
}

impl PairSimilarity for CommonNeighbours {
    fn similarity(&self, a: Protein, b: Protein) -> f64 {
        let shared = shared_members(self.network.neighbours(a), self.network.neighbours(b));
        self.cosine(shared as f64, a, b)
    }

    fn on_edges(&self, network: &Network) -> Vec<f64> {
        if network.edges() != self.network.edges() {
            return Threaded(|a, b| self.similarity(a, b)).on_edges(network);
        }
        let counts = self.sums(|_, _| 1.0).into_iter().zip(network.edges());
        counts.map(|(shared, &[a, b])| self.cosine(shared, a, b)).collect()
    }
}
