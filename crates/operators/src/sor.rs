use std::cmp::Reverse;

use coplex_moea::{Context, Mutation, ParameterError};
use coplex_ppi_graph::{ComplexSet, Gauge, Network, Protein};
use serde::{Deserialize, Serialize};

/// TOMOC's structural overlap refinement (Abbas et al., BMC Bioinformatics).
///
/// It visits proteins in order, each with some probability, and changes take effect at once. A
/// protein's *support* in a complex is the number of edges among its neighbours there.
///
/// 1. It leaves each complex where it has too few neighbours inside for those outside.
/// 2. It may join the complexes with enough support that hold most of its neighbours.
/// 3. It may leave each complex where it has too little support.
///
/// No complex shrinks below three proteins, and a protein in no complex is left alone. A visit
/// costs the number of memberships of the protein's neighbours.
///
/// ```
/// use coplex_moea::{Context, Mutation};
/// use coplex_operators::{Sor, SorRules};
/// use coplex_ppi_graph::{ComplexSet, Network};
///
/// let clique = [("A", "B"), ("A", "C"), ("A", "D"), ("B", "C"), ("B", "D"), ("C", "D")];
/// let network = Network::from_edges(clique.into_iter().chain([("D", "E")]));
/// let mut rules = SorRules::default();
/// (rules.rate, rules.expansion) = (1.0, 1.0);
/// let mut complexes = ComplexSet::from_iter([vec![0, 1, 2], vec![3, 4]]);
/// Sor::new(&network, rules).mutate(&mut complexes, &mut Context::new(1));
/// assert_eq!(complexes.to_vecs(), [vec![0, 1, 2, 3], vec![3, 4]]);
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Sor<'a> {
    network: &'a Network,
    rules: SorRules,
}

/// The parameters of [`Sor`].
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SorRules {
    /// The chance that a protein is visited. 0.2 by default.
    pub rate: f64,
    /// A protein leaves if its neighbours inside are fewer than this times those outside (α).
    /// 0.5 by default.
    pub tolerance: f64,
    /// The chance that a visited protein looks for complexes to join. 0.6 by default.
    pub expansion: f64,
    /// The most complexes that it joins in one visit. 2 by default.
    pub joins: usize,
    /// The support that it needs to join (γ): at least 1, and 2 by default.
    pub join_support: usize,
    /// The chance that a visited protein is pruned. 0.4 by default.
    pub pruning: f64,
    /// The support that it needs to survive pruning (δ). 1 by default.
    pub stay_support: usize,
}

impl SorRules {
    /// Checks the parameters.
    ///
    /// # Errors
    /// Names the first that is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("rate", self.rate, 0.0..=1.0)?;
        ParameterError::check("tolerance", self.tolerance, 0.0..=100.0)?;
        ParameterError::check("expansion", self.expansion, 0.0..=1.0)?;
        ParameterError::check("join_support", self.join_support, 1..)?;
        ParameterError::check("pruning", self.pruning, 0.0..=1.0)
    }
}

impl Default for SorRules {
    fn default() -> Self {
        Self {
            rate: 0.2,
            tolerance: 0.5,
            expansion: 0.6,
            joins: 2,
            join_support: 2,
            pruning: 0.4,
            stay_support: 1,
        }
    }
}

impl<'a> Sor<'a> {
    /// The refinement of complexes of a network.
    pub fn new(network: &'a Network, rules: SorRules) -> Self {
        Self { network, rules }
    }
}

impl Mutation<ComplexSet> for Sor<'_> {
    fn mutate(&self, complexes: &mut ComplexSet, cx: &mut Context) {
        let (network, rules) = (self.network, &self.rules);
        let editor = cx.scratch.get::<Editor>();
        editor.load(complexes, network.protein_count());
        cx.rng.sample_indices(network.protein_count(), rules.rate, |protein, rng| {
            let (expand, prune) = (rng.chance(rules.expansion), rng.chance(rules.pruning));
            editor.visit(network, rules, protein as Protein, expand, prune);
        });
        editor.store(complexes);
    }
}

/// The complexes seen from each protein, which is the side that the rules read and change.
#[derive(Default)]
struct Editor {
    holders: Vec<Vec<u32>>,
    sizes: Vec<usize>,
    around: Neighbourhood,
    candidates: Vec<(Reverse<u32>, u32)>,
    memberships: Vec<(Protein, u32)>,
}

impl Editor {
    fn load(&mut self, complexes: &ComplexSet, proteins: usize) {
        self.holders.resize_with(proteins, Vec::new);
        self.holders.iter_mut().for_each(Vec::clear);
        self.sizes.clear();
        for (complex, members) in (0..).zip(complexes.iter()) {
            self.sizes.push(members.len());
            members.iter().for_each(|&member| self.holders[member as usize].push(complex));
        }
        self.around.reset(complexes.len());
    }

    fn store(&mut self, complexes: &mut ComplexSet) {
        self.memberships.clear();
        for (protein, held) in (0..).zip(&self.holders) {
            self.memberships.extend(held.iter().map(|&complex| (protein, complex)));
        }
        complexes.regroup(self.sizes.len(), self.memberships.iter().copied());
    }

    fn visit(
        &mut self,
        network: &Network,
        rules: &SorRules,
        protein: Protein,
        expand: bool,
        prune: bool,
    ) {
        let Self { holders, sizes, around, candidates, .. } = self;
        if holders[protein as usize].is_empty() || network.degree(protein) == 0 {
            return;
        }
        around.survey(network.neighbours(protein), holders);
        let own = &mut holders[protein as usize];

        candidates.clear();
        if expand {
            around.crowded(rules.join_support, candidates);
            candidates.retain(|(_, complex)| !own.contains(complex));
            candidates.sort_unstable();
        }

        let degree = network.degree(protein) as f64;
        leave(own, sizes, |complex| {
            let inside = f64::from(around.count(complex));
            inside < rules.tolerance * (degree - inside)
        });
        let supported =
            candidates.iter().filter(|(_, c)| around.supports(network, *c, rules.join_support));
        for &(_, complex) in supported.take(rules.joins) {
            own.push(complex);
            sizes[complex as usize] += 1;
        }
        if prune {
            leave(own, sizes, |complex| !around.supports(network, complex, rules.stay_support));
        }
    }
}

/// Takes a protein out of those of its complexes that meet a condition and can spare it.
fn leave(own: &mut Vec<u32>, sizes: &mut [usize], mut condition: impl FnMut(u32) -> bool) {
    own.retain(|&complex| {
        let leaves = sizes[complex as usize] > 3 && condition(complex);
        sizes[complex as usize] -= usize::from(leaves);
        !leaves
    });
}

/// One protein's neighbours, listed under each complex that holds them.
#[derive(Default)]
struct Neighbourhood {
    /// For each complex, its number of entries and the latest of them.
    lists: Vec<(u32, u32)>,
    /// A neighbour and the previous entry of the same complex.
    entries: Vec<(Protein, u32)>,
    touched: Vec<u32>,
    inside: Vec<Protein>,
    gauge: Gauge,
}

impl Neighbourhood {
    fn reset(&mut self, complexes: usize) {
        self.touched.clear();
        self.lists.clear();
        self.lists.resize(complexes, (0, 0));
    }

    // Inlined into a visit, this loop runs out of registers.
    #[inline(never)]
    fn survey(&mut self, neighbours: &[Protein], holders: &[Vec<u32>]) {
        self.touched.iter().for_each(|&complex| self.lists[complex as usize].0 = 0);
        let total: usize =
            neighbours.iter().map(|&neighbour| holders[neighbour as usize].len()).sum();
        self.touched.resize(total.min(self.lists.len() + 1), 0);
        self.entries.resize(total.max(self.entries.len()), (0, 0));
        let (lists, touched, entries) =
            (&mut self.lists[..], &mut self.touched[..], &mut self.entries[..]);
        let (mut first, mut distinct) = (0, 0);
        for &neighbour in neighbours {
            let held = &holders[neighbour as usize];
            let slots = entries[first..][..held.len()].iter_mut().zip(first as u32..);
            for ((slot, entry), &complex) in slots.zip(held) {
                let list = &mut lists[complex as usize];
                // Always written and only sometimes kept, which avoids an unpredictable branch.
                touched[distinct] = complex;
                distinct += usize::from(list.0 == 0);
                (*slot, *list) = ((neighbour, list.1), (list.0 + 1, entry));
            }
            first += held.len();
        }
        self.touched.truncate(distinct);
    }

    /// Lists the complexes that hold enough neighbours for `edges` edges to join them, each with
    /// how many it holds.
    fn crowded(&self, edges: usize, out: &mut Vec<(Reverse<u32>, u32)>) {
        out.resize(self.touched.len(), (Reverse(0), 0));
        let mut kept = 0;
        for &complex in &self.touched {
            let count = self.count(complex);
            out[kept] = (Reverse(count), complex);
            kept += usize::from(count as usize * (count as usize - 1) / 2 >= edges);
        }
        out.truncate(kept);
    }

    fn count(&self, complex: u32) -> u32 {
        self.lists[complex as usize].0
    }

    /// Whether at least `edges` edges join the neighbours in a complex.
    fn supports(&mut self, network: &Network, complex: u32, edges: usize) -> bool {
        let (count, mut entry) = self.lists[complex as usize];
        if count < 2 {
            return edges == 0;
        }
        self.inside.clear();
        for _ in 0..count {
            let (neighbour, previous) = self.entries[entry as usize];
            self.inside.push(neighbour);
            entry = previous;
        }
        self.gauge.has_inner_edges(network, &self.inside, edges)
    }
}
