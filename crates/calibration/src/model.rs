//! A full set of constants, and the method run with them.

use coplex_evidence::affinity::{EDGE_WEIGHTS, EdgeWeights, Observations};
use coplex_heuristics::consensus::stages::{
    COMPLEX_WEIGHTS, CUT_OFF_SHARE, ComplexWeights, MEMBER_WEIGHTS, MemberWeights, PAIR_WEIGHTS,
    Seeded, cut_off,
};
use coplex_heuristics::consensus::{Complex, Consensus};
use coplex_ppi_graph::ComplexSet;

use crate::{Case, Sources};

/// The fitted constants of the method.
#[derive(Debug, Clone, PartialEq)]
pub struct Model {
    /// The affinity model.
    pub edge: EdgeWeights,
    /// The membership model.
    pub member: MemberWeights,
    /// The confidence model.
    pub complex: ComplexWeights,
    /// The confidence model for runs that report pairs.
    pub pair: ComplexWeights,
    /// The default cut-off as a share of the typical confidence.
    pub cut_off_share: f64,
}

impl Model {
    /// The constants in the library.
    pub const SHIPPED: Self = Self {
        edge: EDGE_WEIGHTS,
        member: MEMBER_WEIGHTS,
        complex: COMPLEX_WEIGHTS,
        pair: PAIR_WEIGHTS,
        cut_off_share: CUT_OFF_SHARE,
    };

    /// All that the method ranks with these constants, before any cut-off.
    pub fn rank(&self, case: &Case, sources: Sources, seed: u64) -> Vec<Complex> {
        let observations = Observations::new(&case.network, &case.evidence(sources));
        let seeded = Seeded::new(&Consensus::default(), &observations, &self.edge, seed);
        seeded.ranked(seeded.candidates(&self.member), &self.complex)
    }
}

/// The ranked complexes that pass the default cut-off at this share.
pub fn confident(ranked: &[Complex], share: f64) -> &[Complex] {
    let least = cut_off(ranked, share, Consensus::default().min_size);
    &ranked[..ranked.partition_point(|complex| complex.confidence >= least)]
}

/// The complexes without their confidences and supports.
pub fn proteins_of(complexes: &[Complex]) -> ComplexSet {
    let mut set = ComplexSet::default();
    complexes.iter().for_each(|complex| set.push(complex.proteins()));
    set
}

/// The arithmetic mean.
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(s, n), value| (s + value, n + 1.0));
    sum / count
}
