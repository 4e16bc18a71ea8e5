//! Numbered lines of text, read a block at a time.

use std::io::Read;

use memchr::{memchr, memchr2, memrchr2};

use crate::FormatError;
use crate::limits::LINE_BYTES;

const BLOCK_BYTES: usize = 1 << 16;

/// Lines that end in LF, CRLF or CR. Bytes that are not UTF-8 become U+FFFD, so that they matter
/// only in a field that is used.
pub(crate) struct Lines<'r> {
    reader: &'r mut dyn Read,
    /// Whole lines, of which those from `next` on are still to come.
    text: String,
    next: usize,
    /// The start of the line after them.
    partial: Vec<u8>,
    number: u64,
}

impl<'r> Lines<'r> {
    pub(crate) fn new(reader: &'r mut dyn Read) -> Self {
        Self { reader, text: String::new(), next: 0, partial: Vec::new(), number: 0 }
    }

    /// The next line and its number.
    #[inline]
    pub(crate) fn next(&mut self) -> Result<Option<(u64, &str)>, FormatError> {
        if self.next == self.text.len() && !self.extend()? {
            return Ok(None);
        }
        let rest = &self.text[self.next..];
        let end = memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        self.next += rest.len().min(end + 1 + usize::from(rest[end..].starts_with("\r\n")));
        self.number += 1;
        Ok(Some((self.number, &rest[..end])))
    }

    /// Adds at least one line to those to come, unless the input has ended.
    fn extend(&mut self) -> Result<bool, FormatError> {
        self.text.drain(..std::mem::take(&mut self.next));
        let whole = loop {
            let start = self.partial.len();
            let read =
                (&mut self.reader).take(BLOCK_BYTES as u64).read_to_end(&mut self.partial)?;
            if memchr(0, &self.partial[start..]).is_some() {
                return Err(FormatError::whole("the file is binary, not text"));
            }
            if read == 0 {
                break start;
            }
            // A CR at the very end may be half of a CRLF.
            let settled = self.partial.strip_suffix(b"\r").unwrap_or(&self.partial);
            if let Some(end) = memrchr2(b'\n', b'\r', &settled[start..]) {
                break start + end + 1;
            }
            if self.partial.len() > LINE_BYTES {
                let line = self.number + self.text.lines().count() as u64 + 1;
                let cause = format!("the line is longer than {} MiB", LINE_BYTES >> 20);
                return Err(FormatError::at(line, cause));
            }
        };
        self.text.push_str(&String::from_utf8_lossy(&self.partial[..whole]));
        self.partial.drain(..whole);
        Ok(whole > 0)
    }
}
