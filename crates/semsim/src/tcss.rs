//! Topological clustering semantic similarity, as its authors' program defines it.
//!
//! General terms become the *heads* of sub-graphs, and every term lies in the sub-graphs of its
//! lowest heads. Within a sub-graph, information content is scaled by the largest there; between
//! sub-graphs, by the largest of any head.

use coplex_go_ontology::{Ontology, Relations, Term, TermSets};

use crate::information::{GROUPS, group};
use crate::profile::{for_shared, ratio};
use crate::{InformationContent, TcssCutoffs};

/// A head must be this many times as specific as each parent that could be one.
const LEAST_GAIN: f64 = 1.2;

pub(crate) struct Tcss(Vec<Placement>);

#[derive(Default)]
struct Placement {
    /// The scaled content of each ancestor within the term's own sub-graphs, by head and ancestor.
    within: Vec<(u64, f64)>,
    /// The scaled content of each head above the term, and which of the term's own heads lies at
    /// or below it if only one does.
    heads: Vec<(Term, (f64, Option<Term>))>,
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
        let place = |(term, own): (Term, &[Term])| {
            let mut placement = Placement::default();
            for &head in own {
                let inside = ancestors.terms(term as usize).iter().filter(|&&t| is_under(t, head));
                placement.within.extend(inside.map(|&ancestor| {
                    let key = u64::from(head) << 32 | u64::from(ancestor);
                    (key, ratio(value(ancestor), largest_within[head as usize]))
                }));
            }
            for head in heads_above(term) {
                let mut below = own.iter().copied().filter(|&own| is_under(own, head));
                let only = below.next().filter(|_| below.next().is_none());
                let scaled = ratio(value(head), largest_head[group(ontology, head)]);
                placement.heads.push((head, (scaled, only)));
            }
            placement
        };
        Self((0..).zip(own_heads.iter()).map(place).collect())
    }

    pub(crate) fn score(&self, a: Term, b: Term) -> f64 {
        let (a, b) = (&self.0[a as usize], &self.0[b as usize]);
        let mut best = 0.0_f64;
        for_shared(&a.within, &b.within, |&scaled, _| best = best.max(scaled));
        for_shared(&a.heads, &b.heads, |&(scaled, only), &(_, other)| {
            // A head counts only where it joins two different sub-graphs.
            if only.is_none() || only != other {
                best = best.max(scaled);
            }
        });
        best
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
