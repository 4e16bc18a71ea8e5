use std::fs;
use std::path::PathBuf;

use coplex_analysis::{Files, Loader};
use tempfile::TempDir;

use crate::aliases::gene;

struct Study {
    folder: TempDir,
    files: Files,
}

impl Study {
    fn of(network: &str) -> Self {
        let mut study = Self { folder: TempDir::new().unwrap(), files: Files::default() };
        study.files.networks = vec![study.file("network.txt", network)];
        study
    }

    fn file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    fn loader(&self) -> Loader {
        Loader::new(&self.files).unwrap()
    }
}

fn warnings(loader: &Loader) -> String {
    loader.log().notes().iter().filter(|note| note.is_warning).map(|note| &*note.text).collect()
}

#[test]
fn a_few_damaged_annotation_rows_are_skipped_and_many_are_refused() {
    let mut study = Study::of("A B\n");
    let sound = String::from_iter((0..20).map(|n| gene(&format!("S{n}"), &format!("G{n}"), "")));
    let gaf = |damaged| format!("!gaf-version: 2.1\n{sound}{}", gene("", "X", "").repeat(damaged));
    study.files.gaf = Some(study.file("go.gaf", &gaf(2)));
    assert!(warnings(&study.loader()).contains("skipped: 2; line 22"));

    for (damaged, strict) in [(1, true), (11, false)] {
        study.file("go.gaf", &gaf(damaged));
        study.files.strict_annotations = strict;
        let message = Loader::new(&study.files).unwrap_err().to_string();
        assert!(message.contains("go.gaf, line 22: "), "{message}");
    }
}

#[test]
fn evidence_meets_the_network_through_synonyms_but_own_rows_come_first() {
    let mut study = Study::of("YAA001W YAA002W\n");
    let genes = [gene("S1", "ABC1", "YAA001W"), gene("S2", "ABC2", "YAA002W")].concat();
    study.files.gaf = Some(study.file("go.gaf", &genes));
    let rows = "ABC1\t1\t2\t3\nABC2\t9\t9\t7\nYAA002W\t4\t5\t6\nOTHER\t1\t1\t2\n";
    study.files.expression = Some(study.file("expression.txt", rows));
    let mut loader = study.loader();
    let expression = loader.input().unwrap().expression.unwrap();
    assert_eq!([0, 1].map(|p| expression.profile(p).unwrap()), [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]);

    let mut listed = Vec::new();
    loader.log().write_unmapped(&mut listed).unwrap();
    assert!(listed.ends_with(b"expression.txt\tOTHER\tunmapped\n"));
}

#[test]
fn a_reference_is_read_in_the_networks_species_and_kind_of_name() {
    let study = Study::of("protein1 protein2 combined_score\n10090.Q00001 10090.Q00002 900\n");
    let corum = study.file(
        "corum.txt",
        "ComplexName\tOrganism\tsubunits(UniProt IDs)\tsubunits(Gene name)\n\
         one\tHuman\tP00001;P00002\tA;B\ntwo\tHuman\tP00003;P00004\tC;D\n\
         three\tMouse\tQ00001;Q00002\tA;B\n",
    );
    let mut loader = study.loader();
    let network = loader.network().unwrap();
    let known = loader.reference(corum, Some(network.names())).unwrap();
    assert_eq!((known.len(), known.label(0)), (1, Some("three")));
    assert_eq!(known.cut_to(network.names()).to_vecs(), [[0, 1]]);
}

#[test]
fn files_that_share_no_name_are_refused_with_samples_of_both() {
    let mut study = Study::of("YAA001W YAA002W\n");
    let known = study.file("known.txt", "ABC1 ABC2 ABC3\n");
    let mut loader = study.loader();
    let network = loader.network().unwrap();
    let of_reference = loader.reference(known, Some(network.names())).unwrap_err();
    study.files.gaf = Some(study.file("go.gaf", &gene("S1", "ABC1", "")));
    let of_annotations = study.loader().input().unwrap_err();
    for (error, file) in [(of_reference, "known.txt: "), (of_annotations, "go.gaf: ")] {
        let message = error.to_string();
        assert!(
            [file, "ABC1", "YAA001W", "--names"].iter().all(|part| message.contains(part)),
            "{message}"
        );
    }
}

#[test]
fn a_list_of_proteins_may_use_other_names() {
    let mut study = Study::of("P1 P2\nP2 P3\n");
    study.files.names = vec![study.file("names.txt", "P1\tONE\nP2\tTWO\n")];
    study.files.proteins = Some(study.file("list.txt", "P1\ntwo\n"));
    assert!(study.loader().network().unwrap().names().iter().eq(["ONE", "TWO"]));
    study.file("list.txt", "P1\nP3\n");
    assert!(study.loader().network().unwrap_err().to_string().contains("no interaction"));
}

#[test]
fn a_close_choice_of_species_is_a_warning() {
    let links = "protein1 protein2 combined_score\n1.A 1.B 900\n1.B 1.C 900\n2.A 2.B 900\n";
    let study = Study::of(links);
    let mut loader = study.loader();
    assert_eq!(loader.network().unwrap().edge_count(), 2);
    assert!(warnings(&loader).contains("1 is kept unless --taxon"));
}
