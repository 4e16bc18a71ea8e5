//! Reading and writing networks.

use std::io::{self, BufRead, BufWriter, Write};
use std::path::Path;

use coplex_ppi_graph::{Network, NetworkBuilder};

use crate::error::excerpt;
use crate::lines::Lines;
use crate::{DropReason, FormatError, ReadReport, fields, input};

/// How to read a network.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct NetworkOptions {}

/// Reads a network with the default options.
///
/// # Errors
/// If the file is missing, binary or malformed, or gives no edge.
pub fn read_network(path: impl AsRef<Path>) -> Result<Network, FormatError> {
    Ok(read_network_with(path, &NetworkOptions::default())?.0)
}

/// Reads a network, and reports what became of its rows.
///
/// # Errors
/// As for [`read_network`].
pub fn read_network_with(
    path: impl AsRef<Path>,
    options: &NetworkOptions,
) -> Result<(Network, ReadReport), FormatError> {
    input::read(path.as_ref(), |text| parse_network(text, options))
}

/// Parses a network, and reports what became of its rows.
///
/// # Errors
/// As for [`read_network`].
pub fn parse_network(
    mut text: impl BufRead,
    options: &NetworkOptions,
) -> Result<(Network, ReadReport), FormatError> {
    let NetworkOptions {} = options;
    let mut lines = Lines::new(&mut text);
    let mut builder = NetworkBuilder::default();
    let mut report = ReadReport::default();
    while let Some((number, line)) = lines.next()? {
        let row: Vec<_> = fields::split(line, line.contains('\t')).collect();
        match row[..] {
            [] => continue,
            [first, ..] if first.starts_with('#') => continue,
            [a, b] => builder.add_edge(a, b),
            [a, b, weight] => match weight.parse() {
                Ok(weight) => builder
                    .add_weighted_edge(a, b, weight)
                    .map_err(|error| FormatError::at(number, error.to_string()))?,
                Err(_) if number == 1 => continue,
                Err(_) => {
                    let cause = format!("weight {} is not a number", excerpt(weight));
                    return Err(FormatError::at(number, cause));
                }
            },
            _ => return Err(FormatError::at(number, "expected two proteins and at most a weight")),
        }
        report.rows += 1;
    }
    let (network, discarded) = builder.build();
    report.kept = network.edge_count();
    report.count(DropReason::Repeated, discarded.repeats);
    report.count(DropReason::SelfLoop, discarded.self_loops);
    if report.kept == 0 {
        return Err(FormatError::whole(format!("the file gives no interactions ({report})")));
    }
    Ok((network, report))
}

/// Writes one edge a line: two names and, if the network is weighted, the weight, between tabs.
///
/// # Errors
/// If the writer fails.
pub fn write_edge_list(out: impl Write, network: &Network) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for (a, b, weight) in network.weighted_edges() {
        write!(out, "{}\t{}", network.names().name(a), network.names().name(b))?;
        if network.is_weighted() {
            write!(out, "\t{weight}")?;
        }
        writeln!(out)?;
    }
    out.flush()
}
