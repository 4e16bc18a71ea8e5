//! Partitions of one network at many resolutions, and the communities that recur in them.

use coplex_ppi_graph::{ComplexSet, Marks, Network, Protein};
use coplex_rng::Rng;
use rayon::prelude::*;

use super::Consensus;
use super::backbone::Backbone;
use super::distinct::Distinct;
use crate::leiden::{Graph, Optimiser};

/// The constant Potts model's resolutions are spread geometrically between these.
const LOWEST_RESOLUTION: f64 = 0.03;
const HIGHEST_RESOLUTION: f64 = 0.8;
/// An edge under this share of the resolution acts almost as no edge does, so it is left out.
const NEGLIGIBLE: f64 = 0.125;

struct Partition {
    labels: Vec<u32>,
    communities: ComplexSet,
}

/// The densest and most stable communities, best first, each in one version.
pub(super) fn seeds(affinities: &Network, consensus: &Consensus, seed: u64) -> ComplexSet {
    let backbone = Backbone::new(affinities, LOWEST_RESOLUTION * NEGLIGIBLE);
    let streams = Rng::new(seed).streams();
    let sample = |(graph, optimiser): &mut (Graph, Optimiser), index: usize| {
        let step = (index as f64 + 0.5) / consensus.samples as f64;
        let resolution =
            LOWEST_RESOLUTION * libm::pow(HIGHEST_RESOLUTION / LOWEST_RESOLUTION, step);
        let mut rng = streams.get(index);
        backbone.jitter(resolution * NEGLIGIBLE, graph, &mut rng);
        let mut labels: Vec<_> = affinities.proteins().collect();
        let count = optimiser.improve(graph, resolution, &mut labels, &mut rng);
        let mut communities = ComplexSet::default();
        communities.regroup(count, (0..).zip(labels.iter().copied()));
        Partition { labels, communities }
    };
    let samples = (0..consensus.samples).into_par_iter();
    let partitions: Vec<_> = samples.map_init(Default::default, sample).collect();

    let all = partitions.iter().flat_map(|partition| partition.communities.iter());
    let mut pool: ComplexSet = all.filter(|members| members.len() > 1).collect();
    pool.dedup();
    let merit = |(marks, labels): &mut (Marks, Vec<u32>), index: usize| {
        let members = &pool[index];
        // Small groups are dense and stable by chance, so they yield unless pairs are wanted.
        let share = if consensus.min_size == 2 { 1.0 } else { 1.0 - 1.0 / members.len() as f64 };
        let plain = stability(&partitions, members, labels) * backbone.density(members, marks);
        (plain * share * share * share, members)
    };
    let indices = (0..pool.len()).into_par_iter().with_min_len(256);
    let mut ranked: Vec<_> = indices.map_init(Default::default, merit).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut distinct = Distinct::new(affinities.protein_count());
    ranked.into_iter().map(|(_, members)| members).filter(|group| distinct.admit(group)).collect()
}

/// The sum of a group's overlap scores with all communities of two or more.
fn stability(partitions: &[Partition], members: &[Protein], labels: &mut Vec<u32>) -> f64 {
    let mut sum = 0.0;
    for partition in partitions {
        labels.clear();
        labels.extend(members.iter().map(|&member| partition.labels[member as usize]));
        labels.sort_unstable();
        for shared in labels.chunk_by(|a, b| a == b) {
            let whole = partition.communities[shared[0] as usize].len();
            sum += if whole > 1 { shared.len().pow(2) as f64 / whole as f64 } else { 0.0 };
        }
    }
    sum / members.len() as f64
}
