use coplex_formats::{ComplexOptions, Identifier, Taxon, parse_complexes_with};

use crate::tabs;

/// The complexes as `label=A+B`, or else the error.
fn complexes_with(text: &str, change: impl FnOnce(&mut ComplexOptions)) -> String {
    let mut options = ComplexOptions::default();
    change(&mut options);
    let read = match parse_complexes_with(&tabs(text)[..], &options) {
        Ok((read, _)) => read,
        Err(error) => return error.to_string(),
    };
    let show = |(i, members): (usize, Vec<&str>)| {
        format!("{}={}", read.label(i).unwrap_or(""), members.join("+"))
    };
    read.iter().enumerate().map(show).collect::<Vec<_>>().join(" ")
}

fn complexes(text: &str) -> String {
    complexes_with(text, |_| ())
}

#[test]
fn plain_lists_take_any_separator() {
    for text in
        ["A→B→A→\r\n\r\nC", "# remark\nA B\nC", "A, B\nC,\n", "A;B\nC;NA", "\"A\",\"B\"\n\"C\""]
    {
        assert_eq!(complexes(text), "=A+B =C", "{text:?}");
    }
    assert_eq!(complexes("B→heat shock 1"), "=B+heat shock 1");
    assert_eq!(complexes("1 2 3\n2 4 5"), "=1+2+3 =2+4+5");
}

#[test]
fn labelled_formats_agree() {
    for text in [
        "1 A B\n2 C",
        "1→na→A→B→A→\n\n2→→C\n",
        "Cluster,Size,P-value,Members\n1,2,0.1,\"A B\"\n2,1,0.2,\"C\"\n",
        "Title\ncomplex→members→size\n1→A;B→2\n2→C→1\n",
        "ORF→Name→Complex→Method\nA→a→1→x\nC→c→2\nB→b→\"1\"\n",
        r#" {"format_version": 1, "seed": 7, "complexes": [
            {"id": 1, "members": [{"name": "A", "core": true}, {"name": "B"}]},
            {"id": "2", "members": [{"name": "C"}]}]}"#,
    ] {
        assert_eq!(complexes(text), "1=A+B 2=C", "{text:?}");
    }
}

#[test]
fn corum_has_line_breaks_in_comments_and_several_species() {
    let text = "complex_id→complex_name→organism→comment→subunits_uniprot_id→subunits_gene_name\n\
                1→X→Human→\"two\nlines\"→P00001-2;P00002→A;B;None\n2→Y→Mouse→5\" end→P00003→a\n3→Z→Human→→P00004→C;\n";
    assert_eq!(complexes(text), "X=A+B Z=C");
    assert_eq!(complexes_with(text, |o| o.taxon = Taxon::Only(10090)), "Y=a");
    assert_eq!(
        complexes_with(text, |o| o.identifier = Some(Identifier::Uniprot)),
        "X=P00001+P00002 Z=P00004"
    );
}

#[test]
fn complex_portal_is_flattened_to_proteins_even_in_a_cycle() {
    let text = "#Complex ac→Recommended name→Identifiers (and stoichiometry) of molecules in complex\n\
                CPX-1→X→CPX-9(1)|P00001(0)|CHEBI:1(2)\nCPX-9→Y→[P00002,P00003-PRO_0000000001](1)|CPX-9(1)\n";
    assert_eq!(complexes(text), "X=P00001+P00002+P00003 Y=P00002+P00003");
}

#[test]
fn what_is_not_a_list_of_complexes_is_refused() {
    for (text, message) in [
        ("\n# nothing\n", "the file holds no complexes"),
        ("A B 0.5\nB C 0.7\n", "the rows hold numbers"),
        ("complex→size\n1→3\n", "line 1: the header has no column of members"),
        ("complex→members\n1→\n", "no complex is left"),
        ("{\"format_version\": 2}", "the result has format version 2"),
        ("{\"format_version\": 1,\n\"complexes\": [", "line 2: not a coplex JSON result"),
    ] {
        assert!(complexes(text).starts_with(message), "{text:?}: {}", complexes(text));
    }
    assert_eq!(complexes("complex→members\n"), "");
}
