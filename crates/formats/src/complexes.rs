//! Reading and writing complexes.

use std::io::{self, BufRead, BufWriter, Write};
use std::path::Path;

use coplex_ppi_graph::Catalogue;

use crate::lines::Lines;
use crate::{FormatError, fields, input};

/// Reads complexes, in the order of the file.
///
/// # Errors
/// If the file is missing, binary or malformed, or holds no complex.
pub fn read_complexes(path: impl AsRef<Path>) -> Result<Catalogue, FormatError> {
    input::read(path.as_ref(), parse_complexes)
}

/// Parses complexes, in the order of the text.
///
/// # Errors
/// As for [`read_complexes`].
pub fn parse_complexes(mut text: impl BufRead) -> Result<Catalogue, FormatError> {
    let mut lines = Lines::new(&mut text);
    let mut rows = Vec::new();
    while let Some((_, line)) = lines.next()? {
        if !line.trim().is_empty() && !line.starts_with('#') {
            rows.push(line.to_owned());
        }
    }
    if rows.is_empty() {
        return Err(FormatError::whole("the file holds no complexes"));
    }
    let tabs = rows.iter().any(|row| row.contains('\t'));
    Ok(rows.iter().map(|row| fields::split(row, tabs)).collect())
}

/// Writes one complex a line, its members between tabs, as ClusterONE and mcl do.
///
/// # Errors
/// If the writer fails.
pub fn write_complexes(out: impl Write, complexes: &Catalogue) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for members in complexes.iter() {
        // The tab tells a reader that one name is not several.
        let end = if members.len() == 1 && members[0].contains([' ', ',']) { "\t" } else { "" };
        writeln!(out, "{}{end}", members.join("\t"))?;
    }
    out.flush()
}
