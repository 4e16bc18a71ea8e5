//! SOR, FS-PTO and the similarity merge against their plain versions, and migration's validity.
#![no_main]

#[path = "../../crates/operators/tests/plain/mod.rs"]
mod plain;

use coplex_encodings::{Links, Locus};
use coplex_fuzz::{complexes, eighths, genome, network};
use coplex_moea::{Context, Mutation};
use coplex_operators::{FsPto, Linkage, Migration, SimilarityMerge, Sor, SorRules};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

use crate::plain::{plain_fs_pto, plain_merge, plain_sor, similarity};

fn mutated<G: Clone>(mutation: impl Mutation<G>, value: &G, seed: u64) -> G {
    let mut value = value.clone();
    mutation.mutate(&mut value, &mut Context::new(seed));
    value
}

fn rules(bytes: &mut Unstructured) -> Result<SorRules> {
    let mut rules = SorRules::default();
    for chance in [&mut rules.rate, &mut rules.expansion, &mut rules.pruning] {
        *chance = 1.0 - eighths(bytes)?;
    }
    rules.joins = bytes.int_in_range(0..=4)?;
    rules.join_support = bytes.int_in_range(1..=4)?;
    rules.stay_support = bytes.int_in_range(0..=4)?;
    rules.tolerance = 2.0 * eighths(bytes)?;
    Ok(rules)
}

fn check(bytes: &mut Unstructured) -> Result<()> {
    let (seed, rules, threshold) =
        (bytes.arbitrary::<u8>()?.into(), rules(bytes)?, eighths(bytes)?);
    let network = network(bytes)?;
    let complexes = complexes(bytes, &network)?;
    if rules.validate().is_ok() {
        let refined = mutated(Sor::new(&network, rules), &complexes, seed);
        assert_eq!(refined, plain_sor(&network, &rules, &complexes, seed));
    }
    for (linkage, threshold) in
        [(Linkage::Mean, threshold), (Linkage::SmallerSize, 8.0 * threshold)]
    {
        let merged =
            mutated(SimilarityMerge::new(&similarity, linkage, threshold), &complexes, seed);
        assert_eq!(merged, plain_merge(&complexes, linkage, threshold));
    }

    let locus = Locus::new(&network);
    let genes = genome(bytes, &locus)?;
    assert_eq!(mutated(FsPto::new(&network, 1.0), &genes, seed), plain_fs_pto(&network, &genes));
    assert!(locus.is_valid(&mutated(Migration::new(&network, rules.rate), &genes, seed)));
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    check(&mut Unstructured::new(data)).expect("every gene has a value to take");
});
