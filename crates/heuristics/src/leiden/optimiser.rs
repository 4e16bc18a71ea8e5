use std::collections::VecDeque;
use std::mem;

use coplex_ppi_graph::ComplexSet;
use coplex_rng::Rng;

use super::graph::{Graph, Tally};

/// A move must gain this share of the weight at stake, so that rounding cannot cause a cycle.
const TOLERANCE: f64 = 1e-10;

/// Runs Leiden iterations, keeping its buffers from one to the next.
#[derive(Debug, Default)]
pub(crate) struct Optimiser {
    level: Level,
    coarse: Graph,
    spare: Graph,
    groups: ComplexSet,
}

impl Optimiser {
    /// Improves the partition in `labels`, which are below the number of nodes, by one iteration.
    /// Returns the number of communities, which are then labelled from 0 without gaps.
    pub(crate) fn improve(
        &mut self,
        graph: &Graph,
        resolution: f64,
        labels: &mut [u32],
        rng: &mut Rng,
    ) -> usize {
        let Self { level, coarse, spare, groups } = self;
        level.tally.make_room(graph.len());
        level.community.clear();
        level.community.extend_from_slice(labels);
        // From here on, a label is the node of the current level that holds the protein.
        labels.iter_mut().zip(0..).for_each(|(label, node)| *label = node);
        let mut current = graph;
        loop {
            level.move_nodes(current, resolution, rng);
            level.refine(current, resolution);
            let parts = compact(&mut level.part, &mut level.renamed);
            if parts == current.len() {
                return parts;
            }
            labels.iter_mut().for_each(|label| *label = level.part[*label as usize]);
            groups.regroup(parts, (0..).zip(level.part.iter().copied()));
            spare.aggregate(current, groups, &level.part, &mut level.tally);
            mem::swap(coarse, spare);
            current = coarse;
            // No part's first node precedes the part's number, so this can be done in place.
            for (part, nodes) in groups.iter().enumerate() {
                level.community[part] = level.community[nodes[0] as usize];
            }
            compact(&mut level.community, &mut level.renamed);
            level.community.truncate(parts);
        }
    }
}

/// The partition of one level's nodes into communities, and of those into parts.
#[derive(Debug, Default)]
struct Level {
    community: Vec<u32>,
    community_mass: Vec<f64>,
    community_size: Vec<u32>,
    vacant: Vec<u32>,
    order: Vec<u32>,
    queue: VecDeque<u32>,
    queued: Vec<bool>,
    part: Vec<u32>,
    parts: Vec<Part>,
    renamed: Vec<u32>,
    tally: Tally,
}

#[derive(Debug, Clone, Copy)]
struct Part {
    mass: f64,
    /// The weight of the links to the rest of the community.
    cut: f64,
    grown: bool,
}

impl Level {
    /// Moves each node to its best community, and revisits the neighbours of those that moved.
    fn move_nodes(&mut self, graph: &Graph, resolution: f64, rng: &mut Rng) {
        let nodes = 0..graph.len() as u32;
        refill(&mut self.community_mass, graph.len(), 0.0);
        refill(&mut self.community_size, graph.len(), 0);
        for (node, &community) in nodes.clone().zip(&self.community) {
            self.community_mass[community as usize] += graph.mass(node);
            self.community_size[community as usize] += 1;
        }
        self.vacant.clear();
        self.vacant.extend(nodes.clone().filter(|&c| self.community_size[c as usize] == 0));
        self.order.clear();
        self.order.extend(nodes.filter(|&node| !graph.links(node).is_empty()));
        rng.shuffle(&mut self.order);
        self.queue.extend(&self.order);
        refill(&mut self.queued, graph.len(), true);

        while let Some(node) = self.queue.pop_front() {
            self.queued[node as usize] = false;
            let Some(target) = self.better_community(graph, resolution, node) else { continue };
            let source = mem::replace(&mut self.community[node as usize], target);
            self.community_mass[source as usize] -= graph.mass(node);
            self.community_mass[target as usize] += graph.mass(node);
            self.community_size[source as usize] -= 1;
            self.community_size[target as usize] += 1;
            if self.community_size[source as usize] == 0 {
                self.community_mass[source as usize] = 0.0;
                self.vacant.push(source);
            }
            for &(neighbour, _) in graph.links(node) {
                let at = neighbour as usize;
                if !self.queued[at] && self.community[at] != target {
                    self.queued[at] = true;
                    self.queue.push_back(neighbour);
                }
            }
        }
    }

    /// The community that a node gains most by moving to. It may be a vacant one.
    #[inline]
    fn better_community(&mut self, graph: &Graph, resolution: f64, node: u32) -> Option<u32> {
        for &(neighbour, weight) in graph.links(node) {
            self.tally.add(self.community[neighbour as usize], weight);
        }
        let own = self.community[node as usize];
        let price = resolution * graph.mass(node);
        let (inner, mass) = (self.tally.get(own), self.community_mass[own as usize]);
        let stay = inner - price * (mass - graph.mass(node)) + TOLERANCE * (inner + price * mass);
        let (mut best, mut best_gain) = (own, stay);
        for (community, weight) in self.tally.drain() {
            let gain = weight - price * self.community_mass[community as usize];
            if gain > best_gain {
                (best, best_gain) = (community, gain);
            }
        }
        if best_gain < 0.0 && self.community_size[own as usize] > 1 {
            return self.vacant.pop();
        }
        (best != own).then_some(best)
    }

    /// Rebuilds each community from single nodes, merging only what is well connected to it.
    fn refine(&mut self, graph: &Graph, resolution: f64) {
        let Self { community, community_mass, order, part, parts, tally, .. } = self;
        let inner_links = |node: u32| {
            let (community, own) = (&*community, community[node as usize]);
            graph.links(node).iter().filter(move |link| community[link.0 as usize] == own)
        };
        part.clear();
        part.extend(0..graph.len() as u32);
        parts.clear();
        parts.extend(part.iter().map(|&node| Part {
            mass: graph.mass(node),
            cut: inner_links(node).map(|link| link.1).sum(),
            grown: false,
        }));
        for &node in order.iter() {
            let whole = community_mass[community[node as usize] as usize];
            let well_connected = |part: Part| {
                part.cut * (1.0 + TOLERANCE) >= resolution * part.mass * (whole - part.mass)
            };
            let own = parts[node as usize];
            if own.grown || own.cut == 0.0 || !well_connected(own) {
                continue;
            }
            inner_links(node).for_each(|&(other, weight)| tally.add(part[other as usize], weight));
            let (mut best, mut best_gain) = (None, 0.0);
            for (target, weight) in tally.drain() {
                let gain = weight - resolution * own.mass * parts[target as usize].mass;
                if gain >= best_gain && well_connected(parts[target as usize]) {
                    (best, best_gain) = (Some((target, weight)), gain);
                }
            }
            if let Some((target, weight)) = best {
                part[node as usize] = target;
                let Part { mass, cut, .. } = parts[target as usize];
                let (mass, cut) = (mass + own.mass, cut + own.cut - 2.0 * weight);
                parts[target as usize] = Part { mass, cut, grown: true };
            }
        }
    }
}

/// Renames labels to 0, 1, 2 and so on in order of appearance, and returns how many there are.
fn compact(labels: &mut [u32], renamed: &mut Vec<u32>) -> usize {
    refill(renamed, labels.len(), u32::MAX);
    let mut count = 0;
    for label in labels {
        let name = &mut renamed[*label as usize];
        if *name == u32::MAX {
            *name = count;
            count += 1;
        }
        *label = *name;
    }
    count as usize
}

fn refill<T: Clone>(buffer: &mut Vec<T>, len: usize, value: T) {
    buffer.clear();
    buffer.resize(len, value);
}
