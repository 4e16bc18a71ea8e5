//! Recognising a network's format, merging files, and the options that apply to all formats.

mod biogrid;
mod collector;
mod edge_list;
mod mitab;
mod options;
mod sif;
mod string;

use std::io::BufRead;
use std::path::Path;

use collector::{Part, build, check_size};
use coplex_ppi_graph::{Network, NetworkBuilder};
pub(crate) use edge_list::{MARKER, starts_with_two_names};
pub use options::{Channel, Column, NetworkFormat, NetworkOptions, Weights};

use crate::text::lines::Lines;
use crate::text::sample::Sample;
use crate::{DropReason, FormatError, ReadReport, Taxon, input};

/// Reads a network in any [`NetworkFormat`], with the default [`NetworkOptions`].
///
/// # Errors
/// If the file is missing, binary, malformed or ambiguous, or gives no edge.
pub fn read_network(path: impl AsRef<Path>) -> Result<Network, FormatError> {
    Ok(read_network_with(path, &NetworkOptions::default())?.0)
}

/// Reads a network, and reports what became of its rows.
///
/// # Errors
/// As for [`read_network`], or if an option has nothing in the file to act on.
pub fn read_network_with(
    path: impl AsRef<Path>,
    options: &NetworkOptions,
) -> Result<(Network, ReadReport), FormatError> {
    read_networks(&[path], options)
}

/// Reads several files, of any formats, into one network.
///
/// A pair keeps its largest weight, and the edges of an unweighted file have weight 1. Each option
/// applies to the files that it can act on.
///
/// # Errors
/// As for [`read_network_with`], or if the files are of different species.
pub fn read_networks(
    paths: &[impl AsRef<Path>],
    options: &NetworkOptions,
) -> Result<(Network, ReadReport), FormatError> {
    options.validate()?;
    let mut merger = Merger::default();
    for path in paths.iter().map(AsRef::as_ref) {
        let is_sif = input::has_extension(path, "sif");
        input::read(path, |mut text| merger.add(parse_part(&mut text, options, is_sif)?))?;
    }
    merger.finish(options).map_err(|error| match paths {
        [path] => error.in_file(path),
        _ => error,
    })
}

/// Parses what [`read_network_with`] reads.
///
/// # Errors
/// As for [`read_network_with`].
pub fn parse_network(
    mut text: impl BufRead,
    options: &NetworkOptions,
) -> Result<(Network, ReadReport), FormatError> {
    options.validate()?;
    let mut merger = Merger::default();
    merger.add(parse_part(&mut text, options, false)?)?;
    merger.finish(options)
}

fn parse_part(
    text: &mut dyn BufRead,
    options: &NetworkOptions,
    named_sif: bool,
) -> Result<(NetworkFormat, Part), FormatError> {
    use NetworkFormat::{Biogrid, EdgeList, Mitab, Sif, String};
    let mut lines = Lines::new(text);
    let samples = Sample::take(&mut lines, options.separator)?;
    let guess = options.format.is_none() && edge_list::marked(&samples).is_none();
    let may_be = |format| guess || options.format == Some(format);
    let seems_sif =
        || options.chosen_columns().next().is_none() && (named_sif || sif::is_likely(&samples));

    if may_be(String)
        && let Some((sample, header)) = string::header(&samples)
    {
        Ok((String, string::read(lines, sample, &header, options)?))
    } else if may_be(Biogrid)
        && let Some((sample, header)) = biogrid::header(&samples)
    {
        Ok((Biogrid, biogrid::read(lines, sample, &header, options)?))
    } else if may_be(Mitab)
        && let Some((sample, start)) = mitab::start(&samples)
    {
        Ok((Mitab, mitab::read(lines, sample, start, options)?))
    } else if options.format == Some(Sif) || (guess && seems_sif()) {
        Ok((Sif, sif::read(lines, &samples, options)?))
    } else if let Some(format) = options.format.filter(|&format| format != EdgeList) {
        Err(FormatError::whole(format!(
            "the file does not have the columns of the {format} format"
        )))
    } else {
        Ok((EdgeList, edge_list::read(lines, &samples, options)?))
    }
}

#[derive(Default)]
struct Merger {
    networks: Vec<Network>,
    formats: Vec<NetworkFormat>,
    report: ReadReport,
    scored: bool,
}

impl Merger {
    fn add(&mut self, (format, mut part): (NetworkFormat, Part)) -> Result<(), FormatError> {
        part.report.close(part.network.edge_count());
        some_kept(&part.report)?;
        if let Some((ours, theirs)) =
            self.report.taxon.zip(part.report.taxon).filter(|(a, b)| a != b)
        {
            let cause =
                format!("the file is of taxon {theirs}, and an earlier one of taxon {ours}");
            return Err(FormatError::whole(cause));
        }
        self.report.taxon = self.report.taxon.or(part.report.taxon);
        part.report.dropped.into_iter().for_each(|(reason, rows)| self.report.count(reason, rows));
        self.scored |= part.scored;
        self.formats.push(format);
        self.networks.push(part.network);
        check_size(0, self.networks.iter().map(Network::edge_count).sum())
            .map_err(FormatError::whole)
    }

    fn finish(mut self, options: &NetworkOptions) -> Result<(Network, ReadReport), FormatError> {
        if let Some(cause) = self.idle_option(options) {
            return Err(FormatError::whole(cause));
        }
        let mut network = match &self.networks[..] {
            [only] => only.clone(),
            _ => build(union(self.networks)?, &mut self.report),
        };
        if let Some(listed) = &options.proteins {
            let (before, found) = (network.edge_count(), network.names().align(listed));
            network = network.induced(|protein| found[protein as usize].is_some());
            self.report.count(DropReason::Unlisted, before - network.edge_count());
        }
        self.report.close(network.edge_count());
        some_kept(&self.report)?;
        Ok((
            if options.weights == Weights::None { network.unweighted() } else { network },
            self.report,
        ))
    }

    /// An option that did nothing would leave its user believing that it had.
    fn idle_option(&self, options: &NetworkOptions) -> Option<&'static str> {
        let lacks = |format| !self.formats.contains(&format);
        if options.min_score.is_some() && !self.scored {
            Some("there are no scores for the score cutoff to act on")
        } else if matches!(options.taxon, Taxon::Only(_)) && self.report.taxon.is_none() {
            Some("no species are named, so a taxon cannot be chosen")
        } else if !options.channels.is_empty() && lacks(NetworkFormat::String) {
            Some("channels can be chosen only in STRING links")
        } else if options.chosen_columns().next().is_some() && lacks(NetworkFormat::EdgeList) {
            Some("columns can be chosen only in an edge list: name that format to read this as one")
        } else if options.identifier.is_some()
            && lacks(NetworkFormat::Biogrid)
            && lacks(NetworkFormat::Mitab)
        {
            Some("a kind of name can be chosen only in BioGRID and MITAB files")
        } else {
            None
        }
    }
}

fn union(networks: Vec<Network>) -> Result<NetworkBuilder, FormatError> {
    let mut builder = NetworkBuilder::default();
    for network in networks {
        let names = network.names();
        names.iter().for_each(|name| builder.add_protein(name));
        check_size(builder.protein_count(), 0).map_err(FormatError::whole)?;
        for (a, b, weight) in network.weighted_edges() {
            let added = builder.add_weighted_edge(names.name(a), names.name(b), weight);
            added.expect("a network's weights are valid");
        }
    }
    Ok(builder)
}

fn some_kept(report: &ReadReport) -> Result<(), FormatError> {
    match (report.rows, report.kept) {
        (0, _) => Err(FormatError::whole("the file holds no interactions")),
        (_, 0) => Err(FormatError::whole(format!("no interaction is left: {report}"))),
        _ => Ok(()),
    }
}
