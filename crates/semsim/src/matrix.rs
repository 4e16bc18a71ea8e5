use std::fmt;

use coplex_ppi_graph::{PairSimilarity, Protein};
use rayon::prelude::*;

use crate::SimilarityError;

/// The similarity of every pair of a list of proteins or terms, by their positions in the list.
///
/// The matrix is square and symmetric, at four bytes a cell. Methods panic on a position that is
/// out of range.
#[derive(Clone, PartialEq)]
pub struct SimilarityMatrix {
    values: Vec<f32>,
    defined: Vec<bool>,
}

impl SimilarityMatrix {
    /// The most rows that a matrix may have, at which it takes 2.5 GB.
    pub const MAX_LEN: usize = 25_000;

    pub(crate) fn zeros(defined: Vec<bool>) -> Result<Self, SimilarityError> {
        match defined.len() {
            len if len > Self::MAX_LEN => Err(SimilarityError::TooLarge(len)),
            len => Ok(Self { values: vec![0.0; len * len], defined }),
        }
    }

    /// The number of rows, and of columns.
    #[inline]
    pub fn len(&self) -> usize {
        self.defined.len()
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.defined.is_empty()
    }

    /// The similarity of a pair, or `None` if it is undefined.
    #[inline]
    pub fn between(&self, a: u32, b: u32) -> Option<f64> {
        (self.defined[a as usize] & self.defined[b as usize]).then(|| self.similarity(a, b))
    }

    /// One item's similarity to each, with 0 where it is undefined.
    #[inline]
    pub fn row(&self, position: u32) -> &[f32] {
        &self.values[position as usize * self.len()..][..self.len()]
    }

    pub(crate) fn rows_mut(&mut self) -> impl IndexedParallelIterator<Item = &mut [f32]> {
        self.values.par_chunks_mut(self.defined.len().max(1))
    }

    /// Gives each cell and its mirror image one value, made from their positions and values.
    pub(crate) fn symmetrise(&mut self, merge: impl Fn([usize; 2], [f64; 2]) -> f64) {
        // Tiles keep the walk down a column within the cache.
        const TILE: usize = 32;
        let len = self.len();
        for top in (0..len).step_by(TILE) {
            for left in (top..len).step_by(TILE) {
                for a in top..len.min(top + TILE) {
                    for b in left.max(a)..len.min(left + TILE) {
                        let cells = [a * len + b, b * len + a];
                        let value = merge([a, b], cells.map(|cell| self.values[cell].into()));
                        cells.into_iter().for_each(|cell| self.values[cell] = value as f32);
                    }
                }
            }
        }
    }
}

impl PairSimilarity for SimilarityMatrix {
    #[inline]
    fn similarity(&self, a: Protein, b: Protein) -> f64 {
        self.row(a)[b as usize].into()
    }

    fn pair_sum(&self, members: &[Protein]) -> f64 {
        // Four rows at a time share each load of a member, and their additions overlap.
        let (blocks, rest) = members.as_chunks::<4>();
        let mut sums = [0.0; 4];
        for (position, block) in blocks.iter().enumerate() {
            let rows = block.map(|member| self.row(member));
            for &other in members[..4 * position].iter().chain(rest) {
                for (sum, row) in sums.iter_mut().zip(rows) {
                    *sum += f64::from(row[other as usize]);
                }
            }
            for (a, b) in [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)] {
                sums[a] += f64::from(rows[a][block[b] as usize]);
            }
        }
        for (position, &member) in rest.iter().enumerate() {
            rest[..position].iter().for_each(|&other| sums[0] += self.similarity(member, other));
        }
        sums.iter().sum()
    }
}

impl fmt::Debug for SimilarityMatrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SimilarityMatrix").field("len", &self.len()).finish()
    }
}
