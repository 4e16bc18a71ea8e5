use std::fs;
use std::io::{self, BufReader, Cursor, Read, Write};

use coplex_formats::{
    Input, NetworkOptions, limits, parse_network, read_network, read_networks, write_file,
};
use coplex_ppi_graph::Network;
use flate2::read::GzEncoder;

fn gzip(text: impl Read) -> Vec<u8> {
    let mut packed = Vec::new();
    GzEncoder::new(text, Default::default()).read_to_end(&mut packed).unwrap();
    packed
}

fn zip(members: &[&str], text: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for member in members {
        archive.start_file(*member, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn read(bytes: Vec<u8>) -> Result<Network, String> {
    let text = Input::new(Cursor::new(bytes)).map_err(|error| error.to_string())?;
    Ok(parse_network(text, &NetworkOptions::default()).map_err(|error| error.to_string())?.0)
}

#[test]
fn packing_and_encoding_are_recognised_by_content() {
    let text = "é\tB\r\n";
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let two_members = [gzip(&text.as_bytes()[..1]), gzip(&text.as_bytes()[1..])].concat();
    let zipped = zip(&["a.txt", "__MACOSX/._a.txt"], text.as_bytes());
    for bytes in [marked.into_bytes(), gzip(&utf16[..]), utf16, two_members, zipped] {
        assert_eq!(read(bytes), Ok(Network::from_edges([("é", "B")])));
    }
}

#[test]
fn damaged_and_unsuitable_files_are_refused() {
    let mut altered = zip(&["a"], b"A QQ\n");
    let at = altered.windows(2).position(|pair| pair == b"QQ").unwrap();
    altered[at] = b'R';
    for (bytes, message) in [
        (gzip(&b"A B\n"[..])[..20].to_vec(), "cut short"),
        (altered, "damaged"),
        (zip(&["a", "b"], b"A B\n"), "holds 2 files"),
        (zip(&["[Content_Types].xml"], b""), "save it as CSV"),
        (b"A\xe9 B\n".to_vec(), "not UTF-8"),
    ] {
        let error = read(bytes).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let endless = parse_network(BufReader::new(io::repeat(b'A')), &NetworkOptions::default());
    assert_eq!(endless.unwrap_err().to_string(), "line 1: the line is longer than 16 MiB");
    let bomb = gzip(io::repeat(b'\n').take(1 << 20)).repeat(1000);
    let copied = io::copy(&mut Input::new(Cursor::new(bomb)).unwrap(), &mut io::sink());
    assert_eq!(copied.unwrap_err().to_string(), "the file unpacks to more than 200 times its size");
    let long = format!("A {}", "B".repeat(limits::NAME_BYTES + 1));
    assert!(read(long.into()).unwrap_err().contains("longer than"));
}

#[test]
fn lines_are_counted_across_blocks() {
    // Five bytes a line put a block's end between CR and LF sooner or later.
    let text = "A B\r\n".repeat(100_000) + "C";
    assert!(read(text.into()).unwrap_err().starts_with("line 100001: "));
}

#[test]
fn files_are_merged_and_named_in_errors() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    };
    let (yeast, human) =
        (file("y", "4932.A 4932.B 400\n4932.A 4932.C 500\n"), file("h", "9606.A 9606.B 400\n"));
    let options = NetworkOptions::default();
    let (network, report) =
        read_networks(&[&yeast, &file("own.sif", "B link A\n")], &options).unwrap();
    assert_eq!((network.weights(), report.rows, report.kept), (&[1.0, 0.5][..], 3, 2));
    let error = read_networks(&[&yeast, &human], &options).unwrap_err().to_string();
    assert!(error.starts_with(&format!("{}: the file is of taxon 9606", human.display())));

    let bad = file("bad", "A B 1\nA C x\n");
    let message = format!("{}, line 2: the weight \"x\" is not a number", bad.display());
    assert_eq!(read_network(&bad).unwrap_err().to_string(), message);
    assert!(read_network("absent.tsv").unwrap_err().to_string().starts_with("absent.tsv: "));
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    write_file(&path, |out| out.write_all(b"old")).unwrap();
    let failed =
        write_file(&path, |out| out.write_all(&[0; 1 << 17]).and(Err(io::Error::other("stop"))));
    assert!(failed.is_err());
    assert_eq!(
        (fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()),
        (b"old".into(), 1)
    );
}

#[cfg(unix)]
#[test]
fn permissions_links_and_pipes_survive_a_write() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [path, link, usual, pipe] =
        ["out", "link", "usual", "pipe"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&usual, "").unwrap();
    write_file(&path, |_| Ok(())).unwrap();
    assert_eq!(mode(&path), mode(&usual));

    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&path, &link).unwrap();
    write_file(&link, |out| out.write_all(b"new")).unwrap();
    assert_eq!(
        (fs::read(&path).unwrap(), mode(&path), link.is_symlink()),
        (b"new".into(), 0o640, true)
    );

    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        scope.spawn(|| write_file(&pipe, |out| out.write_all(b"piped")).unwrap());
        assert_eq!(fs::read(&pipe).unwrap(), b"piped");
    });
}
