//! Partitions of one network at many resolutions, and the communities that recur in them.

use coplex_ppi_graph::{ComplexSet, Marks, Network, Protein};
use coplex_rng::Rng;
use rayon::prelude::*;

use crate::leiden::{Graph, Optimiser};
use crate::redundancy::Overlaps;

/// Partitions, each as a label for every protein.
#[derive(Debug)]
pub(super) struct Ensemble {
    samples: Vec<Sample>,
    backbone: Backbone,
}

#[derive(Debug)]
struct Sample {
    labels: Vec<u32>,
    communities: ComplexSet,
}

/// How a group of proteins fares in the partitions.
#[derive(Debug, Clone, Copy)]
pub(super) struct Agreement {
    /// The mean over partitions of the group's summed overlap scores with their communities.
    pub(super) stability: f64,
    /// The mean over partitions of the share of the group's pairs that stay together.
    pub(super) togetherness: f64,
}

impl Ensemble {
    pub(super) fn new(affinities: &Network, samples: usize, seed: u64) -> Self {
        let (lowest, highest, faint, jitter) = (0.02, 0.7, 0.125, 0.7);
        let backbone = Backbone::new(affinities, lowest * faint);
        let streams = Rng::new(seed).streams();
        let sample = |(graph, optimiser): &mut (Graph, Optimiser), index: usize| {
            let step = (index as f64 + 0.5) / samples as f64;
            let resolution = lowest * libm::pow(highest / lowest, step);
            let mut rng = streams.get(index);
            backbone.jitter(resolution * faint, jitter, graph, &mut rng);
            let mut labels: Vec<_> = affinities.proteins().collect();
            let count = optimiser.improve(graph, resolution, &mut labels, &mut rng);
            let mut communities = ComplexSet::default();
            communities.regroup(count, (0..).zip(labels.iter().copied()));
            Sample { labels, communities }
        };
        let samples = (0..samples).into_par_iter().map_init(Default::default, sample).collect();
        Self { samples, backbone }
    }

    /// The densest and most stable communities, without any that overlap a better one.
    pub(super) fn seeds(&self) -> ComplexSet {
        let all = self.samples.iter().flat_map(|sample| sample.communities.iter());
        let mut pool: ComplexSet = all.filter(|members| members.len() > 1).collect();
        pool.dedup();
        let proteins = self.backbone.links.len();
        let power = 2.0;
        let merit = |(marks, labels): &mut (Marks, Vec<u32>), index: usize| {
            let members = &pool[index];
            let size = members.len() as f64;
            let density = self.backbone.inner_weight(members, marks) / (size * (size - 1.0));
            // Pairs and triples are dense and stable by chance.
            let discount = libm::pow(1.0 - 1.0 / size, power);
            (self.agreement(members, labels).stability * density * discount, members)
        };
        let indices = (0..pool.len()).into_par_iter().with_min_len(256);
        let mut ranked: Vec<_> = indices.map_init(Default::default, merit).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));

        let (mut seeds, mut chosen) = (ComplexSet::default(), Overlaps::new(proteins));
        let mut taken = Marks::new(proteins);
        let (os, cov) = (0.1, 0.5);
        for (_, members) in ranked {
            let old = members.iter().filter(|&&member| taken.contains(member)).count();
            if old as f64 <= cov * members.len() as f64
                && chosen.with(members).iter().all(|other| other.score < os)
            {
                chosen.push(members);
                seeds.push(members.iter().copied());
                members.iter().for_each(|&member| _ = taken.insert(member));
            }
        }
        seeds
    }

    /// Measures two or more proteins. `labels` is scratch space.
    pub(super) fn agreement(&self, members: &[Protein], labels: &mut Vec<u32>) -> Agreement {
        let (mut stability, mut pairs) = (0.0, 0.0);
        for sample in &self.samples {
            labels.clear();
            labels.extend(members.iter().map(|&member| sample.labels[member as usize]));
            labels.sort_unstable();
            for group in labels.chunk_by(|a, b| a == b) {
                let whole = sample.communities[group[0] as usize].len();
                let shared = group.len() as f64;
                stability += if whole > 1 { shared * shared / whole as f64 } else { 0.0 };
                pairs += shared * (shared - 1.0);
            }
        }
        let (size, samples) = (members.len() as f64, self.samples.len() as f64);
        Agreement {
            stability: stability / (size * samples),
            togetherness: pairs / (size * (size - 1.0) * samples),
        }
    }
}

/// The edges that are not negligible, strongest first, so that any cut-off leaves a prefix.
#[derive(Debug)]
struct Backbone {
    weights: Vec<f64>,
    /// For each protein, its neighbours and the positions of their edges in `weights`.
    links: Vec<Vec<(Protein, u32)>>,
}

impl Backbone {
    fn new(network: &Network, least: f64) -> Self {
        let mut edges: Vec<_> = network.weighted_edges().filter(|edge| edge.2 >= least).collect();
        edges.sort_by(|a, b| b.2.total_cmp(&a.2));
        let mut links = vec![Vec::new(); network.protein_count()];
        for (position, &(a, b, _)) in (0..).zip(&edges) {
            links[a as usize].push((b, position));
            links[b as usize].push((a, position));
        }
        Self { weights: edges.iter().map(|edge| edge.2).collect(), links }
    }

    /// Fills `graph` with the edges of weight `least` or more, each scaled at random.
    fn jitter(&self, least: f64, jitter: f64, graph: &mut Graph, rng: &mut Rng) {
        let kept = &self.weights[..self.weights.partition_point(|&weight| weight >= least)];
        let weights: Vec<_> =
            kept.iter().map(|w| w * rng.between(1.0 - jitter, 1.0 + jitter)).collect();
        graph.clear();
        for links in &self.links {
            graph.push(
                1.0,
                links.iter().map_while(|&(to, at)| Some((to, *weights.get(at as usize)?))),
            );
        }
    }

    /// Twice the weight of the edges among `members`.
    fn inner_weight(&self, members: &[Protein], marks: &mut Marks) -> f64 {
        marks.reset_to(self.links.len(), members);
        let links = members.iter().flat_map(|&member| &self.links[member as usize]);
        links.filter(|link| marks.contains(link.0)).map(|link| self.weights[link.1 as usize]).sum()
    }
}
