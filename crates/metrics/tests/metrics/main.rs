//! Tests of the public interface.

mod biology;
mod enrichment;
mod enrichment_oracles;
mod evaluation;
mod evaluation_oracles;
mod evaluation_properties;
mod statistics;

#[track_caller]
fn assert_close(what: &str, found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{what} is {found}, not {expected}");
}

/// The rows of a tab-separated fixture, each by its columns' names.
fn table(path: &str) -> Vec<std::collections::HashMap<String, String>> {
    let text = std::fs::read_to_string(coplex_testkit::fixture(path)).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header = lines.next().unwrap();
    lines.map(|fields| header.clone().zip(fields).collect()).collect()
}

fn complexes(path: &str) -> coplex_ppi_graph::Catalogue {
    coplex_formats::read_complexes(coplex_testkit::fixture(path)).unwrap()
}

fn yeast_network(file: &str) -> coplex_ppi_graph::Network {
    let path = coplex_testkit::fixture(&format!("data/yeast/networks/{file}"));
    coplex_formats::read_network(path).unwrap()
}

/// Complexes whose proteins are named by single letters.
fn lettered(words: &str) -> coplex_ppi_graph::Catalogue {
    words.split_whitespace().map(|word| word.chars().map(String::from)).collect()
}
