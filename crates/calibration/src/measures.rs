//! The figures that the method is held to.

use coplex_heuristics::consensus::Consensus;
use coplex_metrics::{Protocol, Scores};
use coplex_ppi_graph::{Change, Noise, Target};
use coplex_rng::{DEFAULT_SEED, Rng};

use crate::{Case, Sources, mean, proteins_of};

/// The scores of a run with the defaults.
pub fn scores(case: &Case, sources: Sources) -> Scores {
    case.score(&proteins_of(&case.find(&Consensus::default(), sources, DEFAULT_SEED)))
}

/// The mean matched F of runs with the defaults.
pub fn mean_matched_f(cases: &[Case], sources: Sources) -> f64 {
    mean(cases.iter().map(|case| scores(case, sources).matched_f))
}

/// F under the `plain` protocol, with GO and pairs.
pub fn plain_f_with_pairs(case: &Case, seed: u64) -> f64 {
    let mut consensus = Consensus::default();
    consensus.min_size = 2;
    let found = proteins_of(&case.find(&consensus, Sources::GO, seed));
    case.evaluator(Protocol::Plain).score(&found).expect("they are of this network").f_measure
}

/// The share of complexes that match a reference in each fifth of all the cases' complexes, from
/// the least confident to the most.
pub fn quintiles(cases: &[Case], sources: Sources) -> [f64; 5] {
    let mut pooled = Vec::new();
    for case in cases {
        let found = case.find(&Consensus::default(), sources, DEFAULT_SEED);
        let closest = case.evaluator(Protocol::Network).closest(&proteins_of(&found));
        let matches = closest.expect("they are of this network").into_iter();
        let matches = matches.map(|closest| closest.is_some_and(|closest| closest.matches));
        pooled.extend(found.iter().map(|complex| complex.confidence).zip(matches));
    }
    pooled.sort_by(|a, b| a.0.total_cmp(&b.0));
    std::array::from_fn(|fifth| {
        let part = &pooled[fifth * pooled.len() / 5..(fifth + 1) * pooled.len() / 5];
        mean(part.iter().map(|&(_, matches)| f64::from(matches)))
    })
}

/// The complexes of five degree-preserving rewirings, each as a share of the real network's.
pub fn rewired_shares(case: &Case, sources: Sources) -> [f64; 5] {
    let count = |case: &Case| case.find(&Consensus::default(), sources, DEFAULT_SEED).len() as f64;
    let real = count(case);
    [1, 2, 3, 4, 5].map(|seed| count(&case.on(case.network.rewired(&mut Rng::new(seed)))) / real)
}

/// The share of the mean matched F that is left with 30% random edges added, over five draws.
pub fn kept_under_noise(cases: &[Case], sources: Sources) -> f64 {
    let noisy = |case: &Case, seed| {
        let noise = Noise::new(Change::Add, Target::Random, 0.3);
        case.on(noise.apply(&case.network, &mut Rng::new(seed)).expect("the network is sparse"))
    };
    let draw = |seed| cases.iter().map(|case| noisy(case, seed)).collect::<Vec<_>>();
    mean((1..=5).map(|seed| mean_matched_f(&draw(seed), sources))) / mean_matched_f(cases, sources)
}

/// The case with other functions: each protein has those of the protein that `donor` names.
fn reannotated(case: &Case, donor: impl FnMut(u32) -> Option<u32>) -> Case {
    let donors = case.network.proteins().map(donor);
    let terms = donors.map(|donor| donor.map_or(&[][..], |donor| case.functions.terms(donor)));
    let mut changed = case.clone();
    changed.functions = coplex_evidence::affinity::Functions::new(terms);
    changed
}

/// The case with a random half of its proteins unannotated.
pub fn half_annotated(case: &Case) -> Case {
    let mut rng = Rng::default();
    reannotated(case, |protein| rng.chance(0.5).then_some(protein))
}

/// The case with its annotations dealt out at random.
pub fn misannotated(case: &Case) -> Case {
    let mut donors: Vec<_> = case.network.proteins().collect();
    Rng::default().shuffle(&mut donors);
    reannotated(case, |protein| Some(donors[protein as usize]))
}
