use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use coplex_encodings::Encoding;
use coplex_heuristics::{HeuristicError, Mcl};
use coplex_moea::Scratch;
use coplex_ppi_graph::{ComplexSet, Gauge, Marks, Network, PairSimilarity, Protein};

use crate::{DetectError, Input, Source};

/// Decodes a harmony of co-expression threshold, inflation and seed ratio into cores.
pub(super) struct Cores<'a> {
    network: &'a Network,
    /// Every protein, those with the densest neighbourhoods first.
    seeds: Vec<Protein>,
    /// Each edge's co-expression, or 0 if its ends share no compartment.
    coexpression: Vec<f64>,
    least_inflation: f64,
    inflation_step: f64,
    clusters: Mutex<BTreeMap<u64, Arc<ComplexSet>>>,
    /// Decoding cannot fail, so a refusal by MCL waits here.
    refusal: OnceLock<HeuristicError>,
}

impl<'a> Cores<'a> {
    pub(super) fn new(
        network: &'a Network,
        input: &Input,
        least_inflation: f64,
        inflation_step: f64,
    ) -> Result<Self, DetectError> {
        let expression =
            input.expression.as_ref().ok_or(DetectError::Missing(Source::Expression))?;
        let together =
            |a, b| input.localisation.as_ref().is_none_or(|places| places.shared(a, b) > 0);
        let coexpression =
            (|a, b| f64::from(together(a, b)) * expression.similarity(a, b)).on_edges(network);

        let mut gauge = Gauge::default();
        let density =
            |p| gauge.stats(network, &[network.neighbours(p), &[p]].concat()).weighted_density();
        let densities: Vec<_> = network.proteins().map(density).collect();
        let mut seeds: Vec<_> = network.proteins().collect();
        seeds.sort_by(|&a, &b| densities[b as usize].total_cmp(&densities[a as usize]));

        let (clusters, refusal) = Default::default();
        Ok(Self {
            network,
            seeds,
            coexpression,
            least_inflation,
            inflation_step,
            clusters,
            refusal,
        })
    }

    /// The inflation that MCL is run with.
    pub(super) fn rounded(&self, inflation: f64) -> f64 {
        let steps = ((inflation - self.least_inflation) / self.inflation_step).round();
        if steps.is_finite() {
            self.least_inflation + steps * self.inflation_step
        } else {
            inflation
        }
    }

    /// Whether every decoding succeeded.
    pub(super) fn finish(self) -> Result<(), HeuristicError> {
        self.refusal.into_inner().map_or(Ok(()), Err)
    }

    fn markov_clusters(&self, inflation: f64) -> Arc<ComplexSet> {
        let mut mcl = Mcl::default();
        mcl.inflation = self.rounded(inflation);
        // The lock is not held while MCL runs, since its threads may pick up another decoding.
        let cache = || self.clusters.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = cache().get(&mcl.inflation.to_bits()) {
            return known.clone();
        }
        let mut clusters =
            mcl.find(self.network).map_err(|refusal| self.refusal.set(refusal)).unwrap_or_default();
        clusters.retain(|members| members.len() >= 3);
        cache().entry(mcl.inflation.to_bits()).or_insert(clusters.into()).clone()
    }
}

impl Encoding for Cores<'_> {
    type Genome = Vec<f64>;

    fn decode(&self, harmony: &Vec<f64>, out: &mut ComplexSet, scratch: &mut Scratch) {
        let (threshold, inflation, ratio) = (harmony[0], harmony[1], harmony[2]);
        let taken = scratch.get::<Marks>();
        taken.reset(self.network.protein_count());
        out.clear();
        for &seed in &self.seeds[..(ratio * self.seeds.len() as f64) as usize] {
            if taken.insert(seed) {
                let links =
                    self.network.neighbours(seed).iter().zip(self.network.incident_edges(seed));
                let partners =
                    links.filter(|&(_, &edge)| self.coexpression[edge as usize] > threshold);
                out.push(partners.map(|(&partner, _)| partner).chain([seed]));
                out[out.len() - 1].iter().for_each(|&member| _ = taken.insert(member));
            }
        }
        out.retain(|core| core.len() >= 3);
        out.extend(self.markov_clusters(inflation).iter());
        out.dedup();
    }
}
