use coplex_formats::{Column, NetworkFormat, Taxon, Weights};

use crate::{edges, edges_with};

#[test]
fn every_way_of_saving_a_list_gives_the_same_network() {
    for text in [
        "A→B→0.5\nB→C→0.25",
        "A B 0.5\r\n\r\n  B   C\t0.25 \r\n",
        "A,B,0.5\r,,\rB, C, 0.25\r",
        "A;B;0,5\nB;C;0,25\n",
        "A B 0,5\nB C 0,25\n",
        "A B→0.5\nB C→0.25\n",
        "A|B|50%\nB|C|25%\n",
        "# remark\n% remark\nA→B→5e-1→\nB→C→.25→\n",
        "from to score\nA B 0.5\nfrom to score\nB C 0.25\n",
        "Protein A Protein B Score\nA B 0.5\nB C 0.25\n",
        "My screen, 2024\n\nBait→Prey→Gewicht\nA→B→0,5\nB→C→0,25\n",
        "sep=;\nweight;TARGET;SOURCE\n0,5;B;A\n0,25;C;B\n",
        ",source,target,weight\n0,A,B,0.5\n1,B,C,0.25\n",
        "\"from\" \"to\" \"w\"\n\"1\" \"A\" \"B\" 0.5\n\"2\" \"B\" \"C\" 0.25\n",
        "gene_a,gene_b,pubmed,score,note\nA,B,7,\"0,5\",\"two\nlines\"\nB,C,8,\"0,25\",\n",
        "#node1→node2→textmining→combined_score\nA→B→0.1→0.5\nB→C→0.9→0.25\n",
    ] {
        assert_eq!(edges(text), "A-B:0.5 B-C:0.25", "{text:?}");
    }
}

#[test]
fn data_that_looks_like_a_header_is_kept() {
    assert_eq!(edges("ID1 ID2\nA B\n"), "A-B:1 ID1-ID2:1");
    assert_eq!(edges("node1 node2\nnode3 node4\n"), "node1-node2:1 node3-node4:1");
    assert_eq!(edges("source target 2\n"), "source-target:2");
    assert_eq!(edges("1 2\n2 3\n"), "1-2:1 2-3:1");
    assert_eq!(edges("heat shock 1→B→0.5"), "B-heat shock 1:0.5");
}

#[test]
fn repeats_loops_and_missing_names_are_counted() {
    let (edges, report) = edges_with("A B 0.4\nB A 0.9\nA A 1\nA - 1\n#N/A B 1\n", |_| ());
    assert_eq!(edges, "A-B:0.9");
    assert_eq!(
        report,
        "5 rows read, 1 kept; dropped: 1 repeated, 1 self-interacting, 2 without a name"
    );
}

#[test]
fn faults_are_named_with_their_line() {
    for (text, message) in [
        ("", "the file holds no interactions"),
        ("A A", "no interaction is left: 1 row read, 0 kept; dropped: 1 self-interacting"),
        ("A B NaN", "line 1: the weight \"NaN\" is not a number"),
        ("A B inf", "line 1: the weight \"inf\" is not a number"),
        ("A B 1\n\nA C -0.3", "line 3: the weight -0.3 is not from 0"),
        ("A B 0,5,1", "line 1: the weight \"0,5,1\" is not a number"),
        ("A B high\nC D 0.5", "line 1: the weight \"high\" is not a number"),
        ("A B 1\nC D", "line 2: the weight is missing"),
        ("A;B;1,234", "line 1: the weight \"1,234\" is ambiguous"),
        ("A,B,0,5", "line 1: columns 3 and 4 could both be the weight"),
        ("A B\nB C\nC D 0.5", "line 3: found 3 columns in a table of 2"),
        ("A→B\nB→C\nC", "line 3: expected two proteins"),
        ("A,B\n\"C,D\n", "line 2: a quote is opened and not closed"),
        ("A\0B", "the file is binary"),
        ("<!DOCTYPE html>\n<p>Not found", "the file is HTML"),
    ] {
        assert!(edges(text).starts_with(message), "{text:?}: {}", edges(text));
    }
}

#[test]
fn columns_and_headers_can_be_chosen() {
    let text = "x,u,v,p,q\n9,A,B,0.1,0.2\n";
    let chosen = edges_with(text, |options| {
        options.columns = Some([Column::Number(2), Column::Name("V".into())]);
        options.weights = "q".parse().unwrap();
    });
    assert_eq!(chosen.0, "A-B:0.2");
    assert_eq!(edges_with("A B 1 2\n", |o| o.weights = Weights::None).0, "A-B:1");
    assert_eq!(edges_with("u v\nA B\n", |o| o.header = Some(true)).0, "A-B:1");
    assert_eq!(edges_with("from to\n", |o| o.header = Some(false)).0, "from-to:1");
    assert_eq!(edges_with("A B\n", |o| o.weights = "7".parse().unwrap()).0, "there is no column 7");
    assert_eq!(edges("from,to,p-value\nA,B,0.01\n"), "A-B:1");
}

#[test]
fn a_filter_acts_or_is_refused() {
    let cut = |text, score| edges_with(text, |o| o.min_score = Some(score)).0;
    assert_eq!(cut("A B 0.69\nB C 0.7\n", 0.7), "B-C:0.7");
    assert!(cut("A B 699\nB C 700\n", 0.7).contains("not on the scale"));
    assert!(cut("A B\n", 0.7).contains("no scores"));
    assert!(cut("A B 1\n", f64::NAN).contains("not a number from 0 up"));
    assert!(edges_with("A B\n", |o| o.taxon = Taxon::Only(9606)).0.contains("no species"));
    let listed = edges_with("A B\nB C\n", |o| o.proteins = Some(["a", "B"].into_iter().collect()));
    assert_eq!(
        listed,
        ("A-B:1".into(), "2 rows read, 1 kept; dropped: 1 outside the protein list".into())
    );
}

#[test]
fn sif_has_several_targets_and_keeps_physical_types() {
    assert_eq!(edges("A pp B C\nB pd D\nE\n"), "A-B:1 A-C:1");
    assert_eq!(edges("A 1→interacts with→B 2\n"), "A 1-B 2:1");
    assert_eq!(edges_with("A pd B\n", |o| o.keep_non_physical = true).0, "A-B:1");
    let named = |text| edges_with(text, |o| o.format = Some(NetworkFormat::Sif)).0;
    assert_eq!(named("A link B\n"), "A-B:1");
    assert!(named("A B\n").contains("is this an edge list?"));
}
