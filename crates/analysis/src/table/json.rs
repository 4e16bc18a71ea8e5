use std::collections::BTreeMap;
use std::io::{self, Write};

use coplex_detectors::SearchReport;
use coplex_metrics::Scores;
use coplex_ppi_graph::Names;
use serde::Serialize;
use serde_json::{Value, json};

use crate::{ComplexRow, Provenance, ResultTable};

/// It rises only when a field is removed or changes its meaning.
const FORMAT_VERSION: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    format_version: u32,
    #[serde(flatten)]
    provenance: Option<Value>,
    network: Value,
    partial: bool,
    evidence: Vec<String>,
    tuned: BTreeMap<&'static str, f64>,
    enrichment: Option<&'a str>,
    scores: Option<&'a Scores>,
    complexes: &'a [ComplexRow],
    search: Option<Value>,
}

impl ResultTable {
    /// Writes everything, the provenance and a search's whole front included, as JSON.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let (network, detected) = (&self.network, &self.detected);
        let document = Document {
            format_version: FORMAT_VERSION,
            provenance: self.provenance.as_ref().map(provenance),
            network: json!({
                "proteins": network.protein_count(),
                "interactions": network.edge_count(),
                "weighted": network.is_weighted(),
            }),
            partial: detected.is_partial(),
            evidence: detected.evidence.iter().map(ToString::to_string).collect(),
            tuned: detected.tuned.iter().copied().collect(),
            enrichment: self.enrichment.as_deref(),
            scores: self.scores.as_ref(),
            complexes: &self.rows,
            search: detected.search.as_ref().map(|report| search(report, network.names())),
        };
        serde_json::to_writer_pretty(&mut out, &document)?;
        writeln!(out)
    }
}

fn provenance(run: &Provenance) -> Value {
    let options = run.network_options.iter().map(|option| (option.key(), option.value()));
    json!({
        "version": run.version,
        "method": run.method.method().name(),
        "parameters": run.method.parameters(),
        "seed": run.seed,
        "inputs": run.inputs,
        "network_options": Value::from_iter(options),
    })
}

fn search(report: &SearchReport, names: &Names) -> Value {
    let objectives =
        report.objectives.iter().map(|(name, sense)| json!({"name": name, "sense": sense}));
    let front = report.front.iter().enumerate().map(|(position, solution)| {
        let complexes = solution.complexes.iter();
        let named =
            complexes.map(|members| Value::from_iter(members.iter().map(|&p| names.name(p))));
        json!({
            "chosen": position == report.chosen,
            "scores": solution.scores[..],
            "complexes": Value::from_iter(named),
        })
    });
    let history = report.history.iter();
    let history =
        history.map(|step| json!({"evaluations": step.evaluations, "best": step.ideal[..]}));
    json!({
        "objectives": Value::from_iter(objectives),
        "evaluations": report.evaluations,
        "stop": report.stop,
        "history": Value::from_iter(history),
        "front": Value::from_iter(front),
    })
}
