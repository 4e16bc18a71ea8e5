use coplex_ppi_graph::ComplexSet;

use super::filter::References;
use super::matching::Matching;
use super::overlaps::Overlap;
use super::{MatchScore, Threshold};
use crate::arithmetic::{from_fixed, harmonic_mean, ratio, share, to_fixed};
use crate::tally::Tally;

/// The sparse table of shared proteins from which every measure is read: a row for each
/// prediction, a column for each reference.
pub(super) struct Table<'a> {
    /// `(reference, shared)`, one row after another.
    cells: Vec<(u32, u32)>,
    starts: Vec<usize>,
    predicted: &'a [usize],
    known: &'a [usize],
}

impl<'a> Table<'a> {
    /// `sizes` may exceed the lengths of `members`, which lack proteins foreign to the reference.
    pub(super) fn new(
        members: &ComplexSet,
        sizes: &'a [usize],
        references: &'a References,
    ) -> Self {
        let mut tally = Tally::new(references.sizes.len());
        let (mut cells, mut starts) = (Vec::new(), vec![0]);
        for members in members.iter() {
            tally.count(
                members,
                |p| &references.holders[p],
                |column, shared| cells.push((column, shared)),
            );
            starts.push(cells.len());
        }
        Self { cells, starts, predicted: sizes, known: &references.sizes }
    }

    pub(super) fn references(&self) -> usize {
        self.known.len()
    }

    pub(super) fn row(&self, row: usize) -> impl Iterator<Item = (usize, Overlap)> {
        self.cells[self.starts[row]..self.starts[row + 1]].iter().map(move |&(column, shared)| {
            let (column, shared) = (column as usize, shared as usize);
            (column, Overlap { shared, predicted: self.predicted[row], known: self.known[column] })
        })
    }

    /// The shares of predictions and of references that have a match.
    pub(super) fn matched_shares(&self, score: MatchScore, threshold: Threshold) -> [f64; 2] {
        self.margins(|matched: bool, cell| matched || threshold.admits(cell.score(score)))
            .map(|matched| share(matched.iter().filter(|&&m| m).count(), matched.len()))
    }

    /// Positive predictive value and sensitivity.
    pub(super) fn ppv_and_sensitivity(&self) -> [f64; 2] {
        let [rows, columns] = self.margins(|most: usize, cell| most.max(cell.shared));
        let all_shared = self.cells.iter().map(|&(_, shared)| shared as usize).sum();
        [share(rows.iter().sum(), all_shared), share(columns.iter().sum(), self.known.iter().sum())]
    }

    pub(super) fn weighted_jaccard(&self) -> f64 {
        let [rows, columns] =
            self.margins(|best: f64, cell| best.max(cell.score(MatchScore::Jaccard)));
        let by_size = |best: &[f64], sizes: &[usize]| {
            let terms =
                best.iter().zip(sizes).map(|(&j, &size)| i128::from(to_fixed(j)) * size as i128);
            ratio(from_fixed(terms.sum()), sizes.iter().sum())
        };
        harmonic_mean(by_size(&rows, self.predicted), by_size(&columns, self.known))
    }

    pub(super) fn separation(&self) -> f64 {
        let [rows, columns] = self.margins(|sum: usize, cell| sum + cell.shared);
        let mut sum = 0;
        for (row, &predicted) in rows.iter().enumerate() {
            for (column, cell) in self.row(row) {
                let against_sums = Overlap { predicted, known: columns[column], ..cell };
                sum += i128::from(to_fixed(against_sums.score(MatchScore::Overlap)));
            }
        }
        (ratio(from_fixed(sum), rows.len()) * ratio(from_fixed(sum), columns.len())).sqrt()
    }

    /// The greatest sum of overlap scores over one-to-one pairs that pass the threshold, with
    /// each prediction counted as `extra` proteins larger.
    pub(super) fn matching_weight(&self, threshold: Threshold, extra: usize) -> f64 {
        let mut matching = Matching::new(self.predicted.len(), self.known.len());
        // Small predictions have the heaviest edges, so those that follow seldom displace them.
        let mut rows = Vec::from_iter(0..self.predicted.len());
        rows.sort_by_key(|&row| self.predicted[row]);
        for row in rows {
            matching.add_row(self.row(row).filter_map(|(column, cell)| {
                let cell = Overlap { predicted: cell.predicted + extra, ..cell };
                let score = cell.score(MatchScore::Overlap);
                threshold.admits(score).then(|| (column, to_fixed(score)))
            }));
        }
        from_fixed(matching.weight())
    }

    /// Folds the cells of each row, and of each column.
    fn margins<T: Copy + Default>(&self, fold: impl Fn(T, Overlap) -> T) -> [Vec<T>; 2] {
        let mut rows = vec![T::default(); self.predicted.len()];
        let mut columns = vec![T::default(); self.known.len()];
        for (row, folded) in rows.iter_mut().enumerate() {
            for (column, cell) in self.row(row) {
                *folded = fold(*folded, cell);
                columns[column] = fold(columns[column], cell);
            }
        }
        [rows, columns]
    }
}
