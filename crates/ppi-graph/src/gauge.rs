use multiversion::multiversion;

use crate::orientation::Orientation;
use crate::{Link, Marks, Network, Protein, Stats};

/// Measures complexes. It holds only buffers, so reuse one for many complexes and networks.
///
/// Members must be distinct. A member costs at most the smaller of its degree and `sqrt(2m)`.
#[derive(Debug, Clone, Default)]
pub struct Gauge {
    inside: Marks,
    mask: Vec<u64>,
}

impl Gauge {
    /// The size, edge counts and edge weights of a complex.
    pub fn stats(&mut self, network: &Network, members: &[Protein]) -> Stats {
        self.inside.reset_to(network.protein_count(), members);
        let (orientation, inside) = (network.orientation(), &self.inside);
        let (mut volume, mut inner_edges) = (0, 0);
        for &member in members {
            volume += network.degree(member);
            inner_edges +=
                orientation.targets(member).iter().filter(|&&p| inside.contains(p)).count();
        }
        let cut_edges = volume - 2 * inner_edges;
        let (inner_weight, cut_weight) = if network.is_weighted() {
            self.weights(network, members)
        } else {
            (inner_edges as f64, cut_edges as f64)
        };
        Stats { size: members.len(), inner_edges, cut_edges, inner_weight, cut_weight }.settled()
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
        let orientation = network.orientation();
        let targets = members.iter().flat_map(|&member| orientation.targets(member));
        count == 0 || targets.filter(|&&p| self.inside.contains(p)).nth(count - 1).is_some()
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
        self.inside.reset_to(network.protein_count(), members);
        count_triangles(network.orientation(), members, &self.inside, &mut self.mask)
    }

    /// The inner and cut weight of the marked members.
    fn weights(&self, network: &Network, members: &[Protein]) -> (f64, f64) {
        let (orientation, weights) = (network.orientation(), network.weights());
        let (mut strength, mut inner) = (0.0, 0.0);
        for &member in members {
            strength += network.strength(member);
            for (&to, &edge) in orientation.targets(member).iter().zip(orientation.edges(member)) {
                inner += weights[edge as usize] * f64::from(self.inside.contains(to));
            }
        }
        (inner, strength - 2.0 * inner)
    }
}

// A portable x86-64 build has no instruction for counting bits, which is most of the work here.
#[multiversion(targets("x86_64+popcnt+bmi1"))]
fn count_triangles(
    orientation: &Orientation,
    members: &[Protein],
    inside: &Marks,
    masks: &mut Vec<u64>,
) -> u64 {
    let wedges = orientation.wedges();
    let mut triangles = 0;
    for &member in members {
        let (targets, rows) = (orientation.targets(member), wedges.rows(member));
        if targets.len() <= 64 {
            let mask = mask_of(targets, inside);
            triangles += set_bits(mask).map(|row| ones(rows[row] & mask)).sum::<u64>();
            continue;
        }
        masks.clear();
        masks.extend(targets.chunks(64).map(|chunk| mask_of(chunk, inside)));
        let width = masks.len();
        for (chunk, &word) in masks.iter().enumerate() {
            for bit in set_bits(word) {
                let row = &rows[(64 * chunk + bit) * width..][..width];
                triangles += row.iter().zip(&*masks).map(|(a, b)| ones(a & b)).sum::<u64>();
            }
        }
    }
    triangles
}

/// Bit `i` tells whether the `i`th of at most 64 proteins is inside.
#[inline]
fn mask_of(proteins: &[Protein], inside: &Marks) -> u64 {
    proteins.iter().rev().fold(0, |mask, &protein| mask << 1 | u64::from(inside.contains(protein)))
}

#[inline]
fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

#[inline]
fn ones(word: u64) -> u64 {
    u64::from(word.count_ones())
}
