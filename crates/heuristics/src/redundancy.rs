//! Finding, merging and dropping complexes that overlap.

use coplex_ppi_graph::{ComplexSet, Protein};

use crate::groups::Groups;

/// An index of numbered complexes that finds those overlapping another without visiting the rest.
pub(crate) struct Overlaps {
    holders: Vec<Vec<u32>>,
    sizes: Vec<usize>,
    shared: Vec<u32>,
    found: Vec<Overlap>,
}

/// What an indexed complex shares with the one asked about.
#[derive(Clone, Copy)]
pub(crate) struct Overlap {
    pub(crate) complex: u32,
    /// The overlap score, `shared² / (size × size)`.
    pub(crate) score: f64,
}

impl Overlaps {
    pub(crate) fn new(proteins: usize) -> Self {
        let holders = vec![Vec::new(); proteins];
        Self { holders, sizes: Vec::new(), shared: Vec::new(), found: Vec::new() }
    }

    /// Adds a complex under the next number, counting from 0.
    pub(crate) fn push(&mut self, members: &[Protein]) {
        let complex = self.sizes.len() as u32;
        members.iter().for_each(|&member| self.holders[member as usize].push(complex));
        self.sizes.push(members.len());
        self.shared.push(0);
    }

    /// Every indexed complex that holds one of `members`.
    pub(crate) fn with(&mut self, members: &[Protein]) -> &[Overlap] {
        self.found.clear();
        for &member in members {
            for &complex in &self.holders[member as usize] {
                if self.shared[complex as usize] == 0 {
                    self.found.push(Overlap { complex, score: 0.0 });
                }
                self.shared[complex as usize] += 1;
            }
        }
        for overlap in &mut self.found {
            let complex = overlap.complex as usize;
            let shared = std::mem::take(&mut self.shared[complex]) as usize;
            overlap.score = (shared * shared) as f64 / (self.sizes[complex] * members.len()) as f64;
        }
        &self.found
    }
}

/// The union of each group of complexes that overlap scores of `threshold` or more connect.
pub(crate) fn merged(complexes: &ComplexSet, proteins: usize, threshold: f64) -> ComplexSet {
    let (mut index, mut groups) = (Overlaps::new(proteins), Groups::new(complexes.len()));
    for (complex, members) in (0..).zip(complexes.iter()) {
        for overlap in index.with(members).iter().filter(|overlap| overlap.score >= threshold) {
            groups.join(complex, overlap.complex);
        }
        index.push(members);
    }
    let mut unions = ComplexSet::default();
    for group in groups.finish().iter() {
        unions.push(group.iter().flat_map(|&complex| &complexes[complex as usize]).copied());
    }
    unions
}

/// The form of every result: distinct complexes of `min_size` or more, largest first.
pub(crate) fn tidied(mut complexes: ComplexSet, min_size: usize) -> ComplexSet {
    complexes.retain(|members| members.len() >= min_size);
    complexes.dedup();
    complexes.sort();
    complexes
}
