use coplex_go_ontology::{Aspect, Ontology, Relations};

use crate::{ids, ontology};

fn above(ontology: &Ontology, id: &str, relations: Relations) -> String {
    ids(ontology, &ontology.ancestors(ontology.find(id).unwrap(), relations))
}

fn message(text: impl AsRef<[u8]>) -> String {
    Ontology::read(text.as_ref()).unwrap_err().to_string()
}

#[test]
fn ids_lead_to_current_terms() {
    let ontology = ontology();
    let found = ["go:0000001", "GO:0000009", "GO:0000003", "GO:0000004", "GO:0000077"]
        .map(|id| ontology.find(id).map(|term| ontology.id(term)));
    assert_eq!(found, [Some("GO:0000001"), Some("GO:0000001"), Some("GO:0000002"), None, None]);
    assert_eq!((ontology.term_count(), ontology.version()), (5, Some("releases/2020-01-01")));
    let aspects =
        ["GO:0000002", "GO:0000005"].map(|id| ontology.aspect(ontology.find(id).unwrap()));
    assert_eq!(aspects, [Some(Aspect::BiologicalProcess), Some(Aspect::CellularComponent)]);
}

#[test]
fn replacements_are_followed_only_while_there_is_one() {
    let obo = "[Term]\nid: A\n[Term]\nid: B\n\
               [Term]\nid: CHAIN\nis_obsolete: true\nreplaced_by: OLD\n\
               [Term]\nid: OLD\nis_obsolete: true\nreplaced_by: A\n\
               [Term]\nid: SPLIT\nis_obsolete: true\nreplaced_by: A\nreplaced_by: B\n\
               [Term]\nid: LOOP\nis_obsolete: true\nreplaced_by: LOOP\n";
    let ontology = Ontology::read(obo.as_bytes()).unwrap();
    assert_eq!(["CHAIN", "SPLIT", "LOOP"].map(|id| ontology.find(id)), [Some(0), None, None]);
}

#[test]
fn only_chosen_relations_within_an_aspect_are_followed() {
    let obo = "default-namespace: biological_process\n\
               [Term]\nid: X\nis_a: A {source=\"x\"} ! a comment\nis_a: NOWHERE\n\
               relationship: BFO:0000050 B\nrelationship: positively_regulates C\n\
               relationship: has_part D\nintersection_of: D\nrelationship: part_of E\n\
               [Term]\nid: A\n[Term]\nid: B\n[Term]\nid: C\n[Term]\nid: D\n\
               [Term]\nid: E\nnamespace: molecular_function\n[Typedef]\nid: part_of\nis_a: D\n";
    let ontology = Ontology::read(obo.as_bytes()).unwrap();
    let found =
        [Relations::IS_A, Relations::default(), Relations::ALL].map(|r| above(&ontology, "X", r));
    assert_eq!(found, ["A X", "A B X", "A B C X"]);
    assert_eq!(ontology.term_count(), 6);
}

#[test]
fn a_cycle_is_named_unless_its_relation_is_not_followed() {
    let obo =
        |relation| format!("[Term]\nid: A\nis_a: B\n[Term]\nid: B\nrelationship: {relation} A\n");
    assert!(Ontology::read(obo("has_part").as_bytes()).is_ok());
    assert_eq!(message(obo("part_of")), "line 1: the ontology has a cycle: A is_a B part_of A");
    let without = Ontology::read_with(obo("part_of").as_bytes(), Relations::IS_A).unwrap();
    assert_eq!(above(&without, "A", Relations::ALL), "B A");
}

#[test]
fn a_cycle_is_named_without_control_characters() {
    let obo = "[Term]\nid: A\u{1b}c\nis_a: A\u{1b}c\n".to_owned();
    assert_eq!(message(obo), "line 1: the ontology has a cycle: A?c is_a A?c");
}

#[test]
fn a_long_chain_or_cycle_needs_no_deep_stack() {
    let chain: String =
        (0..100_000).map(|n| format!("[Term]\nid: T{n}\nis_a: T{}\n", n + 1)).collect();
    let ontology = Ontology::read(chain.as_bytes()).unwrap();
    assert_eq!(ontology.ancestors(99_999, Relations::IS_A).len(), 100_000);
    let cycle = message(chain + "[Term]\nid: T100000\nis_a: T0\n");
    assert!(cycle.ends_with("... T0") && cycle.len() < 300, "{cycle}");
}

#[test]
fn flaws_in_unused_tags_are_ignored() {
    let obo =
        b"date: yesterday\n[Term]\nid: A\ndef: \"caf\xe9 [DB: 12]\nxref: EC 2.7.1.190\nno tag\n";
    assert_eq!(Ontology::read(&obo[..]).unwrap().term_count(), 1);
}

#[test]
fn names_are_unescaped_and_stanzas_merged() {
    let obo = "[Term]\nid: A\nname: one\\, \\\ntwo\\Wthree {a=\"b\"} ! note\n\
               [Term]\nid: B\nname: 3-{2-x}propanoate\n[Term]\nid: A\nis_a: B\n";
    let ontology = Ontology::read(obo.as_bytes()).unwrap();
    assert_eq!([ontology.name(0), ontology.name(1)], ["3-{2-x}propanoate", "one, two three"]);
    assert_eq!(above(&ontology, "A", Relations::IS_A), "B A");
}

#[test]
fn what_is_not_an_ontology_gets_its_cause() {
    let long_line = vec![b'x'; 2 << 20];
    let cases: [(&[u8], _); 8] = [
        (b"", "not an OBO ontology"),
        (b"<!DOCTYPE html>\n<html>404: not found</html>\n", "not an OBO ontology"),
        (b"\x1f\x8b\x08", "gzip"),
        (b"\xff\xfe[\0", "UTF-16"),
        (b"[Term]\nname: x\n", "line 1: this [Term] has no id"),
        (b"[Term]\nid: A\nis_a: ! gone\n", "line 3: is_a lacks a value"),
        (b"[Term]\nid: A\nid: B\n", "line 3: a second id"),
        (&long_line, "line 1: the line is longer"),
    ];
    for (text, cause) in cases {
        assert!(message(text).contains(cause), "{}", message(text));
    }
}
