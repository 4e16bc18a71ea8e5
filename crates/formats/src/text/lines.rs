//! Numbered lines of text, read a block at a time.

use std::io::Read;
use std::ops::Range;

use memchr::{memchr, memchr2, memrchr2};

use crate::FormatError;
use crate::limits::{LINE_BYTES, LINES};

const BLOCK_BYTES: usize = 1 << 16;
const PEEK_BYTES: usize = 1 << 17;

/// Lines that end in LF, CRLF or CR. Bytes that are not UTF-8 become U+FFFD, so that they matter
/// only in a field that is used.
pub(crate) struct Lines<'r> {
    reader: &'r mut dyn Read,
    /// Whole lines, of which those from `next` on are still to come.
    text: String,
    next: usize,
    current: Range<usize>,
    /// The start of the line after them.
    partial: Vec<u8>,
    number: u64,
}

impl<'r> Lines<'r> {
    pub(crate) fn new(reader: &'r mut dyn Read) -> Self {
        Self { reader, text: String::new(), next: 0, current: 0..0, partial: Vec::new(), number: 0 }
    }

    /// Whole lines from the start of the input, enough to recognise its layout.
    pub(crate) fn peek(&mut self) -> Result<&str, FormatError> {
        while self.text.len() < PEEK_BYTES && self.extend()? {}
        Ok(&self.text)
    }

    /// Moves to the next line, if there is one.
    #[inline]
    pub(crate) fn advance(&mut self) -> Result<bool, FormatError> {
        if self.next == self.text.len() && !self.extend()? {
            return Ok(false);
        }
        let rest = &self.text.as_bytes()[self.next..];
        let end = memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        self.current = self.next..self.next + end;
        self.next += rest.len().min(end + 1 + usize::from(rest[end..].starts_with(b"\r\n")));
        self.number += 1;
        Ok(true)
    }

    #[inline]
    pub(crate) fn current(&self) -> &str {
        &self.text[self.current.clone()]
    }

    /// The current line's number, from 1.
    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    /// Adds at least one line to those to come, unless the input has ended.
    fn extend(&mut self) -> Result<bool, FormatError> {
        if self.number > LINES {
            return Err(FormatError::whole(format!("the file has more than {LINES} lines")));
        }
        self.current = 0..0;
        self.text.drain(..std::mem::take(&mut self.next));
        let whole = loop {
            let start = self.partial.len();
            let read =
                (&mut self.reader).take(BLOCK_BYTES as u64).read_to_end(&mut self.partial)?;
            if memchr(0, &self.partial[start..]).is_some() {
                return Err(FormatError::whole(
                    "the file is binary, or UTF-16 without a byte-order mark",
                ));
            }
            if read == 0 {
                break start;
            }
            // A CR at the very end may be half of a CRLF.
            let settled = self.partial.strip_suffix(b"\r").unwrap_or(&self.partial);
            let fresh = start.saturating_sub(1);
            if let Some(end) = memrchr2(b'\n', b'\r', &settled[fresh..]) {
                break fresh + end + 1;
            }
            if self.partial.len() > LINE_BYTES {
                let line = self.number + self.text.lines().count() as u64 + 1;
                let cause = format!("the line is longer than {} MiB", LINE_BYTES >> 20);
                return Err(FormatError::at(line, cause));
            }
        };
        // The strict check is several times faster than the lossy one.
        match str::from_utf8(&self.partial[..whole]) {
            Ok(text) => self.text.push_str(text),
            Err(_) => self.text.push_str(&String::from_utf8_lossy(&self.partial[..whole])),
        }
        self.partial.drain(..whole);
        Ok(whole > 0)
    }
}
