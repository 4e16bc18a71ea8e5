//! A result as one HTML page.
//!
//! The summary and the charts are written here. The table and the drawings are made in the
//! browser, by the scripts in `assets/`, and only while they are in view.

mod data;
mod figures;
mod summary;

use std::io::{self, Write};

use askama::Template;
use coplex_analysis::ResultTable;

use self::data::Data;
use self::figures::{Figure, figures};
use self::summary::Summary;

const STYLE: &str = include_str!("../assets/page.css");

/// Each script may use those before it.
const SCRIPTS: [&str; 7] = [
    include_str!("../assets/common.js"),
    include_str!("../assets/result.js"),
    include_str!("../assets/layout.js"),
    include_str!("../assets/drawing.js"),
    include_str!("../assets/detail.js"),
    include_str!("../assets/table.js"),
    include_str!("../assets/main.js"),
];

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    table: &'a ResultTable,
    summary: Summary,
    figures: Vec<Figure>,
    data: Data<'a>,
}

/// Writes a result as one HTML page that needs no other file and no network connection.
///
/// The page has a summary of the run, a table to sort and search, a drawing of each complex, a
/// histogram of their sizes and, after a search, its front and convergence. It shows whichever of
/// the table's labels, comparison and provenance are there. The same table gives the same bytes,
/// which grow with the memberships and with the edges inside complexes.
///
/// It makes many small writes, so give it a buffered writer.
///
/// ```
/// use coplex_analysis::ResultTable;
/// use coplex_detectors::Detected;
/// use coplex_ppi_graph::{ComplexSet, Network};
///
/// let network = Network::from_edges([("A", "B"), ("B", "C"), ("A", "C"), ("C", "D")]);
/// let table = ResultTable::new(&network, Detected::new(ComplexSet::from_iter([[0, 1, 2]])));
///
/// let mut page = Vec::new();
/// coplex_report::write_html(&mut page, &table)?;
/// assert!(page.starts_with(b"<!doctype html>"));
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// If `out` fails.
pub fn write_html(mut out: impl Write, table: &ResultTable) -> io::Result<()> {
    let (summary, figures, data) = (Summary::of(table), figures(table), Data::of(table));
    Page { table, summary, figures, data }.write_into(&mut out)
}
