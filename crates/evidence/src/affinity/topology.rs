use coplex_ppi_graph::{Edge, Network, Protein};
use rayon::prelude::*;

/// What the weakest edge counts for, where the average edge counts 1.
const LEAST_RANK: f64 = 0.1;
/// Above this mean degree most edges are noise, so ranks are skewed towards the strongest.
const SPARSE_DEGREE: f64 = 12.0;

/// The network with each weight replaced by a rising function of its rank, whose mean is 1.
///
/// Equal weights share a rank, so those of an unweighted network stay 1. A weight of 0 stays 0.
pub(super) fn ranked(network: &Network) -> Network {
    if !network.is_weighted() {
        return network.clone();
    }
    let present = network.weights().iter().zip(0..).filter(|&(&weight, _)| weight > 0.0);
    // Positive floats are ordered as their bits are.
    let mut order: Vec<(u64, Edge)> = present.map(|(w, edge)| (w.to_bits(), edge)).collect();
    order.sort_unstable_by_key(|&(bits, _)| bits);
    let (mut ranks, mut below) = (vec![0.0; network.edge_count()], 0);
    let linked = network.proteins().filter(|&protein| network.strength(protein) > 0.0).count();
    let skew = (2.0 * order.len() as f64 / linked as f64 / SPARSE_DEGREE).max(1.0);
    let share = |edges: usize| edges as f64 / order.len() as f64;
    let cumulative = |edges: usize| libm::pow(share(edges), skew + 1.0);
    for tied in order.chunk_by(|a, b| a.0 == b.0) {
        let mean = (cumulative(below + tied.len()) - cumulative(below)) / share(tied.len());
        let rank = LEAST_RANK + (1.0 - LEAST_RANK) * mean;
        tied.iter().for_each(|&(_, edge)| ranks[edge as usize] = rank);
        below += tied.len();
    }
    network.with_weights(ranks).expect("ranks are weights")
}

/// A protein's weights as a vector, in which it is its own best neighbour.
#[derive(Debug, Clone, Copy)]
pub struct Neighbourhood {
    /// The largest weight, which stands in for the protein's link to itself.
    pub best: f64,
    /// The inverse length of the vector, or 0 if it has none.
    pub scale: f64,
}

impl Neighbourhood {
    pub(super) fn new(network: &Network, protein: Protein) -> Self {
        let weights = network.incident_weights(protein);
        let best = weights.iter().copied().fold(0.0, f64::max);
        let squared = weights.iter().fold(best * best, |sum, weight| sum + weight * weight);
        Self { best, scale: if best > 0.0 { squared.sqrt().recip() } else { 0.0 } }
    }
}

/// For each edge, the cosine of its ends' [`Neighbourhood`]s, and their resource-allocation index
/// (Zhou, Lü and Zhang 2009), which counts a shared neighbour for less the more partners it has.
pub(super) fn sharing(network: &Network, around: &[Neighbourhood]) -> (Vec<f64>, Vec<f64>) {
    let rank = |protein| (network.degree(protein), protein);
    // An edge belongs to its end of higher degree, so that only the shorter list is scanned.
    let owned_by = |(row, in_row, hits): &mut (Vec<[f64; 2]>, Vec<bool>, Vec<u32>), owner| {
        for (to, weight) in network.weighted_neighbours(owner).filter(|link| link.1 > 0.0) {
            row[to as usize] = [weight, weight / network.strength(to)];
            in_row[to as usize] = true;
        }
        let links = network.weighted_neighbours(owner).zip(network.incident_edges(owner));
        let owned = links.filter(|&((other, _), _)| rank(other) < rank(owner));
        let measure = |((other, weight), &edge): ((Protein, f64), &Edge)| {
            let (neighbours, weights) =
                (network.neighbours(other), network.incident_weights(other));
            let (mut shared, mut allocation) = (0.0, 0.0);
            for &at in marked_positions(neighbours, in_row, hits) {
                let [whole, divided] = row[neighbours[at as usize] as usize];
                shared += whole * weights[at as usize];
                allocation += divided * weights[at as usize];
            }
            let (a, b) = (around[owner as usize], around[other as usize]);
            (edge, (shared + weight * (a.best + b.best)) * (a.scale * b.scale), allocation)
        };
        let measured: Vec<_> = owned.map(measure).collect();
        network.neighbours(owner).iter().for_each(|&to| in_row[to as usize] = false);
        measured
    };
    let owners = network.proteins().into_par_iter().with_min_len(64);
    let buffers =
        || (vec![[0.0; 2]; around.len()], vec![false; around.len()], vec![0; around.len()]);
    let by_owner: Vec<_> = owners.map_init(buffers, owned_by).collect();
    let mut cosines = vec![0.0; network.edge_count()];
    let mut allocations = cosines.clone();
    for (edge, cosine, allocation) in by_owner.into_iter().flatten() {
        (cosines[edge as usize], allocations[edge as usize]) = (cosine, allocation);
    }
    (cosines, allocations)
}

/// The positions of the marked proteins. Few are marked, so this pass reads no weights.
// Measured to be faster out of line.
#[inline(never)]
fn marked_positions<'a>(proteins: &[Protein], marked: &[bool], buffer: &'a mut [u32]) -> &'a [u32] {
    let mut count = 0;
    for (at, &protein) in (0..).zip(proteins) {
        buffer[count] = at;
        count += usize::from(marked[protein as usize]);
    }
    &buffer[..count]
}
