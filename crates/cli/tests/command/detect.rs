use std::fs;

use coplex::prelude::*;
use coplex_testkit::fixture;

use crate::support::{Folder, assert_holds};

fn assert_reproducible(folder: &Folder, options: &str) {
    let text = folder.read("network.tsv");
    let mut rows = Vec::from_iter(text.lines());
    Rng::new(5).shuffle(&mut rows);
    folder.write("shuffled.tsv", rows.join("\n"));

    let expected = folder.run(&format!("detect network.tsv --threads 1 {options}")).out;
    assert!(expected.lines().count() > 5);
    for run in ["network.tsv --threads 2", "network.tsv --threads 7", "shuffled.tsv"] {
        assert_eq!(folder.run(&format!("detect {run} {options}")).out, expected, "{run}");
    }
}

#[test]
fn threads_and_row_order_change_no_byte() {
    let folder = Folder::new();
    for options in ["", "--method tomoc --set generations=5", "--method mcl"] {
        assert_reproducible(&folder, options);
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn threads_and_row_order_change_no_byte_on_yeast() {
    let folder = Folder::new();
    fs::copy(fixture("data/yeast/networks/yeast-d1.tsv"), folder.path("network.tsv")).unwrap();
    assert_reproducible(&folder, "--method tomoc");
}

#[test]
fn the_default_is_the_librarys_one_call() {
    let folder = Folder::new();
    let found = coplex::detect(&read_network(folder.path("network.tsv")).unwrap()).unwrap();
    let expected = String::from_iter(found.iter().map(|members| members.join("\t") + "\n"));
    assert_eq!(folder.run("detect network.tsv").out, expected);
}

#[test]
fn reads_standard_input_and_writes_a_file() {
    let folder = Folder::new();
    let mut command = assert_cmd::Command::from(folder.command("detect - -m mcl -q -o found.txt"));
    command.write_stdin(folder.read("network.tsv")).assert().success().stdout("").stderr("");
    assert_eq!(folder.read("found.txt"), folder.run("detect network.tsv -m mcl").out);
}

#[test]
fn min_size_and_seed_take_effect() {
    let folder = Folder::new();
    folder.write("small.tsv", "A B\nB C\nA C\nX Y\n");
    assert_eq!(folder.run("detect small.tsv -m mcl").out, "A\tB\tC\n");
    assert_eq!(folder.run("detect small.tsv -m mcl --min-size 2").out, "A\tB\tC\nX\tY\n");
    assert_holds(&folder.run("detect small.tsv -m mcl --min-size 4 -q").err, "no complex");
    let seeded = |seed| folder.run(&format!("detect network.tsv -m random --seed {seed}")).out;
    assert_ne!(seeded(1), seeded(2));
}

#[test]
fn the_summary_tells_what_was_dropped_and_chosen() {
    let folder = Folder::new();
    folder.write("loops.tsv", folder.read("network.tsv") + "SIM00001\tSIM00001\t1\n");
    let summary = folder.run("detect loops.tsv -m tomoc --set generations=2").err;
    for part in ["self", "generations=2", "conductance=", "found: "] {
        assert_holds(&summary, part);
    }
}

#[test]
fn the_front_holds_the_chosen_solution() {
    let folder = Folder::new();
    let found = folder.run("detect network.tsv -m tomoc --set generations=5 --front front.tsv").out;
    let front = folder.read("front.tsv");
    let rows = Vec::from_iter(front.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))));
    let mut chosen = Vec::from_iter(rows.iter().filter(|row| row[1] == "true").map(|row| row[5]));
    assert!(chosen.len() < rows.len());
    let found = found.replace('\t', ";");
    let mut found = Vec::from_iter(found.lines());
    chosen.sort_unstable();
    found.sort_unstable();
    assert_eq!(chosen, found);
}

#[test]
fn bad_input_gets_one_line() {
    let folder = Folder::new();
    folder.write("empty.tsv", "");
    folder.write("bad.tsv", "A\tB\t1\nB\tC\t1\nC\tD\theavy\n");
    for (arguments, cause) in [
        ("absent.tsv -o found.txt", "absent.tsv: "),
        ("empty.tsv -o found.txt", "empty.tsv: "),
        ("bad.tsv -o found.txt", "bad.tsv, line 3: "),
        ("network.tsv -m tomok", "did you mean `tomoc`?"),
        ("network.tsv -m mcl --set inflaton=2", "did you mean `inflation`?"),
        ("network.tsv -m mcl --set inflation=0", "inflation"),
        ("network.tsv --set inflation", "KEY=VALUE"),
        ("network.tsv --min-size 0", "min_size"),
        ("network.tsv -m mcl --front front.tsv", "no front"),
    ] {
        folder.refuses(&format!("detect {arguments}"), cause);
    }
}

#[test]
fn outputs_are_checked_before_the_input_is_read() {
    let folder = Folder::new();
    folder.refuses("detect absent.tsv -o nowhere/found.txt", "nowhere/found.txt: ");
    folder.refuses("detect absent.tsv -o .", "error: .: ");
    folder.refuses("detect absent.tsv -o a.txt --front a.txt", "two outputs");
    folder.refuses("detect network.tsv -o ./network.tsv", "also an input");
}

#[test]
fn methods_shows_every_method_and_parameter() {
    let folder = Folder::new();
    let listed = folder.run("methods").out;
    let names = listed.lines().filter_map(|line| line.split(' ').next());
    assert!(names.eq(Method::all().iter().map(Method::name)));
    assert_holds(&folder.run("methods mcl").out, "inflation=2");
    assert_holds(&folder.run("methods sso").out, "--gaf");
    folder.refuses("methods clusterone2", "did you mean `clusterone`?");
    assert_holds(&folder.run("completions bash").out, "--min-size");
}
