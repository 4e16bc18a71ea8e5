//! Reading networks, and writing results.

use std::io::{self, Write};

use coplex::analysis::ResultTable;
use coplex::formats::{NetworkOptions, parse_complexes, parse_network, write_graphml};
use coplex::prelude::*;
use coplex_benches::{edge_list, large_network};
use criterion::Criterion;

use crate::{Study, time};

/// Unlike a sink, a vector makes a writer format all its output.
fn written(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}

fn table(study: &Study) -> ResultTable {
    let mut table = ResultTable::new(&study.network, Detected::new(study.complexes.clone()));
    table.compare(&study.reference).unwrap();
    table.label(&study.annotations).unwrap();
    table
}

pub(crate) fn formats(c: &mut Criterion, Study { network, reference, .. }: &Study) {
    let edges = large_network(100_000);
    for (name, suffix) in [("formats/edge_list", ""), ("formats/weighted_edge_list", "\t0.625")] {
        let text = edge_list(edges.iter().copied(), suffix);
        time(c, name, || parse_network(text.as_bytes(), &NetworkOptions::default()).unwrap());
    }
    let list = written(|out| write_complexes(out, reference));
    time(c, "formats/complexes", || parse_complexes(&list[..]).unwrap());
    time(c, "formats/graphml", || written(|out| write_graphml(out, network, reference)));
}

pub(crate) fn analysis(c: &mut Criterion, study: &Study) {
    time(c, "analysis/table", || table(study));
    let table = table(study);
    time(c, "analysis/tsv", || written(|out| table.write_tsv(out)));
    time(c, "analysis/json", || written(|out| table.write_json(out)));
}

pub(crate) fn report(c: &mut Criterion, study: &Study) {
    let table = table(study);
    time(c, "report/html", || written(|out| coplex_report::write_html(out, &table)));
}
