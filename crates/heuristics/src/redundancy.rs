//! Finding, merging and dropping complexes that overlap.

use coplex_ppi_graph::{ComplexSet, Protein};

use crate::groups::Groups;

/// An index of numbered complexes that finds those overlapping another without visiting the rest.
pub(crate) struct Overlaps {
    holders: Vec<Vec<u32>>,
    complexes: Vec<Box<[Protein]>>,
    shared: Vec<u32>,
    found: Vec<Overlap>,
}

/// What an indexed complex shares with the one asked about.
#[derive(Clone, Copy)]
pub(crate) struct Overlap {
    pub(crate) complex: u32,
    pub(crate) shared: usize,
    /// The overlap score, `shared² / (size × size)`.
    pub(crate) score: f64,
}

impl Overlaps {
    pub(crate) fn new(proteins: usize) -> Self {
        let holders = vec![Vec::new(); proteins];
        Self { holders, complexes: Vec::new(), shared: Vec::new(), found: Vec::new() }
    }

    /// Adds a complex under the next number, counting from 0.
    pub(crate) fn push(&mut self, members: &[Protein]) {
        self.complexes.push(Box::default());
        self.shared.push(0);
        self.replace(self.complexes.len() as u32 - 1, members);
    }

    /// Gives a complex other members.
    pub(crate) fn replace(&mut self, complex: u32, members: &[Protein]) {
        for former in std::mem::replace(&mut self.complexes[complex as usize], members.into()) {
            self.holders[former as usize].retain(|&holder| holder != complex);
        }
        members.iter().for_each(|&member| self.holders[member as usize].push(complex));
    }

    pub(crate) fn members(&self, complex: u32) -> &[Protein] {
        &self.complexes[complex as usize]
    }

    pub(crate) fn finish(self) -> ComplexSet {
        self.complexes.into_iter().collect()
    }

    /// Every indexed complex that holds one of `members`.
    pub(crate) fn with(&mut self, members: &[Protein]) -> &[Overlap] {
        self.found.clear();
        for &member in members {
            for &complex in &self.holders[member as usize] {
                if self.shared[complex as usize] == 0 {
                    self.found.push(Overlap { complex, shared: 0, score: 0.0 });
                }
                self.shared[complex as usize] += 1;
            }
        }
        for overlap in &mut self.found {
            let complex = overlap.complex as usize;
            overlap.shared = std::mem::take(&mut self.shared[complex]) as usize;
            let sizes = self.complexes[complex].len() * members.len();
            overlap.score = overlap.shared.pow(2) as f64 / sizes as f64;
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

/// The complexes, best first, whose overlap score with each one kept before is below `threshold`.
pub(crate) fn thinned<'a>(
    best_first: impl Iterator<Item = &'a [Protein]>,
    proteins: usize,
    threshold: f64,
) -> ComplexSet {
    let mut kept = Overlaps::new(proteins);
    for members in best_first {
        if kept.with(members).iter().all(|overlap| overlap.score < threshold) {
            kept.push(members);
        }
    }
    kept.finish()
}

/// The form of every result: distinct complexes of `min_size` or more, largest first.
pub(crate) fn tidied(mut complexes: ComplexSet, min_size: usize) -> ComplexSet {
    complexes.retain(|members| members.len() >= min_size);
    complexes.dedup();
    complexes.sort();
    complexes
}
