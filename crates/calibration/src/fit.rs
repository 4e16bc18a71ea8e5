//! Fits the three models in turn, each on what the earlier ones produce, and then the cut-off.

use coplex_evidence::affinity::Observations;
use coplex_heuristics::consensus::Consensus;
use coplex_heuristics::consensus::stages::{MemberWeights, Seeded};
use coplex_ppi_graph::{ComplexSet, Protein, shared_members};

use crate::regression::{Row, regress, regress_near};
use crate::{Case, Model, Sources, YEAST, confident, mean, proteins_of};

/// The overlap score from which a prediction matches a reference.
const MATCH: f64 = 0.25;
/// Not a seed that figures are reported for.
const SEED: u64 = 100;
/// The cut-off is the highest that keeps the yeast networks' mean composite score at this.
const COMPOSITE: f64 = 1.76;
/// The confidence around which complexes are kept or dropped.
const BORDERLINE: f64 = 0.15;

/// Tells whether a group of a case's proteins may be learnt from.
pub(crate) type Admits<'a> = &'a dyn Fn(&Case, &[Protein]) -> bool;

/// The constants that fit the cases.
pub fn fit(cases: &[&Case]) -> Model {
    let model = fit_weights(cases, &|_, _| true);
    let yeast = cases.iter().filter(|case| YEAST.contains(&case.name));
    let ranked: Vec<_> = yeast.map(|case| (case, model.rank(case, Sources::NONE, SEED))).collect();
    let suffices = |&share: &f64| {
        let scores =
            ranked.iter().map(|(case, all)| case.score(&proteins_of(confident(all, share))));
        mean(scores.map(|scores| scores.composite)) >= COMPOSITE
    };
    let mut shares = (0..=50).rev().map(|percent| f64::from(percent) / 100.0);
    Model { cut_off_share: shares.find(suffices).unwrap_or(0.0), ..model }
}

/// The three models that fit the admitted parts of the cases, with the shipped cut-off.
pub(crate) fn fit_weights(cases: &[&Case], admits: Admits) -> Model {
    let observe = |sources| -> Vec<_> {
        let seen =
            cases.iter().map(|case| Observations::new(&case.network, &case.evidence(sources)));
        seen.collect()
    };
    let [plain, go] = [Sources::NONE, Sources::GO].map(observe);
    let rows =
        |seen: &[Observations]| each(cases, seen, |case, seen| edge_rows(case, seen, admits));
    let mut informed = rows(&go);
    informed.extend(rows(&observe(Sources { go: false, ..Sources::ALL })));
    let edge = regress(&rows(&plain), &informed);

    let seed = |min_size| {
        let mut consensus = Consensus::default();
        consensus.min_size = min_size;
        let seeded = |seen| Seeded::new(&consensus, seen, &edge, SEED);
        [&plain, &go].map(|seen| seen.iter().map(seeded).collect::<Vec<_>>())
    };
    let (usual, with_pairs) = (seed(3), seed(2));
    let rows = |seeded| each(cases, seeded, |case, seeded| member_rows(case, seeded, admits));
    let member = regress(&rows(&usual[0]), &rows(&usual[1]));

    let confidence = |runs: &[Vec<Seeded>; 2], min_size| {
        let [plain, go] = runs.each_ref().map(|seeded| {
            each(cases, seeded, |case, one| complex_rows(case, one, &member, min_size, admits))
        });
        regress_near(BORDERLINE, plain, go)
    };
    let (complex, pair) = (confidence(&usual, 3), confidence(&with_pairs, 2));
    Model { edge, member, complex, pair, ..Model::SHIPPED }
}

/// The rows of every case, from its item.
fn each<I, R>(cases: &[&Case], items: &[I], rows: impl Fn(&Case, &I) -> Vec<R>) -> Vec<R> {
    cases.iter().zip(items).flat_map(|(case, item)| rows(case, item)).collect()
}

/// Labels an edge by whether its ends share a complex. Each protein and network weighs the same.
fn edge_rows(case: &Case, seen: &Observations, admits: Admits) -> Vec<Row<4, 5>> {
    let (network, truth) = (&case.network, Truth::new(case, 2));
    let row = |(edge, &[a, b]): (usize, &[Protein; 2])| {
        let together = shared_members(&truth.holders[a as usize], &truth.holders[b as usize]) > 0;
        let share = |end| 1.0 / (network.degree(end) * network.protein_count()) as f64;
        let features = seen.features(edge).filter(|_| admits(case, &[a, b]))?;
        Some(Row { features, label: f64::from(together), weight: share(a) + share(b) })
    };
    network.edges().iter().enumerate().filter_map(row).collect()
}

/// Labels the prospects of each seed that matches a complex by whether they are in it.
fn member_rows(case: &Case, seeded: &Seeded, admits: Admits) -> Vec<Row<7, 5>> {
    let (truth, mut rows) = (Truth::new(case, 3), Vec::new());
    for (seed, prospects) in seeded.seeds.iter().zip(seeded.prospects()) {
        if let Some((_, complex)) = truth.matched(seed).filter(|_| admits(case, seed)) {
            let weight = 1.0 / (seed.len() * truth.complexes.len()) as f64;
            rows.extend(prospects.into_iter().map(|(protein, features)| Row {
                features,
                label: f64::from(complex.contains(&protein)),
                weight,
            }));
        }
    }
    rows
}

/// Labels candidates by the overlap score of their match.
fn complex_rows(
    case: &Case,
    seeded: &Seeded,
    weights: &MemberWeights,
    min_size: usize,
    admits: Admits,
) -> Vec<Row<14, 7>> {
    let (truth, mut rows) = (Truth::new(case, min_size), Vec::new());
    let weight = 1.0 / truth.complexes.len() as f64;
    for candidate in seeded.candidates(weights) {
        let members: Vec<_> = candidate.members.iter().map(|member| member.protein).collect();
        if admits(case, &members) {
            let label = truth.matched(&members).map_or(0.0, |(overlap, _)| overlap);
            rows.push(Row { features: candidate.features, label, weight });
        }
    }
    rows
}

/// A reference cut to its network.
struct Truth {
    complexes: ComplexSet,
    holders: ComplexSet,
}

impl Truth {
    fn new(case: &Case, min_size: usize) -> Self {
        let mut complexes = case.reference.cut_to(case.network.names());
        complexes.retain(|members| members.len() >= min_size);
        complexes.dedup();
        Self { holders: complexes.transposed(case.network.protein_count()), complexes }
    }

    /// The closest complex and its overlap score, if that is a match.
    fn matched(&self, members: &[Protein]) -> Option<(f64, &[Protein])> {
        let met = members.iter().flat_map(|&member| &self.holders[member as usize]);
        let scored = met.map(|&index| {
            let complex = &self.complexes[index as usize];
            let shared = shared_members(members, complex) as f64;
            (shared * shared / (members.len() * complex.len()) as f64, complex)
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(overlap, _)| overlap >= MATCH)
    }
}
