//! The core of the methods that grow a cluster from each seed that no earlier cluster covers.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use coplex_ppi_graph::{ComplexSet, Draft, Network, Protein};
use rayon::prelude::*;

/// How a method grows one cluster.
pub(crate) trait Rule: Sync {
    /// Buffers that one thread reuses from seed to seed.
    type Scratch: Default;

    /// Grows a draft that holds only its seed, and tells whether the result is a complex.
    /// The outcome must depend on nothing but the seed.
    fn grow(&self, draft: &mut Draft, scratch: &mut Self::Scratch) -> bool;
}

/// A rule on a network. It remembers what each seed grew into, so further orders cost little.
#[derive(Debug)]
pub(crate) struct Growth<R> {
    network: Network,
    rule: R,
    /// Empty for a seed whose cluster was rejected.
    grown: Vec<OnceLock<Box<[Protein]>>>,
}

impl<R: Rule> Growth<R> {
    pub(crate) fn new(network: &Network, rule: R) -> Self {
        let grown = vec![OnceLock::new(); network.protein_count()];
        Self { network: network.clone(), rule, grown }
    }

    /// The complexes of the seeds, in order, passing over seeds that an earlier one covers.
    pub(crate) fn sweep(&self, seeds: &[Protein]) -> ComplexSet {
        self.look_ahead(seeds);
        let (mut draft, mut scratch) = (Draft::new(&self.network), R::Scratch::default());
        let mut covered = vec![false; self.grown.len()];
        let mut complexes = ComplexSet::default();
        for &seed in seeds {
            if covered[seed as usize] {
                continue;
            }
            let members = self.complex_of(seed, &mut draft, &mut scratch);
            members.iter().for_each(|&member| covered[member as usize] = true);
            complexes.extend((!members.is_empty()).then_some(members));
        }
        complexes
    }

    /// Lets the threads race through the seeds. Timing decides only which complexes are ready
    /// when the sweep asks for them, never which it asks for.
    fn look_ahead(&self, seeds: &[Protein]) {
        let covered: Vec<_> = self.grown.iter().map(|_| AtomicBool::new(false)).collect();
        let next = AtomicUsize::new(0);
        (0..rayon::current_num_threads()).into_par_iter().for_each(|_| {
            let (mut draft, mut scratch) = (Draft::new(&self.network), R::Scratch::default());
            while let Some(&seed) = seeds.get(next.fetch_add(1, Relaxed)) {
                if !covered[seed as usize].load(Relaxed) {
                    for &member in self.complex_of(seed, &mut draft, &mut scratch) {
                        covered[member as usize].store(true, Relaxed);
                    }
                }
            }
        });
    }

    fn complex_of(&self, seed: Protein, draft: &mut Draft, scratch: &mut R::Scratch) -> &[Protein] {
        self.grown[seed as usize].get_or_init(|| {
            draft.reset(&[seed]);
            if self.rule.grow(draft, scratch) { draft.members().into() } else { Box::default() }
        })
    }
}
