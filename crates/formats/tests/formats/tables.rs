use coplex_formats::{
    IdentifierSource, parse_expression, parse_identifiers, parse_localisations, parse_pairs,
    parse_proteins,
};

use crate::tabs;

fn pairs(rows: &[(&str, &str)]) -> Vec<(String, String)> {
    rows.iter().map(|&(a, b)| (a.into(), b.into())).collect()
}

#[test]
fn expression_tables_agree() {
    for text in [
        "A 0.5 -1.25\r\nB NA 2\r\n",
        "A 0,5 -1,25\nB nan 2\n",
        "Run 7\ngene;0;10;\nA;0,5;\u{2212}1,25;\nB;;2;\n",
        "\"t1\"→\"t2\"\n\"A\"→0.5→-1.25\n\"B\"→NA→2\n",
        "orf,about,t1,t2\n,,(au),(au)\nA,kinase,0.5,-1.25\nB,,,2\n",
        "t1,gene,t2\n0.5,A,-1.25\nNA,B,2\n",
    ] {
        let rows = parse_expression(&tabs(text)[..]);
        assert_eq!(
            format!("{rows:?}"),
            r#"Ok([("A", [0.5, -1.25]), ("B", [NaN, 2.0])])"#,
            "{text:?}"
        );
    }
}

#[test]
fn faults_in_expression_are_named() {
    let error = |text: &str| parse_expression(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(error("A 1 2\nB 1\n"), "line 2: expected 3 columns, found 2");
    assert_eq!(error("A 1 2\nB 1 x\n"), "line 2: the value \"x\" is not a number");
    assert_eq!(error("0.5 1 2\n"), "line 1: expected a name before the values");
    assert_eq!(error("gene t1 t2\n"), "the file holds no expression values");
}

#[test]
fn localisations_keep_spaces_and_commas() {
    let expected = pairs(&[("A", "cell wall"), ("B", "bud, tip")]);
    for text in
        ["A→cell wall\nC→\nB→bud, tip\n", "study,Location,Gene\nx,cell wall,A\nx,\"bud, tip\",B\n"]
    {
        assert_eq!(parse_localisations(&tabs(text)[..]).unwrap(), expected, "{text:?}");
    }
    assert!(parse_localisations(&b"A cell wall\n"[..]).is_err());
}

#[test]
fn identifiers_come_from_string_or_two_columns() {
    let read = |text| parse_identifiers(&tabs(text)[..]).map(|read| (read.source, read.pairs)).ok();
    let expected = |source| Some((source, pairs(&[("Y1", "A")])));
    assert_eq!(
        read("#string_protein_id→alias→source\n4932.Y1→A→\"x\n"),
        expected(IdentifierSource::StringAliases)
    );
    assert_eq!(read("From,To\nY1,A\nY2,NA\n"), expected(IdentifierSource::Table));
    assert_eq!(read("Y1→A→B\n"), None);
}

#[test]
fn lists_of_proteins_and_pairs_keep_their_order() {
    for text in [
        "B\nA\n",
        "Gene symbol\r\nB\r\n\r\nA",
        "B A",
        "B, A",
        "B,0.1\nA,0.2\n",
        "rank→gene\n1→B\n2→A\n",
    ] {
        assert_eq!(parse_proteins(&tabs(text)[..]).unwrap(), ["B", "A"], "{text:?}");
    }
    assert!(parse_proteins(&b"A,B\nC,D\n"[..]).is_err());
    let read = parse_pairs(&b"protein_a,protein_b,x\nB,A,1\nA,A,2\n"[..]);
    assert_eq!(read.unwrap(), pairs(&[("B", "A"), ("A", "A")]));
    assert!(parse_pairs(&b"A B\nC\n"[..]).unwrap_err().to_string().starts_with("line 2"));
}
