//! Each paper's example, run as a user runs it, at its smallest setting.

use std::process::Command;

/// An example, its arguments, a row that must be among its output, and a figure that it must draw.
#[rustfmt::skip]
const EXAMPLES: [(&str, &str, &str, Option<&str>); 6] = [
    ("tomoc", "--networks yeast-d1,collins-weighted", "tomoc, blind", Some("tomoc-complex-d1-added-random")),
    ("moea_go", "--networks yeast-d1 --tables clean,2-3,10-12", "mcode", Some("moea-go-yeast-d1-added-random")),
    ("ima", "--networks krogan-core --tables 4,6", "ima:cycles=3", None),
    ("mp_ahsa", "--networks string-mpahsa", "mp-ahsa", None),
    ("sso", "--networks sso-fly,yeast-d1", "iteration 0", Some("sso-fly-tours")),
    ("compare", "--networks collins-weighted", "consensus", Some("compare-topology")),
];

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn every_example_prints_its_tables_and_draws_its_figures() {
    let figures = tempfile::tempdir().unwrap();
    for (example, arguments, row, figure) in EXAMPLES {
        let output = Command::new(env!("CARGO"))
            .args([
                "run",
                "--release",
                "--quiet",
                "--example",
                example,
                "--",
                "--runs",
                "1",
                "--out",
            ])
            .arg(figures.path())
            .args(arguments.split(' '))
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
            .env("COPLEX_DATA", coplex_testkit::fixture("data/upstream"))
            .output()
            .unwrap();
        assert!(output.status.success(), "{example}: {}", String::from_utf8_lossy(&output.stderr));

        let text = String::from_utf8(output.stdout).unwrap();
        let cells = |line: &str| Vec::from_iter(line.split('|').map(|cell| cell.trim().to_owned()));
        let is_scored = |cells: Vec<String>| {
            cells.iter().any(|cell| cell == row)
                && cells.iter().any(|cell| cell.parse().is_ok_and(|value: f64| value > 0.0))
        };
        assert!(text.lines().map(cells).any(is_scored), "{example} has no row {row}:\n{text}");
        assert!(!text.contains("NaN"), "{example}:\n{text}");
        if let Some(name) = figure {
            assert!(figures.path().join(format!("{name}.svg")).is_file(), "{example}: no {name}");
        }
    }
}
