//! Random evidence, for methods that cannot run without it.

use std::fmt::Display;

use coplex::go::Aspect;
use coplex::rng::Rng;

/// The terms of each aspect, its root included.
const TERMS: usize = 1_000;

fn term(aspect: usize, index: usize) -> String {
    match index {
        0 => Aspect::ALL[aspect].root_id().to_owned(),
        _ => format!("GO:{:07}", (aspect + 1) * 100_000 + index),
    }
}

/// An OBO file of 3,000 terms, each with a parent and often with a whole that it is part of.
pub fn ontology() -> String {
    let mut rng = Rng::new(1);
    let mut text = String::from("format-version: 1.2\n");
    let namespaces = ["biological_process", "molecular_function", "cellular_component"];
    for (aspect, namespace) in namespaces.into_iter().enumerate() {
        for index in 0..TERMS {
            let id = term(aspect, index);
            text += &format!("\n[Term]\nid: {id}\nname: term {id}\nnamespace: {namespace}\n");
            if index > 0 {
                text += &format!("is_a: {}\n", term(aspect, rng.below(index)));
            }
            if index > 0 && rng.chance(0.3) {
                text += &format!("relationship: part_of {}\n", term(aspect, rng.below(index)));
            }
        }
    }
    text
}

/// Rows of a protein and a term of [`ontology`], two in each aspect.
pub fn annotations(proteins: impl Iterator<Item: Display>) -> String {
    let mut rng = Rng::new(2);
    let mut text = String::new();
    for protein in proteins {
        for aspect in [0, 0, 1, 1, 2, 2] {
            text += &format!("{protein}\t{}\n", term(aspect, 1 + rng.below(TERMS - 1)));
        }
    }
    text
}

/// Rows of a protein and its expression in 36 samples.
pub fn expression(proteins: impl Iterator<Item: Display>) -> String {
    let mut rng = Rng::new(3);
    let row = |protein| {
        let values = String::from_iter((0..36).map(|_| format!("\t{:.2}", rng.between(0.0, 10.0))));
        format!("{protein}{values}\n")
    };
    proteins.map(row).collect()
}
