//! GOntoSim, by dynamic programming where its authors list every path.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use coplex_go_ontology::{Ontology, Relations, Term};

use crate::profile::{PerTerm, Postings, Profile, for_shared, ratio};
use crate::wang::s_values;

const STEP_DOWN: f64 = 0.8;

pub(crate) struct Gontosim {
    ontology: Ontology,
    relations: Relations,
    /// The longest `is_a` path above each term.
    depths: Vec<u32>,
    children: Vec<Vec<Term>>,
    lengths: PerTerm<f64>,
    families: PerTerm<Box<Family>>,
}

struct Family {
    /// Each ancestor but the root, with its depth and length.
    ancestors: Vec<(Term, (u32, f64))>,
    /// The term and those below it, by depth and then number.
    descendants: Vec<(u32, Term)>,
    /// For each depth, the terms on the way down to it.
    descents: Vec<OnceLock<Profile>>,
}

/// A list of terms, by their ancestors and by their descendants.
#[derive(Default)]
pub(crate) struct Kin {
    ancestors: Postings<()>,
    descendants: Postings<()>,
    lengths: Vec<f64>,
}

impl Gontosim {
    pub(crate) fn new(ontology: &Ontology, relations: Relations) -> Self {
        let mut depths: Vec<u32> = Vec::with_capacity(ontology.term_count());
        let mut children = vec![Vec::new(); ontology.term_count()];
        for term in ontology.terms() {
            let above = ontology.parents(term, Relations::IS_A);
            depths.push(above.map(|(parent, _)| depths[parent as usize] + 1).max().unwrap_or(0));
            for (parent, _) in ontology.parents(term, relations) {
                children[parent as usize].push(term);
            }
        }
        let (lengths, families) = (PerTerm::new(ontology), PerTerm::new(ontology));
        Self { ontology: ontology.clone(), relations, depths, children, lengths, families }
    }

    pub(crate) fn score(&self, a: Term, b: Term) -> f64 {
        let (first, second) = (self.family(a), self.family(b));
        let mut deepest = (0, 0.0);
        for_shared(&first.ancestors, &second.ancestors, |&common, _| {
            if common > deepest {
                deepest = common;
            }
        });
        let [few, many] =
            shorter_first([&first.descendants, &second.descendants].map(Vec::as_slice));
        let meeting = few.iter().find(|entry| many.binary_search(entry).is_ok());
        let down = meeting.map_or(0.0, |&(depth, _)| self.downward(a, b, depth));
        (upward(deepest.1, self.length(a) + self.length(b)) + down) / 2.0
    }

    pub(crate) fn index(&self, terms: &[Term]) -> Kin {
        let mut index = Kin::default();
        let families = terms.iter().map(|&term| self.family(term));
        index
            .ancestors
            .reset(families.clone().map(|all| all.ancestors.iter().map(|up| (up.0, ()))));
        index
            .descendants
            .reset(families.map(|all| all.descendants.iter().map(|down| (down.1, ()))));
        index.lengths = terms.iter().map(|&term| self.length(term)).collect();
        index
    }

    /// The score of `term` with each of the indexed `terms`.
    pub(crate) fn row(&self, term: Term, terms: &[Term], index: &Kin, out: &mut [f64]) {
        let (family, length) = (self.family(term), self.length(term));
        // The deepest common ancestor is written last.
        let mut ancestors = family.ancestors.clone();
        ancestors.sort_by(|(_, a), (_, b)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        out.fill(0.0);
        for (ancestor, (_, length)) in ancestors {
            index.ancestors.holders(ancestor).iter().for_each(|at| out[at.0 as usize] = length);
        }
        for (slot, other) in out.iter_mut().zip(&index.lengths) {
            *slot = upward(*slot, length + other) / 2.0;
        }
        let mut has_met = vec![false; terms.len()];
        for &(depth, descendant) in &family.descendants {
            for position in index.descendants.holders(descendant).iter().map(|at| at.0 as usize) {
                if !std::mem::replace(&mut has_met[position], true) {
                    out[position] += self.downward(term, terms[position], depth) / 2.0;
                }
            }
        }
    }

    /// The lower half, given the depth of the shallowest common descendant.
    fn downward(&self, a: Term, b: Term, depth: u32) -> f64 {
        let [a, b] = [a, b].map(|term| {
            self.family(term).descents[depth as usize].get_or_init(|| self.descent(term, depth))
        });
        let [few, many] = shorter_first([&a.entries, &b.entries]);
        let shared =
            few.iter().filter_map(|&(term, value)| Some(value + many[position(term, many)?].1));
        ratio(shared.sum(), a.total + b.total)
    }

    /// The largest sum of a term's S-values along one path to the root.
    fn length(&self, term: Term) -> f64 {
        *self.lengths.get(term, || {
            let values = s_values(&self.ontology, term, self.relations, false).entries;
            let mut sums: Vec<f64> = Vec::with_capacity(values.len());
            for &(ancestor, value) in &values {
                let above = self.parent_positions(ancestor, &values).map(|parent| sums[parent]);
                sums.push(value + above.fold(0.0, f64::max));
            }
            sums.last().copied().unwrap_or(0.0)
        })
    }

    fn family(&self, term: Term) -> &Family {
        self.families.get(term, || {
            let ancestors = s_values(&self.ontology, term, self.relations, false).entries;
            let ancestors = ancestors.iter().map(|&(ancestor, _)| {
                (ancestor, (self.depths[ancestor as usize], self.length(ancestor)))
            });
            let (mut waiting, mut descendants) = (BTreeSet::from([term]), Vec::new());
            while let Some(next) = waiting.pop_first() {
                descendants.push((self.depths[next as usize], next));
                waiting.extend(&self.children[next as usize]);
            }
            descendants.sort_unstable();
            let deepest = descendants[descendants.len() - 1].0;
            let descents = (0..=deepest).map(|_| OnceLock::new()).collect();
            Box::new(Family { ancestors: ancestors.collect(), descendants, descents })
        })
    }

    /// The terms on paths down from `top` that end at their first term of this depth, each
    /// weighed by the fewest steps to it.
    fn descent(&self, top: Term, depth: u32) -> Profile {
        let is_end = |term: Term| self.depths[term as usize] == depth;
        let mut waiting = BTreeSet::from([top]);
        let mut reached: Vec<(Term, f64)> = Vec::new();
        while let Some(term) = waiting.pop_first() {
            let parents = self.parent_positions(term, &reached).map(|parent| reached[parent]);
            let values = parents.filter(|parent| !is_end(parent.0)).map(|parent| parent.1);
            reached.push((term, values.reduce(f64::max).map_or(1.0, |best| best * STEP_DOWN)));
            if !is_end(term) {
                waiting.extend(&self.children[term as usize]);
            }
        }
        let mut leads_to_end: Vec<_> = reached.iter().map(|&(term, _)| is_end(term)).collect();
        for (position, &(term, _)) in reached.iter().enumerate().rev() {
            if leads_to_end[position] {
                self.parent_positions(term, &reached)
                    .for_each(|parent| leads_to_end[parent] = true);
            }
        }
        reached
            .into_iter()
            .zip(leads_to_end)
            .filter_map(|(entry, kept)| kept.then_some(entry))
            .collect()
    }

    fn parent_positions(&self, term: Term, among: &[(Term, f64)]) -> impl Iterator<Item = usize> {
        let parents = self.ontology.parents(term, self.relations);
        parents.filter_map(|(parent, _)| position(parent, among))
    }
}

/// The upper half, from the length of the deepest common ancestor and the sum of the terms' own.
#[inline]
fn upward(common: f64, both: f64) -> f64 {
    // Depth ignores relations that ancestry follows, so an ancestor can be the longer.
    ratio(2.0 * common, both).min(1.0)
}

fn position(term: Term, among: &[(Term, f64)]) -> Option<usize> {
    among.binary_search_by_key(&term, |entry| entry.0).ok()
}

/// A general term has thousands of descendants and most have few, so look up rather than merge.
fn shorter_first<T>([a, b]: [&[T]; 2]) -> [&[T]; 2] {
    if a.len() < b.len() { [a, b] } else { [b, a] }
}
