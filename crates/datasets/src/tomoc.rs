//! The networks and references of the TOMOC paper, which are MATLAB variables.

use coplex_ppi_graph::{Catalogue, CatalogueBuilder, Network};

use crate::mat;
use crate::recipe::Cooked;

/// What becomes of a member that is outside the network, whose name the files do not store.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outsiders {
    Drop,
    /// It is named `ABSENT_row_column`.
    Pad,
}

pub(crate) fn network(file: &[u8]) -> Cooked<Network> {
    let names = mat::strings(file, "ProteinLabel")?;
    let adjacency = mat::matrix(file, "A")?;
    if adjacency.rows != names.len() || adjacency.values.len() != names.len().pow(2) {
        return Err("the adjacency matrix does not fit the labels".into());
    }
    let links = adjacency.values.iter().enumerate().filter(|&(_, &value)| value != 0);
    let ends = |cell: usize| (&names[cell % names.len()], &names[cell / names.len()]);
    Ok(Network::from_edges(links.map(|(cell, _)| ends(cell))))
}

/// One complex a row: a positive entry counts from 1 into the network's labels, a negative one
/// is an outsider, and 0 is padding. Rows left empty are dropped.
pub(crate) fn reference(file: &[u8], network: &[u8], outsiders: Outsiders) -> Cooked<Catalogue> {
    let names = mat::strings(network, "ProteinLabel")?;
    let table = mat::matrix(file, "ComplexProteinLabel")?;
    let mut catalogue = CatalogueBuilder::default();
    for row in 0..table.rows {
        let mut members = Vec::new();
        for (column, &entry) in table.values.iter().skip(row).step_by(table.rows).enumerate() {
            if entry > 0 {
                members.push(names.get(entry as usize - 1).ok_or("a member has no label")?.clone());
            } else if entry < 0 && outsiders == Outsiders::Pad {
                members.push(format!("ABSENT_{}_{}", row + 1, column + 1));
            }
        }
        if !members.is_empty() {
            catalogue.push(None, members);
        }
    }
    Ok(catalogue.build())
}
