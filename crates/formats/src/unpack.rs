//! Gzip and zip, within the limits.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use flate2::CrcReader;
use flate2::read::{DeflateDecoder, MultiGzDecoder};
use zip::{CompressionMethod, ZipArchive};

use crate::limits::{EXPANSION, FREE_BYTES, TEXT_BYTES, WHOLE_FILE_BYTES};

pub(crate) type Bytes = Box<dyn Read + Send>;

pub(crate) fn unpack(mut bytes: impl Read + Send + 'static) -> io::Result<Bytes> {
    let mut magic = Vec::new();
    bytes.by_ref().take(4).read_to_end(&mut magic)?;
    let packed = Arc::new(AtomicU64::new(0));
    let bytes = Cursor::new(magic.clone()).chain(bytes);
    let text: Bytes = match magic[..] {
        [0x1f, 0x8b, ..] => Box::new(Gzip(MultiGzDecoder::new(Counted(bytes, packed.clone())))),
        [b'P', b'K', 3, 4] => unzip(read_whole(bytes)?, packed.clone())?,
        _ => Box::new(Counted(bytes, packed.clone())),
    };
    Ok(Box::new(Bounded { text, packed, unpacked: 0 }))
}

pub(crate) fn read_whole(bytes: impl Read) -> io::Result<Vec<u8>> {
    let mut whole = Vec::new();
    if bytes.take(WHOLE_FILE_BYTES + 1).read_to_end(&mut whole)? as u64 > WHOLE_FILE_BYTES {
        return Err(invalid(format!("the file is larger than {} MiB", WHOLE_FILE_BYTES >> 20)));
    }
    Ok(whole)
}

fn invalid(cause: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.into())
}

fn unzip(whole: Vec<u8>, packed: Arc<AtomicU64>) -> io::Result<Bytes> {
    let mut archive = ZipArchive::new(Cursor::new(whole))?;
    let mut members = Vec::new();
    for index in 0..archive.len() {
        let member = archive.by_index_raw(index)?;
        if matches!(member.name_raw(), b"[Content_Types].xml" | b"mimetype") {
            return Err(invalid("the file is a workbook or document: save it as CSV or text"));
        }
        if !member.is_dir() && !member.name_raw().starts_with(b"__MACOSX/") {
            let method = Some(member.compression()).filter(|_| !member.encrypted());
            members.push((member.data_start(), member.compressed_size(), method, member.crc32()));
        }
    }
    let [(Some(start), length, method, crc)] = members[..] else {
        let count = members.len();
        return Err(invalid(format!(
            "the zip archive holds {count} files: unpack the one to read"
        )));
    };
    // The library's own reader borrows the archive, so it could not be returned.
    let mut whole = archive.into_inner();
    whole.set_position(start);
    let data = Counted(whole.take(length), packed);
    let text: Bytes = match method {
        Some(CompressionMethod::STORE) => Box::new(data),
        Some(CompressionMethod::DEFLATE) => Box::new(DeflateDecoder::new(data)),
        _ => return Err(invalid("the zip archive is encrypted or not deflated: unpack it first")),
    };
    Ok(Box::new(Checked(CrcReader::new(text), crc)))
}

struct Counted<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&read| _ = self.1.fetch_add(read as u64, Relaxed))
    }
}

/// Says that an error comes from the compressed data.
struct Gzip<R>(R);

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|cause| {
            io::Error::new(cause.kind(), format!("the gzip data is cut short or damaged ({cause})"))
        })
    }
}

/// Compares the checksum at the end.
struct Checked(CrcReader<Bytes>, u32);

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(buffer)?;
        if read == 0 && !buffer.is_empty() && self.0.crc().sum() != self.1 {
            return Err(invalid("the zip archive is damaged"));
        }
        Ok(read)
    }
}

struct Bounded {
    text: Bytes,
    packed: Arc<AtomicU64>,
    unpacked: u64,
}

impl Read for Bounded {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.text.read(buffer)?;
        self.unpacked += read as u64;
        if self.unpacked > TEXT_BYTES {
            Err(invalid(format!("the file holds more than {} GiB of text", TEXT_BYTES >> 30)))
        } else if self.unpacked > FREE_BYTES + EXPANSION * self.packed.load(Relaxed) {
            Err(invalid(format!("the file unpacks to more than {EXPANSION} times its size")))
        } else {
            Ok(read)
        }
    }
}
