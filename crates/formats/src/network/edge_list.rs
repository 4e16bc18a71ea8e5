//! Two proteins and perhaps a weight in each row, in a table of the user's own.

use super::collector::{Collector, Part};
use super::{Column, NetworkOptions, Weights};
use crate::error::excerpt;
use crate::text::cells::Quoting;
use crate::text::headings::{is_not_weight, normal, weight_likeness};
use crate::text::layout::Layout;
use crate::text::lines::Lines;
use crate::text::number::{is_fraction, is_number};
use crate::text::rows::Rows;
use crate::text::sample::{Header, Sample, Sampled};
use crate::{FormatError, Taxon};

/// The comment that marks a tab-separated edge list whose first row is data.
pub(crate) const MARKER: [&str; 2] = ["protein_a", "protein_b"];

/// Whether a row was split at its true separator. `A B 0,5` is not `A B 0` and `5`.
pub(crate) fn starts_with_two_names(row: &Sampled) -> bool {
    let mut cells = row.filled();
    cells.next().zip(cells.next()).is_some_and(|(a, b)| !(a.contains([' ', '\t']) && is_number(b)))
}

pub(super) fn marked(samples: &[Sample]) -> Option<Layout<'_>> {
    let comment = samples[0].comment.as_ref().filter(|row| row.filled().take(2).eq(MARKER))?;
    Some(Layout::under(&samples[0], Some(comment)))
}

pub(super) fn read(
    lines: Lines,
    samples: &[Sample],
    options: &NetworkOptions,
) -> Result<Part, FormatError> {
    let layout = layout(samples, options);
    let [a, b] = match &options.columns {
        Some([a, b]) => [position(&layout, a)?, position(&layout, b)?],
        None if marked(samples).is_some() => [0, 1],
        None => proteins(&layout)?,
    };
    let weight = match &options.weights {
        Weights::Column(column) => Some(position(&layout, column)?),
        Weights::None if options.min_score.is_none() => None,
        _ => weight(&layout, [a, b])?,
    };
    if a == b || weight.is_some_and(|column| [a, b].contains(&column)) {
        return Err(FormatError::Options("the same column is chosen twice".into()));
    }
    let width = if options.weights == Weights::Auto { layout.width().max(2) } else { usize::MAX };
    let mut rows = Rows::new(lines, layout.sample, layout.start, Quoting::Csv)?;
    let mut collector = Collector::new(Taxon::All, weight.and(options.min_score));
    let mut lowest = f64::INFINITY;
    while let Some(row) = rows.next()? {
        if row.written_len() <= a.max(b) || (row.len() == 1 && row.cell(0).contains(' ')) {
            let (separator, found) = (layout.sample.separator, excerpt(row.cell(0)));
            let hint = if row.line == layout.first_line() { " (start a title with #)" } else { "" };
            let cause = format!(
                "expected two proteins with a {separator} between them, found {found}{hint}"
            );
            return Err(row.error(cause));
        }
        row.allow(width)?;
        let names = [row.value(a), row.value(b)];
        let weight = weight.filter(|_| !names.contains(&None));
        let score = weight.map(|column| row.number(column, "weight")).transpose()?;
        lowest = score.map_or(lowest, |score| score.min(lowest));
        collector.add(&row, names, score, [None; 2])?;
    }
    match options.min_score {
        Some(cutoff) if 0.0 < cutoff && cutoff < 1.0 && lowest > 1.0 && lowest.is_finite() => {
            let cause = format!(
                "the score cutoff {cutoff} is not on the scale of the weights, which start at {lowest}"
            );
            Err(FormatError::whole(cause))
        }
        _ => Ok(collector.finish()),
    }
}

fn layout<'s>(samples: &'s [Sample], options: &NetworkOptions) -> Layout<'s> {
    let names = options.chosen_columns().filter_map(|column| match column {
        Column::Name(name) => Some(normal(name)),
        Column::Number(_) => None,
    });
    let names: Vec<_> = names.collect();
    let named = |_: &Sample, header: &Header| {
        (!names.is_empty() && names.iter().all(|name| header.find(&[name]).is_some())).then_some(())
    };
    if let Some((sample, header, ())) = Sample::find_header(samples, named) {
        return Layout::under(sample, Some(&header.0));
    }
    let sample = Sample::choose(samples, starts_with_two_names);
    match (options.header, marked(samples).unwrap_or_else(|| Layout::guess(sample))) {
        (Some(false), _) => Layout::under(sample, None),
        (Some(true), guess) if guess.start == 0 => Layout::under(sample, sample.rows.first()),
        (_, guess) => guess,
    }
}

fn position(layout: &Layout, column: &Column) -> Result<usize, FormatError> {
    let found = match column {
        Column::Number(number) => number.checked_sub(1).filter(|&index| index < layout.width()),
        Column::Name(name) => layout.headings.iter().position(|cell| normal(cell) == normal(name)),
    };
    found.ok_or_else(|| FormatError::whole(format!("there is no column {column}")))
}

fn proteins(layout: &Layout) -> Result<[usize; 2], FormatError> {
    let pair = layout.pair();
    let mut rows = layout.sample.below(layout.start);
    let weighed = |column: usize| rows.clone().all(|row| is_fraction(row.cell(column)));
    match (pair.into_iter().find(|&column| weighed(column)), rows.next()) {
        (Some(column), Some(row)) => {
            let (number, found) = (column + 1, excerpt(row.cell(column)));
            let cause = format!(
                "column {number} holds numbers such as {found}: choose the columns of proteins"
            );
            Err(FormatError::at(row.line, cause))
        }
        _ => Ok(pair),
    }
}

fn weight(layout: &Layout, proteins: [usize; 2]) -> Result<Option<usize>, FormatError> {
    let mut others = layout.columns();
    others.retain(|column| !proteins.contains(column));
    let heading = |column: usize| layout.headings.get(column).map_or("", String::as_str);
    let candidates: Vec<_> = if layout.headings.is_empty() {
        // The third column is a weight whatever it holds, so that a bad one is an error.
        let third = others.first().copied();
        others.into_iter().filter(|&c| Some(c) == third || layout.is_numeric(c)).collect()
    } else {
        let likeness = |column: usize| weight_likeness(heading(column));
        others.retain(|&c| likeness(c) > 1 || (layout.is_numeric(c) && !is_not_weight(heading(c))));
        let best = others.iter().map(|&column| likeness(column)).max();
        others.into_iter().filter(|&column| Some(likeness(column)) == best).collect()
    };
    match candidates[..] {
        [] | [_] => Ok(candidates.first().copied()),
        [first, second, ..] => {
            let (first, second) = (first + 1, second + 1);
            let cause = format!(
                "columns {first} and {second} could both be the weight: choose one, or none"
            );
            Err(FormatError::at(layout.first_line(), cause))
        }
    }
}
