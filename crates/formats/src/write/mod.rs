//! Writers. Each buffers its own output.

pub(crate) mod file;
pub(crate) mod graphml;
pub(crate) mod lists;
pub(crate) mod table;

use std::collections::HashSet;

use coplex_ppi_graph::Catalogue;

/// A distinct name for each complex: its label, or `complex_` and its position from 1. The
/// position is also appended to a name that is taken.
fn distinct_labels(complexes: &Catalogue) -> Vec<String> {
    let mut taken = HashSet::new();
    let label = |index: usize| {
        let given = complexes.label(index).filter(|label| !label.is_empty());
        let mut label =
            given.map_or(format!("complex_{}", index + 1), |l| l.replace(char::is_control, " "));
        while !taken.insert(label.clone()) {
            label = format!("{label}_{}", index + 1);
        }
        label
    };
    (0..complexes.len()).map(label).collect()
}
