//! Numbers as spreadsheets in any locale write them.

use std::cell::Cell;

use crate::error::excerpt;

/// The value of a cell, taking a comma for a decimal mark.
pub(crate) fn parse(cell: &str) -> Option<f64> {
    cell.parse().ok().or_else(|| {
        if !cell.contains([',', '%', '\u{2212}']) {
            return None;
        }
        let plain = cell.replace(',', ".").replace('\u{2212}', "-");
        match plain.strip_suffix('%') {
            Some(percentage) => format!("{}e-2", percentage.trim_end()).parse().ok(),
            None => plain.parse().ok(),
        }
    })
}

/// Whether a cell is a number in digits. `nan` and `Inf` are also names of genes.
pub(crate) fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && parse(cell).is_some()
}

/// Whether a cell is a number that no database uses as an identifier.
pub(crate) fn is_fraction(cell: &str) -> bool {
    cell.contains(['.', ',']) && is_number(cell)
}

/// Whether the comma of a number such as `1,234` may separate thousands.
fn is_ambiguous(cell: &str) -> bool {
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let parts = cell.trim_start_matches(['-', '+', '\u{2212}']).split_once(',');
    parts.is_some_and(|(head, tail)| {
        matches!(head.as_bytes(), [b'1'..=b'9', ..])
            && head.len() <= 3
            && tail.len() == 3
            && digits(tail)
    })
}

/// Reads the numbers of one file, which shows by some of them whether it has decimal commas.
pub(crate) struct Numbers {
    decimal_commas: Cell<bool>,
}

impl Numbers {
    pub(crate) fn like<'a>(mut cells: impl Iterator<Item = &'a str>) -> Self {
        let settled =
            cells.any(|cell| cell.contains(',') && is_number(cell) && !is_ambiguous(cell));
        Self { decimal_commas: Cell::new(settled) }
    }

    /// A finite number, or the end of a sentence that says why the cell is not one.
    #[inline]
    pub(crate) fn read(&self, cell: &str) -> Result<f64, String> {
        match cell.parse::<f64>() {
            Ok(value) if value.is_finite() => Ok(value),
            _ => self.read_unusual(cell),
        }
    }

    fn read_unusual(&self, cell: &str) -> Result<f64, String> {
        match parse(cell).filter(|value| value.is_finite()) {
            None if cell.is_empty() => Err("is missing".into()),
            None => Err(format!("{} is not a number", excerpt(cell))),
            Some(_) if is_ambiguous(cell) && !self.decimal_commas.get() => {
                Err(format!("{cell:?} is ambiguous: write it with a decimal point or no comma"))
            }
            Some(value) => {
                self.decimal_commas.update(|known| known || cell.contains(','));
                Ok(value)
            }
        }
    }
}
