//! Topological clustering semantic similarity, as its authors' program defines it.
//!
//! General terms become the *heads* of sub-graphs, and every term lies in the sub-graphs of its
//! lowest heads. Within a sub-graph, information content is scaled by the largest there; between
//! sub-graphs, by the largest of any head.

use coplex_go_ontology::{Ontology, Relations, Term, TermSets};

use crate::combiner::Fold;
use crate::information::{GROUPS, group};
use crate::profile::{Postings, for_shared, ratio};
use crate::{InformationContent, TcssCutoffs};

/// A head must be this many times as specific as each parent that could be one.
const LEAST_GAIN: f64 = 1.2;

/// For each term, what it may share with another, by key: each head above it, and then each
/// ancestor within each of its own sub-graphs.
pub(crate) struct Tcss(Vec<Vec<(u32, Tie)>>);

#[derive(Clone, Copy, Default)]
pub(crate) struct Tie {
    scaled: f64,
    /// For a head: the one of the term's own heads at or below it, if there is just one.
    only: Option<Term>,
}

impl Tie {
    /// A head counts only where it joins two different sub-graphs.
    #[inline]
    fn raise(self, other: Self, best: &mut f64) {
        if self.only.is_none() || self.only != other.only {
            *best = Fold::Max.apply(*best, self.scaled);
        }
    }
}

impl Tcss {
    pub(crate) fn new(
        ontology: &Ontology,
        content: &InformationContent,
        relations: Relations,
        cutoffs: &TcssCutoffs,
    ) -> Self {
        let used = |term: Term| content.of(term).map(|_| term);
        let ancestors =
            TermSets::from_iter(ontology.terms().map(used)).propagate(ontology, relations);
        let is_head = heads(ontology, &ancestors.counts(ontology), relations, cutoffs);
        let heads_above = |term: Term| {
            ancestors.terms(term as usize).iter().copied().filter(|&above| is_head[above as usize])
        };
        let own_heads =
            most_specific(&ontology.terms().map(heads_above).collect(), ontology, relations);

        let value = |term: Term| content.values[term as usize];
        let mut largest_within = vec![0.0_f64; ontology.term_count()];
        let mut largest_head = [0.0_f64; GROUPS];
        for (term, own) in (0..).zip(own_heads.iter()) {
            for &head in own {
                largest_within[head as usize] = largest_within[head as usize].max(value(term));
                let largest = &mut largest_head[group(ontology, head)];
                *largest = largest.max(value(head));
            }
        }

        let is_under =
            |term: Term, head| ancestors.terms(term as usize).binary_search(&head).is_ok();
        let memberships = (0..).zip(own_heads.iter());
        let memberships: Vec<_> =
            memberships.flat_map(|(term, own)| own.iter().map(move |&head| (term, head))).collect();
        let ties = |(term, own): (Term, &[Term])| {
            let mut ties = Vec::new();
            for head in heads_above(term) {
                let mut below = own.iter().copied().filter(|&own| is_under(own, head));
                let only = below.next().filter(|_| below.next().is_none());
                let scaled = ratio(value(head), largest_head[group(ontology, head)]);
                ties.push((head, Tie { scaled, only }));
            }
            for &ancestor in ancestors.terms(term as usize) {
                for &head in own.iter().filter(|&&head| is_under(ancestor, head)) {
                    let position = memberships.partition_point(|&other| other < (ancestor, head));
                    let scaled = ratio(value(ancestor), largest_within[head as usize]);
                    ties.push((
                        (ontology.term_count() + position) as u32,
                        Tie { scaled, only: None },
                    ));
                }
            }
            ties.retain(|(_, tie)| tie.scaled > 0.0);
            ties
        };
        Self((0..).zip(own_heads.iter()).map(ties).collect())
    }

    pub(crate) fn score(&self, a: Term, b: Term) -> f64 {
        let mut best = 0.0;
        for_shared(&self.0[a as usize], &self.0[b as usize], |a, &b| a.raise(b, &mut best));
        best
    }

    pub(crate) fn index(&self, terms: &[Term], index: &mut Postings<Tie>) {
        index.reset(terms.iter().map(|&term| self.0[term as usize].iter().copied()));
    }

    /// The score of `term` with each of the indexed terms.
    pub(crate) fn row(&self, term: Term, index: &Postings<Tie>, out: &mut [f64]) {
        out.fill(0.0);
        for &(key, tie) in &self.0[term as usize] {
            for &(position, other) in index.holders(key) {
                tie.raise(other, &mut out[position as usize]);
            }
        }
    }
}

/// Whether each term heads a sub-graph, given the number of annotated terms at or below it.
fn heads(
    ontology: &Ontology,
    below: &[u32],
    relations: Relations,
    cutoffs: &TcssCutoffs,
) -> Vec<bool> {
    let mut annotated = [0.0; GROUPS];
    for term in ontology.terms().filter(|&term| below[term as usize] > 0) {
        annotated[group(ontology, term)] += 1.0;
    }
    let candidate = |term: Term| {
        let count = Some(below[term as usize]).filter(|&count| count > 0)?;
        let specificity = libm::log10(annotated[group(ontology, term)] / f64::from(count));
        (specificity <= cutoffs.of(ontology.aspect(term))).then_some(specificity)
    };
    let is_head = |term: Term| {
        candidate(term).is_some_and(|own| {
            let parents = ontology.parents(term, relations);
            let mut above = parents.filter_map(|(parent, _)| candidate(parent));
            !above.any(|parent| parent > 0.0 && own / parent < LEAST_GAIN)
        })
    };
    ontology.terms().map(is_head).collect()
}

/// Each set without the terms that are ancestors of its others.
pub(crate) fn most_specific(
    sets: &TermSets,
    ontology: &Ontology,
    relations: Relations,
) -> TermSets {
    let parents = sets.iter().map(|terms| {
        terms.iter().flat_map(|&term| ontology.parents(term, relations)).map(|(parent, _)| parent)
    });
    let implied = TermSets::from_iter(parents).propagate(ontology, relations);
    let lowest = sets.iter().zip(implied.iter()).map(|(terms, implied)| {
        terms.iter().copied().filter(|term| implied.binary_search(term).is_err())
    });
    lowest.collect()
}
