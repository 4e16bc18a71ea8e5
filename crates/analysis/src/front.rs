use std::io::{self, Write};

use coplex_detectors::SearchReport;
use coplex_formats::{Cell, TableWriter, join_members};
use coplex_ppi_graph::Names;

/// Writes every solution of a search's front as a tab-separated table, with one row a complex.
///
/// The columns are `solution`, `chosen`, one for each objective, `complex` and `members`. A
/// solution with no complex has one row, whose last two cells are empty.
///
/// # Errors
/// If `out` fails.
pub fn write_front(out: impl Write, search: &SearchReport, names: &Names) -> io::Result<()> {
    let objectives = search.objectives.iter().map(|&(name, _)| name);
    let header = ["solution", "chosen"].into_iter().chain(objectives);
    let mut table = TableWriter::new(out, header.chain(["complex", "members"]))?;
    for (position, solution) in search.front.iter().enumerate() {
        let chosen = (position == search.chosen).to_string();
        let mut row = |last: [Cell; 2]| {
            let first = [(position + 1).into(), chosen.as_str().into()].into_iter();
            table.row(first.chain(solution.scores.iter().map(|&score| score.into())).chain(last))
        };
        for (members, number) in solution.complexes.iter().zip(1_usize..) {
            row([number.into(), join_members(members.iter().map(|&p| names.name(p))).into()])?;
        }
        if solution.complexes.is_empty() {
            row([Cell::Empty, Cell::Empty])?;
        }
    }
    table.finish()
}
