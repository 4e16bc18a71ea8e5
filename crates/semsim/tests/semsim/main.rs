//! Tests of the public API.

mod plain;
mod properties;
mod real_data;
mod settings;
mod vectors;

use coplex_go_ontology::{Annotations, Ontology};

fn read(obo: &str, rows: &str) -> Annotations {
    let ontology = Ontology::read(obo.as_bytes()).unwrap();
    Annotations::read(rows.as_bytes(), Some(&ontology)).unwrap()
}

#[track_caller]
fn assert_near(found: Option<f64>, expected: f64, tolerance: f64, what: impl std::fmt::Debug) {
    let is_near = found.is_some_and(|found| (found - expected).abs() <= tolerance);
    assert!(is_near, "{what:?}: found {found:?}, expected {expected}");
}
