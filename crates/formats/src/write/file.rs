//! Files that appear whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::FormatError;

/// Writes a file whole or not at all; `-` is standard output.
///
/// `fill` writes to a temporary file in the same folder, which then takes the file's place. An
/// existing file keeps its permissions, and a symbolic link keeps pointing at it. Devices and
/// pipes, such as `/dev/null`, are written directly.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("result.txt");
/// coplex_formats::write_file(&path, |out| writeln!(out, "A\tB"))?;
/// assert_eq!(std::fs::read_to_string(path)?, "A\tB\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `fill` fails or the file cannot be written. A regular file is then as it was.
pub fn write_file(
    path: impl AsRef<Path>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FormatError> {
    let path = path.as_ref();
    let written = if path == "-" {
        buffered(io::stdout().lock(), fill)
    } else if is_stream(path) {
        OpenOptions::new().append(true).open(path).and_then(|stream| buffered(stream, fill))
    } else {
        replace(path, fill)
    };
    written.map_err(|cause| FormatError::from(cause).in_file(path))
}

/// `/dev/stdout` is one even when the shell has pointed it at a regular file.
fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name))
        || path.metadata().is_ok_and(|found| !found.is_file())
}

fn buffered(
    out: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    fill(&mut out)?;
    out.flush()
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Opening the old file refuses one that is read-only, which renaming over it would not.
    let (target, permissions) = match OpenOptions::new().write(true).open(path) {
        Ok(old) => (fs::canonicalize(path)?, Some(old.metadata()?.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => (std::path::absolute(path)?, None),
        Err(error) => return Err(error),
    };
    let folder = target.parent().unwrap_or(&target);
    // Created as any new file is, so that the umask applies.
    let draft = tempfile::Builder::new()
        .prefix(".coplex-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    buffered(draft.as_file(), fill)?;
    draft.as_file().sync_data()?;
    draft.persist(&target)?;
    Ok(())
}
