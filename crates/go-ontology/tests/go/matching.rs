use coplex_go_ontology::Annotations;

use crate::{gaf_row, read};

fn annotations() -> Annotations {
    let genes = [
        ["S1", "ABC1", "YAA001W|shared|DEF2"],
        ["S2", "DEF2", "YAA002W|shared|YAA001W"],
        ["S3", "Def2", "YAA003W|old name"],
        ["S4", "ABC1", "YAA004W"],
    ];
    read(&genes.map(|gene| gaf_row(gene, ["", "GO:0000001", "IDA"])).concat())
}

#[test]
fn ids_come_before_symbols_and_symbols_before_synonyms() {
    let cases: [(_, &[usize]); 10] = [
        ("s2", &[1]),
        ("DEF2", &[1]),
        ("Def2", &[2]),
        ("abc1", &[0, 3]),
        ("YAA001W", &[0]),
        ("old name", &[2]),
        ("4932.YAA002W", &[1]),
        ("SGD:S3", &[2]),
        ("shared", &[]),
        ("stranger", &[]),
    ];
    let matching = annotations().match_proteins(cases.map(|case| case.0)).unwrap();
    for (position, (name, genes)) in cases.into_iter().enumerate() {
        assert_eq!(matching.genes(position), genes, "{name}");
    }
    assert_eq!(
        matching.coverage().to_string(),
        "8 of 10 proteins are in the annotations (2 by id, 3 by symbol, 3 by synonym); \
         the rest include shared, stranger; 1 fit more than one gene"
    );
}

#[test]
fn no_overlap_shows_names_from_both_sides() {
    let message = annotations().match_proteins(["P04637"]).unwrap_err().to_string();
    assert!(message.contains("P04637") && message.contains("S1/ABC1/YAA001W"), "{message}");
}
