use std::sync::Arc;

use ahash::AHashMap;

use crate::Protein;

/// Distinct protein names in byte order. A name's position is its [`Protein`] number.
///
/// Cloning is O(1).
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Names(Arc<[Box<str>]>);

impl Names {
    /// The number of names.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no names.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The name of a protein.
    ///
    /// # Panics
    /// If there is no such protein.
    #[inline]
    pub fn name(&self, protein: Protein) -> &str {
        &self.0[protein as usize]
    }

    /// The protein of exactly this name, in O(log n).
    pub fn find(&self, name: &str) -> Option<Protein> {
        self.0.binary_search_by(|known| (**known).cmp(name)).ok().map(|found| found as Protein)
    }

    /// The names in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.0.iter().map(|name| &**name)
    }

    /// For each of these names, the same protein in `other`.
    ///
    /// Two files often spell a name in different letter case. Such spellings are paired, unless
    /// either side has two names that differ only in case, as some species' genes do.
    ///
    /// ```
    /// use coplex_ppi_graph::Names;
    ///
    /// let ours = Names::from_iter(["Dl", "dl", "wg"]);
    /// let theirs = Names::from_iter(["DL", "WG", "dl"]);
    /// assert_eq!(ours.align(&theirs), [None, Some(2), Some(1)]);
    /// ```
    pub fn align(&self, other: &Self) -> Vec<Option<Protein>> {
        let mut aligned: Vec<_> = self.iter().map(|name| other.find(name)).collect();
        if aligned.contains(&None) {
            let theirs = other.by_folded_name();
            for (folded, ours) in self.by_folded_name() {
                if let (Some(ours), Some(&theirs)) = (ours, theirs.get(&folded)) {
                    aligned[ours as usize] = aligned[ours as usize].or(theirs);
                }
            }
        }
        aligned
    }

    /// `None` stands for a spelling that several proteins share.
    fn by_folded_name(&self) -> AHashMap<String, Option<Protein>> {
        let mut folded = AHashMap::with_capacity(self.len());
        for (protein, name) in (0..).zip(self.iter()) {
            folded.entry(name.to_uppercase()).and_modify(|p| *p = None).or_insert(Some(protein));
        }
        folded
    }
}

impl<S: AsRef<str>> FromIterator<S> for Names {
    fn from_iter<I: IntoIterator<Item = S>>(names: I) -> Self {
        let mut interner = Interner::default();
        for name in names {
            interner.intern(name.as_ref());
        }
        interner.finish().0
    }
}

/// Numbers names as they arrive, until all are known and can be sorted.
#[derive(Debug, Clone, Default)]
pub(crate) struct Interner {
    names: Vec<Box<str>>,
    /// Nearly all names fit in their key, so finding them follows no pointer.
    short: AHashMap<(u64, u64), u32>,
    long: AHashMap<Box<str>, u32>,
}

/// A key that only this name has, if the name is at most 15 bytes long.
#[inline]
fn short_key(name: &[u8]) -> Option<(u64, u64)> {
    let length = name.len() as u64;
    // The start and the end overlap, so together they cover the name.
    let (start, end) = match name.len() {
        0..4 => (name.iter().fold(0, |key, &byte| key << 8 | u64::from(byte)), 0),
        4..8 => (
            u32::from_le_bytes(*name.first_chunk()?).into(),
            u32::from_le_bytes(*name.last_chunk()?).into(),
        ),
        8..16 => {
            (u64::from_le_bytes(*name.first_chunk()?), u64::from_le_bytes(*name.last_chunk()?) >> 8)
        }
        _ => return None,
    };
    Some((start, end | length << 56))
}

impl Interner {
    pub(crate) fn len(&self) -> usize {
        self.names.len()
    }

    #[inline]
    pub(crate) fn intern(&mut self, name: &str) -> u32 {
        let key = short_key(name.as_bytes());
        let known = match key {
            Some(key) => self.short.get(&key),
            None => self.long.get(name),
        };
        known.copied().unwrap_or_else(|| self.insert(name, key))
    }

    #[cold]
    fn insert(&mut self, name: &str, key: Option<(u64, u64)>) -> u32 {
        let arrival = self.names.len() as u32;
        self.names.push(name.into());
        match key {
            Some(key) => self.short.insert(key, arrival),
            None => self.long.insert(name.into(), arrival),
        };
        arrival
    }

    /// The sorted names, and the protein that each arrival number became.
    pub(crate) fn finish(self) -> (Names, Vec<Protein>) {
        let mut entries: Vec<_> = self.names.into_iter().zip(0u32..).collect();
        entries.sort_unstable();
        let mut proteins = vec![0; entries.len()];
        for (protein, (_, arrival)) in (0..).zip(&entries) {
            proteins[*arrival as usize] = protein;
        }
        (Names(entries.into_iter().map(|(name, _)| name).collect()), proteins)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_in_one_byte_or_in_length_stay_apart() {
        let mut names = Vec::new();
        for length in 0..20 {
            names.push("\0".repeat(length));
            names.extend(
                (0..length).map(|at| "\0".repeat(at) + "x" + &"\0".repeat(length - at - 1)),
            );
        }
        let distinct = Names::from_iter(names.iter().chain(&names));
        names.sort();
        assert!(distinct.iter().eq(&names));
    }
}
