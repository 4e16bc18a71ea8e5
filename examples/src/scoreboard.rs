use coplex::analysis::benchmark::{Pick, Runs};
use coplex::metrics::{Evaluator, Protocol, Scores};

use crate::{Case, Result, Table, cells, fixed, spread};

/// The heading of a column, and its value.
pub type Measure = (&'static str, fn(&Scores) -> f64);

/// A paper's five measures and their total, for one network and reference. Our rows add matched F
/// and redundancy under protocol `network`, since near-copies of a complex raise such totals.
#[derive(Debug)]
pub struct Scoreboard {
    table: Table,
    measures: [Measure; 6],
    theirs: Evaluator,
    ours: Evaluator,
}

impl Scoreboard {
    /// An empty board, whose last measure is the total.
    ///
    /// # Errors
    /// If the reference cannot be had.
    pub fn new(
        case: &Case,
        reference: &str,
        protocol: Protocol,
        measures: [Measure; 6],
    ) -> Result<Self> {
        let title = format!("{} against {reference}", case.name());
        let header = [&title, "Complexes"].into_iter().chain(measures.map(|(name, _)| name));
        Ok(Self {
            table: Table::new(header.chain(["Matched F", "Redundancy"])),
            measures,
            theirs: case.evaluator(reference, protocol)?,
            ours: case.evaluator(reference, Protocol::Network)?,
        })
    }

    /// Adds a row of the paper.
    pub fn published(&mut self, name: &str, count: u16, scores: impl IntoIterator<Item = f64>) {
        let figures = scores.into_iter().map(Some).chain([None; 2]).map(|value| fixed(value, 3));
        self.table.row(cells![format!("published {name}"), count], figures);
    }

    /// Adds the row of some runs.
    ///
    /// # Errors
    /// If they were made on another network.
    pub fn measured(&mut self, name: &str, runs: &Runs) -> Result<()> {
        let theirs = runs.scores(&self.theirs, Pick::Blind)?;
        let ours = runs.scores(&self.ours, Pick::Blind)?;
        let [parts @ .., (_, total)] = self.measures;
        let parts = parts.map(|(_, measure)| fixed(theirs.mean(measure), 3));
        let rest = [
            spread(theirs.summary(total), 3),
            fixed(ours.mean(|s| s.matched_f), 3),
            fixed(ours.mean(|s| s.redundancy), 2),
        ];
        let count = fixed(theirs.mean(|s| s.predictions as f64), 0);
        self.table.row(cells![name, count], parts.into_iter().chain(rest));
        Ok(())
    }

    /// Prints the board.
    ///
    /// # Errors
    /// If standard output is closed.
    pub fn print(&self) -> Result<()> {
        self.table.print()
    }
}
