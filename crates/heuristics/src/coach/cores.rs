use std::cmp::Reverse;

use coplex_ppi_graph::{Network, Protein};

use crate::groups::Groups;
use crate::ranking::highest;
use crate::subgraph::{Inducer, Subgraph, density, neighbourhood};

pub(super) struct Core {
    pub(super) members: Box<[Protein]>,
    /// Density times size.
    pub(super) quality: f64,
}

/// The candidate cores in one protein's neighbourhood.
pub(super) fn cores_around(
    network: &Network,
    inducer: &mut Inducer,
    protein: Protein,
    min_density: f64,
) -> Vec<Core> {
    let around = neighbourhood(network, protein);
    let graph = inducer.subgraph(&around);
    let in_triangles = graph.nodes().filter(|&node| graph.neighbours(node).len() > 1);
    let around: Vec<_> = in_triangles.map(|node| around[node as usize]).collect();
    let graph = inducer.subgraph(&around);
    let central = graph.nodes().filter(|&node| is_central(&graph, node));
    let central: Vec<_> = central.map(|node| around[node as usize]).collect();
    if central.len() < 2 {
        return Vec::new();
    }
    let graph = inducer.subgraph(&central);
    let mut splitter =
        Splitter { inducer, central: &central, graph: &graph, min_density, cores: Vec::new() };
    splitter.split(&central, &Selection::empty(&graph));
    splitter.cores
}

/// Whether a node has at least the mean degree.
fn is_central(graph: &Subgraph, node: u32) -> bool {
    graph.neighbours(node).len() * graph.nodes().len() >= 2 * graph.edge_count()
}

/// Breaks a sparse graph at its central nodes, which every piece then gets back.
struct Splitter<'a, 'b> {
    inducer: &'a mut Inducer<'b>,
    /// The proteins of `graph`, sorted.
    central: &'a [Protein],
    graph: &'a Subgraph,
    min_density: f64,
    cores: Vec<Core>,
}

impl Splitter<'_, '_> {
    fn split(&mut self, piece: &[Protein], removed: &Selection) {
        let graph = self.inducer.subgraph(piece);
        let is_whole =
            piece.len() == 1 || density(graph.edge_count(), piece.len()) >= self.min_density;
        let is_taken = |node| is_whole || is_central(&graph, node);
        let mut selection = removed.clone();
        let mut components = Groups::new(piece.len());
        for node in graph.nodes() {
            if is_taken(node) {
                let position = self.central.partition_point(|&p| p < piece[node as usize]);
                selection.insert(self.graph, position as u32);
            } else {
                let neighbours = graph.neighbours(node).iter().filter(|&&other| !is_taken(other));
                neighbours.for_each(|&other| components.join(node, other));
            }
        }
        if is_whole {
            return self.polish(selection);
        }
        for nodes in components.finish().iter().filter(|nodes| !is_taken(nodes[0])) {
            let piece: Vec<_> = nodes.iter().map(|&node| piece[node as usize]).collect();
            self.split(&piece, &selection);
        }
    }

    /// Peels a selection until it is dense, then extends it while it stays so.
    fn polish(&mut self, mut core: Selection) {
        while density(core.edges, core.inside.len()) < self.min_density
            && let Some(weakest) =
                highest(core.inside.iter().copied(), |n| Reverse(core.links[n as usize]))
        {
            core.remove(self.graph, weakest);
        }
        while let Some(next) = highest(core.outside.iter().copied(), |n| core.links[n as usize])
            && density(core.edges + core.links[next as usize] as usize, core.inside.len() + 1)
                >= self.min_density
        {
            core.insert(self.graph, next);
        }
        let members = core.inside.iter().map(|&node| self.central[node as usize]).collect();
        let quality = (2 * core.edges) as f64 / (core.inside.len().max(2) - 1) as f64;
        self.cores.push(Core { members, quality });
    }
}

/// Some nodes of a graph, and every node's number of edges to them.
#[derive(Clone)]
struct Selection {
    inside: Vec<u32>,
    outside: Vec<u32>,
    links: Vec<u32>,
    edges: usize,
}

impl Selection {
    fn empty(graph: &Subgraph) -> Self {
        let links = vec![0; graph.nodes().len()];
        Self { inside: Vec::new(), outside: graph.nodes().collect(), links, edges: 0 }
    }

    fn insert(&mut self, graph: &Subgraph, node: u32) {
        transfer(node, &mut self.outside, &mut self.inside);
        self.edges += self.links[node as usize] as usize;
        graph.neighbours(node).iter().for_each(|&other| self.links[other as usize] += 1);
    }

    fn remove(&mut self, graph: &Subgraph, node: u32) {
        transfer(node, &mut self.inside, &mut self.outside);
        self.edges -= self.links[node as usize] as usize;
        graph.neighbours(node).iter().for_each(|&other| self.links[other as usize] -= 1);
    }
}

fn transfer(node: u32, from: &mut Vec<u32>, to: &mut Vec<u32>) {
    to.extend(from.iter().position(|&other| other == node).map(|found| from.swap_remove(found)));
}
