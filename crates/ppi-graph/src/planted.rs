use coplex_rng::Rng;

use crate::{Catalogue, Network, NetworkBuilder};

/// A simulated network and the complexes planted in it. Its proteins are named `SIM00001` and on.
///
/// It imitates an affinity-purification screen. Complexes have 3 to 24 members, most of them few,
/// and about one member in twelve is shared with another complex. Each complex has its own share
/// of observed pairs, lower in large ones. A third of the edges are false: they favour a few
/// sticky proteins, reach proteins of no complex, and have lower confidence on average.
///
/// ```
/// let planted = coplex_ppi_graph::Planted::new(50, &mut coplex_rng::Rng::new(1));
/// assert_eq!(planted.complexes.len(), 50);
/// assert!(planted.network.is_weighted());
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Planted {
    /// What a method sees.
    pub network: Network,
    /// What it should find.
    pub complexes: Catalogue,
}

const SHARED_MEMBERS: f64 = 0.08;
const BYSTANDERS_PER_MEMBER: f64 = 0.25;
const FALSE_PER_TRUE_EDGE: f64 = 0.5;

impl Planted {
    /// A network with this many complexes, in O(edges).
    pub fn new(complexes: usize, rng: &mut Rng) -> Self {
        let mut proteins = 0;
        let planted: Vec<_> = (0..complexes).map(|_| draw_members(&mut proteins, rng)).collect();
        proteins += (BYSTANDERS_PER_MEMBER * proteins as f64) as usize;

        let mut edges = Vec::new();
        for members in &planted {
            let observed = rng.between(0.7, 1.0) - 0.015 * members.len() as f64;
            for (position, &a) in members.iter().enumerate().skip(1) {
                // One certain partner keeps the complex connected.
                let partner = rng.below(position);
                for (other, &b) in members[..position].iter().enumerate() {
                    if other == partner || rng.chance(observed) {
                        edges.push((a, b, 1.0 - 0.75 * rng.unit() * rng.unit()));
                    }
                }
            }
        }
        let mut by_stickiness: Vec<_> = (0..proteins).collect();
        rng.shuffle(&mut by_stickiness);
        for _ in 0..(FALSE_PER_TRUE_EDGE * edges.len() as f64) as usize {
            let sticky = by_stickiness[(cube(rng.unit()) * proteins as f64) as usize];
            edges.push((sticky, rng.below(proteins), 0.2 + 0.75 * rng.unit() * rng.unit()));
        }

        // Shuffled names keep the order of the proteins from giving the complexes away.
        let mut names: Vec<_> = (1..=proteins).map(|number| format!("SIM{number:05}")).collect();
        rng.shuffle(&mut names);
        let mut builder = NetworkBuilder::default();
        for (a, b, weight) in edges {
            let added =
                builder.add_weighted_edge(&names[a], &names[b], (weight * 1e3).round() / 1e3);
            added.expect("the weight lies between 0 and 1");
        }
        let complexes = planted.iter().map(|members| members.iter().map(|&p| &names[p])).collect();
        Self { network: builder.build().0, complexes }
    }
}

/// Draws one complex, taking new proteins from the counter `proteins`.
fn draw_members(proteins: &mut usize, rng: &mut Rng) -> Vec<usize> {
    let (earlier, size) =
        (*proteins, 3 + (22.0 * cube(rng.unit()) * rng.between(0.3, 1.0)) as usize);
    let mut members = Vec::with_capacity(size);
    while members.len() < size {
        if earlier > 0 && rng.chance(SHARED_MEMBERS) {
            let shared = rng.below(earlier);
            members.extend((!members.contains(&shared)).then_some(shared));
        } else {
            members.push(*proteins);
            *proteins += 1;
        }
    }
    members
}

/// Skews a uniform draw towards 0.
fn cube(draw: f64) -> f64 {
    draw * draw * draw
}
