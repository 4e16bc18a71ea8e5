//! Tab-separated tables.

use std::io::{self, Write};

/// Writes rows, quoting the cells that need it.
pub(crate) struct Tsv<W: Write>(csv::Writer<W>);

impl<W: Write> Tsv<W> {
    pub(crate) fn new(out: W) -> Self {
        Self(csv::WriterBuilder::new().delimiter(b'\t').from_writer(out))
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item: AsRef<[u8]>>) -> io::Result<()> {
        // The conversion that csv offers hides the kind, by which callers know a closed pipe.
        self.0.write_record(cells).map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => error.into(),
        })
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}
