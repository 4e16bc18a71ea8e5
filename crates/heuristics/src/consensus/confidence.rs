//! What tells a real complex from a chance cluster.

use coplex_ppi_graph::Protein;
use libm::{exp, log};

use super::ensemble::Ensemble;
use super::membership::Settled;
use super::scene::Survey;

/// The names of a candidate's features.
pub const COMPLEX_FEATURES: [&str; 52] = [
    "constant",
    "inv",
    "ln",
    "coin",
    "stab",
    "eos",
    "eprec",
    "emin",
    "sg2",
    "low",
    "rd",
    "nd",
    "od",
    "k1",
    "bden",
    "cden",
    "shmin",
    "csh",
    "mx",
    "n2",
    "near",
    "pden",
    "lpden",
    "pm",
    "out",
    "outr",
    "lsh",
    "pcoh",
    "cosden",
    "like",
    "dsd",
    "kmin",
    "onear",
    "lext",
    "go",
    "go-tic",
    "go-tos",
    "go-tcov",
    "go-mean",
    "go-missing",
    "go-pden",
    "go-coin",
    "go-sg2",
    "go-inv",
    "go-eos",
    "go-n2",
    "go-out",
    "go-lsh",
    "go-bden",
    "pair",
    "pair-eos",
    "pair-sg2",
];

pub(super) fn features(
    survey: &mut Survey,
    ensemble: &Ensemble,
    settled: &Settled,
) -> [f64; COMPLEX_FEATURES.len()] {
    let members: Vec<_> = settled.members.iter().map(|member| member.protein).collect();
    survey.visit(&members);
    let (scene, n) = (survey.scene, members.len() as f64);
    let o = scene.observations;
    let mean = |value: &dyn Fn(Protein) -> f64| members.iter().map(|&p| value(p)).sum::<f64>() / n;
    let min =
        |value: &dyn Fn(Protein) -> f64| members.iter().map(|&p| value(p)).fold(1e9, f64::min);
    let st = |p: Protein| &scene.standings[p as usize];
    let c = |p| survey.contact(p);
    let a = ensemble.agreement(&members, &mut Vec::new());
    let outside = &survey.touched[members.len()..];
    let ext: f64 = outside.iter().map(|&p| c(p).rank).sum();
    let out = outside.iter().map(|&p| c(p).overlap).fold(0.0, f64::max) / n;
    let (bden, pden, cosden) = (
        mean(&|p| f64::from(c(p).edges)) / (n - 1.0),
        mean(&|p| c(p).affinity) / (n - 1.0),
        mean(&|p| c(p).overlap) / (n - 1.0),
    );
    let sg2 = mean(&|p| 1.0 / (1.0 + exp(-2.0 * st(p).strength)));
    let rd = mean(&|p| st(p).strength);
    let n2 = mean(&|p| st(p).surroundings);
    let lsh = mean(&|p| log(c(p).overlap / o.overlaps.strength(p) + 0.01));
    let (mut go, mut tic, mut tos, mut tcov, mut gm, mut missing) = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
    if let Some(profile) = &survey.profile {
        let known = profile.known() as f64;
        go = o.trust() * (known - 1.0).max(0.0) / (n - 1.0);
        missing = o.trust() * profile.functions().completeness() * (1.0 - known / n);
        for t in profile.shared_terms() {
            tic = f64::max(tic, t.within * t.rarity);
            tos = f64::max(tos, t.within * t.exclusive.sqrt());
            tcov = f64::max(tcov, t.within * (2.0 * t.rarity).min(1.0));
        }
        gm = members.iter().filter_map(|&p| profile.similarity(p, true)).sum::<f64>()
            / known.max(1.0);
    }
    let pair = f64::from(members.len() == 2);
    let eos = settled.expected_overlap;
    [
        1.0,
        1.0 / n,
        log(n),
        a.togetherness,
        a.stability,
        eos,
        settled.members.iter().map(|m| m.support).sum::<f64>() / n,
        settled.members.iter().map(|m| m.support).fold(1.0, f64::min),
        sg2,
        mean(&|p| st(p).strength.min(0.0)),
        rd,
        mean(&|p| st(p).neighbour_degree),
        outside.iter().map(|&p| c(p).rank * st(p).degree).sum::<f64>() / (ext + 2.0),
        mean(&|p| f64::from(c(p).edges < 2)),
        bden,
        mean(&|p| c(p).rank) / (n - 1.0),
        min(&|p| c(p).rank / o.ranks.strength(p)),
        mean(&|p| c(p).rank / o.ranks.strength(p)),
        mean(&|p| st(p).best_affinity),
        n2,
        mean(&|p| st(p).near),
        pden,
        log(pden + 0.01),
        log(pden / (bden + 1e-9) + 0.01),
        log(out + 0.01),
        out / (out + cosden + 1e-9),
        lsh,
        mean(&|p| c(p).affinity) / mean(&|p| scene.affinities.strength(p)),
        cosden,
        log(mean(&|p| survey.likeness(p)) / (n - 1.0) + 0.01),
        (mean(&|p| st(p).strength * st(p).strength) - rd * rd).max(0.0).sqrt(),
        min(&|p| c(p).affinity) / (pden * (n - 1.0) + 1e-9),
        outside.iter().map(|&p| c(p).rank * st(p).near).sum::<f64>() / (ext + 2.0),
        log(ext / n + 0.5),
        go,
        go * tic,
        go * tos,
        go * tcov,
        go * gm,
        missing,
        go * pden,
        go * a.togetherness,
        go * sg2,
        go / n,
        go * eos,
        go * n2,
        go * log(out + 0.01),
        go * lsh,
        go * bden,
        pair,
        pair * eos,
        pair * sg2,
    ]
}
