//! All pairs of term sets, without a table of all pairs of terms.
//!
//! Each term is compared with every other just once. Its row is folded into one value for each
//! set (its best match there), and those values are folded into the row of each set that has the
//! term. Both folds run over contiguous `f32`s, in term order whatever the number of threads.

use coplex_go_ontology::{Term, TermSets};
use rayon::prelude::*;

use crate::combiner::Fold;
use crate::information::{GROUPS, group};
use crate::terms::Columns;
use crate::{Combiner, SimilarityError, SimilarityMatrix, TermSimilarity};

/// The terms that are matched against a set together: one cache line.
const LANES: usize = 16;
/// The terms whose matches are held between two passes over the matrix.
const BATCH: usize = 32 * LANES;

pub(crate) fn combine(
    similarity: &TermSimilarity,
    sets: &TermSets,
    combiner: Combiner,
) -> Result<SimilarityMatrix, SimilarityError> {
    let mut matrix = SimilarityMatrix::zeros(sets.iter().map(|terms| !terms.is_empty()).collect())?;
    let counts = sets.counts(&similarity.ontology);
    let mut matches = vec![0.0; BATCH * sets.len()];
    for aspect in 0..GROUPS {
        let is_used =
            |&term: &Term| counts[term as usize] > 0 && group(&similarity.ontology, term) == aspect;
        let terms: Vec<_> = similarity.ontology.terms().filter(is_used).collect();
        let position = |term: &Term| terms.binary_search(term).ok().map(|found| found as u32);
        let sets: TermSets = sets.iter().map(|set| set.iter().filter_map(position)).collect();
        let mut columns = Columns::new(similarity);
        columns.reset(&terms);
        let sweep = Sweep { columns: &columns, terms: &terms, sets: &sets };
        for first in (0..terms.len()).step_by(BATCH) {
            let matches = &mut matches[..BATCH.min(terms.len() - first) * sets.len()];
            sweep.find_matches(first, combiner.inner(), matches);
            sweep.gather(first, combiner.outer(), matches, &mut matrix);
        }
    }
    let sizes: Vec<_> = sets.iter().map(|terms| terms.len().max(1) as f64).collect();
    matrix.symmetrise(|[a, b], folds| combiner.finish(folds, [sizes[a], sizes[b]]));
    Ok(matrix)
}

/// The work on one aspect. The sets hold positions in its list of terms.
struct Sweep<'a> {
    columns: &'a Columns<'a>,
    terms: &'a [Term],
    sets: &'a TermSets,
}

impl Sweep<'_> {
    /// Fills a row of `matches` for each term from `first` on, with a column for each set.
    fn find_matches(&self, first: usize, fold: Fold, matches: &mut [f32]) {
        let width = self.sets.len();
        let buffers = || (vec![0.0; self.terms.len()], vec![[0.0; LANES]; self.terms.len()]);
        let blocks = matches.par_chunks_mut(LANES * width).enumerate().with_min_len(4);
        blocks.for_each_init(buffers, |(row, lanes), (block, matches)| {
            for lane in 0..matches.len() / width {
                self.columns.row(self.terms[first + block * LANES + lane], row);
                lanes.iter_mut().zip(&*row).for_each(|(slots, &value)| slots[lane] = value as f32);
            }
            for (column, set) in self.sets.iter().enumerate() {
                let mut folded = [0.0; LANES];
                set.iter().for_each(|&term| fold.apply_each(&mut folded, &lanes[term as usize]));
                for (row, value) in matches.chunks_mut(width).zip(folded) {
                    row[column] = value;
                }
            }
        });
    }

    /// Folds each term's matches into the rows of the sets that have it.
    fn gather(&self, first: usize, fold: Fold, matches: &[f32], matrix: &mut SimilarityMatrix) {
        let width = self.sets.len();
        matrix.rows_mut().enumerate().for_each(|(position, row)| {
            let set = self.sets.terms(position);
            let later = &set[set.partition_point(|&term| (term as usize) < first)..];
            let starts = later.iter().map(|&term| (term as usize - first) * width);
            for start in starts.take_while(|&start| start < matches.len()) {
                fold.apply_each(row, &matches[start..start + width]);
            }
        });
    }
}
