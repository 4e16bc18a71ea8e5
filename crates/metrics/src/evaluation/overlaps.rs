use coplex_ppi_graph::ComplexSet;

use super::MatchScore;
use crate::tally::Tally;

/// The sizes of two complexes and of their non-empty intersection.
#[derive(Debug, Clone, Copy)]
pub(super) struct Overlap {
    pub(super) shared: usize,
    pub(super) predicted: usize,
    pub(super) known: usize,
}

impl Overlap {
    #[inline]
    pub(super) fn score(self, score: MatchScore) -> f64 {
        let [shared, predicted, known] =
            [self.shared, self.predicted, self.known].map(|n| n as f64);
        match score {
            MatchScore::Overlap => (shared * shared) / (predicted * known),
            MatchScore::Jaccard => shared / (predicted + known - shared),
        }
    }
}

/// The number of complexes that have an overlap score of at least 0.5 with another one.
pub(super) fn near_copies(complexes: &ComplexSet, proteins: usize) -> usize {
    let holders = complexes.transposed(proteins);
    let mut tally = Tally::new(complexes.len());
    let mut is_copy = vec![false; complexes.len()];
    for (index, members) in complexes.iter().enumerate() {
        if is_copy[index] {
            continue;
        }
        tally.count(
            members,
            |p| &holders[p],
            |other, shared| {
                let (other, shared) = (other as usize, shared as usize);
                if other != index && 2 * shared * shared >= members.len() * complexes[other].len() {
                    (is_copy[index], is_copy[other]) = (true, true);
                }
            },
        );
    }
    is_copy.into_iter().filter(|&copy| copy).count()
}
