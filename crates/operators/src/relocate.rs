//! Mutations of a locus genome that move a protein to a neighbour's complex.
//!
//! A protein moves by naming a neighbour there. Those whose genes lead to it follow, so one move
//! can carry a subtree or join two complexes.

use coplex_encodings::Groups;
use coplex_moea::{Context, Mutation, Rng};
use coplex_ppi_graph::{Network, Protein};

/// MOEA-GO's functional similarity-based protein translocation (Abbas et al. 2025,
/// <https://doi.org/10.1038/s41598-025-01667-y>, Eqs. 22 to 24).
///
/// The network's weights must be the functional similarities. Each protein, with some probability,
/// moves to the complex to whose members its edges weigh most, if that beats its own. Its gene
/// then names its most similar neighbour there. O(n + rate × m).
///
/// ```
/// use coplex_moea::{Context, Mutation};
/// use coplex_ppi_graph::Network;
///
/// let edges = [("A", "B", 0.9), ("B", "C", 0.1), ("C", "D", 0.8), ("D", "E", 0.9)];
/// let mut genome = vec![1, 0, 1, 4, 3];
/// let network = Network::from_weighted_edges(edges)?;
/// coplex_operators::FsPto::new(&network, 1.0).mutate(&mut genome, &mut Context::new(1));
/// assert_eq!(genome, [1, 0, 3, 4, 3]);
/// # Ok::<(), coplex_ppi_graph::NetworkError>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct FsPto<'a> {
    network: &'a Network,
    rate: f64,
}

impl<'a> FsPto<'a> {
    /// Considers each protein of a similarity-weighted network with probability `rate`.
    pub fn new(network: &'a Network, rate: f64) -> Self {
        Self { network, rate }
    }
}

impl Mutation<Vec<Protein>> for FsPto<'_> {
    fn mutate(&self, genome: &mut Vec<Protein>, cx: &mut Context) {
        relocate(self.network, self.rate, genome, cx, |_, own, pulls, _| {
            let heavier = |a: &&Pull, b: &&Pull| {
                a.weight.total_cmp(&b.weight).then(b.complex.cmp(&a.complex))
            };
            let best = pulls.iter().max_by(heavier)?;
            (best.weight > own.weight).then_some((best.complex, best.heaviest.0))
        });
    }
}

/// The topological mutation of the "mu" baselines (after Attea and Abdullah 2018,
/// <https://doi.org/10.1007/s00500-017-2593-8>).
///
/// Each protein with at most half of its neighbours in its own complex moves, with some
/// probability, to the complex that holds most of them; each later equal rival wins a coin toss.
/// Its gene then names its highest-numbered neighbour there. O(n + rate × m).
///
/// ```
/// use coplex_moea::{Context, Mutation};
/// use coplex_ppi_graph::Network;
///
/// let edges = [("A", "B"), ("B", "C"), ("C", "D"), ("C", "E"), ("D", "E"), ("D", "F"), ("E", "F")];
/// let (network, mut genome) = (Network::from_edges(edges), vec![1, 0, 1, 4, 3, 4]);
/// coplex_operators::Migration::new(&network, 1.0).mutate(&mut genome, &mut Context::new(1));
/// assert_eq!(genome[2], 4);
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Migration<'a> {
    network: &'a Network,
    rate: f64,
}

impl<'a> Migration<'a> {
    /// Considers each protein of a network with probability `rate`.
    pub fn new(network: &'a Network, rate: f64) -> Self {
        Self { network, rate }
    }
}

impl Mutation<Vec<Protein>> for Migration<'_> {
    fn mutate(&self, genome: &mut Vec<Protein>, cx: &mut Context) {
        relocate(self.network, self.rate, genome, cx, |protein, own, pulls, rng| {
            if 2 * own.edges > self.network.degree(protein) {
                return None;
            }
            pulls.sort_unstable_by_key(|pull| pull.complex);
            let mut best = own;
            for rival in pulls.iter().filter(|rival| rival.complex != own.complex) {
                if rival.edges > best.edges || (rival.edges == best.edges && rng.chance(0.5)) {
                    best = *rival;
                }
            }
            (best.edges > 0).then_some((best.complex, best.last))
        });
    }
}

/// One protein's edges into one complex.
#[derive(Debug, Clone, Copy, Default)]
struct Pull {
    complex: u32,
    edges: usize,
    weight: f64,
    /// The first neighbour with the heaviest edge, and that edge's weight.
    heaviest: (Protein, f64),
    last: Protein,
}

#[derive(Default)]
struct Buffers {
    groups: Groups,
    pulls: Vec<Pull>,
    /// For each complex its position in `pulls`; stale unless that entry names the complex.
    positions: Vec<usize>,
}

/// Visits proteins in order. `choose` sees a protein, its own complex's pull and all pulls, and
/// names the complex and neighbour to move to.
fn relocate(
    network: &Network,
    rate: f64,
    genome: &mut [Protein],
    cx: &mut Context,
    choose: impl Fn(Protein, Pull, &mut [Pull], &mut Rng) -> Option<(u32, Protein)>,
) {
    let Buffers { groups, pulls, positions } = cx.scratch.get();
    positions.resize(groups.find(genome), 0);
    let labels = &mut groups.labels;
    cx.rng.sample_indices(genome.len(), rate, |protein, rng| {
        pulls.clear();
        for (neighbour, weight) in network.weighted_neighbours(protein as Protein) {
            let complex = labels[neighbour as usize];
            let position = &mut positions[complex as usize];
            if pulls.get(*position).is_none_or(|pull| pull.complex != complex) {
                *position = pulls.len();
                pulls.push(Pull { complex, heaviest: (neighbour, weight), ..Pull::default() });
            }
            let pull = &mut pulls[*position];
            (pull.edges, pull.weight, pull.last) =
                (pull.edges + 1, pull.weight + weight, neighbour);
            if weight > pull.heaviest.1 {
                pull.heaviest = (neighbour, weight);
            }
        }
        let complex = labels[protein];
        let own = pulls.get(positions[complex as usize]).filter(|pull| pull.complex == complex);
        let own = own.copied().unwrap_or(Pull { complex, ..Pull::default() });
        if let Some(moved) = choose(protein as Protein, own, pulls, rng) {
            (labels[protein], genome[protein]) = moved;
        }
    });
}
