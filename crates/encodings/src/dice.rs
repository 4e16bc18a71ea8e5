use ahash::AHashMap;
use coplex_ppi_graph::{Network, Protein};

/// The Czekanowski-Dice distance between proteins (Zheng et al. 2017,
/// <https://doi.org/10.3390/app7040412>, Eq. 4): `1 - 2 |A ∩ B| / (|A| + |B|)`, where a set holds a
/// protein and its neighbours.
///
/// Proteins more than two edges apart are at distance 1, so only nearer pairs are stored. Finding
/// them takes O(Σ degree²).
///
/// ```
/// use coplex_encodings::DiceDistance;
/// use coplex_ppi_graph::Network;
///
/// let path = Network::from_edges([("A", "B"), ("B", "C"), ("C", "D")]);
/// let distance = DiceDistance::new(&path)?;
/// assert_eq!([0, 2, 3].map(|other| distance.between(0, other)), [0.0, 0.6, 1.0]);
/// # Ok::<(), coplex_encodings::TooManyPairs>(())
/// ```
#[derive(Debug, Clone)]
pub struct DiceDistance {
    near: AHashMap<u64, f64>,
    sieve: Sieve,
    /// For each protein those at a distance below 1, nearest first.
    rankings: Vec<Vec<Protein>>,
}

/// A network whose hubs put too many pairs of proteins within two edges of each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "more than {} million pairs of proteins lie within two edges of each other, too many for a tour",
    DiceDistance::MAX_PAIRS / 1_000_000
)]
#[non_exhaustive]
pub struct TooManyPairs;

impl DiceDistance {
    /// The most near pairs accepted; they take about 800 MB.
    pub const MAX_PAIRS: usize = 25_000_000;

    /// The distances within a network. Weights play no part.
    ///
    /// # Errors
    /// If there are more than [`MAX_PAIRS`](Self::MAX_PAIRS) near pairs.
    pub fn new(network: &Network) -> Result<Self, TooManyPairs> {
        let mut overlaps = Overlaps::new(network);
        let mut ordered_pairs = 0;
        for protein in network.proteins() {
            ordered_pairs += overlaps.of(protein).len();
            if ordered_pairs > 2 * Self::MAX_PAIRS {
                return Err(TooManyPairs);
            }
        }
        let mut near = AHashMap::with_capacity(ordered_pairs / 2);
        let rank = |protein| {
            let row = overlaps.of(protein);
            row.sort_unstable_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0)));
            near.extend(
                row.iter().filter(|&&(p, _)| p > protein).map(|&(p, d)| (key(protein, p), d)),
            );
            row.iter().map(|&(other, _)| other).collect()
        };
        let rankings = network.proteins().map(rank).collect();
        Ok(Self { sieve: Sieve::new(near.keys()), near, rankings })
    }

    /// The distance between two proteins, from 0 to 1.
    #[inline]
    pub fn between(&self, a: Protein, b: Protein) -> f64 {
        self.near.get(&key(a, b)).copied().unwrap_or(f64::from(a != b))
    }

    /// The sum of the steps along a path of distinct proteins.
    pub(crate) fn along(&self, path: &[Protein]) -> f64 {
        const BATCH: usize = 256;
        let steps = path.len().saturating_sub(1);
        let (mut doubtful, mut saved) = ([0; BATCH], 0.0);
        for start in (0..steps).step_by(BATCH) {
            // Most steps of a shuffled tour are at distance 1. Sifting those out without a branch
            // costs a fraction of looking them up.
            let mut count = 0;
            for &[a, b] in path[start..path.len().min(start + BATCH + 1)].array_windows() {
                doubtful[count % BATCH] = key(a, b);
                count += usize::from(self.sieve.may_hold(key(a, b)));
            }
            saved += doubtful[..count]
                .iter()
                .filter_map(|key| self.near.get(key))
                .map(|d| 1.0 - d)
                .sum::<f64>();
        }
        steps as f64 - saved
    }

    pub(crate) fn protein_count(&self) -> usize {
        self.rankings.len()
    }

    pub(crate) fn nearest_first(&self, protein: Protein) -> &[Protein] {
        &self.rankings[protein as usize]
    }
}

#[inline]
fn key(a: Protein, b: Protein) -> u64 {
    u64::from(a.min(b)) << 32 | u64::from(a.max(b))
}

/// A bit for the hash of each key, so that a clear bit rules a key out.
#[derive(Debug, Clone)]
struct Sieve {
    words: Vec<u64>,
    shift: u32,
}

impl Sieve {
    fn new<'a>(keys: impl ExactSizeIterator<Item = &'a u64>) -> Self {
        let words = vec![0; (keys.len() / 3).next_power_of_two()];
        let mut sieve = Self { shift: 64 - (64 * words.len()).ilog2(), words };
        for &key in keys {
            let bit = sieve.bit(key);
            sieve.words[bit / 64] |= 1 << (bit % 64);
        }
        sieve
    }

    #[inline]
    fn may_hold(&self, key: u64) -> bool {
        let bit = self.bit(key);
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// Fibonacci hashing.
    #[inline]
    fn bit(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }
}

struct Overlaps<'a> {
    network: &'a Network,
    shared: Vec<u32>,
    row: Vec<(Protein, f64)>,
}

impl<'a> Overlaps<'a> {
    fn new(network: &'a Network) -> Self {
        Self { network, shared: vec![0; network.protein_count()], row: Vec::new() }
    }

    /// The other proteins whose sets meet this one's, with their distances.
    fn of(&mut self, protein: Protein) -> &mut [(Protein, f64)] {
        let set = |centre| self.network.neighbours(centre).iter().copied().chain([centre]);
        self.row.clear();
        set(protein).flat_map(set).filter(|&other| other != protein).for_each(|other| {
            if self.shared[other as usize] == 0 {
                self.row.push((other, 0.0));
            }
            self.shared[other as usize] += 1;
        });
        for (other, distance) in &mut self.row {
            let sizes = (self.network.degree(protein) + self.network.degree(*other) + 2) as f64;
            let shared = f64::from(std::mem::take(&mut self.shared[*other as usize]));
            *distance = (sizes - 2.0 * shared) / sizes;
        }
        &mut self.row
    }
}
