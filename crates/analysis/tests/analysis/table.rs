use coplex_analysis::{InputFile, Novelty, Provenance, ResultTable};
use coplex_detectors::{Detected, Detector, Input, Method};
use coplex_formats::parse_complexes;
use coplex_go_ontology::Annotations;
use coplex_ppi_graph::{Catalogue, ComplexSet, Network, Planted};
use coplex_rng::Rng;
use serde_json::{Value, json};

/// One complex of the path through the proteins `a` to `z`.
fn table_of(members: &str) -> ResultTable {
    let names = Vec::from_iter(('a'..='z').map(String::from));
    let network = Network::from_edges(names.windows(2).map(|pair| (&pair[0], &pair[1])));
    ResultTable::new(&network, Detected::new(letters(&[members]).cut_to(network.names())))
}

fn letters(complexes: &[&str]) -> Catalogue {
    complexes.iter().map(|members| members.chars().map(String::from)).collect()
}

fn written(table: &ResultTable) -> [Vec<u8>; 2] {
    let [mut tsv, mut json] = [Vec::new(), Vec::new()];
    table.write_tsv(&mut tsv).unwrap();
    table.write_json(&mut json).unwrap();
    [tsv, json]
}

#[test]
fn novelty_follows_what_the_reference_holds() {
    let reference = letters(&["ab", "abcdefghijklmn", "opq123"]);
    for (members, novelty, closest) in [
        ("opq", Novelty::Known, Some(("reference 3", 3, ""))),
        ("abc", Novelty::Known, Some(("reference 2", 14, ""))),
        ("opqrs", Novelty::Extended, Some(("reference 3", 3, "rs"))),
        ("efz", Novelty::Extended, Some(("reference 2", 14, "z"))),
        ("opqrstuvwxyz", Novelty::Extended, Some(("reference 3", 3, "rstuvwxyz"))),
        ("efxyz", Novelty::Novel, Some(("reference 2", 14, "xyz"))),
        ("oyz", Novelty::Novel, Some(("reference 3", 3, "yz"))),
        ("xyz", Novelty::Novel, None),
    ] {
        let mut table = table_of(members);
        table.compare(&reference).unwrap();
        let row = &table.rows[0];
        assert_eq!(row.novelty, Some(novelty), "{members}");
        let found = row.closest.as_ref().map(|c| (c.name.as_str(), c.size, c.added.concat()));
        assert_eq!(found, closest.map(|(name, size, added)| (name, size, added.to_owned())));
    }
}

#[test]
fn only_a_significant_term_is_a_label() {
    let term = |protein| if protein <= 'c' { "GO:0000502" } else { "GO:0005634" };
    let rows = String::from_iter(('a'..='z').map(|p| format!("{p}\t{}\n", term(p))));
    let annotations = Annotations::read(rows.as_bytes(), None).unwrap();
    let [enriched, ordinary] = ["abc", "xyz"].map(|members| {
        let mut table = table_of(members);
        table.label(&annotations).unwrap();
        table.rows.remove(0).go
    });
    let label = enriched.unwrap();
    assert_eq!((label.id.as_str(), label.hits), ("GO:0000502", 3));
    // One of the 2,600 triples, corrected for two terms.
    assert!((label.q_value - 2.0 / 2600.0).abs() < 1e-12);
    assert_eq!(ordinary, None);
}

#[test]
fn awkward_names_are_read_back_from_both_formats() {
    let edges = [("=1+1", "a;b"), ("a;b", "heat shock, 1"), ("<i>\"q\"", "=1+1")];
    let network = Network::from_edges(edges);
    let complexes = ComplexSet::from_iter([vec![0, 1, 2, 3], vec![1, 2], vec![3]]);
    let table = ResultTable::new(&network, Detected::new(complexes));
    assert_eq!(table.rows[1].members[0].complex_count, 2);
    for text in written(&table) {
        assert!(parse_complexes(&text[..]).unwrap().iter().eq(table.catalogue().iter()));
    }
}

#[test]
fn json_records_the_run_and_the_whole_front() {
    let network = Planted::new(10, &mut Rng::new(1)).network;
    let method = Method::find("tomoc").unwrap().configure(&["generations=3".parse().unwrap()]);
    let method = method.unwrap();
    let found = method.detect(&Input::new(&network), &coplex_moea::Run::seeded(9)).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "abc").unwrap();
    let mut provenance = Provenance::new(&method, 9);
    provenance.inputs.push(InputFile::new("network", &file).unwrap());
    let mut table = ResultTable::new(&network, found.clone());
    table.provenance = Some(provenance);

    let document: Value = serde_json::from_slice(&written(&table)[1]).unwrap();
    let fields = ["format_version", "version", "method", "seed"].map(|key| &document[key]);
    assert_eq!(json!(fields), json!([1, env!("CARGO_PKG_VERSION"), "tomoc", 9]));
    assert_eq!(document["parameters"]["min_size"], 3);
    let abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    assert_eq!(document["inputs"][0]["sha256"], abc);
    let front = document["search"]["front"].as_array().unwrap();
    assert_eq!(front.len(), found.search.unwrap().front.len());
    let chosen = front.iter().find(|solution| solution["chosen"] == true).unwrap();
    assert_eq!(chosen["complexes"].as_array().unwrap().len(), found.complexes.len());
}
