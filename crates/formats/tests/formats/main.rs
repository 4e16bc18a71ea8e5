//! The readers and writers, through the public interface. Made-up rows use `→` for a tab.

mod complexes;
mod databases;
mod edge_lists;
mod files;
mod samples;
mod tables;
mod writers;

use coplex_formats::{NetworkOptions, parse_network};

fn tabs(text: &str) -> Vec<u8> {
    text.replace('→', "\t").into_bytes()
}

/// The edges as `A-B:0.5` and the report, or else the error.
fn edges_with(text: &str, change: impl FnOnce(&mut NetworkOptions)) -> (String, String) {
    let mut options = NetworkOptions::default();
    change(&mut options);
    match parse_network(&tabs(text)[..], &options) {
        Ok((network, report)) => {
            let name = |protein| network.names().name(protein);
            let edges =
                network.weighted_edges().map(|(a, b, w)| format!("{}-{}:{w}", name(a), name(b)));
            (edges.collect::<Vec<_>>().join(" "), report.to_string())
        }
        Err(error) => (error.to_string(), String::new()),
    }
}

fn edges(text: &str) -> String {
    edges_with(text, |_| ()).0
}
