use std::fs;
use std::path::PathBuf;
use std::process::Command;

use assert_cmd::prelude::*;
use coplex::formats::{write_edge_list, write_file};
use coplex::prelude::*;
use tempfile::TempDir;

/// A folder to run the command in. It starts with a simulated `network.tsv` and its `known.txt`.
pub(crate) struct Folder(TempDir);

/// What a run printed.
pub(crate) struct Printed {
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Folder {
    pub(crate) fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let planted = Planted::new(20, &mut Rng::new(3));
        write_file(folder.path("network.tsv"), |out| write_edge_list(out, &planted.network))
            .unwrap();
        write_file(folder.path("known.txt"), |out| write_complexes(out, &planted.complexes))
            .unwrap();
        folder
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(file), text).unwrap();
    }

    pub(crate) fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub(crate) fn files(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    /// The command with these arguments, an empty cache and no way to the real downloads.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_coplex"));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.env("COPLEX_DATA", self.path("cache")).env("COPLEX_MIRROR", "no-mirror");
        command
    }

    #[track_caller]
    pub(crate) fn run(&self, arguments: &str) -> Printed {
        let output = self.command(arguments).assert().success().get_output().clone();
        let [out, err] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Printed { out, err }
    }

    /// Checks that a run fails with one line that holds `cause`, and leaves no file.
    #[track_caller]
    pub(crate) fn refuses(&self, arguments: &str, cause: &str) {
        let before = self.files();
        let run = self.command(arguments).arg("--quiet").assert().failure().stdout("");
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.starts_with("error: ") && message.contains(cause), "{message}");
        assert_eq!(message.lines().count(), 1, "{message}");
        assert_eq!(self.files(), before);
    }
}

#[track_caller]
pub(crate) fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// The cells under a heading of a tab-separated table that has no quoted cell.
#[track_caller]
pub(crate) fn column<'a>(table: &'a str, heading: &str) -> Vec<&'a str> {
    let mut rows = table.lines().map(|row| row.split('\t'));
    let position = rows.next().unwrap().position(|cell| cell == heading).expect(heading);
    rows.map(|mut cells| cells.nth(position).unwrap()).collect()
}
