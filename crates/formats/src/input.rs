//! From a path to decoded text.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::FormatError;
use crate::unpack::{Bytes, unpack};

/// Opens a file as text; `-` is standard input.
///
/// Gzip, and zip holding one file, are recognised by content and unpacked within the
/// [limits](crate::limits). A byte-order mark is removed, and UTF-16 that starts with one
/// becomes UTF-8.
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
    /// If the first bytes cannot be read, or are a zip archive that does not hold one file.
    pub fn new(bytes: impl Read + Send + 'static) -> io::Result<Self> {
        let bytes = unpack(bytes)?;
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

/// Whether a file is called `*.extension`, perhaps with `.gz` or `.zip` after that.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    let name = path.to_string_lossy().to_ascii_lowercase();
    let inner = name.trim_end_matches(".gz").trim_end_matches(".zip");
    inner.rsplit_once('.').is_some_and(|(_, found)| found == extension)
}
