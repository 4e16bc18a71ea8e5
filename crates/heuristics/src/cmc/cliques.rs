//! Bron and Kerbosch's search with Tomita's pivot, from each protein towards higher degrees.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use coplex_ppi_graph::{ComplexSet, Network, Protein};
use fixedbitset::FixedBitSet;

use crate::subgraph::map_proteins;

/// The maximal cliques, in parts, or `None` if they have more than `budget` members in all.
pub(super) fn maximal_cliques(network: &Network, budget: usize) -> Option<Vec<ComplexSet>> {
    let spent = AtomicUsize::new(0);
    let parts = map_proteins(network, |inducer, protein| {
        (spent.load(Relaxed) <= budget).then_some(())?;
        let higher = network.upward_neighbours(protein);
        let lower = network.neighbours(protein).iter().filter(|p| higher.binary_search(p).is_err());
        let nodes: Vec<_> = higher.iter().chain(lower).copied().collect();
        let mut candidates = FixedBitSet::with_capacity(higher.len());
        let mut rows = vec![candidates.clone(); nodes.len()];
        for &([a, b], _) in inducer.edges_among(&nodes) {
            for (from, to) in [(a, b), (b, a)] {
                if (to as usize) < higher.len() {
                    rows[from as usize].insert(to as usize);
                }
            }
        }
        candidates.insert_range(..);
        let (clique, found) = (vec![protein], ComplexSet::default());
        let mut search =
            Search { nodes: &nodes, rows: &rows, clique, found, spent: &spent, budget };
        search.extend(candidates, (higher.len()..nodes.len()).collect())?;
        Some(search.found)
    });
    parts.into_iter().collect()
}

struct Search<'a> {
    /// The starting protein's neighbours, those of higher degree first.
    nodes: &'a [Protein],
    /// For each node, its neighbours among those of higher degree.
    rows: &'a [FixedBitSet],
    clique: Vec<Protein>,
    found: ComplexSet,
    spent: &'a AtomicUsize,
    budget: usize,
}

impl Search<'_> {
    /// Lists the maximal cliques that add only `candidates`, and that no node of `done` extends.
    fn extend(&mut self, mut candidates: FixedBitSet, mut done: Vec<usize>) -> Option<()> {
        let rows = self.rows;
        let reach = |&node: &usize| rows[node].intersection_count(&candidates);
        let Some(pivot) = candidates.ones().chain(done.iter().copied()).max_by_key(reach) else {
            self.found.push(self.clique.iter().copied());
            let spent = self.spent.fetch_add(self.clique.len(), Relaxed) + self.clique.len();
            return (spent <= self.budget).then_some(());
        };
        for node in candidates.difference(&rows[pivot]).collect::<Vec<_>>() {
            let mut next = candidates.clone();
            next.intersect_with(&rows[node]);
            self.clique.push(self.nodes[node]);
            self.extend(next, done.iter().copied().filter(|&other| rows[other][node]).collect())?;
            self.clique.pop();
            candidates.remove(node);
            done.push(node);
        }
        Some(())
    }
}
