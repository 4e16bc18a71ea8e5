//! The inputs that several subcommands share.

use std::path::Path;

use anyhow::Result;
use coplex::formats::read_network_with;
use coplex::prelude::*;

use crate::terminal::{count, note};

pub(crate) fn network(path: &Path) -> Result<Network> {
    let (network, rows) = read_network_with(path, &Default::default())?;
    note("rows", rows);
    note("network", describe(&network));
    Ok(network)
}

pub(crate) fn describe(network: &Network) -> String {
    let kind = if network.is_weighted() { "weighted interaction" } else { "interaction" };
    format!("{}, {}", count(network.protein_count(), "protein"), count(network.edge_count(), kind))
}
