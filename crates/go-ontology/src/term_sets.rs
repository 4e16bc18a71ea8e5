use crate::{Ontology, Relations, Term};

/// A sorted set of terms for each of a list of genes or proteins.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TermSets {
    starts: Vec<usize>,
    terms: Vec<Term>,
}

impl TermSets {
    /// The number of sets, empty ones included.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// Whether there are no sets.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The set at a position in the list.
    ///
    /// # Panics
    /// If there is no such set.
    #[inline]
    pub fn terms(&self, position: usize) -> &[Term] {
        &self.terms[self.starts[position]..self.starts[position + 1]]
    }

    /// The sets in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Term]> + Clone {
        self.starts.windows(2).map(|span| &self.terms[span[0]..span[1]])
    }

    /// The number of sets that have a term.
    pub fn annotated(&self) -> usize {
        self.iter().filter(|terms| !terms.is_empty()).count()
    }

    /// Each set with all the ancestors of its terms, roots included.
    pub fn propagate(&self, ontology: &Ontology, relations: Relations) -> Self {
        let mut last_seen_in = vec![usize::MAX; ontology.term_count()];
        let mut closed = Self::default();
        for (position, direct) in self.iter().enumerate() {
            let mut is_new = |term: &Term| {
                std::mem::replace(&mut last_seen_in[*term as usize], position) != position
            };
            let mut next = closed.terms.len();
            closed.terms.extend(direct.iter().copied().filter(&mut is_new));
            while let Some(&term) = closed.terms.get(next) {
                let parents = ontology.parents(term, relations).map(|(parent, _)| parent);
                closed.terms.extend(parents.filter(&mut is_new));
                next += 1;
            }
            closed.terms[closed.starts[position]..].sort_unstable();
            closed.starts.push(next);
        }
        closed
    }

    /// For each term of the ontology, the number of sets that hold it.
    pub fn counts(&self, ontology: &Ontology) -> Vec<u32> {
        let mut counts = vec![0; ontology.term_count()];
        self.terms.iter().for_each(|&term| counts[term as usize] += 1);
        counts
    }
}

impl Default for TermSets {
    fn default() -> Self {
        Self { starts: vec![0], terms: Vec::new() }
    }
}

/// Each set may come in any order and with repeats.
impl<S: IntoIterator<Item = Term>> FromIterator<S> for TermSets {
    fn from_iter<I: IntoIterator<Item = S>>(sets: I) -> Self {
        let (mut all, mut buffer) = (Self::default(), Vec::new());
        for set in sets {
            buffer.extend(set);
            buffer.sort_unstable();
            buffer.dedup();
            all.terms.append(&mut buffer);
            all.starts.push(all.terms.len());
        }
        all
    }
}
