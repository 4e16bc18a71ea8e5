//! Every measure straight from its definition, listing paths where the definition does.

use std::collections::{BTreeMap, BTreeSet};

use coplex_go_ontology::{Ontology, Relation, Relations, Term, TermSets};
use coplex_semsim::{Combiner, Measure};

type Set = BTreeSet<Term>;
type Weights = BTreeMap<Term, f64>;

pub(crate) struct Plain<'a> {
    ontology: &'a Ontology,
    relations: Relations,
    cutoff: f64,
    ancestors: Vec<Set>,
    counts: Vec<usize>,
    genes: &'a TermSets,
}

fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}

fn ratio(part: f64, whole: f64) -> f64 {
    if whole == 0.0 { 0.0 } else { part / whole }
}

fn overlap(a: &Weights, b: &Weights) -> f64 {
    let shared = a.iter().filter_map(|(term, value)| Some(value + b.get(term)?));
    ratio(shared.sum(), a.values().chain(b.values()).sum())
}

fn best_by_term(steps: impl IntoIterator<Item = (Term, f64)>) -> Weights {
    let mut best = Weights::new();
    for (term, value) in steps {
        best.entry(term).and_modify(|known| *known = known.max(value)).or_insert(value);
    }
    best
}

impl<'a> Plain<'a> {
    pub(crate) fn new(
        ontology: &'a Ontology,
        genes: &'a TermSets,
        relations: Relations,
        cutoff: f64,
    ) -> Self {
        let mut plain =
            Self { ontology, relations, cutoff, ancestors: vec![], counts: vec![], genes };
        let above = |term| plain.paths_up(term).concat().iter().map(|step| step.0).collect();
        plain.ancestors = ontology.terms().map(above).collect();
        let count = |term| genes.iter().filter(|own| plain.closure(own).contains(&term)).count();
        plain.counts = ontology.terms().map(count).collect();
        plain
    }

    pub(crate) fn proteins(
        &self,
        measure: Measure,
        combiner: Combiner,
        sets: [&[Term]; 2],
    ) -> Option<f64> {
        if sets.iter().any(|set| set.is_empty()) {
            return None;
        }
        if measure.is_groupwise() {
            let direct = |set: &[Term]| set.iter().copied().collect();
            let [a, b] =
                sets.map(
                    |set| if measure == Measure::Jaccard { direct(set) } else { self.closure(set) },
                );
            let weigh =
                |&term: &Term| if measure == Measure::SimGic { self.content(term) } else { 1.0 };
            return Some(ratio(a.intersection(&b).map(weigh).sum(), a.union(&b).map(weigh).sum()));
        }
        let [a, b] =
            sets.map(|set| if measure == Measure::Tcss { self.lowest(set) } else { set.to_vec() });
        let score = |x, y| self.terms(measure, x, y).unwrap();
        let all = a.iter().flat_map(|&x| b.iter().map(move |&y| score(x, y)));
        let best = |from: &[Term], to: &[Term]| -> f64 {
            from.iter().map(|&x| largest(to.iter().map(|&y| score(x, y)))).sum()
        };
        let (m, n) = (a.len() as f64, b.len() as f64);
        Some(match combiner {
            Combiner::Bma => (best(&a, &b) + best(&b, &a)) / (m + n),
            Combiner::BmaHalves => (best(&a, &b) / m + best(&b, &a) / n) / 2.0,
            Combiner::Max => largest(all),
            _ => all.sum::<f64>() / (m * n),
        })
    }

    pub(crate) fn terms(&self, measure: Measure, a: Term, b: Term) -> Option<f64> {
        let is_structural =
            [Measure::Wang, Measure::RootExcludedWang, Measure::Gontosim].contains(&measure);
        if !(is_structural || self.is_used(a) && self.is_used(b)) {
            return None;
        }
        if self.ontology.aspect(a) != self.ontology.aspect(b) {
            return Some(0.0);
        }
        let m = largest(self.common(a, b).map(|term| self.content(term)));
        let both = self.content(a) + self.content(b);
        let top = largest(self.used_beside(a).map(|term| self.content(term)));
        let lin = if a == b { 1.0 } else { ratio(2.0 * m, both) };
        Some(match measure {
            Measure::Wang => overlap(&self.s_values(a, 1.0), &self.s_values(b, 1.0)),
            Measure::RootExcludedWang => overlap(&self.s_values(a, 0.0), &self.s_values(b, 0.0)),
            Measure::Gontosim => (self.upward(a, b) + self.downward(a, b)) / 2.0,
            Measure::Resnik => m,
            Measure::ResnikNormalised => ratio(m, top),
            Measure::Lin => lin,
            Measure::JiangConrath => 1.0 / (1.0 + both - 2.0 * m),
            Measure::JiangConrathLinear => (1.0 - ratio(both - 2.0 * m, top)).max(0.0),
            Measure::Rel => lin * (1.0 - (-m).exp()),
            Measure::Tcss => self.tcss(a, b),
            _ => panic!("{measure} has no plain version"),
        })
    }

    /// Every path to the top, with the product of weights at each step.
    fn paths_up(&self, term: Term) -> Vec<Vec<(Term, f64)>> {
        let mut paths = Vec::new();
        for (parent, relation) in self.ontology.parents(term, self.relations) {
            let weight = match relation {
                Relation::IsA => 0.8,
                Relation::PartOf => 0.6,
                _ => 0.7,
            };
            for path in self.paths_up(parent) {
                let above = path.into_iter().map(|(step, value)| (step, value * weight));
                paths.push([(term, 1.0)].into_iter().chain(above).collect());
            }
        }
        if paths.is_empty() { vec![vec![(term, 1.0)]] } else { paths }
    }

    fn s_values(&self, term: Term, root: f64) -> Weights {
        let scale =
            |(term, value)| (term, if self.ontology.is_root(term) { value * root } else { value });
        best_by_term(self.paths_up(term).concat().into_iter().map(scale))
    }

    fn is_under(&self, term: Term, above: Term) -> bool {
        self.ancestors[term as usize].contains(&above)
    }

    fn common(&self, a: Term, b: Term) -> impl Iterator<Item = Term> {
        self.ancestors[a as usize].intersection(&self.ancestors[b as usize]).copied()
    }

    fn closure(&self, set: &[Term]) -> Set {
        set.iter().flat_map(|&term| self.ancestors[term as usize].clone()).collect()
    }

    fn lowest(&self, set: &[Term]) -> Vec<Term> {
        let is_implied =
            |term| set.iter().any(|&other| other != term && self.is_under(other, term));
        set.iter().copied().filter(|&term| !is_implied(term)).collect()
    }

    fn is_used(&self, term: Term) -> bool {
        self.counts[term as usize] > 0
    }

    fn used_beside(&self, term: Term) -> impl Iterator<Item = Term> + Clone {
        let aspect = self.ontology.aspect(term);
        self.ontology.terms().filter(move |&t| self.is_used(t) && self.ontology.aspect(t) == aspect)
    }

    fn content(&self, term: Term) -> f64 {
        let is_beside = |&other: &Term| self.ontology.aspect(other) == self.ontology.aspect(term);
        let annotated = self.genes.iter().filter(|own| own.iter().any(is_beside)).count();
        -(self.counts[term as usize] as f64 / annotated as f64).ln()
    }

    fn depth(&self, term: Term) -> u32 {
        let above = self.ontology.parents(term, Relations::IS_A);
        above.map(|(parent, _)| self.depth(parent) + 1).max().unwrap_or(0)
    }

    fn upward(&self, a: Term, b: Term) -> f64 {
        let length = |term| {
            let values = self.s_values(term, 0.0);
            largest(
                self.paths_up(term)
                    .iter()
                    .map(|path| path.iter().map(|step| values[&step.0]).sum()),
            )
        };
        let depth = self.common(a, b).map(|term| self.depth(term)).max();
        let deepest = self.common(a, b).filter(|&term| Some(self.depth(term)) == depth);
        ratio(2.0 * largest(deepest.map(length)), length(a) + length(b)).min(1.0)
    }

    fn downward(&self, a: Term, b: Term) -> f64 {
        let below = self.ontology.terms().filter(|&t| self.is_under(t, a) && self.is_under(t, b));
        below.map(|term| self.depth(term)).min().map_or(0.0, |depth| {
            let [a, b] = [a, b].map(|top| best_by_term(self.steps_down(top, 1.0, depth)));
            overlap(&a, &b)
        })
    }

    /// The steps of every path down that reaches the depth.
    fn steps_down(&self, term: Term, value: f64, depth: u32) -> Vec<(Term, f64)> {
        if self.depth(term) == depth {
            return vec![(term, value)];
        }
        let is_child =
            |&child: &Term| self.ontology.parents(child, self.relations).any(|up| up.0 == term);
        let children = self.ontology.terms().filter(is_child);
        let mut steps: Vec<_> =
            children.flat_map(|child| self.steps_down(child, value * 0.8, depth)).collect();
        if !steps.is_empty() {
            steps.push((term, value));
        }
        steps
    }

    fn tcss(&self, a: Term, b: Term) -> f64 {
        let used = self.used_beside(a);
        let below = |term| used.clone().filter(|&t| self.is_under(t, term)).collect::<Set>();
        let specificity = |term| -(below(term).len() as f64 / used.clone().count() as f64).log10();
        let is_candidate = |term| specificity(term) <= self.cutoff;
        let is_close = |term, up| {
            is_candidate(up) && specificity(up) > 0.0 && specificity(term) / specificity(up) < 1.2
        };
        let is_head = |&term: &Term| {
            is_candidate(term)
                && !self.ontology.parents(term, self.relations).any(|up| is_close(term, up.0))
        };
        let heads: Set = used.clone().filter(is_head).collect();
        let members = |head| {
            let lower = heads.iter().filter(|&&other| other != head && self.is_under(other, head));
            lower.fold(below(head), |members, &other| &members - &below(other))
        };
        let best = |x, y, among: &Set| {
            let shared = self.common(x, y).filter(|term| among.contains(term));
            ratio(
                largest(shared.map(|t| self.content(t))),
                largest(among.iter().map(|&t| self.content(t))),
            )
        };
        let [first, second] = [a, b].map(|term| -> Vec<Term> {
            heads.iter().copied().filter(|&head| members(head).contains(&term)).collect()
        });
        let pairs = first.iter().flat_map(|&r| second.iter().map(move |&s| (r, s)));
        largest(
            pairs.map(|(r, s)| if r == s { best(a, b, &members(r)) } else { best(r, s, &heads) }),
        )
    }
}
