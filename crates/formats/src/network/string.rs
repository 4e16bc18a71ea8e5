//! STRING's links, with or without a column for each channel of evidence.

use super::collector::{Collector, Part};
use super::{Channel, NetworkOptions};
use crate::identifier::split_string_name;
use crate::text::cells::Quoting;
use crate::text::lines::Lines;
use crate::text::number::{is_number, parse};
use crate::text::rows::Rows;
use crate::text::sample::{Header, Sample, Sampled};
use crate::{DropReason, FormatError, Taxon};

/// The chance that two random proteins interact, which every channel's score includes.
const PRIOR: f64 = 0.041;

pub(super) fn header(samples: &[Sample]) -> Option<(&Sample, Header)> {
    let headed = Sample::find_header(samples, |sample, header| {
        let (protein, score) = (header.find(&["protein1"])?, header.find(&["combinedscore"])?);
        // Users give these headings to edge lists of their own too.
        let published =
            |row: &Sampled| has_taxon(row.cell(protein)) || row.cell(score).parse::<u16>().is_ok();
        sample.below(header.line()).take(10).all(published).then_some(())
    });
    headed.map(|(sample, header, ())| (sample, header)).or_else(|| {
        // Filtering with awk or grep often loses the header.
        let is_link = |row: &Sampled| {
            matches!(&row.cells[..], [a, b, score] if has_taxon(a) && has_taxon(b) && is_number(score))
        };
        let sample = samples.iter().find(|s| !s.rows.is_empty() && s.rows.iter().all(is_link))?;
        let cells = ["protein1", "protein2", "combinedscore"].map(String::from).into();
        Some((sample, Header(Sampled { line: 0, cells })))
    })
}

fn has_taxon(name: &str) -> bool {
    split_string_name(name).0.is_some() && !is_number(name)
}

pub(super) fn read(
    lines: Lines,
    sample: &Sample,
    header: &Header,
    options: &NetworkOptions,
) -> Result<Part, FormatError> {
    let proteins = [header.require("protein1")?, header.require("protein2")?];
    let combined = header.require("combined_score")?;
    let channels = channel_columns(header, &options.channels)?;
    let mut first = sample.below(header.line());
    let prefixed = first.clone().any(|row| has_taxon(row.cell(proteins[0])));
    let scale = if first.any(|row| parse(row.cell(combined)) > Some(1.0)) { 1000.0 } else { 1.0 };
    let cutoff = options.min_score.map(|score| if score > 1.0 { score / 1000.0 } else { score });

    let mut collector = Collector::new(if prefixed { options.taxon } else { Taxon::All }, cutoff);
    let mut rows = Rows::new(lines, sample, header.line(), Quoting::Literal)?;
    while let Some(row) = rows.next()? {
        row.require(combined + 1)?;
        row.allow(header.width())?;
        let confidence = |column| match row.number(column, "score")? {
            score if (0.0..=scale).contains(&score) => Ok(score / scale),
            score => Err(row.error(format!("the score {score} is not from 0 to {scale}"))),
        };
        let score = if channels.is_empty() {
            Some(confidence(combined)?)
        } else {
            combine(channels.iter().map(|&column| confidence(column)))?
        };
        if score.is_none() {
            collector.drop(DropReason::LowScore);
            continue;
        }
        let ends =
            proteins.map(|column| row.value(column).map(|name| (name, split_string_name(name))));
        // Only the taxon keeps the names of different species apart.
        let bare = prefixed && options.taxon != Taxon::All;
        let names = ends.map(|end| end.map(|(whole, (_, name))| if bare { name } else { whole }));
        collector.add(&row, names, score, ends.map(|end| end.and_then(|(_, (taxon, _))| taxon)))?;
    }
    Ok(collector.finish())
}

fn channel_columns(header: &Header, channels: &[Channel]) -> Result<Vec<usize>, FormatError> {
    let chosen = Channel::ALL.iter().filter(|channel| channels.contains(channel));
    let columns: Vec<_> = chosen
        .flat_map(|channel| {
            let other_spelling = match channel {
                Channel::Cooccurrence => "cooccurence",
                Channel::Experiments => "experimental",
                _ => channel.name(),
            };
            let transferred = format!("{channel}transferred");
            [header.find(&[channel.name(), other_spelling]), header.find(&[&transferred])]
        })
        .flatten()
        .collect();
    if columns.is_empty() && !channels.is_empty() {
        let cause = "the file has none of the chosen channels: get STRING's detailed or full links";
        return Err(FormatError::whole(cause));
    }
    Ok(columns)
}

/// Independent evidence, with the prior counted once, to STRING's three decimals. It is `None`
/// if no channel rises above the prior.
fn combine(
    scores: impl Iterator<Item = Result<f64, FormatError>>,
) -> Result<Option<f64>, FormatError> {
    let doubts = scores.map(|score| score.map(|s| 1.0 - (s - PRIOR).max(0.0) / (1.0 - PRIOR)));
    let doubt = doubts.product::<Result<f64, _>>()?;
    Ok((doubt < 1.0).then(|| ((1.0 - doubt + PRIOR * doubt) * 1000.0).round() / 1000.0))
}
