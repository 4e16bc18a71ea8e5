//! Seeded, splittable random streams.
//!
//! Every draw is defined here in terms of raw Xoshiro256++ output, so a seed gives the same
//! values on every platform, whichever features other crates turn on in `rand`.
//!
//! ```
//! use coplex_rng::Rng;
//!
//! // Parallel tasks each take the stream of their index, so scheduling cannot change a result.
//! let streams = Rng::new(7).streams();
//! assert_eq!(streams.get(3).below(100), streams.get(3).below(100));
//! assert_ne!(streams.get(3).bits(), streams.get(4).bits());
//! ```

use std::convert::Infallible;

use rand::{Rng as _, SeedableRng, TryRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// The seed used wherever the caller gives none.
pub const DEFAULT_SEED: u64 = 1;

/// A Xoshiro256++ generator (Blackman and Vigna 2021, <https://doi.org/10.1145/3460772>).
///
/// It implements `rand`'s traits, so that crate's distributions work with it too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The generator of a seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Splits off a family of independent generators, at the cost of one draw.
    pub fn streams(&mut self) -> Streams {
        Streams { key: self.bits() }
    }

    /// 64 uniform bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform integer in `0..bound`, with a bias under `bound / 2^64`.
    ///
    /// # Panics
    /// If `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "cannot draw from an empty range");
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// Two different uniform integers in `0..bound`.
    ///
    /// # Panics
    /// If `bound` is less than 2.
    #[inline]
    pub fn two_below(&mut self, bound: usize) -> (usize, usize) {
        let first = self.below(bound);
        let second = self.below(bound - 1);
        (first, second + usize::from(second >= first))
    }

    /// A uniform real in `[0, 1)`.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A uniform real from `low` to `high`.
    #[inline]
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// True with the given probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// 64 bits, each set independently with the given probability, in about eight draws.
    ///
    /// ```
    /// let mut rng = coplex_rng::Rng::new(1);
    /// assert_eq!((rng.chances(0.0), rng.chances(1.0)), (0, u64::MAX));
    /// ```
    #[inline]
    pub fn chances(&mut self, probability: f64) -> u64 {
        if probability >= 1.0 {
            return u64::MAX;
        }
        // Compares 64 uniform numbers with the probability one binary digit at a time;
        // each digit settles half of those still level with it.
        let mut digits = (probability * (1u128 << 64) as f64) as u64;
        let (mut less, mut level) = (0, u64::MAX);
        while level != 0 && digits != 0 {
            let settled = self.bits() & level;
            less |= settled & (digits as i64 >> 63) as u64;
            level &= !settled;
            digits <<= 1;
        }
        less
    }

    /// Calls `visit` on each index of `0..len` with the given probability, in ascending order.
    ///
    /// This is several times faster than one [`chance`](Self::chance) per index.
    #[inline]
    pub fn sample_indices(
        &mut self,
        len: usize,
        probability: f64,
        mut visit: impl FnMut(usize, &mut Self),
    ) {
        for start in (0..len).step_by(64) {
            let mut chosen = self.chances(probability) & (u64::MAX >> (64 - (len - start).min(64)));
            while chosen != 0 {
                visit(start + chosen.trailing_zeros() as usize, self);
                chosen &= chosen - 1;
            }
        }
    }

    /// A uniform item, or `None` from an empty slice.
    #[inline]
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Moves a uniform sample of `count` items (all, if there are fewer) to the front, in
    /// uniform order, and returns it.
    pub fn sample<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a mut [T] {
        let count = count.min(items.len());
        for position in 0..count {
            items.swap(position, position + self.below(items.len() - position));
        }
        &mut items[..count]
    }

    /// Puts the items in uniform order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.sample(items, items.len());
    }
}

impl Default for Rng {
    fn default() -> Self {
        Self::new(DEFAULT_SEED)
    }
}

impl TryRng for Rng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

/// A numbered family of generators, from [`Rng::streams`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Streams {
    key: u64,
}

impl Streams {
    /// The generator of one index. Asking twice gives the same stream twice.
    pub fn get(self, index: usize) -> Rng {
        // Seeding runs SplitMix64, which makes neighbouring seeds unrelated.
        Rng::new(self.key.wrapping_add(index as u64))
    }
}
