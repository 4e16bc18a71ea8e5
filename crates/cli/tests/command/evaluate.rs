use coplex::prelude::*;
use serde_json::Value;

use crate::support::{Folder, assert_holds};

/// The cells after `label` in a printed table.
fn row<'a>(table: &'a str, label: &str) -> Vec<&'a str> {
    let mut rows = table.lines().map(str::split_whitespace);
    rows.find_map(|mut cells| (cells.next() == Some(label)).then(|| cells.collect())).unwrap()
}

#[test]
fn scores_each_file_under_a_named_protocol() {
    let folder = Folder::new();
    folder.write("reference.txt", "A B C D\nE F G\n");
    folder.write("half.txt", "A B C D\nX Y Z\n");
    let table = folder.run("evaluate reference.txt half.txt --reference reference.txt").out;
    assert_eq!(row(&table, "protocol"), ["plain", "plain"]);
    assert_eq!(row(&table, "matched_f"), ["1.0000", "0.5000"]);

    let json =
        folder.run("evaluate known.txt -r known.txt --network network.tsv --format json").out;
    let scores = &serde_json::from_str::<Value>(&json).unwrap()[0];
    assert_eq!(scores["protocol"], "network");
    assert_eq!(scores["matched_f"], 1.0);
}

#[test]
fn refuses_what_cannot_be_scored() {
    let folder = Folder::new();
    folder.write("other.txt", "A B C\n");
    folder.refuses("evaluate other.txt -r known.txt", "share no protein name");
    folder.refuses("evaluate known.txt -r absent.txt", "absent.txt: ");
    folder.refuses("evaluate known.txt -r known.txt --protocol network", "needs the network");
    folder.refuses("evaluate known.txt -r known.txt --protocol best", "covered");
}

#[test]
fn the_demo_beats_chance_and_its_commands_repeat_its_score() {
    let folder = Folder::new();
    let demo = folder.run("demo --save .").out;
    assert_holds(&demo, "simulated");
    let matched_f = |method| row(&demo, method)[1].parse::<f64>().unwrap();
    let shown = matched_f(Method::recommended().name());
    assert!(shown > matched_f("random"));

    let commands = demo.lines().filter_map(|line| line.strip_prefix("  coplex "));
    let printed = Vec::from_iter(commands.map(|command| folder.run(command).out));
    let repeated: f64 = row(&printed[1], "matched_f")[0].parse().unwrap();
    assert!((repeated - shown).abs() < 0.001);
}
