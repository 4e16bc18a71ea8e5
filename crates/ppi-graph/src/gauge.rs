use crate::{Link, Marks, Network, Protein, Stats, inner_edges};

/// Measures complexes. It holds only buffers, so reuse one for many complexes and networks.
///
/// Members must be distinct. A member costs at most the smaller of its degree and `sqrt(2m)`.
#[derive(Debug, Clone, Default)]
pub struct Gauge {
    inside: Marks,
    flags: Vec<bool>,
    masks: Vec<u64>,
}

impl Gauge {
    /// The size, edge counts and edge weights of a complex.
    pub fn stats(&mut self, network: &Network, members: &[Protein]) -> Stats {
        self.masks.clear();
        inner_edges::scan(network, members, &mut self.flags, &mut self.masks)
    }

    /// Each member with its edges to the other members, at the cost of its degree.
    #[inline]
    pub fn links(
        &mut self,
        network: &Network,
        members: &[Protein],
    ) -> impl Iterator<Item = (Protein, Link)> {
        self.inside.reset_to(network.protein_count(), members);
        members.iter().map(|&member| {
            let mut link = Link::default();
            for (neighbour, weight) in network.weighted_neighbours(member) {
                let inside = self.inside.contains(neighbour);
                link.edges += usize::from(inside);
                link.weight += weight * f64::from(inside);
            }
            (member, link)
        })
    }

    /// Whether at least `count` edges join members. It stops as soon as it knows.
    pub fn has_inner_edges(
        &mut self,
        network: &Network,
        members: &[Protein],
        count: usize,
    ) -> bool {
        self.inside.reset_to(network.protein_count(), members);
        let mut found = 0;
        for &member in members {
            if found >= count {
                break;
            }
            found += network
                .upward_neighbours(member)
                .iter()
                .filter(|&&p| self.inside.contains(p))
                .count();
        }
        found >= count
    }

    /// The number of triangles among the members.
    ///
    /// The first call on a network indexes it in O(m sqrt m) time and at most that many bits.
    /// After that an inner edge costs about one word operation.
    ///
    /// ```
    /// use coplex_ppi_graph::{Gauge, Network};
    ///
    /// let kite = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C"), ("B", "D"), ("C", "D")]);
    /// assert_eq!(Gauge::default().triangles(&kite, &[0, 1, 2, 3]), 2);
    /// ```
    pub fn triangles(&mut self, network: &Network, members: &[Protein]) -> u64 {
        self.stats(network, members);
        inner_edges::triangles(network, members, &self.masks)
    }
}
