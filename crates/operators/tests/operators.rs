//! Each operator's validity and determinism, and the fast ones against plain versions.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use coplex_encodings::{EdgeLinks, Encoding, Groups, Links, Locus};
use coplex_moea::{Check, Context, Crossover, Mutation, Rng, Sampler};
use coplex_objectives::{FivePartFitness, Objective, Sum, ThreePartFitness};
use coplex_operators::*;
use coplex_ppi_graph::{ComplexSet, Gauge, Network, Protein};
use coplex_testkit::{config, networks, networks_with_complexes};
use proptest::prelude::*;

fn similarity(a: Protein, b: Protein) -> f64 {
    f64::from((a + b + a * b) % 8) / 8.0
}

fn mutated<G: Clone>(mutation: &impl Mutation<G>, value: &G, seed: u64) -> G {
    let mut value = value.clone();
    mutation.mutate(&mut value, &mut Context::new(seed));
    value
}

fn random_genome(sampler: &impl Sampler<Vec<u32>>, seed: u64) -> Vec<u32> {
    let mut genome = Vec::new();
    sampler.sample(0, &mut genome, &mut Context::new(seed));
    genome
}

fn plain_sor(network: &Network, rules: &SorRules, complexes: &ComplexSet, seed: u64) -> ComplexSet {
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

fn plain_fs_pto(network: &Network, genome: &[Protein]) -> Vec<Protein> {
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

fn plain_merge(complexes: &ComplexSet, linkage: Linkage, threshold: f64) -> ComplexSet {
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

proptest! {
    #![proptest_config(config())]

    #[test]
    fn genome_mutations_are_valid_and_repeatable(network in networks(), seed: u64, rate in 0.0..=1.0) {
        let (edges, locus) = (EdgeLinks::new(&network), Locus::new(&network));
        let check = Check::new(&edges, |genome: &Vec<u32>| edges.is_valid(genome)).seed(seed).trials(4);
        check.mutation(&Redraw::new(&edges, rate))?;
        let check = Check::new(&locus, |genome: &Vec<u32>| locus.is_valid(genome)).seed(seed).trials(4);
        check.mutation(&Redraw::new(&locus, rate))?;
        check.mutation(&FsPto::new(&network, rate))?;
        check.mutation(&Migration::new(&network, rate))?;
    }

    #[test]
    fn set_operators_are_valid_and_repeatable((network, given) in networks_with_complexes(), seed: u64) {
        let links = EdgeLinks::new(&network);
        let inputs = [given, links.complexes(&random_genome(&links, seed)), network.components()];
        let is_valid = |set: &ComplexSet| {
            set.iter().all(|c| c.is_sorted_by(|a, b| a < b) && c.last().is_some_and(|p| network.proteins().contains(p)))
        };
        let check = Check::new(&inputs[..], is_valid).seed(seed).trials(4);
        check.mutation(&Sor::new(&network, SorRules::default()))?;
        check.mutation(&LocalSearch::new(&network, FivePartFitness, 20))?;
        check.mutation(&Attachment::new(&network, ThreePartFitness, 2))?;
        check.mutation(&SimilarityMerge::new(&similarity, Linkage::Mean, 0.4))?;
        check.mutation(&DensityFilter::new(&network, 0.3))?;
        check.mutation(&AnnotationFilter::new(&network.proteins().map(|p| [p % 2, 2 + p % 3]).collect()))?;
        check.crossover(&PoolTournament::new(&network, FivePartFitness))?;
    }

    #[test]
    fn sor_equals_its_rules_applied_set_by_set(
        (network, complexes) in networks_with_complexes(),
        (rate, tolerance, join_support, stay_support) in (0.2..=1.0, 0.0..1.5, 1usize..4, 0usize..3),
        seed: u64,
    ) {
        let mut rules = SorRules::default();
        (rules.rate, rules.tolerance, rules.join_support, rules.stay_support) = (rate, tolerance, join_support, stay_support);
        let refined = mutated(&Sor::new(&network, rules), &complexes, seed);
        prop_assert!(complexes.iter().zip(refined.iter()).all(|(old, new)| new.len() >= old.len().min(3)));
        prop_assert_eq!(refined, plain_sor(&network, &rules, &complexes, seed));
    }

    #[test]
    fn fs_pto_equals_trying_every_complex(network in networks(), seed: u64) {
        let genome = random_genome(&Locus::new(&network), seed);
        prop_assert_eq!(mutated(&FsPto::new(&network, 1.0), &genome, seed), plain_fs_pto(&network, &genome));
    }

    #[test]
    fn migration_leaves_whole_components_alone(network in networks(), seed: u64) {
        let locus = Locus::new(&network);
        let mut whole = network.components();
        whole.retain(|members| members.len() > 1);
        let genome = random_genome(&locus, seed);
        let moved = mutated(&Migration::new(&network, 1.0), &genome, seed);
        for members in locus.complexes(&genome).iter().filter(|c| whole.iter().any(|w| w == *c)) {
            prop_assert!(members.iter().all(|&p| moved[p as usize] == genome[p as usize]));
        }
    }

    #[test]
    fn merging_equals_comparing_every_pair_anew((_, complexes) in networks_with_complexes(), threshold in 0.2..0.6) {
        for (linkage, threshold) in [(Linkage::Mean, threshold), (Linkage::SmallerSize, 8.0 * threshold)] {
            let merged = mutated(&SimilarityMerge::new(&similarity, linkage, threshold), &complexes, 1);
            prop_assert_eq!(merged, plain_merge(&complexes, linkage, threshold));
        }
    }

    #[test]
    fn local_searches_never_lose_and_end_at_a_local_optimum((network, complexes) in networks_with_complexes()) {
        for one in complexes.iter().map(|members| ComplexSet::from_iter([members])) {
            let attached = mutated(&Attachment::new(&network, ThreePartFitness, 2), &one, 1);
            let fitness = |set: &ComplexSet| Sum(ThreePartFitness).score(&network, set);
            prop_assert!(fitness(&attached) >= fitness(&one) - 1e-9);

            let best = mutated(&LocalSearch::new(&network, FivePartFitness, 1000), &one, 1);
            let fitness = |set: &ComplexSet| Sum(FivePartFitness).score(&network, set);
            prop_assert!(fitness(&best) >= fitness(&one) - 1e-9 && best[0].len() >= one[0].len().min(3));
            for neighbour in best[0].iter().flat_map(|&member| network.neighbours(member)) {
                let grown = ComplexSet::from_iter([[&best[0], &[*neighbour]].concat()]);
                prop_assert!(fitness(&grown) <= fitness(&best) + 1e-9);
            }
        }
    }

    #[test]
    fn a_pooled_child_is_distinct_complexes_of_its_parents((network, mut a) in networks_with_complexes(), seed: u64) {
        a.dedup();
        let (b, mut child) = (network.components(), ComplexSet::default());
        PoolTournament::new(&network, FivePartFitness).cross(&a, &b, &mut child, &mut Context::new(seed));
        prop_assert!((a.len().min(b.len())..=a.len().max(b.len())).contains(&child.len()));
        prop_assert_eq!(child.iter().collect::<BTreeSet<_>>().len(), child.len());
        prop_assert!(child.iter().all(|members| a.iter().chain(b.iter()).any(|parent| parent == members)));
    }
}
