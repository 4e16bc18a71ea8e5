use std::collections::BTreeMap;

use coplex_go_ontology::{Ontology, Relation, Relations, Term};

use crate::profile::Profile;

/// Wang's S-values: for each ancestor, the best product of weights along a path up to it.
pub(crate) fn s_values(
    ontology: &Ontology,
    term: Term,
    relations: Relations,
    with_root: bool,
) -> Profile {
    let mut waiting = BTreeMap::from([(term, 1.0)]);
    let mut settled = Vec::new();
    // Children have higher numbers than parents, so no better path can reach the highest term.
    while let Some((child, value)) = waiting.pop_last() {
        if with_root || !ontology.is_root(child) {
            settled.push((child, value));
        }
        for (parent, relation) in ontology.parents(child, relations) {
            let best: &mut f64 = waiting.entry(parent).or_default();
            *best = best.max(value * weight(relation));
        }
    }
    settled.into_iter().rev().collect()
}

fn weight(relation: Relation) -> f64 {
    match relation {
        Relation::IsA => 0.8,
        Relation::PartOf => 0.6,
        _ => 0.7,
    }
}
