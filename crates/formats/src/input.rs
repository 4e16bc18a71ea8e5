//! From a path to decoded text.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use crate::FormatError;

type Bytes = Box<dyn Read + Send>;

/// Opens a file as text; `-` is standard input.
///
/// Gzip is recognised by content and unpacked. A byte-order mark is removed, and UTF-16 that
/// starts with one becomes UTF-8.
///
/// # Errors
/// If the file cannot be opened.
pub fn open(path: impl AsRef<Path>) -> Result<Input, FormatError> {
    let path = path.as_ref();
    let input =
        if path == "-" { Input::new(io::stdin()) } else { File::open(path).and_then(Input::new) };
    input.map_err(|cause| FormatError::from(cause).in_file(path))
}

/// Opens a file, parses it, and names it in any error.
pub(crate) fn read<T>(
    path: &Path,
    parse: impl FnOnce(Input) -> Result<T, FormatError>,
) -> Result<T, FormatError> {
    parse(open(path)?).map_err(|error| error.in_file(path))
}

/// Unpacked and decoded text, as [`open`] gives it.
pub struct Input(BufReader<Bytes>);

impl Input {
    /// Unpacks and decodes any stream of bytes as [`open`] does a file.
    ///
    /// # Errors
    /// If the first bytes cannot be read.
    pub fn new(mut bytes: impl Read + Send + 'static) -> io::Result<Self> {
        let mut magic = Vec::new();
        bytes.by_ref().take(4).read_to_end(&mut magic)?;
        let gzip = magic.starts_with(&[0x1f, 0x8b]);
        let bytes = Cursor::new(magic).chain(bytes);
        let bytes: Bytes =
            if gzip { Box::new(MultiGzDecoder::new(bytes)) } else { Box::new(bytes) };
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Self(BufReader::with_capacity(1 << 16, Box::new(text))))
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl BufRead for Input {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.0.fill_buf()
    }

    #[inline]
    fn consume(&mut self, amount: usize) {
        self.0.consume(amount);
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").finish_non_exhaustive()
    }
}
