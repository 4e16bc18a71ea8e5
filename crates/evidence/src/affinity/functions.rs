use coplex_ppi_graph::{ComplexSet, PairSimilarity, Protein};

/// The functional terms of a network's proteins, each weighted by its rarity among them.
///
/// Give it the Gene Ontology's biological processes and molecular functions with all their
/// ancestors. Leave out cellular components, which name known complexes, and annotations inferred
/// from physical interaction (IPI), which repeat the network.
///
/// As a [`PairSimilarity`] it is the cosine of two proteins' terms, where a term that a share p of
/// the annotated proteins have weighs `-ln p`. A pair costs the size of the two sets.
///
/// ```
/// use coplex_evidence::affinity::Functions;
/// use coplex_ppi_graph::PairSimilarity;
///
/// // Every annotated protein has term 0, so it counts for nothing.
/// let functions = Functions::new([&[0, 7][..], &[0, 7], &[0, 9], &[]]);
/// assert!((functions.similarity(0, 1) - 1.0).abs() < 1e-12);
/// assert_eq!(functions.similarity(0, 2), 0.0);
/// ```
#[derive(Debug, Clone)]
pub struct Functions {
    /// Terms are renumbered without gaps.
    sets: ComplexSet,
    terms: Vec<Term>,
    /// The inverse length of each protein's vector, or 0 if nothing is known of it.
    scales: Vec<f64>,
    known: usize,
}

#[derive(Debug, Clone, Copy)]
struct Term {
    holders: usize,
    squared_weight: f64,
}

impl Functions {
    /// Takes the numbers of each protein's terms, in the order of the network's proteins.
    pub fn new(terms: impl IntoIterator<Item: AsRef<[u32]>>) -> Self {
        Self::of_common_terms(terms, 0.0)
    }

    /// Gives no weight to terms that less than `share` of the annotated proteins have.
    pub(super) fn of_common_terms(
        given: impl IntoIterator<Item: AsRef<[u32]>>,
        share: f64,
    ) -> Self {
        let (mut sets, mut numbers) = (ComplexSet::default(), ahash::AHashMap::new());
        for terms in given {
            sets.push(terms.as_ref().iter().map(|&term| {
                let next = numbers.len() as u32;
                *numbers.entry(term).or_insert(next)
            }));
        }
        let mut holders = vec![0; numbers.len()];
        sets.memberships().iter().for_each(|&term| holders[term as usize] += 1);
        let annotated = sets.iter().filter(|terms| !terms.is_empty()).count() as f64;
        let weigh = |holders: usize| {
            let common = holders as f64 >= share * annotated;
            let weight = if common { libm::log(annotated / holders as f64) } else { 0.0 };
            Term { holders, squared_weight: weight * weight }
        };
        let terms: Vec<_> = holders.into_iter().map(weigh).collect();
        let scale = |set: &[u32]| {
            let squared: f64 = set.iter().map(|&term| terms[term as usize].squared_weight).sum();
            if squared > 0.0 { squared.sqrt().recip() } else { 0.0 }
        };
        let scales: Vec<_> = sets.iter().map(scale).collect();
        let known = scales.iter().filter(|&&scale| scale > 0.0).count();
        Self { sets, terms, scales, known }
    }

    pub(super) fn protein_count(&self) -> usize {
        self.sets.len()
    }

    /// Whether a protein has a term that tells it from others.
    #[inline]
    pub fn knows(&self, protein: Protein) -> bool {
        self.scales[protein as usize] > 0.0
    }

    /// How much the lack of terms says about a protein: from 0 if half of all proteins lack them
    /// to 1 if hardly any do.
    #[doc(hidden)]
    pub fn completeness(&self) -> f64 {
        (2.0 * self.known as f64 / self.sets.len().max(1) as f64 - 1.0).max(0.0)
    }

    pub(super) fn between(&self, a: Protein, b: Protein) -> Option<f64> {
        (self.knows(a) && self.knows(b)).then(|| self.similarity(a, b))
    }
}

impl PairSimilarity for Functions {
    fn similarity(&self, a: Protein, b: Protein) -> f64 {
        let (left, right) = (&self.sets[a as usize], &self.sets[b as usize]);
        let (mut i, mut j, mut sum) = (0, 0, 0.0);
        while let (Some(&x), Some(&y)) = (left.get(i), right.get(j)) {
            sum += f64::from(x == y) * self.terms[x as usize].squared_weight;
            i += usize::from(x <= y);
            j += usize::from(y <= x);
        }
        sum * (self.scales[a as usize] * self.scales[b as usize])
    }
}

/// The terms of a group of proteins, pooled so that a protein is compared with all at once.
#[derive(Debug, Clone)]
pub struct Profile<'a> {
    functions: &'a Functions,
    /// For each term, the members that have it and the sum of their scales.
    pooled: Vec<(u32, f64)>,
    used: Vec<u32>,
    known: usize,
}

/// A term that two or more of a group's proteins have.
#[derive(Debug, Clone, Copy)]
pub struct SharedTerm {
    term: u32,
    /// From just over 0 for two of many annotated members, to 1 for all of them.
    pub within: f64,
    /// The share of the term's proteins that are in the group.
    pub exclusive: f64,
    /// From 0 for a term of every annotated protein towards 1 for a rare one.
    pub rarity: f64,
}

impl<'a> Profile<'a> {
    /// The profile of no proteins.
    pub fn new(functions: &'a Functions) -> Self {
        let pooled = vec![(0, 0.0); functions.terms.len()];
        Self { functions, pooled, used: Vec::new(), known: 0 }
    }

    /// The terms that this pools.
    pub fn functions(&self) -> &'a Functions {
        self.functions
    }

    /// Becomes the profile of `members`.
    pub fn pool(&mut self, members: impl IntoIterator<Item = Protein>) {
        self.used.drain(..).for_each(|term| self.pooled[term as usize] = (0, 0.0));
        self.known = 0;
        for member in members.into_iter().filter(|&member| self.functions.knows(member)) {
            self.known += 1;
            for &term in &self.functions.sets[member as usize] {
                let (count, sum) = &mut self.pooled[term as usize];
                self.used.extend((*count == 0).then_some(term));
                *count += 1;
                *sum += self.functions.scales[member as usize];
            }
        }
    }

    /// The number of annotated members.
    pub fn known(&self) -> usize {
        self.known
    }

    /// A protein's mean similarity to the annotated members other than itself, if it is annotated
    /// and there are any.
    pub fn similarity(&self, protein: Protein, is_member: bool) -> Option<f64> {
        let Functions { sets, terms, scales, .. } = self.functions;
        let itself = usize::from(is_member);
        (self.functions.knows(protein) && self.known > itself).then(|| {
            let shared =
                |&term: &u32| self.pooled[term as usize].1 * terms[term as usize].squared_weight;
            let sum: f64 = sets[protein as usize].iter().map(shared).sum();
            (sum * scales[protein as usize] - itself as f64) / (self.known - itself) as f64
        })
    }

    /// The terms that members share.
    pub fn shared_terms(&self) -> impl Iterator<Item = SharedTerm> {
        let rarest = libm::log(self.functions.known as f64 + 1.0);
        self.used.iter().filter_map(move |&term| {
            let count = f64::from(self.pooled[term as usize].0);
            let Term { holders, squared_weight } = self.functions.terms[term as usize];
            (count > 1.0).then(|| SharedTerm {
                term,
                within: (count - 1.0) / (self.known as f64 - 1.0),
                exclusive: count / holders as f64,
                rarity: squared_weight.sqrt() / rarest,
            })
        })
    }

    /// Whether a protein has a term.
    pub fn has(&self, protein: Protein, shared: &SharedTerm) -> bool {
        self.functions.sets[protein as usize].binary_search(&shared.term).is_ok()
    }
}
