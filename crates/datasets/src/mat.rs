//! Matrices of small integers and cell arrays of strings, from little-endian MAT version 5 files.
//!
//! The layout is that of MathWorks' "MAT-File Format", chapter 1. MATLAB stores whole numbers in
//! the narrowest type that holds them, whatever the class of their array.

use std::io::Read;

use flate2::read::ZlibDecoder;

type Parsed<T> = Result<T, &'static str>;

const HEADER_BYTES: usize = 128;
const MAX_VARIABLE_BYTES: u64 = 64 << 20;
const CUT_SHORT: &str = "the MAT file is cut short";

const INT8: u32 = 1;
const UINT8: u32 = 2;
const INT16: u32 = 3;
const UINT16: u32 = 4;
const INT32: u32 = 5;
const ARRAY: u32 = 14;
const COMPRESSED: u32 = 15;
const UTF8: u32 = 16;

const CELL_CLASS: u8 = 1;
const CHAR_CLASS: u8 = 4;
const NUMERIC_CLASSES: std::ops::RangeInclusive<u8> = 6..=15;

/// Values column after column.
#[derive(Debug, PartialEq)]
pub(crate) struct Matrix {
    pub(crate) rows: usize,
    pub(crate) values: Vec<i32>,
}

pub(crate) fn matrix(file: &[u8], name: &str) -> Parsed<Matrix> {
    variable(file, name, |mut array| {
        if !NUMERIC_CLASSES.contains(&array.class) {
            return Err("a MAT variable is not a full numeric matrix");
        }
        let values = element(&mut array.data)?.integers()?;
        let rows = match array.dimensions[..] {
            [rows @ (1..), columns @ (1..)]
                if values.len() as i64 == i64::from(rows) * i64::from(columns) =>
            {
                rows
            }
            _ => return Err("a MAT matrix does not fit its dimensions"),
        };
        Ok(Matrix { rows: rows as usize, values })
    })
}

pub(crate) fn strings(file: &[u8], name: &str) -> Parsed<Vec<String>> {
    const NOT_STRINGS: &str = "a MAT variable is not a cell array of strings";
    variable(file, name, |mut cells| {
        let mut strings = Vec::new();
        while !cells.data.is_empty() {
            let mut cell = element(&mut cells.data)?.array()?;
            if (cells.class, cell.class) != (CELL_CLASS, CHAR_CLASS) {
                return Err(NOT_STRINGS);
            }
            let text = element(&mut cell.data)?;
            let string = if text.kind == UTF8 {
                String::from_utf8(text.data.into()).ok()
            } else {
                text.integers()?.into_iter().map(|code| char::from_u32(code as u32)).collect()
            };
            strings.push(string.ok_or(NOT_STRINGS)?);
        }
        Ok(strings)
    })
}

fn variable<T>(file: &[u8], name: &str, read: impl FnOnce(Array) -> Parsed<T>) -> Parsed<T> {
    let (header, mut rest) = file.split_at_checked(HEADER_BYTES).ok_or(CUT_SHORT)?;
    if !header.ends_with(b"\x00\x01IM") {
        return Err("the file is not a little-endian MAT file of version 5");
    }
    while !rest.is_empty() {
        let mut stored = element(&mut rest)?;
        let mut inflated = Vec::new();
        if stored.kind == COMPRESSED {
            let mut stream = ZlibDecoder::new(stored.data).take(MAX_VARIABLE_BYTES);
            stream.read_to_end(&mut inflated).map_err(|_| "a MAT variable is damaged")?;
            stored = element(&mut &inflated[..])?;
        }
        let array = stored.array()?;
        if array.name == name.as_bytes() {
            return read(array);
        }
    }
    Err("the MAT file lacks a variable")
}

struct Element<'a> {
    kind: u32,
    data: &'a [u8],
}

struct Array<'a> {
    class: u8,
    dimensions: Vec<i32>,
    name: &'a [u8],
    /// The elements after the name.
    data: &'a [u8],
}

/// Takes the next element, and its padding, off the front.
fn element<'a>(rest: &mut &'a [u8]) -> Parsed<Element<'a>> {
    let (tag, body) = rest.split_first_chunk::<8>().ok_or(CUT_SHORT)?;
    let word = u64::from_le_bytes(*tag);
    let (kind, length) = (word as u32, (word >> 32) as usize);
    if kind >> 16 != 0 {
        // Up to four bytes of data are stored inside their tag.
        *rest = body;
        let data = tag[4..].get(..(kind >> 16) as usize).ok_or(CUT_SHORT)?;
        return Ok(Element { kind: kind & 0xffff, data });
    }
    let data = body.get(..length).ok_or(CUT_SHORT)?;
    let padded = if kind == COMPRESSED { length } else { length.next_multiple_of(8) };
    *rest = body.get(padded..).unwrap_or_default();
    Ok(Element { kind, data })
}

impl<'a> Element<'a> {
    fn array(self) -> Parsed<Array<'a>> {
        if self.kind != ARRAY {
            return Err("a MAT element is not an array");
        }
        let mut data = self.data;
        let class = *element(&mut data)?.data.first().ok_or(CUT_SHORT)?;
        let dimensions = element(&mut data)?.integers()?;
        let name = element(&mut data)?.data;
        Ok(Array { class, dimensions, name, data })
    }

    fn integers(self) -> Parsed<Vec<i32>> {
        fn widen<const N: usize, T: Into<i32>>(
            data: &[u8],
            read: impl Fn([u8; N]) -> T,
        ) -> Vec<i32> {
            data.as_chunks().0.iter().map(|&bytes| read(bytes).into()).collect()
        }
        Ok(match self.kind {
            INT8 => widen(self.data, i8::from_le_bytes),
            UINT8 => widen(self.data, u8::from_le_bytes),
            INT16 => widen(self.data, i16::from_le_bytes),
            UINT16 => widen(self.data, u16::from_le_bytes),
            INT32 => widen(self.data, i32::from_le_bytes),
            _ => return Err("a MAT array does not hold small integers"),
        })
    }
}

#[cfg(test)]
mod tests {
    use flate2::read::ZlibEncoder;
    use proptest::prelude::*;

    use super::*;

    fn tagged(kind: u32, data: &[u8]) -> Vec<u8> {
        let mut bytes = [&kind.to_le_bytes(), &(data.len() as u32).to_le_bytes(), data].concat();
        if kind != COMPRESSED {
            bytes.resize(bytes.len().next_multiple_of(8), 0);
        }
        bytes
    }

    fn array(class: u8, [rows, columns]: [u8; 2], name: &str, data: &[u8]) -> Vec<u8> {
        let flags = tagged(6, &[class, 0, 0, 0, 0, 0, 0, 0]);
        let dimensions = tagged(INT32, &[rows, 0, 0, 0, columns, 0, 0, 0]);
        tagged(ARRAY, &[&flags, &dimensions, &tagged(INT8, name.as_bytes()), data].concat())
    }

    fn sample() -> Vec<u8> {
        let numbers = array(6, [2, 2], "M", &tagged(INT16, &[1, 0, 255, 255, 0, 1, 0, 0]));
        let mut packed = Vec::new();
        ZlibEncoder::new(&numbers[..], Default::default()).read_to_end(&mut packed).unwrap();
        let inside_its_tag = array(CHAR_CLASS, [1, 2], "", b"\x04\x00\x04\x00A\x00B\x00");
        let utf8 = array(CHAR_CLASS, [1, 5], "", &tagged(UTF8, b"Q0045"));
        let labels = array(CELL_CLASS, [1, 2], "L", &[inside_its_tag, utf8].concat());
        [&[b' '; 124][..], b"\x00\x01IM", &tagged(COMPRESSED, &packed), &labels].concat()
    }

    #[test]
    fn variables_are_found_by_name_and_checked_for_type() {
        assert_eq!(matrix(&sample(), "M"), Ok(Matrix { rows: 2, values: vec![1, -1, 256, 0] }));
        assert_eq!(strings(&sample(), "L").unwrap(), ["AB", "Q0045"]);
        assert!(matrix(&sample(), "L").is_err() && strings(&sample(), "M").is_err());
        assert_eq!(matrix(&sample(), "absent"), Err("the MAT file lacks a variable"));
    }

    #[test]
    fn a_file_cut_anywhere_is_an_error() {
        let file = sample();
        assert!((0..file.len()).all(|end| strings(&file[..end], "L").is_err()));
    }

    proptest! {
        #![proptest_config(coplex_testkit::config())]
        #[test]
        fn damage_to_one_variable_leaves_earlier_ones_and_never_panics(back in 0..180usize, byte: u8) {
            let mut file = sample();
            *file.iter_mut().nth_back(back).unwrap() = byte;
            prop_assert!(strings(&file, "L").map_or(true, |labels| labels.len() <= 2));
            prop_assert_eq!(matrix(&file, "M"), matrix(&sample(), "M"));
        }
    }
}
