//! The cache's errors, and every dataset against a clean copy made independently.

use std::collections::BTreeSet;
use std::{fs, io};

use coplex_datasets::{Cache, Dataset, Kind};
use coplex_formats::{open, read_complexes, read_network};
use coplex_testkit::fixture;

#[test]
fn names_are_distinct_and_found_in_any_case() {
    for dataset in Dataset::all() {
        assert!(std::ptr::eq(Dataset::find(&dataset.name().to_uppercase()).unwrap(), dataset));
    }
    assert_eq!(Dataset::find("?\n").unwrap_err().to_string(), r#"there is no dataset "?\n""#);
}

#[test]
fn an_absent_or_damaged_file_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::at(folder.path());
    let collins = Dataset::find("collins").unwrap();
    let original = collins.originals()[0];
    let path = folder.path().join(original.path());
    let advice = format!("get {} and save it as {}", original.url(), path.display());
    let message = || cache.network("collins").unwrap_err().to_string();
    assert_eq!(message(), format!("dataset collins is not in the cache: {advice}"));

    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, "A\tB\n").unwrap();
    assert_eq!(message(), format!("dataset collins has a file with the wrong checksum: {advice}"));
    assert!(!cache.holds(collins));
}

#[test]
fn the_kind_is_checked_before_any_file_is_needed() {
    let error = Cache::at("absent").network("cyc2008").unwrap_err();
    assert_eq!(error.to_string(), "cyc2008 is a dataset of kind reference, not network");
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn the_pins_are_those_of_the_fixtures() {
    let table = fs::read_to_string(fixture("data/upstream.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let listed: BTreeSet<_> = rows.map(|row| row[1..4].join(" ")).collect();
    let originals = Dataset::all().iter().flat_map(Dataset::originals);
    let pinned = originals.map(|file| format!("{} {} {}", file.url(), file.bytes(), file.sha256()));
    assert_eq!(pinned.collect::<BTreeSet<_>>(), listed);
}

fn clean_copy(dataset: &Dataset) -> String {
    let name = dataset.name();
    let upstream = || format!("upstream/{}", dataset.originals()[0].path().display());
    match (name, name.strip_prefix("sso-"), dataset.kind()) {
        (_, Some(list), Kind::Proteins) => format!("sso/{list}.txt"),
        (_, Some(table), _) if table.contains('-') => format!("sso/{table}.tsv"),
        (_, Some(species), _) => format!("sso/{species}-network.tsv"),
        ("cyc2008-table", ..) => "formats/CYC2008_complex.tab".into(),
        ("go-slim-mapping", ..) => format!("yeast/evidence/{name}.tab.gz"),
        ("go-2019", ..) => "go/go-2019.obo.gz".into(),
        ("goslim-yeast", ..) => "go/goslim_yeast.obo".into(),
        ("sgd-2017", ..) => "go/sgd-2017.gaf.gz".into(),
        ("sgd-2021", ..) => "go/sgd.gaf.gz".into(),
        ("string-physical" | "string-info" | "string-aliases", ..) => upstream(),
        (.., Kind::Network) => format!("yeast/networks/{name}.tsv"),
        (.., Kind::Reference) => format!("yeast/references/{name}.txt"),
        _ => format!("yeast/evidence/{name}.txt.gz"),
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn every_dataset_equals_its_clean_copy() {
    let cache = Cache::at(fixture("data/upstream"));
    let folder = tempfile::tempdir().unwrap();
    let written = folder.path().join("written");
    for dataset in Dataset::all() {
        let (name, copy) = (dataset.name(), fixture(&format!("data/{}", clean_copy(dataset))));
        let text = || io::read_to_string(open(&copy).unwrap()).unwrap();
        assert!(cache.holds(dataset), "{name}");
        cache.write(name, fs::File::create(&written).unwrap()).unwrap();
        assert!(
            io::read_to_string(cache.open(name).unwrap()).unwrap().as_bytes()
                == fs::read(&written).unwrap()
        );
        let equal = match dataset.kind() {
            Kind::Network => {
                let network = cache.network(name).unwrap();
                [&copy, &written].iter().all(|path| read_network(path).unwrap() == network)
            }
            Kind::Reference => {
                let complexes = cache.complexes(name).unwrap();
                [&copy, &written].iter().all(|path| read_complexes(path).unwrap() == complexes)
            }
            Kind::Proteins => cache.proteins(name).unwrap().iter().eq(text().lines()),
            Kind::Terms => {
                let pairs = cache.terms(name).unwrap().into_iter();
                let mut rows: Vec<_> =
                    pairs.map(|(name, term)| format!("{name}\t{term}")).collect();
                rows.sort_unstable();
                rows.iter().eq(text().lines().collect::<BTreeSet<_>>())
            }
            _ => fs::read_to_string(&written).unwrap() == text(),
        };
        assert!(equal, "{name}");
    }
}

#[test]
fn the_manual_lists_every_dataset() {
    let manual = fs::read_to_string("../../docs/data.md").unwrap();
    for dataset in Dataset::all() {
        let species = ["human", "yeast", "mouse", "fly"].map(|species| format!("sso-{species}"));
        let name =
            species.iter().fold(dataset.name().into(), |name: String, s| name.replace(s, "sso-S"));
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}
