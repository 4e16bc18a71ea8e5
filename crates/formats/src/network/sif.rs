//! Cytoscape's simple interaction format: a source, a type, and any number of targets.

use super::NetworkOptions;
use super::collector::{Collector, Part};
use crate::text::cells::{Quoting, Separator};
use crate::text::headings::normal;
use crate::text::layout::Layout;
use crate::text::lines::Lines;
use crate::text::number::is_fraction;
use crate::text::rows::Rows;
use crate::text::sample::{Sample, Sampled};
use crate::{DropReason, FormatError, Taxon};

const PHYSICAL: [&str; 6] = ["pp", "ppi", "binds", "interacts", "interactswith", "incomplexwith"];

/// The other types of Cytoscape's manual and of Pathway Commons.
fn is_not_physical(kind: &str) -> bool {
    const TYPES: [&str; 13] = [
        "pd",
        "pr",
        "rc",
        "cr",
        "gl",
        "pm",
        "mp",
        "genetic",
        "catalysisprecedes",
        "chemicalaffects",
        "consumptioncontrolledby",
        "reactswith",
        "usedtoproduce",
    ];
    kind.starts_with("controls") || TYPES.contains(&kind)
}

fn sample(samples: &[Sample]) -> &Sample {
    let tabs =
        |s: &&Sample| s.separator == Separator::Tab && s.rows.iter().any(|row| row.cells.len() > 1);
    samples
        .iter()
        .find(tabs)
        .or(samples.iter().find(|s| s.separator == Separator::Space))
        .unwrap_or(&samples[0])
}

/// Whether most rows have a well-known type between two names.
pub(super) fn is_likely(samples: &[Sample]) -> bool {
    let typed = |row: &&Sampled| {
        let kind = normal(row.cell(1));
        let known = PHYSICAL.contains(&kind.as_str()) || is_not_physical(&kind);
        // PR, RC and GL are genes.
        known
            && row.cells.len() > 2
            && !is_fraction(row.cell(2))
            && (kind == "pp" || row.cell(1).contains(char::is_lowercase))
    };
    let rows = sample(samples).rows.iter().filter(|row| row.cells.len() > 1);
    2 * rows.clone().filter(typed).count() > rows.count()
}

pub(super) fn read(
    lines: Lines,
    samples: &[Sample],
    options: &NetworkOptions,
) -> Result<Part, FormatError> {
    let sample = sample(samples);
    // The format has no header, but tables exported in its shape do.
    let layout = Layout::guess(sample);
    let start = if layout.pair() == [0, 2] { layout.start } else { 0 };
    let mut collector = Collector::new(Taxon::All, None);
    let mut rows = Rows::new(lines, sample, start, Quoting::Csv)?;
    while let Some(row) = rows.next()? {
        match (row.len(), row.value(0)) {
            (1, Some(name)) => collector.add_protein(&row, name)?,
            (2, _) => {
                return Err(row.error(
                    "a SIF row has one name, or three or more fields: is this an edge list?",
                ));
            }
            _ => {}
        }
        let dropped = !options.keep_non_physical && is_not_physical(&normal(row.cell(1)));
        for target in (2..row.len()).filter(|&column| !row.cell(column).is_empty()) {
            if is_fraction(row.cell(target)) {
                return Err(row.error(
                    "SIF has no weights: read the file as an edge list with chosen columns",
                ));
            } else if dropped {
                collector.drop(DropReason::NotPhysical);
            } else {
                collector.add(&row, [row.value(0), row.value(target)], None, [None; 2])?;
            }
        }
    }
    Ok(collector.finish())
}
