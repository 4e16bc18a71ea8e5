use coplex_ppi_graph::Protein;

use super::Functions;
use super::functions::Term;

/// The terms of a group of proteins, pooled so that a protein is compared with all at once.
#[derive(Debug, Clone)]
pub struct Profile<'a> {
    functions: &'a Functions,
    /// For each term, the members that have it and the sum of their scales.
    pooled: Vec<(u32, f64)>,
    used: Vec<u32>,
    known: usize,
    specificity: f64,
    /// The term whose proteins are most nearly the members, and how nearly, from 0 to 1.
    signature: (u32, f64),
}

impl<'a> Profile<'a> {
    /// The profile of no proteins.
    pub fn new(functions: &'a Functions) -> Self {
        let (pooled, used) = (vec![(0, 0.0); functions.terms.len()], Vec::new());
        Self { functions, pooled, used, known: 0, specificity: 0.0, signature: (0, 0.0) }
    }

    /// Becomes the profile of `members`.
    pub fn pool(&mut self, members: &[Protein]) {
        let functions = self.functions;
        self.used.drain(..).for_each(|term| self.pooled[term as usize] = (0, 0.0));
        (self.known, self.specificity, self.signature) = (0, 0.0, (0, 0.0));
        for &member in members.iter().filter(|&&member| functions.knows(member)) {
            self.known += 1;
            for &term in &functions.sets[member as usize] {
                let (count, sum) = &mut self.pooled[term as usize];
                self.used.extend((*count == 0).then_some(term));
                *count += 1;
                *sum += functions.scales[member as usize];
            }
        }
        let rarest = libm::log(functions.known as f64);
        for &term in self.used.iter().filter(|&&term| self.pooled[term as usize].0 > 1) {
            let count = f64::from(self.pooled[term as usize].0);
            let Term { holders, squared_weight } = functions.terms[term as usize];
            let spread = (count - 1.0) / (self.known as f64 - 1.0);
            self.specificity = self.specificity.max(spread * squared_weight.sqrt() / rarest);
            let fit = spread * (count / holders as f64).sqrt();
            if fit > self.signature.1 {
                self.signature = (term, fit);
            }
        }
    }

    /// The number of annotated members.
    pub fn known(&self) -> usize {
        self.known
    }

    /// From 0 if the members share nothing, towards 1 if they all have a very rare term.
    pub fn specificity(&self) -> f64 {
        self.specificity
    }

    /// Up to 0.5 for a protein with the term that best fits the members, down to -0.5 without it.
    pub fn verdict(&self, protein: Protein) -> f64 {
        let (term, fit) = self.signature;
        fit * (f64::from(self.functions.sets[protein as usize].contains(&term)) - 0.5)
    }

    /// Up to 1 for a protein without terms where nearly all have some, and otherwise 0.
    pub fn obscurity(&self, protein: Protein) -> f64 {
        if self.functions.knows(protein) { 0.0 } else { self.functions.completeness() }
    }

    /// A protein's mean similarity to the annotated members other than itself, if it is annotated
    /// and there are any.
    pub fn similarity(&self, protein: Protein, is_member: bool) -> Option<f64> {
        let Functions { sets, terms, scales, .. } = self.functions;
        let itself = usize::from(is_member);
        (self.functions.knows(protein) && self.known > itself).then(|| {
            let shared = |&t: &u32| self.pooled[t as usize].1 * terms[t as usize].squared_weight;
            let sum: f64 = sets[protein as usize].iter().map(shared).sum();
            (sum * scales[protein as usize] - itself as f64) / (self.known - itself) as f64
        })
    }
}
