//! Slow, obvious versions of the operators, for the tests and the fuzz targets.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use coplex_encodings::Groups;
use coplex_moea::Rng;
use coplex_operators::{Linkage, SorRules};
use coplex_ppi_graph::{ComplexSet, Gauge, Network, Protein};

pub(crate) fn similarity(a: Protein, b: Protein) -> f64 {
    f64::from((a + b + a * b) % 8) / 8.0
}

pub(crate) fn plain_sor(
    network: &Network,
    rules: &SorRules,
    complexes: &ComplexSet,
    seed: u64,
) -> ComplexSet {
    let mut sets: Vec<BTreeSet<_>> =
        complexes.iter().map(|c| c.iter().copied().collect()).collect();
    Rng::new(seed).sample_indices(network.protein_count(), rules.rate, |protein, rng| {
        let (expand, prune) = (rng.chance(rules.expansion), rng.chance(rules.pruning));
        let (protein, neighbours) = (protein as Protein, network.neighbours(protein as Protein));
        if neighbours.is_empty() || !sets.iter().any(|set| set.contains(&protein)) {
            return;
        }
        let inside = |set: &BTreeSet<_>| {
            Vec::from_iter(neighbours.iter().copied().filter(|p| set.contains(p)))
        };
        let support = |set: &BTreeSet<_>| Gauge::default().stats(network, &inside(set)).inner_edges;
        let open =
            |set: &BTreeSet<_>| !set.contains(&protein) && support(set) >= rules.join_support;
        let mut joined: Vec<_> = (0..sets.len()).filter(|&c| expand && open(&sets[c])).collect();
        joined.sort_by_key(|&complex| Reverse(inside(&sets[complex]).len()));
        joined.truncate(rules.joins);
        for (complex, set) in sets.iter_mut().enumerate() {
            let k_in = inside(set).len();
            if set.len() > 3 && (k_in as f64) < rules.tolerance * (neighbours.len() - k_in) as f64 {
                set.remove(&protein);
            }
            if joined.contains(&complex) {
                set.insert(protein);
            }
            if prune && set.len() > 3 && support(set) < rules.stay_support {
                set.remove(&protein);
            }
        }
    });
    sets.into_iter().map(Vec::from_iter).collect()
}

pub(crate) fn plain_fs_pto(network: &Network, genome: &[Protein]) -> Vec<Protein> {
    let (mut genome, mut groups) = (genome.to_vec(), Groups::default());
    let count = groups.find(&genome) as u32;
    for protein in network.proteins() {
        let labels = groups.labels.clone();
        let links = |complex| {
            network
                .weighted_neighbours(protein)
                .filter(|l| labels[l.0 as usize] == complex)
                .collect::<Vec<_>>()
        };
        let pull = |complex| links(complex).iter().fold(0.0, |sum, link| sum + link.1);
        let best = (0..count).rev().max_by(|&a, &b| f64::total_cmp(&pull(a), &pull(b))).unwrap();
        if pull(best) > pull(labels[protein as usize]) {
            genome[protein as usize] =
                links(best).iter().rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0;
            groups.labels[protein as usize] = best;
        }
    }
    genome
}

pub(crate) fn plain_merge(complexes: &ComplexSet, linkage: Linkage, threshold: f64) -> ComplexSet {
    let mut groups = complexes.to_vecs();
    loop {
        let value = |&(a, b): &(usize, usize)| {
            let (a, b) = (&groups[a], &groups[b]);
            let sum: f64 = a.iter().flat_map(|&a| b.iter().map(move |&b| similarity(a, b))).sum();
            sum / if linkage == Linkage::Mean { a.len() * b.len() } else { a.len().min(b.len()) }
                as f64
        };
        let pairs = (0..groups.len()).flat_map(|a| (a + 1..groups.len()).map(move |b| (a, b)));
        match pairs
            .rev()
            .filter(|pair| value(pair) > threshold)
            .max_by(|a, b| value(a).total_cmp(&value(b)))
        {
            Some((kept, absorbed)) => {
                let members = groups.remove(absorbed);
                groups[kept].extend(members);
            }
            None => return groups.into_iter().collect(),
        }
    }
}
