use super::inflation::{Inflation, NEGLIGIBLE};
use super::pruning::Pruning;
use super::{Column, Entry};

/// Scanning every protein beats retracing the products below this many proteins to a product.
const SCAN_FROM: usize = 6;

/// One thread's buffers for squaring, pruning and inflating the flow, a column at a time.
pub(super) struct Expansion<'a> {
    flow: &'a [Column],
    /// The first share of each column, close together so that most columns need no visit.
    tops: &'a [f32],
    inflation: &'a Inflation,
    sums: Vec<f32>,
    used: Vec<&'a [Entry]>,
    reached: Vec<Entry>,
    pruning: Pruning,
}

impl<'a> Expansion<'a> {
    pub(super) fn new(flow: &'a [Column], tops: &'a [f32], inflation: &'a Inflation) -> Self {
        let (sums, used, reached, pruning) = Default::default();
        Self { flow, tops, inflation, sums, used, reached, pruning }
    }

    /// The column after one iteration, and its chaos: 0 when all its entries are equal.
    pub(super) fn advance(&mut self, column: &[Entry]) -> (Column, f32) {
        if let [only] = column
            && let next @ [_] = &*self.flow[only.to as usize]
        {
            return (next.into(), 0.0);
        }
        let products = self.multiply(column);
        let (count, top) =
            if products * SCAN_FROM >= self.flow.len() { self.scan() } else { self.retrace() };
        let mut column =
            self.pruning.prune(&self.reached[..count], top * self.inflation.least(), top);

        let (mut total, mut squares, mut inflated) = (0.0, 0.0, 0.0);
        for entry in &mut column {
            let ratio = entry.share / top;
            entry.share = self.inflation.raise(ratio);
            (total, squares, inflated) =
                (total + ratio, squares + ratio * ratio, inflated + entry.share);
        }
        column.iter_mut().for_each(|entry| entry.share /= inflated);
        let chaos = (1.0 - squares / total) / total * column.len() as f32;
        (column, chaos)
    }

    /// Adds the column's two-step flow to the sums, and returns the number of products.
    fn multiply(&mut self, column: &[Entry]) -> usize {
        let largest = |via: &Entry| via.share * self.tops[via.to as usize];
        let least = NEGLIGIBLE * maximum(column.iter().map(largest));
        self.sums.resize(self.flow.len(), 0.0);
        self.used.clear();
        let (sums, mut products) = (&mut self.sums[..], 0);
        for via in column.iter().filter(|via| largest(via) >= least) {
            let onward = &self.flow[via.to as usize];
            let count = spread(onward, via.share, least / via.share, sums);
            self.used.push(&onward[..count]);
            products += count;
        }
        products
    }

    /// Moves the sums that will survive inflation to `reached`. Returns their number and largest.
    fn scan(&mut self) -> (usize, f32) {
        // The bits of positive floats are ordered like the floats, and compare many at a time.
        let top = self.sums.iter().fold(0, |top, sum| top.max(sum.to_bits() as i32));
        let top = f32::from_bits(top as u32);
        let floor = top * self.inflation.least();
        self.reached.resize(self.flow.len() + 1, Entry::default());
        let (reached, mut count) = (&mut self.reached[..], 0);
        for (to, &share) in (0..).zip(&self.sums) {
            reached[count] = Entry { to, share };
            count += usize::from(share >= floor);
        }
        self.sums.fill(0.0);
        (count, top)
    }

    /// As [`scan`](Self::scan), visiting only the proteins that the products reached.
    fn retrace(&mut self) -> (usize, f32) {
        let targets = || self.used.iter().copied().flatten().map(|entry| entry.to);
        let top = maximum(targets().map(|to| self.sums[to as usize]));
        let floor = top * self.inflation.least();
        self.reached.resize(self.flow.len() + 1, Entry::default());
        let mut count = 0;
        targets().for_each(|to| {
            let share = std::mem::take(&mut self.sums[to as usize]);
            self.reached[count] = Entry { to, share };
            count += usize::from(share >= floor);
        });
        (count, top)
    }
}

/// Adds `share` times the leading entries, down to about `floor`, and returns their number.
#[inline]
fn spread(entries: &[Entry], share: f32, floor: f32, sums: &mut [f32]) -> usize {
    let mut add = |entry: &Entry| sums[entry.to as usize] += entry.share * share;
    let (fours, rest) = entries.as_chunks::<4>();
    for (done, four) in fours.iter().enumerate() {
        four.iter().for_each(&mut add);
        if four[3].share < floor {
            return 4 * (done + 1);
        }
    }
    rest.iter().for_each(add);
    entries.len()
}

#[inline]
fn maximum(shares: impl Iterator<Item = f32>) -> f32 {
    f32::from_bits(shares.fold(0, |top, share| top.max(share.to_bits())))
}
