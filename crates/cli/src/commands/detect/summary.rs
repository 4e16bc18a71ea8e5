//! What `detect` says about its run on standard error.

use coplex::analysis::{Novelty, ResultTable};
use coplex::detectors::{Configured, SearchReport, Source};
use coplex::prelude::*;

use crate::terminal::{count, list, note, warn};

pub(super) fn method(method: &Configured, seed: u64) {
    let defaults = method.method().defaults();
    let changed = method.settings().into_iter().filter(|setting| !defaults.contains(setting));
    let changed = String::from_iter(changed.map(|setting| format!(", {setting}")));
    note("method", format!("{}, seed {seed}{changed}", method.method().name()));
}

/// Tells which evidence shaped the result, and warns of any that served no purpose.
pub(super) fn evidence(method: &Method, input: &Input, table: &ResultTable, compared: bool) {
    let used = &table.detected.evidence;
    if !used.is_empty() {
        note("evidence used", list(used));
    }
    let used_go = used.contains(&Source::Ontology) || used.contains(&Source::Annotations);
    let labelled = table.enrichment.is_some();
    if table.has_circular_labels() {
        note("caution", "GO shaped these complexes, so their GO labels are no independent test");
    }
    for source in [Source::Annotations, Source::Slim, Source::Expression, Source::Localisation] {
        let unused = format!("{} did not use the {source} ({})", method.name(), source.flags());
        match source {
            _ if !input.has(source) || used.contains(&source) => {}
            Source::Annotations if used_go => {}
            Source::Annotations if labelled || compared => {
                note("evidence", unused + ", which only name and label the result");
            }
            _ => warn(unused),
        }
    }
}

pub(super) fn result(table: &ResultTable) {
    let found = &table.detected;
    if !found.tuned.is_empty() {
        note("tuned", list(found.tuned.iter().map(|(name, value)| format!("{name}={value:.4}"))));
    }
    if let Some(search) = &found.search {
        note("search", describe_search(search));
    }
    let sizes = table.rows.iter().map(|row| row.size);
    if let Some((least, most)) = sizes.clone().min().zip(sizes.max()) {
        let complexes = count(table.rows.len(), "complex");
        note("found", format!("{complexes} of {least} to {most} proteins"));
    } else {
        warn("no complex was found; a lower --min-size admits smaller ones");
    }
    if table.enrichment.is_some() {
        let labelled = table.rows.iter().filter(|row| row.go.is_some()).count();
        note("labels", format!("{} with a significant GO term", count(labelled, "complex")));
    }
    if let Some(scores) = &table.scores {
        let with = |kind| table.rows.iter().filter(|row| row.novelty == Some(kind)).count();
        let kinds = [Novelty::Known, Novelty::Extended, Novelty::Novel];
        let kinds = list(kinds.map(|kind| format!("{} {kind}", with(kind))));
        let (score, protocol) = (scores.matched_f, &scores.protocol);
        note("compared", format!("{kinds}; matched F {score:.3} under protocol {protocol}"));
    }
    if found.is_partial() {
        warn("the search was interrupted, so this result is partial: the best found so far");
    }
}

fn describe_search(search: &SearchReport) -> String {
    let scores = search.objectives.iter().zip(&search.front[search.chosen].scores);
    let scores = list(scores.map(|((name, _), value)| format!("{name}={value:.4}")));
    let evaluations = count(search.evaluations, "evaluation");
    match search.front.len() {
        1 => format!("{evaluations}; the best solution has {scores}"),
        front => {
            format!("{evaluations}; of {front} on the front, the solution chosen has {scores}")
        }
    }
}
