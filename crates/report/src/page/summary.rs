//! A result and its run, in words and figures.

use coplex_analysis::{Novelty, ResultTable};
use coplex_detectors::Setting;
use coplex_moea::Stop;
use coplex_ppi_graph::Protein;

use crate::chart::grouped;

pub(super) struct Summary {
    pub(super) title: String,
    pub(super) network: String,
    /// The headline figures, each with what it counts.
    pub(super) headlines: Vec<(String, String)>,
    /// What was done, under short headings.
    pub(super) facts: Vec<(&'static str, String)>,
    /// Groups of settings, under short headings.
    pub(super) settings: Vec<(&'static str, Vec<Setting>)>,
    /// Why the search ended early, if it did.
    pub(super) early_stop: Option<&'static str>,
    /// Whether GO both shaped the complexes and labels them.
    pub(super) circular_labels: bool,
}

impl Summary {
    pub(super) fn of(table: &ResultTable) -> Self {
        let inputs = table.provenance.iter().flat_map(|run| &run.inputs);
        let files = inputs.filter(|file| file.role == "network" && file.name != "-");
        let title = match Vec::from_iter(files.map(|file| file.name.as_str())).join(", ") {
            files if files.is_empty() => "Protein complexes".to_owned(),
            files => format!("Protein complexes in {files}"),
        };
        let network = &table.network;
        let edge = if network.is_weighted() { "weighted interaction" } else { "interaction" };
        let [proteins, edges] =
            [counted(network.protein_count(), "protein"), counted(network.edge_count(), edge)];
        Self {
            title,
            network: format!("{proteins} and {edges}"),
            headlines: headlines(table),
            facts: facts(table),
            settings: settings(table),
            early_stop: table.detected.search.as_ref().and_then(|search| early_stop(search.stop)),
            circular_labels: table.has_circular_labels(),
        }
    }
}

fn count(number: usize) -> String {
    grouped(number as f64, 0)
}

fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

fn headlines(table: &ResultTable) -> Vec<(String, String)> {
    let rows = &table.rows;
    let members = rows.iter().flat_map(|row| &row.members);
    let mut memberships = Vec::<Protein>::from_iter(members.map(|member| member.protein));
    memberships.sort_unstable();
    let proteins = || memberships.chunk_by(Protein::eq);
    let mut counts = vec![
        (rows.len(), if rows.len() == 1 { "complex" } else { "complexes" }.to_owned()),
        (proteins().count(), "proteins in them".to_owned()),
        (proteins().filter(|copies| copies.len() > 1).count(), "in more than one".to_owned()),
    ];
    if table.enrichment.is_some() {
        let labelled = rows.iter().filter(|row| row.go.is_some());
        counts.push((labelled.count(), "with a GO label".to_owned()));
    }
    if table.scores.is_some() {
        counts.extend([Novelty::Known, Novelty::Extended, Novelty::Novel].map(|kind| {
            (rows.iter().filter(|row| row.novelty == Some(kind)).count(), kind.to_string())
        }));
    }
    let matched_f = table.scores.iter().map(|s| (grouped(s.matched_f, 3), "matched F".to_owned()));
    counts.into_iter().map(|(number, what)| (count(number), what)).chain(matched_f).collect()
}

fn facts(table: &ResultTable) -> Vec<(&'static str, String)> {
    let mut facts = Vec::new();
    if let Some(run) = &table.provenance {
        let method = run.method.method();
        facts.push(("Method", format!("{}: {}", method.name(), method.summary())));
        facts.push(("Version", format!("coplex {}", run.version)));
        facts.push(("Seed", run.seed.to_string()));
    }
    let evidence = table.detected.evidence.iter().map(|source| format!(", {source}"));
    facts.push(("Evidence used", format!("the network{}", String::from_iter(evidence))));
    if let Some(search) = &table.detected.search {
        facts.push(("Search", format!("{} evaluated", counted(search.evaluations, "solution"))));
    }
    facts.extend(table.enrichment.clone().map(|test| ("GO labels", test)));
    if let Some(scores) = &table.scores {
        let agreement = format!(
            "matched F {:.3}, precision {:.3}, recall {:.3}, composite {:.3}; \
             protocol {}, which counts {} and {}",
            scores.matched_f,
            scores.precision,
            scores.recall,
            scores.composite,
            scores.protocol,
            counted(scores.predictions, "prediction"),
            counted(scores.references, "reference"),
        );
        facts.push(("Reference", agreement));
    }
    facts
}

fn settings(table: &ResultTable) -> Vec<(&'static str, Vec<Setting>)> {
    let mut groups = Vec::new();
    if let Some(run) = &table.provenance {
        groups.push(("Parameters", run.method.settings()));
        groups.push(("Network options", run.network_options.clone()));
    }
    let tuned = table.detected.tuned.iter().map(|&(key, value)| Setting::new(key, value));
    groups.push(("Tuned by the method", tuned.collect()));
    groups.retain(|(_, settings)| !settings.is_empty());
    groups
}

fn early_stop(stop: Stop) -> Option<&'static str> {
    match stop {
        Stop::Finished => None,
        Stop::Evaluations => Some("spent its budget of evaluations"),
        Stop::Time => Some("ran out of time"),
        Stop::Stalled => Some("stopped improving"),
        _ => Some("was interrupted"),
    }
}
