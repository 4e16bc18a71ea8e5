use std::ops::Range;
use std::sync::OnceLock;

use crate::{Edge, Network, Protein};

/// Rows are read this many entries at a time: most then take one or two passes, which a processor
/// predicts far better than the end of a short loop.
pub(crate) const BLOCK: usize = 8;

/// Each edge directed towards its end of higher degree (Chiba and Nishizeki 1985,
/// <https://doi.org/10.1137/0214017>).
///
/// No protein then has more than `sqrt(2m)` targets, so a hub is cheap to visit.
#[derive(Debug)]
pub(crate) struct Orientation {
    offsets: Vec<usize>,
    targets: Vec<Protein>,
    edges: Vec<Edge>,
    wedges: OnceLock<Wedges>,
}

/// For each protein, a square bit matrix of the directed edges among its targets.
#[derive(Debug)]
pub(crate) struct Wedges {
    offsets: Vec<usize>,
    words: Vec<u64>,
}

impl Orientation {
    pub(crate) fn new(network: &Network) -> Self {
        let rank = |protein| (network.degree(protein), protein);
        let mut offsets = vec![0];
        let mut targets = Vec::with_capacity(network.edge_count());
        let mut edges = Vec::with_capacity(network.edge_count());
        for from in network.proteins() {
            for (&to, &edge) in network.neighbours(from).iter().zip(network.incident_edges(from)) {
                if rank(from) < rank(to) {
                    targets.push(to);
                    edges.push(edge);
                }
            }
            offsets.push(targets.len());
        }
        targets.extend([0; BLOCK - 1]);
        Self { offsets, targets, edges, wedges: OnceLock::new() }
    }

    #[inline]
    pub(crate) fn targets(&self, protein: Protein) -> &[Protein] {
        &self.targets[self.row(protein)]
    }

    /// A protein's number of targets, and those followed by other proteins up to a whole block.
    #[inline]
    pub(crate) fn target_blocks(&self, protein: Protein) -> (usize, &[[Protein; BLOCK]]) {
        let row = self.row(protein);
        let count = row.end - row.start;
        (count, self.targets[row.start..][..count.next_multiple_of(BLOCK)].as_chunks().0)
    }

    #[inline]
    pub(crate) fn edges(&self, protein: Protein) -> &[Edge] {
        &self.edges[self.row(protein)]
    }

    #[inline]
    pub(crate) fn wedges(&self) -> &Wedges {
        self.wedges.get_or_init(|| Wedges::new(self))
    }

    #[inline]
    fn row(&self, protein: Protein) -> Range<usize> {
        self.offsets[protein as usize]..self.offsets[protein as usize + 1]
    }
}

impl Wedges {
    fn new(orientation: &Orientation) -> Self {
        let proteins = orientation.offsets.len() - 1;
        let mut columns = vec![None; proteins];
        let (mut offsets, mut words) = (vec![0], Vec::new());
        for protein in 0..proteins as Protein {
            let targets = orientation.targets(protein);
            for (column, &target) in (0u32..).zip(targets) {
                columns[target as usize] = Some(column);
            }
            for &target in targets {
                let row = words.len();
                words.resize(row + targets.len().div_ceil(64), 0);
                for column in
                    orientation.targets(target).iter().filter_map(|&p| columns[p as usize])
                {
                    words[row + column as usize / 64] |= 1 << (column % 64);
                }
            }
            for &target in targets {
                columns[target as usize] = None;
            }
            offsets.push(words.len());
        }
        Self { offsets, words }
    }

    /// One row for each of the protein's targets, each of `targets / 64` words, rounded up.
    #[inline]
    pub(crate) fn rows(&self, protein: Protein) -> &[u64] {
        &self.words[self.offsets[protein as usize]..self.offsets[protein as usize + 1]]
    }
}
