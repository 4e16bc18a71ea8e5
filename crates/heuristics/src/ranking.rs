//! Choosing by score, with ties always going to the lowest number.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use coplex_ppi_graph::Protein;

/// The positions of `scores` from the highest score down.
pub(crate) fn ranked(scores: &[f64]) -> Vec<u32> {
    let mut order: Vec<_> = (0..scores.len() as u32).collect();
    order.sort_by(|&a, &b| scores[b as usize].total_cmp(&scores[a as usize]));
    order
}

/// The candidate with the highest score.
#[inline]
pub(crate) fn highest<S: PartialOrd>(
    candidates: impl IntoIterator<Item = u32>,
    score: impl Fn(u32) -> S,
) -> Option<u32> {
    let scored = candidates.into_iter().map(|candidate| (score(candidate), Reverse(candidate)));
    scored.reduce(|best, next| if next > best { next } else { best }).map(|(_, best)| best.0)
}

/// The proteins that remain in a shrinking network, queued by a changing score of at least 0.
pub(crate) struct Remaining {
    /// The bits of such scores are ordered like the scores.
    scores: Vec<Option<u64>>,
    /// Outdated entries stay until they surface.
    queue: BinaryHeap<(u64, Reverse<Protein>)>,
}

impl Remaining {
    pub(crate) fn new(scores: impl Iterator<Item = f64>) -> Self {
        let queue: Vec<_> = scores.map(f64::to_bits).zip((0..).map(Reverse)).collect();
        Self { scores: queue.iter().map(|entry| Some(entry.0)).collect(), queue: queue.into() }
    }

    /// The remaining protein with the highest score.
    pub(crate) fn first(&mut self) -> Option<Protein> {
        loop {
            let &(score, Reverse(protein)) = self.queue.peek()?;
            if self.scores[protein as usize] == Some(score) {
                return Some(protein);
            }
            self.queue.pop();
        }
    }

    /// A protein's score, if it remains.
    pub(crate) fn score(&self, protein: Protein) -> Option<f64> {
        self.scores[protein as usize].map(f64::from_bits)
    }

    pub(crate) fn contains(&self, protein: Protein) -> bool {
        self.scores[protein as usize].is_some()
    }

    /// Changes the score of a remaining protein. What rounding took below 0 counts as 0.
    pub(crate) fn rescore(&mut self, protein: Protein, score: f64) {
        let score = if score > 0.0 { score.to_bits() } else { 0 };
        if self.scores[protein as usize].replace(score) != Some(score) {
            self.queue.push((score, Reverse(protein)));
        }
    }

    pub(crate) fn remove(&mut self, protein: Protein) {
        self.scores[protein as usize] = None;
    }
}
