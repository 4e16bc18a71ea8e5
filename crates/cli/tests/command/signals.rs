use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use assert_cmd::prelude::*;

use crate::support::{Folder, assert_holds};

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::new();
    for arguments in [
        "detect network.tsv -m mcl",
        "detect network.tsv -m tomoc --set generations=1 --front - -o found.txt",
        "methods",
        "completions zsh",
    ] {
        let (_, closed) = io::pipe().unwrap();
        folder.command(arguments).arg("-q").stdout(closed).assert().success().stderr("");
    }
}

#[test]
fn an_interrupted_search_writes_its_best_so_far() {
    let folder = Folder::new();
    // A signal that comes before the search has begun ends the command, so wait longer each time.
    for wait in [200, 1_000, 5_000, 25_000].map(Duration::from_millis) {
        let mut command = folder.command("detect network.tsv -m tomoc --set generations=100000");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut summary = BufReader::new(child.stderr.take().unwrap());
        summary.read_line(&mut String::new()).unwrap();
        thread::sleep(wait);
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).assert().success();
        let output = child.wait_with_output().unwrap();
        if !output.stdout.is_empty() {
            assert_eq!(output.status.code(), Some(130));
            return assert_holds(&io::read_to_string(summary).unwrap(), "partial");
        }
    }
    panic!("no interrupted search wrote a result");
}
