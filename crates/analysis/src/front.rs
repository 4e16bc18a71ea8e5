use std::io::{self, Write};

use coplex_detectors::SearchReport;
use coplex_ppi_graph::Names;

use crate::tsv::Tsv;

/// Writes every solution of a search's front as a tab-separated table, with one row a complex.
///
/// The columns are `solution`, `chosen`, one for each objective, `complex` and `members`. A
/// solution with no complex has one row, whose last two cells are empty.
///
/// # Errors
/// If `out` fails.
pub fn write_front(out: impl Write, search: &SearchReport, names: &Names) -> io::Result<()> {
    let mut table = Tsv::new(out);
    let objectives = search.objectives.iter().map(|&(name, _)| name);
    let header = ["solution", "chosen"].into_iter().chain(objectives);
    table.row(header.chain(["complex", "members"]))?;
    for (position, solution) in search.front.iter().enumerate() {
        let mut shared = vec![(position + 1).to_string(), (position == search.chosen).to_string()];
        shared.extend(solution.scores.iter().map(f64::to_string));
        for (members, number) in solution.complexes.iter().zip(1_usize..) {
            let members = Vec::from_iter(members.iter().map(|&protein| names.name(protein)));
            table.row(shared.iter().chain(&[number.to_string(), members.join(";")]))?;
        }
        if solution.complexes.is_empty() {
            table.row(shared.iter().map(String::as_str).chain(["", ""]))?;
        }
    }
    table.finish()
}
