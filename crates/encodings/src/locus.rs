use coplex_moea::{Context, Rng, Sampler, Scratch};
use coplex_ppi_graph::{ComplexSet, Network, Protein};

use crate::links::draw_genome;
use crate::{Encoding, Groups, Links};

/// Each protein names one of its neighbours: the locus-based adjacency of Park and Song 1998
/// (*A genetic algorithm for clustering problems*).
///
/// Linked proteins form a complex, so complexes are connected, disjoint and of two or more
/// members. A protein without neighbours is in none. Decoding takes O(n).
///
/// ```
/// use coplex_encodings::{Encoding, Locus};
/// use coplex_ppi_graph::Network;
///
/// let path = Network::from_edges([("A", "B"), ("B", "C"), ("C", "D"), ("D", "E")]);
/// let complexes = Locus::new(&path).complexes(&vec![1, 0, 3, 4, 3]);
/// assert_eq!(complexes.to_vecs(), [vec![0, 1], vec![2, 3, 4]]);
/// ```
#[derive(Debug, Clone)]
pub struct Locus {
    network: Network,
}

impl Locus {
    /// The encoding of a network's proteins.
    pub fn new(network: &Network) -> Self {
        Self { network: network.clone() }
    }
}

impl Links for Locus {
    fn genes(&self) -> usize {
        self.network.protein_count()
    }

    #[inline]
    fn draw(&self, protein: Protein, rng: &mut Rng) -> Protein {
        *rng.choose(self.network.neighbours(protein)).unwrap_or(&protein)
    }

    fn allows(&self, protein: Protein, value: Protein) -> bool {
        let neighbours = self.network.neighbours(protein);
        neighbours.contains(&value) || (neighbours.is_empty() && value == protein)
    }
}

impl Sampler<Vec<Protein>> for Locus {
    fn sample(&self, _: usize, out: &mut Vec<Protein>, cx: &mut Context) {
        draw_genome(self, out, &mut cx.rng);
    }
}

impl Encoding for Locus {
    type Genome = Vec<Protein>;

    fn decode(&self, genome: &Vec<Protein>, out: &mut ComplexSet, scratch: &mut Scratch) {
        let groups = scratch.get::<Groups>();
        let count = groups.find(genome);
        out.regroup(count, (0..).zip(groups.labels.iter().copied()));
        if out.iter().any(|members| members.len() < 2) {
            out.retain(|members| members.len() >= 2);
        }
    }
}
