//! Memory grows with the edges, not with the square of the proteins.

use std::fmt::Write;
use std::process::Command;

use coplex::rng::Rng;

const PROTEINS: usize = 20_000;

#[test]
fn a_large_sparse_network_needs_no_table_of_all_pairs() {
    let (mut edges, mut terms, mut rng) = (String::new(), String::new(), Rng::default());
    for protein in 0..PROTEINS {
        // Groups of twenty, with nine edges a protein inside and one to anywhere.
        let group = protein / 20;
        let inside = (1..10).map(|step| 20 * group + (protein + step) % 20);
        for other in inside.chain([rng.below(PROTEINS)]) {
            writeln!(edges, "P{protein}\tP{other}").unwrap();
        }
        writeln!(terms, "P{protein}\tGO:1{group:06}").unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("edges.tsv"), edges).unwrap();
    std::fs::write(folder.path().join("terms.tsv"), terms).unwrap();

    for job in [
        "detect edges.tsv",
        "detect edges.tsv --method mcl",
        "detect edges.tsv --method clusterone",
        "weight edges.tsv --gaf terms.tsv --by go --measure jaccard",
    ] {
        // A table of all pairs would take 1.6 GB even in single precision.
        let output = Command::new("sh")
            .args(["-c", &format!("ulimit -v 800000 && exec \"$0\" {job} --threads 2")])
            .arg(env!("CARGO_BIN_EXE_coplex"))
            .current_dir(&folder)
            .output()
            .unwrap();
        assert!(output.status.success(), "{job}: {}", String::from_utf8_lossy(&output.stderr));
        assert!(output.stdout.iter().filter(|&&byte| byte == b'\n').count() >= 500, "{job}");
    }
}
