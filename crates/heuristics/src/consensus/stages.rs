//! The steps of the method with their weights left open, for the program that fits them.
//! This is not part of the stable interface.

use coplex_evidence::affinity::{EDGE_FEATURES, Observations, logistic};
use coplex_ppi_graph::{ComplexSet, Network, Protein};
use rayon::prelude::*;

pub use super::confidence::COMPLEX_FEATURES;
use super::ensemble::Ensemble;
pub use super::membership::{MEMBER_FEATURES, Prospect};
use super::scene::{Scene, Survey};
pub use super::weights::{COMPLEX_WEIGHTS, MEMBER_WEIGHTS};
use super::{Complex, Consensus, Member, confidence, membership};
use crate::redundancy::Overlaps;

/// A network with its partitions and seeds.
#[derive(Debug)]
pub struct Sampled<'a> {
    /// The communities that complexes grow from.
    pub seeds: ComplexSet,
    scene: Scene<'a>,
    ensemble: Ensemble,
}

/// A complex that has no confidence yet.
#[derive(Debug, Clone)]
pub struct Candidate {
    /// Its members, in the order of their proteins.
    pub members: Vec<Member>,
    /// Its [`COMPLEX_FEATURES`].
    pub features: [f64; COMPLEX_FEATURES.len()],
}

pub(super) fn weigh(
    consensus: &Consensus,
    observations: &Observations,
    weights: &[f64; EDGE_FEATURES.len()],
) -> Network {
    if consensus.reweight {
        return observations.affinities(weights);
    }
    let ranks = observations.ranks.weights();
    let top = ranks.iter().copied().fold(1.0, f64::max);
    let scaled = ranks.iter().map(|rank| rank / top).collect();
    observations.ranks.with_weights(scaled).expect("scaled ranks are weights")
}

impl<'a> Sampled<'a> {
    /// Weighs the edges, partitions the network and chooses the seeds.
    pub fn new(
        consensus: &Consensus,
        observations: &'a Observations<'a>,
        weights: &[f64; EDGE_FEATURES.len()],
        seed: u64,
    ) -> Self {
        let affinities = weigh(consensus, observations, weights);
        let ensemble = Ensemble::new(&affinities, consensus.samples, seed);
        Self { seeds: ensemble.seeds(), scene: Scene::new(observations, affinities), ensemble }
    }

    /// The proteins that may belong to each seed.
    pub fn prospects(&self) -> Vec<Vec<Prospect>> {
        self.each_seed(|survey, seed| Some(membership::prospects(survey, seed)))
    }

    /// What the seeds become, if large enough.
    pub fn candidates(
        &self,
        consensus: &Consensus,
        weights: &[f64; MEMBER_FEATURES.len()],
    ) -> Vec<Candidate> {
        // A pair may take a third member, but nothing is padded to reach a larger size.
        let least = consensus.min_size.min(3);
        self.each_seed(|survey, seed| {
            let prospects = membership::prospects(survey, seed);
            let settled = membership::settle(&prospects, weights, least, consensus.refine);
            (settled.members.len() >= consensus.min_size).then(|| Candidate {
                features: confidence::features(survey, &self.ensemble, &settled),
                members: settled.members,
            })
        })
    }

    fn each_seed<T: Send>(
        &self,
        work: impl Fn(&mut Survey, &[Protein]) -> Option<T> + Sync,
    ) -> Vec<T> {
        let indices = (0..self.seeds.len()).into_par_iter().with_min_len(64);
        let work = |survey: &mut Survey, index: usize| work(survey, &self.seeds[index]);
        indices.map_init(|| Survey::new(&self.scene), work).flatten_iter().collect()
    }
}

/// The confident candidates, best first, without near-duplicates of a better one.
pub fn select(
    consensus: &Consensus,
    candidates: &[Candidate],
    weights: &[f64; COMPLEX_FEATURES.len()],
) -> Vec<Complex> {
    let mut complexes: Vec<_> = (candidates.iter())
        .map(|candidate| (logistic(weights, &candidate.features), &candidate.members))
        .filter(|&(confidence, _)| confidence >= consensus.min_confidence)
        .map(|(confidence, members)| Complex { confidence, members: members.clone() })
        .collect();
    complexes.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
    let last = complexes.iter().flat_map(Complex::proteins).max();
    let mut chosen = Overlaps::new(last.map_or(0, |protein| protein as usize + 1));
    let os = 0.25;
    complexes.retain(|complex| {
        let proteins: Vec<_> = complex.proteins().collect();
        let is_new = chosen.with(&proteins).iter().all(|other| other.score < os);
        if is_new {
            chosen.push(&proteins);
        }
        is_new
    });
    complexes
}
