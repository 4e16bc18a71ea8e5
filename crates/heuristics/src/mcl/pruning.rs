use super::{Column, Entry};

/// Entries below this share are pruned, unless they are needed to reach [`ENOUGH_FLOW`].
const CUTOFF: f32 = 1e-4;
const ENOUGH_FLOW: f32 = 0.9;
/// The number of entries to keep if they hold enough flow, and if they do not.
const SELECTED: usize = 1100;
const RECOVERED: usize = 1400;
/// A band of near-equal entries stays or goes whole, and goes if it would pass this number.
const MOST: usize = 2 * RECOVERED;

/// Shares are sorted only into bands, 16 to each halving, by the top bits of the float.
const BAND_BITS: u32 = 19;

/// Buffers for choosing and ordering a column's largest entries by one counting sort.
#[derive(Default)]
pub(super) struct Pruning {
    bands: Vec<Band>,
}

#[derive(Clone, Copy, Default)]
struct Band {
    /// The number of its entries, and later the position for its next one.
    slot: u32,
    flow: f32,
}

impl Pruning {
    /// The entries that stay, of those given, whose shares run from `floor` to `top`.
    pub(super) fn prune(&mut self, entries: &[Entry], floor: f32, top: f32) -> Column {
        let band =
            |share: f32| ((top.to_bits() >> BAND_BITS) - (share.to_bits() >> BAND_BITS)) as usize;
        self.bands.clear();
        self.bands.resize(band(floor) + 1, Band::default());
        for entry in entries {
            let band = &mut self.bands[band(entry.share)];
            band.slot += 1;
            band.flow += entry.share;
        }
        let last_above_cutoff = band(CUTOFF.min(top));
        let (mut taken, mut kept, mut flow) = (0, 0, 0.0);
        for band in &mut self.bands {
            let selected = taken <= last_above_cutoff && kept < SELECTED;
            let recovered = flow < ENOUGH_FLOW && kept < RECOVERED;
            let fits = kept == 0 || kept + band.slot as usize <= MOST;
            if kept == entries.len() || !(fits && (selected || recovered)) {
                break;
            }
            kept += std::mem::replace(&mut band.slot, kept as u32) as usize;
            flow += band.flow;
            taken += 1;
        }
        let mut column: Column = vec![Entry::default(); kept].into();
        let taken = &mut self.bands[..taken];
        for entry in entries {
            if let Some(band) = taken.get_mut(band(entry.share)) {
                column[band.slot as usize] = *entry;
                band.slot += 1;
            }
        }
        column
    }
}
