use std::fmt;

use coplex_ppi_graph::{Names, Protein};

use crate::EvidenceError;

/// How many names of each side an error shows.
const SAMPLES: usize = 3;

/// How much of a network a table describes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// The proteins of the network.
    pub proteins: usize,
    /// Those of them that the table names.
    pub covered: usize,
    /// The distinct names in the table that are not in the network.
    pub unmatched: usize,
}

impl Coverage {
    /// The covered share of the network's proteins.
    pub fn fraction(&self) -> f64 {
        self.covered as f64 / self.proteins.max(1) as f64
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = 100.0 * self.fraction();
        write!(f, "{} of {} proteins ({percent:.1}%)", self.covered, self.proteins)
    }
}

/// The protein that each row names, if any.
pub(crate) fn match_rows<S: AsRef<str>, T>(
    names: &Names,
    rows: &[(S, T)],
) -> Result<(Vec<Option<Protein>>, Coverage), EvidenceError> {
    if rows.is_empty() {
        return Err(EvidenceError::NoRows);
    }
    // Tables usually keep a protein's rows together, so each run is looked up once.
    let runs = || rows.chunk_by(|a, b| a.0.as_ref() == b.0.as_ref());
    let table: Names = runs().map(|run| &run[0].0).collect();
    let aligned = table.align(names);
    let covered = aligned.iter().flatten().count();
    if covered == 0 {
        return Err(EvidenceError::NoMatch { table: sample(&table), network: sample(names) });
    }
    let mut proteins = Vec::with_capacity(rows.len());
    for run in runs() {
        let protein = table.find(run[0].0.as_ref()).and_then(|name| aligned[name as usize]);
        proteins.resize(proteins.len() + run.len(), protein);
    }
    Ok((proteins, Coverage { proteins: names.len(), covered, unmatched: table.len() - covered }))
}

/// Names from all through the list, since its start is where the odd ones sort.
fn sample(names: &Names) -> Vec<String> {
    let step = (names.len() / SAMPLES).max(1);
    let spread = names.iter().skip(step / 2).step_by(step).take(SAMPLES);
    spread.map(|name| name.chars().take(60).collect()).collect()
}
