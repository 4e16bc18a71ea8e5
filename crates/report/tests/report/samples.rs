//! Results to report on. All are simulated.

use coplex_analysis::{InputFile, Provenance, ResultTable};
use coplex_detectors::{Detected, Detector, Input, Method};
use coplex_go_ontology::{Annotations, Ontology};
use coplex_moea::Run;
use coplex_ppi_graph::{Catalogue, CatalogueBuilder, ComplexSet, Network, Planted};
use coplex_rng::Rng;

pub(crate) const AWKWARD_NAMES: [&str; 8] = [
    "</script><b>",
    "<!--<script>",
    "<img src=x>",
    "=1+1",
    "\"a\", 'b'",
    "heat shock 70",
    "&amp; {{ x }}",
    "__proto__",
];

pub(crate) fn html(table: &ResultTable) -> String {
    let mut page = Vec::new();
    coplex_report::write_html(&mut page, table).unwrap();
    String::from_utf8(page).unwrap()
}

/// A whole run, with made-up GO terms for all planted complexes, of which two in three are known.
pub(crate) fn run(method: &str, settings: &[&str]) -> ResultTable {
    let Planted { network, complexes, .. } = Planted::new(120, &mut Rng::new(1));
    let settings = Vec::from_iter(settings.iter().map(|text| text.parse().unwrap()));
    let method = Method::find(method).unwrap().configure(&settings).unwrap();
    let found = method.detect(&Input::new(&network), &Run::seeded(7)).unwrap();
    let mut table = ResultTable::new(&network, found);
    table.label(&annotations(&complexes, |number| format!("simulated process {number}"))).unwrap();

    let mut known = CatalogueBuilder::default();
    for (members, number) in complexes.iter().zip(1..).filter(|(_, number)| number % 3 > 0) {
        known.push(Some(&format!("planted complex {number}")), members);
    }
    table.compare(&known.build()).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("simulated-network.tsv");
    std::fs::write(&file, "abc").unwrap();
    let mut provenance = Provenance::new(&method, 7);
    provenance.inputs.push(InputFile::new("network", file).unwrap());
    table.provenance = Some(provenance);
    table
}

/// One term for each complex.
fn annotations(complexes: &Catalogue, name: impl Fn(usize) -> String) -> Annotations {
    let (mut obo, mut rows) = (String::new(), String::new());
    for (members, number) in complexes.iter().zip(1..) {
        let (id, name) = (format!("GO:{}", 9_000_000 + number), name(number));
        obo += &format!("[Term]\nid: {id}\nname: {name}\nnamespace: biological_process\n");
        rows.extend(members.iter().map(|protein| format!("{protein}\t{id}\n")));
    }
    let ontology = Ontology::read(obo.as_bytes()).unwrap();
    Annotations::read(rows.as_bytes(), Some(&ontology)).unwrap()
}

/// The planted complexes themselves.
pub(crate) fn planted(complexes: usize) -> ResultTable {
    let Planted { network, complexes, .. } = Planted::new(complexes, &mut Rng::new(2));
    ResultTable::new(&network, Detected::new(complexes.cut_to(network.names())))
}

/// One complex of every protein.
pub(crate) fn whole(network: &Network) -> ResultTable {
    let everything = ComplexSet::from_iter([Vec::from_iter(network.proteins())]);
    ResultTable::new(network, Detected::new(everything))
}

/// One complex, with awkward text wherever users' text can go.
pub(crate) fn awkward() -> ResultTable {
    let edges = AWKWARD_NAMES.windows(2).map(|pair| (pair[0], pair[1]));
    let mut table = whole(&Network::from_edges(edges));
    let mut known = CatalogueBuilder::default();
    known.push(Some(AWKWARD_NAMES[2]), &AWKWARD_NAMES[..6]);
    table.compare(&known.build()).unwrap();

    let sample = run("mcl", &[]);
    let mut label = sample.rows.iter().find_map(|row| row.go.clone()).unwrap();
    label.name = AWKWARD_NAMES[0].to_owned();
    table.rows[0].go = Some(label);
    table.enrichment = Some(AWKWARD_NAMES[1].to_owned());
    table.provenance = sample.provenance;
    table.provenance.as_mut().unwrap().inputs[0].name = "</title><img src=x>".to_owned();
    table
}
