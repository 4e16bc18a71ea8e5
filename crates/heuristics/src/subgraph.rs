//! The small graphs that sets of proteins induce.

use coplex_ppi_graph::{Edge, Gauge, Network, Protein, Stats};
use rayon::prelude::*;

const ABSENT: u32 = u32::MAX;

/// The result of `work` for each protein, in parallel.
pub(crate) fn map_proteins<T: Send>(
    network: &Network,
    work: impl Fn(&mut Inducer, Protein) -> T + Sync,
) -> Vec<T> {
    network
        .proteins()
        .into_par_iter()
        .with_min_len(16)
        .map_init(|| Inducer::new(network), &work)
        .collect()
}

/// One thread's buffers for finding the edges among proteins.
pub(crate) struct Inducer<'a> {
    network: &'a Network,
    positions: Vec<u32>,
    edges: Vec<([u32; 2], Edge)>,
}

impl<'a> Inducer<'a> {
    pub(crate) fn new(network: &'a Network) -> Self {
        Self { network, positions: vec![ABSENT; network.protein_count()], edges: Vec::new() }
    }

    /// Each edge among `members`, with the positions of its ends.
    pub(crate) fn edges_among(&mut self, members: &[Protein]) -> &[([u32; 2], Edge)] {
        (0..).zip(members).for_each(|(position, &p)| self.positions[p as usize] = position);
        let mut count = 0;
        for (from, &member) in (0..).zip(members) {
            let upward = self.network.upward_neighbours(member);
            if self.edges.len() < count + upward.len() {
                self.edges.resize(count + upward.len(), Default::default());
            }
            // Every edge is written and only some are kept, since a branch here is unpredictable.
            for (&to, &edge) in upward.iter().zip(self.network.upward_edges(member)) {
                let to = self.positions[to as usize];
                self.edges[count] = ([from, to], edge);
                count += usize::from(to != ABSENT);
            }
        }
        members.iter().for_each(|&member| self.positions[member as usize] = ABSENT);
        &self.edges[..count]
    }

    pub(crate) fn subgraph(&mut self, members: &[Protein]) -> Subgraph {
        let edges = self.edges_among(members);
        let mut starts = vec![0; members.len() + 1];
        edges.iter().flat_map(|edge| edge.0).for_each(|end| starts[end as usize] += 1);
        (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        let mut neighbours = vec![0; 2 * edges.len()];
        for &([a, b], _) in edges {
            for (from, to) in [(a, b), (b, a)] {
                starts[from as usize] -= 1;
                neighbours[starts[from as usize]] = to;
            }
        }
        Subgraph { starts, neighbours }
    }
}

/// An unweighted graph whose nodes are positions in a list of proteins.
pub(crate) struct Subgraph {
    starts: Vec<usize>,
    neighbours: Vec<u32>,
}

impl Subgraph {
    pub(crate) fn nodes(&self) -> std::ops::Range<u32> {
        0..self.starts.len() as u32 - 1
    }

    pub(crate) fn edge_count(&self) -> usize {
        self.neighbours.len() / 2
    }

    #[inline]
    pub(crate) fn neighbours(&self, node: u32) -> &[u32] {
        &self.neighbours[self.starts[node as usize]..self.starts[node as usize + 1]]
    }

    /// For each node, the highest k for which it lies in the k-core.
    pub(crate) fn core_numbers(&self) -> Vec<usize> {
        let mut degrees: Vec<_> = self.nodes().map(|node| self.neighbours(node).len()).collect();
        let (mut left, mut peeled): (Vec<_>, _) = (self.nodes().collect(), Vec::new());
        while let Some(k) = left.iter().map(|&node| degrees[node as usize]).min() {
            peeled.extend(left.iter().filter(|&&node| degrees[node as usize] == k));
            while let Some(node) = peeled.pop() {
                for &neighbour in self.neighbours(node) {
                    let degree = &mut degrees[neighbour as usize];
                    if *degree == k + 1 {
                        peeled.push(neighbour);
                    }
                    *degree -= usize::from(*degree > k);
                }
            }
            left.retain(|&node| degrees[node as usize] > k);
        }
        degrees
    }
}

/// The share of the pairs of `size` nodes that `edges` join; 0 below two nodes.
pub(crate) fn density(edges: usize, size: usize) -> f64 {
    (2 * edges) as f64 / (size * size.saturating_sub(1)).max(1) as f64
}

/// A protein and its neighbours, sorted.
pub(crate) fn neighbourhood(network: &Network, protein: Protein) -> Vec<Protein> {
    let neighbours = network.neighbours(protein);
    let (below, above) = neighbours.split_at(neighbours.partition_point(|&p| p < protein));
    [below, &[protein], above].concat()
}

/// The statistics of every protein's [`neighbourhood`].
pub(crate) fn neighbourhood_stats(network: &Network) -> Vec<Stats> {
    let measure = |gauge: &mut Gauge, p| gauge.stats(network, &neighbourhood(network, p));
    let proteins = network.proteins().into_par_iter().with_min_len(256);
    proteins.map_init(Gauge::default, measure).collect()
}
