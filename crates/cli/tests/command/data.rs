use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::{fs, thread};

use assert_cmd::prelude::*;
use coplex::datasets::Dataset;
use coplex::prelude::*;
use coplex_testkit::fixture;

use crate::support::{Folder, assert_holds};

#[test]
fn lists_every_dataset_and_hints_at_a_mistyped_one() {
    let folder = Folder::new();
    assert_eq!(folder.run("data list").out.lines().count(), 1 + Dataset::all().len());
    folder.refuses("data get colins", "did you mean collins?");
}

#[test]
fn a_failed_download_says_what_to_get_and_writes_nothing() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let mirror = format!("http://{}", server.local_addr().unwrap());
    thread::spawn(move || {
        let (mut client, _) = server.accept().unwrap();
        BufReader::new(&client).lines().find(|line| line.as_ref().unwrap().is_empty());
        client.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n").unwrap();
    });
    let folder = Folder::new();
    let mut command = folder.command("data get collins -o collins.tsv");
    let run = command.env("COPLEX_MIRROR", mirror).env("NO_PROXY", "*").assert().code(1);
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    assert_holds(&message, "404");
    assert_holds(&message, "save it as");
    assert!(!fs::exists(folder.path("collins.tsv")).unwrap());
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn gets_a_network_from_the_cache() {
    let folder = Folder::new();
    let mut command = folder.command("data get yeast-d1 -o d1.tsv");
    command.env("COPLEX_DATA", fixture("data/upstream")).assert().success();
    let clean = read_network(fixture("data/yeast/networks/yeast-d1.tsv")).unwrap();
    assert_eq!(read_network(folder.path("d1.tsv")).unwrap(), clean);
}
