//! Networks of extreme size or shape, as the text of edge lists.

use std::collections::HashSet;
use std::ops::Range;

use coplex::rng::Rng;

/// The name of a generated protein.
pub fn protein(number: usize) -> String {
    format!("P{number:05}")
}

/// An edge list of numbered proteins, with `suffix` at the end of each row.
pub fn edge_list(edges: impl IntoIterator<Item = (usize, usize)>, suffix: &str) -> String {
    edges.into_iter().map(|(a, b)| format!("{}\t{}{suffix}\n", protein(a), protein(b))).collect()
}

fn clique(members: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
    members.clone().flat_map(move |a| (a + 1..members.end).map(move |b| (a, b)))
}

type Shape = (&'static str, fn() -> String);

/// Networks that break careless methods, by name. None has more than 20,001 proteins.
pub const DEGENERATE: [Shape; 6] = [
    ("one-edge", || edge_list([(0, 1)], "")),
    ("star", || edge_list((1..=20_000).map(|leaf| (0, leaf)), "")),
    ("clique", || edge_list(clique(0..500), "")),
    ("path", || edge_list((1..20_000).map(|next| (next - 1, next)), "")),
    ("components", || edge_list((0..5_000).flat_map(|k| clique(4 * k..4 * k + 4)), "")),
    ("zero-weights", || edge_list((0..200).flat_map(|k| clique(5 * k..5 * k + 6)), "\t0")),
];

/// Distinct edges among 20,000 proteins, in random order.
///
/// Half of the proteins lie in complexes of 3 to 20 whose pairs interact with probability 0.7.
/// The other edges are random, and favour some proteins so much that there are hubs.
pub fn large_network(edges: usize) -> Vec<(usize, usize)> {
    const PROTEINS: usize = 20_000;
    let mut rng = Rng::new(4);
    let mut order = Vec::from_iter(0..PROTEINS);
    rng.shuffle(&mut order);

    let mut pairs = HashSet::with_capacity(edges);
    let mut start = 0;
    while start < PROTEINS / 2 {
        let end = start + 3 + rng.below(18);
        pairs.extend(clique(start..end).filter(|_| rng.chance(0.7)));
        start = end;
    }
    while pairs.len() < edges {
        let [a, b] = [(); 2].map(|()| order[(rng.unit().powi(2) * PROTEINS as f64) as usize]);
        if a != b {
            pairs.insert((a.min(b), a.max(b)));
        }
    }
    let mut pairs = Vec::from_iter(pairs);
    pairs.sort_unstable();
    rng.shuffle(&mut pairs);
    pairs.truncate(edges);
    pairs
}
