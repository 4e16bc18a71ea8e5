use std::io::{self, Write};

use coplex_detectors::Role;
use coplex_formats::{Cell, TableWriter, join_members};

use crate::{ComplexRow, Member, ResultTable};

type Column = (&'static str, fn(&ComplexRow) -> Cell<'_>);

const COLUMNS: [Column; 18] = [
    ("complex", |row| row.id.into()),
    ("size", |row| row.size.into()),
    ("confidence", |row| row.confidence.map(rounded).into()),
    ("density", |row| rounded(row.density).into()),
    ("cohesiveness", |row| rounded(row.cohesiveness).into()),
    ("go_id", |row| row.go.as_ref().map(|go| go.id.as_str()).into()),
    ("go_name", |row| row.go.as_ref().map(|go| go.name.as_str()).into()),
    ("go_q", |row| row.go.as_ref().map(|go| rounded(go.q_value)).into()),
    ("novelty", |row| row.novelty.map(|novelty| novelty.to_string()).into()),
    ("closest", |row| row.closest.as_ref().map(|known| known.name.as_str()).into()),
    ("closest_size", |row| row.closest.as_ref().map(|known| known.size).into()),
    ("shared", |row| row.closest.as_ref().map(|known| known.shared).into()),
    ("overlap", |row| row.closest.as_ref().map(|known| rounded(known.overlap)).into()),
    ("added", |row| row.closest.as_ref().map(|known| join_members(&known.added)).into()),
    ("members", |row| join_members(row.members.iter().map(|member| &member.name)).into()),
    ("symbols", |row| {
        let any = row.members.iter().any(|member| member.symbol.is_some());
        any.then(|| join_members(row.members.iter().map(Member::common_name))).into()
    }),
    ("core", |row| {
        let core = row.members.iter().filter(|member| member.role == Some(Role::Core));
        join_members(core.map(|member| &member.name)).into()
    }),
    ("support", |row| {
        let supports = row.members.iter().filter_map(|member| member.support);
        join_members(supports.map(|support| format!("{support:.2}"))).into()
    }),
];

/// Four significant digits.
fn rounded(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}

impl ResultTable {
    /// Writes one row a complex, tab-separated, with numbers to four significant digits.
    ///
    /// The columns are always the same, and a cell is empty where nothing is known. Lists are
    /// joined as by [`join_members`].
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_tsv(&self, out: impl Write) -> io::Result<()> {
        let mut table = TableWriter::new(out, COLUMNS.map(|(heading, _)| heading))?;
        self.rows.iter().try_for_each(|row| table.row(COLUMNS.map(|(_, cell)| cell(row))))?;
        table.finish()
    }
}
