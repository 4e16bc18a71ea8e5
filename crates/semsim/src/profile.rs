//! Weighted sets of terms. Nearly every measure is a fold over what two such sets share.

use std::sync::OnceLock;

use coplex_go_ontology::{Ontology, Term};

use crate::combiner::Fold;

/// Terms in ascending order, each with a weight.
pub(crate) struct Profile {
    pub(crate) entries: Box<[(Term, f64)]>,
    pub(crate) total: f64,
}

impl FromIterator<(Term, f64)> for Profile {
    fn from_iter<I: IntoIterator<Item = (Term, f64)>>(entries: I) -> Self {
        let entries: Box<[_]> = entries.into_iter().collect();
        Self { total: entries.iter().fold(0.0, |total, entry| total + entry.1), entries }
    }
}

impl Profile {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Term, f64)> {
        self.entries.iter().copied()
    }

    /// Folds the sum of the two weights over the terms in both profiles.
    #[inline]
    pub(crate) fn shared(&self, other: &Self, fold: Fold) -> f64 {
        let mut shared = 0.0;
        for_shared(&self.entries, &other.entries, |a, b| shared = fold.apply(shared, a + b));
        shared
    }
}

/// Visits the values under each key that two sorted lists have in common.
#[inline]
pub(crate) fn for_shared<K: Ord, V>(a: &[(K, V)], b: &[(K, V)], mut visit: impl FnMut(&V, &V)) {
    let (mut i, mut j) = (0, 0);
    while let (Some(x), Some(y)) = (a.get(i), b.get(j)) {
        if x.0 == y.0 {
            visit(&x.1, &y.1);
        }
        i += usize::from(x.0 <= y.0);
        j += usize::from(y.0 <= x.0);
    }
}

/// A list of weighted sets turned inside out, to compare one with all at the cost of what they share.
#[derive(Default)]
pub(crate) struct Postings<V = f64> {
    /// For each term, the position of each set that has it, and its weight there.
    holders: Vec<Vec<(u32, V)>>,
    held: Vec<Term>,
}

impl<V> Postings<V> {
    /// Lists these sets instead, in time linear in the old ones and the new.
    pub(crate) fn reset(&mut self, sets: impl Iterator<Item = impl Iterator<Item = (Term, V)>>) {
        self.held.drain(..).for_each(|term| self.holders[term as usize].clear());
        for (position, set) in (0..).zip(sets) {
            for (term, weight) in set {
                if self.holders.len() <= term as usize {
                    self.holders.resize_with(term as usize + 1, Vec::new);
                }
                let holders = &mut self.holders[term as usize];
                if holders.is_empty() {
                    self.held.push(term);
                }
                holders.push((position, weight));
            }
        }
    }

    #[inline]
    pub(crate) fn holders(&self, term: Term) -> &[(u32, V)] {
        self.holders.get(term as usize).map_or(&[], Vec::as_slice)
    }
}

impl Postings {
    /// [`Profile::shared`] of one profile with each in the list.
    #[inline]
    pub(crate) fn shared(&self, profile: &Profile, fold: Fold, out: &mut [f64]) {
        out.fill(0.0);
        for &(term, weight) in &profile.entries {
            for &(position, other) in self.holders(term) {
                let shared = &mut out[position as usize];
                *shared = fold.apply(*shared, weight + other);
            }
        }
    }
}

/// A value for each term, computed when first wanted, since most terms never are.
pub(crate) struct PerTerm<T>(Box<[OnceLock<T>]>);

impl<T> PerTerm<T> {
    pub(crate) fn new(ontology: &Ontology) -> Self {
        Self(ontology.terms().map(|_| OnceLock::new()).collect())
    }

    #[inline]
    pub(crate) fn get(&self, term: Term, compute: impl FnOnce() -> T) -> &T {
        self.0[term as usize].get_or_init(compute)
    }
}

/// A quotient that is 0 where there is nothing to divide by.
#[inline]
pub(crate) fn ratio(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}
