//! Tab-separated lists that other tools read too: edges, complexes and GMT.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

use coplex_ppi_graph::{Catalogue, Names, Network};

use super::distinct_labels;
use crate::error::excerpt;
use crate::text::cells::{is_padding, quoted};
use crate::text::rows::{is_comment, is_missing};
use crate::text::sample::SAMPLE_ROWS;
use crate::{NetworkOptions, complexes, network, parse_complexes, parse_network};

/// Writes one edge a line: two names and, if the network is weighted, the weight, between tabs.
///
/// It reads back equal, except that proteins without an edge are lost. To that end unusual names
/// are quoted, and a comment comes first if the rows would pass for another format.
///
/// # Errors
/// If the writer fails, or a name is empty, is `-` or holds a control character.
pub fn write_edge_list(out: impl Write, network: &Network) -> io::Result<()> {
    let names = cells(network.names())?;
    let write_rows = |out: &mut dyn Write, count: usize| {
        network.weighted_edges().take(count).try_for_each(|(a, b, weight)| {
            let (a, b) = (&names[a as usize], &names[b as usize]);
            if network.is_weighted() {
                writeln!(out, "{a}\t{b}\t{weight}")
            } else {
                writeln!(out, "{a}\t{b}")
            }
        })
    };
    let mut start = Vec::new();
    write_rows(&mut start, SAMPLE_ROWS)?;
    let mut out = BufWriter::new(out);
    let read = parse_network(&start[..], &NetworkOptions::default());
    let faithful =
        read.is_ok_and(|(read, _)| named_edges(&read).eq(named_edges(network).take(SAMPLE_ROWS)));
    if !faithful && !start.is_empty() {
        let weight = if network.is_weighted() { "\tweight" } else { "" };
        writeln!(out, "#{}{weight}", network::MARKER.join("\t"))?;
    }
    write_rows(&mut out, usize::MAX)?;
    out.flush()
}

fn named_edges(network: &Network) -> impl Iterator<Item = (&str, &str, f64)> {
    let names = network.names();
    network.weighted_edges().map(|(a, b, weight)| (names.name(a), names.name(b), weight))
}

/// Writes one complex a line, its members between tabs, as ClusterONE and mcl do.
///
/// It reads back equal, except that labels and empty complexes are lost. To that end unusual names
/// are quoted, and a comment comes first if the lines would pass for another format.
///
/// # Errors
/// As for [`write_edge_list`].
pub fn write_complexes(mut out: impl Write, complexes: &Catalogue) -> io::Result<()> {
    let mut text = String::new();
    text.extend(member_lines(complexes)?.into_iter().flatten().map(|line| line + "\n"));
    let written = complexes.iter().filter(|members| !members.is_empty());
    if !text.is_empty()
        && !parse_complexes(text.as_bytes()).is_ok_and(|read| read.iter().eq(written))
    {
        writeln!(out, "# {}", complexes::MARKER)?;
    }
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Writes GMT: on each line a name, the description `na`, and the members.
///
/// A complex is named by its label, or else as `complex_1` and so on; names are made distinct.
/// Empty complexes are left out.
///
/// ```
/// let mut text = Vec::new();
/// coplex_formats::write_gmt(&mut text, &[["A", "B"]].into_iter().collect())?;
/// assert_eq!(text, b"complex_1\tna\tA\tB\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// As for [`write_edge_list`].
pub fn write_gmt(out: impl Write, complexes: &Catalogue) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for (label, members) in distinct_labels(complexes).iter().zip(member_lines(complexes)?) {
        if let Some(members) = members {
            writeln!(out, "{}\tna\t{members}", cell(label))?;
        }
    }
    out.flush()
}

/// `None` stands for an empty complex.
fn member_lines(complexes: &Catalogue) -> io::Result<Vec<Option<String>>> {
    let names = cells(complexes.names())?;
    let line = |members: &[u32]| {
        let cells: Vec<_> = members.iter().map(|&protein| &*names[protein as usize]).collect();
        (!cells.is_empty()).then(|| cells.join("\t"))
    };
    Ok(complexes.complexes().iter().map(line).collect())
}

fn cells(names: &Names) -> io::Result<Vec<Cow<'_, str>>> {
    match names.iter().find(|name| matches!(*name, "" | "-") || name.contains(char::is_control)) {
        Some(name) => {
            let cause = format!("the name {} cannot be written in a list", excerpt(name));
            Err(io::Error::new(io::ErrorKind::InvalidInput, cause))
        }
        None => Ok(names.iter().map(cell).collect()),
    }
}

fn cell(name: &str) -> Cow<'_, str> {
    let unusual = name.starts_with(['"', '{'])
        || name.trim_matches(is_padding) != name
        || is_comment(name)
        || is_missing(name);
    if unusual { quoted(name).into() } else { name.into() }
}
