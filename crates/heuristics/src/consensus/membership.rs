//! Which proteins belong to the complex that a seed points at.

use coplex_evidence::affinity::{SharedTerm, logistic};
use coplex_ppi_graph::Protein;
use libm::log;

use super::Member;
use super::scene::Survey;

/// The names of a [`Prospect`]'s features.
pub const MEMBER_FEATURES: [&str; 26] = [
    "constant",
    "attention",
    "likeness",
    "best",
    "size",
    "overlap",
    "edges",
    "inv",
    "share",
    "affinity",
    "inside",
    "strength",
    "rank",
    "rel",
    "mx",
    "likerel",
    "rankshare",
    "go",
    "go-similarity",
    "go-term",
    "go-missing",
    "go-inv",
    "go-likeness",
    "go-rel",
    "go-attention",
    "go-overlap",
];

/// A member or neighbour of a seed.
#[derive(Debug, Clone)]
pub struct Prospect {
    /// The protein.
    pub protein: Protein,
    /// Its [`MEMBER_FEATURES`].
    pub features: [f64; MEMBER_FEATURES.len()],
    in_seed: bool,
}

/// The seed's members, then the neighbours that are most drawn to it.
pub(super) fn prospects(survey: &mut Survey, seed: &[Protein]) -> Vec<Prospect> {
    survey.visit(seed);
    let (scene, size) = (survey.scene, seed.len() as f64);
    let pull = |protein: Protein| survey.contact(protein).affinity;
    let inner = seed.iter().map(|&member| pull(member)).sum::<f64>() / (size - 1.0);
    let least = 0.08 * inner;
    let mut outsiders = survey.touched[seed.len()..].to_vec();
    outsiders.retain(|&protein| pull(protein) > least);
    outsiders.sort_by(|&a, &b| pull(b).total_cmp(&pull(a)));
    outsiders.truncate(2 * seed.len() + 20);

    let fit = |term: &SharedTerm| term.within * term.exclusive.sqrt();
    let profile = survey.profile.as_ref();
    let best_term = profile.and_then(|p| p.shared_terms().max_by(|a, b| fit(a).total_cmp(&fit(b))));
    let trust = scene.observations.trust();
    let likein = seed.iter().map(|&m| survey.likeness(m)).sum::<f64>() / size / (size - 1.0);
    let goin = profile.map_or(0.0, |p| {
        seed.iter().filter_map(|&m| p.similarity(m, true)).sum::<f64>() / p.known().max(1) as f64
    });
    let ms = seed.iter().map(|&m| scene.standings[m as usize].strength).sum::<f64>() / size;
    let describe = |&protein: &Protein| {
        let (contact, standing) = (survey.contact(protein), &scene.standings[protein as usize]);
        let others = size - f64::from(contact.is_member);
        let (mut go, mut similarity, mut term, mut missing) = (0.0, 0.0, 0.0, 0.0);
        if let Some(profile) = profile {
            match profile.similarity(protein, contact.is_member) {
                Some(value) => (go, similarity) = (trust, value),
                None if profile.functions().knows(protein) => {}
                None => missing = trust * profile.functions().completeness(),
            }
            term = best_term.map_or(0.0, |t| fit(&t) * (f64::from(profile.has(protein, &t)) - 0.5));
        }
        let like = survey.likeness(protein) / others;
        let (attention, likeness, overlap) =
            (log(contact.attention / others + 0.003), log(like + 0.01), log(contact.overlap + 0.1));
        let features = [
            1.0,
            attention,
            likeness,
            log(contact.overlap / others / standing.best_overlap + 0.01),
            log(size),
            overlap,
            f64::from(contact.edges) / others,
            1.0 / size,
            log(contact.affinity / scene.affinities.strength(protein) + 0.01),
            contact.affinity / others,
            f64::from(contact.is_member),
            standing.strength - ms,
            contact.rank / others,
            log(contact.affinity / others / (inner / size) + 0.03),
            standing.best_affinity,
            log(likein + 0.01),
            log(contact.rank / scene.observations.ranks.strength(protein) + 0.01),
            go,
            go * similarity,
            go * term,
            missing,
            go / size,
            go * likeness,
            go * goin,
            go * attention,
            go * overlap,
        ];
        Prospect { protein, features, in_seed: contact.is_member }
    };
    seed.iter().chain(&outsiders).map(describe).collect()
}

/// The members that a seed ends up with.
#[derive(Debug, Clone)]
pub(super) struct Settled {
    pub(super) members: Vec<Member>,
    /// The overlap score to expect with the true complex, if there is one.
    pub(super) expected_overlap: f64,
}

/// Keeps the best-supported prospects, as many as maximise the expected overlap score but at
/// least `least`, or the seed itself if `refine` is off.
pub(super) fn settle(
    prospects: &[Prospect],
    weights: &[f64; MEMBER_FEATURES.len()],
    least: usize,
    refine: bool,
) -> Settled {
    let judge = |p: &Prospect| Member::new(p.protein, logistic(weights, &p.features), p.in_seed);
    let mut members: Vec<_> = prospects.iter().map(judge).collect();
    let true_size: f64 = members.iter().map(|member| member.support).sum();
    let mut sizes = least.min(members.len())..=members.len();
    if refine {
        members.sort_by(|a, b| b.support.total_cmp(&a.support));
    } else {
        let seed = prospects.iter().filter(|prospect| prospect.in_seed).count();
        sizes = seed..=seed;
    }
    let alpha = 0.9;
    let (mut mean, mut variance) = (0.0, 0.0);
    let (mut best_merit, mut best_size, mut expected_overlap) = (-1.0, 0, 0.0);
    for (size, member) in (1..).zip(&members) {
        mean += member.support;
        variance += member.support * (1.0 - member.support);
        let shared_squared = mean * mean + variance;
        let merit = shared_squared / libm::pow(size as f64, alpha);
        if sizes.contains(&size) && merit > best_merit {
            (best_merit, best_size) = (merit, size);
            expected_overlap = shared_squared / (size as f64 * true_size);
        }
    }
    members.truncate(best_size);
    members.sort_unstable_by_key(|member| member.protein);
    Settled { members, expected_overlap }
}
