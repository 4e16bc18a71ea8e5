//! Cross-validation over networks and reference complexes at once.

use std::collections::BTreeMap;

use coplex_heuristics::consensus::Complex;
use coplex_ppi_graph::Protein;

use crate::fit::fit_weights;
use crate::{Case, FITTED, Sources, confident};

/// For each case and each of `sources`, complexes found by weights that were fitted neither on
/// that network's group nor on the half of the reference that the complex lies in.
pub fn cross_validate<const N: usize>(
    cases: &[Case],
    sources: [Sources; N],
) -> Vec<[Vec<Complex>; N]> {
    let halves: BTreeMap<_, _> = cases.iter().map(|case| (case.name, halves(case))).collect();
    let half_of = |case: &Case, members: &[Protein]| {
        let halves = &halves[case.name];
        let votes = 2 * members.iter().filter(|&&member| halves[member as usize]).count();
        if votes == members.len() { halves[members[0] as usize] } else { votes > members.len() }
    };
    let mut found = vec![[const { Vec::new() }; N]; cases.len()];
    for (group, half) in FITTED.into_iter().flat_map(|group| [(group, false), (group, true)]) {
        let others: Vec<_> = cases.iter().filter(|case| !group.contains(&case.name)).collect();
        let model = fit_weights(&others, &|case, members| half_of(case, members) != half);
        for (case, found) in cases.iter().zip(&mut found).filter(|x| group.contains(&x.0.name)) {
            let is_unseen = |c: &&Complex| half_of(case, &c.proteins().collect::<Vec<_>>()) == half;
            for (given, found) in sources.into_iter().zip(found) {
                let ranked = model.rank(case, given, 1);
                found.extend(
                    confident(&ranked, model.cut_off_share).iter().filter(is_unseen).cloned(),
                );
            }
        }
    }
    found
}

/// Splits the proteins in two, the same way in every network of a species. A protein goes with
/// the largest reference complex that holds it.
fn halves(case: &Case) -> Vec<bool> {
    let (names, mut complexes) = (case.reference.names(), case.reference.complexes().clone());
    complexes.sort();
    let mut known = vec![false; names.len()];
    for (index, members) in complexes.iter().enumerate().rev() {
        members.iter().for_each(|&member| known[member as usize] = index % 2 == 1);
    }
    let aligned = case.network.names().align(names).into_iter().enumerate();
    aligned.map(|(own, there)| there.map_or(own % 2 == 1, |p| known[p as usize])).collect()
}
