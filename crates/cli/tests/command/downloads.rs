//! Real files, as their databases publish them.

use std::fs;

use coplex::datasets::Dataset;
use coplex_testkit::fixture;

use crate::support::{Folder, assert_holds, column};

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn string_meets_sgd_and_cyc2008_under_any_of_its_names() {
    let folder = Folder::new();
    let originals = Dataset::all().iter().flat_map(Dataset::originals).map(|file| file.path());
    let links = originals.filter(|path| path.to_string_lossy().contains("4932.protein"));
    for path in links {
        let kind = path.file_name().unwrap().to_str().unwrap().split('.').nth(2).unwrap();
        fs::copy(fixture("data/upstream").join(&path), folder.path(kind)).unwrap();
    }
    let files = [
        ("obo", "go/go-basic.obo.gz"),
        ("gaf", "go/sgd.gaf.gz"),
        ("cyc", "formats/CYC2008_complex.tab"),
    ];
    for (name, path) in files {
        fs::copy(fixture(&format!("data/{path}")), folder.path(name)).unwrap();
    }
    for names in ["", "--names info", "--names aliases"] {
        let options = "--min-score 900 -m clusterone --obo obo --gaf gaf -r cyc -f tsv";
        let run = folder.run(&format!("detect physical {options} {names}"));
        assert!(!run.err.contains("warning"), "{}", run.err);
        let row =
            column(&run.out, "closest").iter().position(|name| name.contains("Arp2/3")).unwrap();
        assert_holds(column(&run.out, "symbols")[row], "ARC15");
        assert_holds(column(&run.out, "go_name")[row], "Arp2/3");
    }
}
