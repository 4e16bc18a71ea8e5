use super::{Column, Entry};

/// Entries below this share are pruned, unless they are needed to reach [`ENOUGH_FLOW`].
const CUTOFF: f32 = 1e-4;
const ENOUGH_FLOW: f32 = 0.9;
/// The most entries in a column that holds enough flow, and in one that does not.
const SELECTED: usize = 1100;
const RECOVERED: usize = 1400;
/// A product below this fraction of a column's largest is not formed.
const NEGLIGIBLE: f32 = 1e-5;

/// Shares are sorted only into bands, eight to each halving, by the top bits of the float.
const BAND_SHIFT: u32 = 20;
const BANDS: usize = 256;

/// One thread's buffers for squaring, pruning and inflating the flow, a column at a time.
pub(super) struct Expansion<'a> {
    flow: &'a [Column],
    inflation: f32,
    sums: Vec<f32>,
    used: Vec<&'a [Entry]>,
    reached: Vec<Entry>,
}

impl<'a> Expansion<'a> {
    pub(super) fn new(flow: &'a [Column], inflation: f32) -> Self {
        let sums = vec![0.0; flow.len()];
        Self { flow, inflation, sums, used: Vec::new(), reached: Vec::new() }
    }

    /// The column after one iteration, and its chaos.
    pub(super) fn advance(&mut self, column: &[Entry]) -> (Column, f32) {
        self.expand(column);
        let mut column = self.prune();
        let total: f32 = column.iter().map(|entry| entry.share).sum();
        let squares: f32 = column.iter().map(|entry| entry.share * entry.share).sum();
        let top = column.iter().fold(0.0, |top, entry| entry.share.max(top));
        let chaos = (top - squares / total) / total * column.len() as f32;
        for entry in &mut column {
            let x = entry.share / top;
            entry.share = if self.inflation == 2.0 { x * x } else { libm::powf(x, self.inflation) };
        }
        let total: f32 = column.iter().map(|entry| entry.share).sum();
        column.iter_mut().for_each(|entry| entry.share /= total);
        (column, chaos)
    }

    fn expand(&mut self, column: &[Entry]) {
        let top = |via: &Entry| via.share * self.flow[via.to as usize][0].share;
        let least = NEGLIGIBLE * column.iter().map(top).fold(0.0, f32::max);
        self.used.clear();
        for via in column {
            let onward = &self.flow[via.to as usize];
            let onward = &onward[..onward.partition_point(|e| e.share * via.share >= least)];
            onward.iter().for_each(|e| self.sums[e.to as usize] += e.share * via.share);
            self.used.push(onward);
        }
        self.reached.clear();
        for &Entry { to, .. } in self.used.iter().copied().flatten() {
            let share = std::mem::take(&mut self.sums[to as usize]);
            if share > 0.0 {
                self.reached.push(Entry { to, share });
            }
        }
    }

    fn prune(&self) -> Column {
        let band = |share: f32| {
            let below_one =
                (1f32.to_bits() >> BAND_SHIFT).saturating_sub(share.to_bits() >> BAND_SHIFT);
            (below_one as usize).min(BANDS - 1)
        };
        let (mut slots, mut flows) = ([0; BANDS], [0.0; BANDS]);
        for entry in &self.reached {
            slots[band(entry.share)] += 1;
            flows[band(entry.share)] += entry.share;
        }
        let (mut bands, mut kept, mut flow) = (0, 0, 0.0);
        while kept < self.reached.len()
            && (bands <= band(CUTOFF) && kept < SELECTED || flow < ENOUGH_FLOW && kept < RECOVERED)
        {
            kept += std::mem::replace(&mut slots[bands], kept);
            flow += flows[bands];
            bands += 1;
        }
        let mut column: Column = vec![Entry::default(); kept].into();
        for entry in self.reached.iter().filter(|entry| band(entry.share) < bands) {
            let slot = &mut slots[band(entry.share)];
            column[*slot] = *entry;
            *slot += 1;
        }
        column
    }
}
