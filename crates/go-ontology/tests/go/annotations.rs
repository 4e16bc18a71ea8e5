use coplex_go_ontology::{Annotations, Aspect, Evidence, Filter};

use crate::{gaf_row, gene_ids, ontology, read};

/// A GAF with a gene of its own for each qualifier, term and evidence code.
fn gaf(rows: &[[&str; 3]]) -> String {
    let rows =
        rows.iter().enumerate().map(|(gene, &row)| gaf_row([&format!("S{gene}"), "", ""], row));
    "!date-generated: 2021-02-03\n!gaf-version: 2.2\n".to_owned() + &rows.collect::<String>()
}

fn message(text: &str) -> String {
    Annotations::read(text.as_bytes(), Some(&ontology())).unwrap_err().to_string()
}

#[test]
fn negated_rows_do_not_count() {
    let qualifiers = ["NOT", "NOT|enables", "NOT|", "not|involved_in", ""];
    let annotations = read(&gaf(&qualifiers.map(|qualifier| [qualifier, "GO:0000002", "IDA"])));
    assert_eq!(gene_ids(&annotations, Filter::default()), ["", "", "", "", "GO:0000002"]);
    assert_eq!(annotations.report().negated, 4);
}

#[test]
fn other_qualifiers_are_positive() {
    let qualifiers = ["enables", "Contributes_to", "acts_upstream_of_negative_effect", "notable"];
    let annotations = read(&gaf(&qualifiers.map(|qualifier| [qualifier, "GO:0000002", "ida"])));
    assert_eq!((annotations.report().kept, annotations.report().unfamiliar), (4, 1));
}

#[test]
fn damaged_rows_are_skipped_and_named() {
    let good = ["", "GO:0000002", "IDA"];
    let text = gaf(&[good; 3])
        + &gaf_row(["", "ABC1", ""], good)
        + &gaf_row(["S9", "ABC2", ""], ["enables\tenables", "GO:0000001", "IDA"]);
    let annotations = read(&text);
    let report = annotations.report();
    assert_eq!((report.kept, report.damaged, annotations.genes().len()), (3, 2, 3));
    assert_eq!(Vec::from_iter(report.first_damaged.iter().map(|row| row.0)), [6, 7]);
    let strict = report.require_undamaged().unwrap_err();
    assert_eq!(strict.to_string(), "line 6: the row has no gene or protein id");
}

#[test]
fn old_ids_are_mapped_or_counted() {
    let terms = ["GO:0000001", "GO:0000009", "GO:0000003", "GO:0000004", "GO:0000077"];
    let annotations = read(&gaf(&terms.map(|term| ["", term, "IDA"])));
    let mapped = ["GO:0000001", "GO:0000001", "GO:0000002", "", ""];
    assert_eq!(gene_ids(&annotations, Filter::default()), mapped);
    assert_eq!(gene_ids(&annotations, Filter::default().replacements(false))[2], "");
    assert_eq!(
        annotations.report().to_string(),
        "kept 3 of 5 annotation rows, 1 by an alternative id, 1 moved to a replacement term; \
         left out 1 with an obsolete term, 1 with a term that the ontology lacks; \
         annotations 2021-02-03; ontology releases/2020-01-01"
    );
}

#[test]
fn filters_choose_aspects_evidence_and_roots() {
    let annotations = read(&gaf(&[
        ["", "GO:0000001", "IEA"],
        ["", "GO:0000005", "IDA"],
        ["", "GO:0008150", "IDA"],
        ["", "GO:0008150", "ND"],
    ]));
    let all = Filter::default();
    let cases = [
        (all, [true, true, false, false]),
        (all.roots(true), [true, true, true, false]),
        (all.without([Evidence::Iea]), [false, true, false, false]),
        (all.only([Evidence::Iea]), [true, false, false, false]),
        (all.aspects([Aspect::CellularComponent]), [false, true, false, false]),
    ];
    for (filter, taken) in cases {
        let found =
            Vec::from_iter(gene_ids(&annotations, filter).iter().map(|ids| !ids.is_empty()));
        assert_eq!(found, taken, "{filter:?}");
    }
}

#[test]
fn a_gaf_reads_alike_without_its_header_or_empty_last_columns() {
    let text = gaf(&[["", "GO:0000001", "IEA"], ["", "GO:0000005", "IDA"]]);
    let bare: String = text.lines().skip(2).map(|line| line.trim_end().to_owned() + "\n").collect();
    assert_eq!(read(&bare).genes(), read(&text).genes());
}

#[test]
fn two_column_files_read_alike_however_they_are_saved() {
    let clean = read("A\tGO:0000001\nA\tGO:0000002\nB\tGO:0000005\n");
    assert_eq!(gene_ids(&clean, Filter::default()), ["GO:0000001 GO:0000002", "GO:0000005"]);
    let variants = [
        "\u{feff}A,GO:0000001\r\n\r\nA,GO:0000002\r\n,\r\nB,GO:0000005",
        "My terms\nprotein;term\nB;go:0000005\nA;GO:0000002;GO:0000001\n",
        "\"A\",\"GO:0000001, GO:0000002\"\r\"B\",\"GO:0000005\"\r",
        "A GO:0000001|GO:0000002\n# a note\nB  GO:0000005\n",
    ];
    for text in variants {
        assert_eq!(read(text).genes(), clean.genes(), "{text:?}");
    }
}

#[test]
fn a_slim_table_needs_no_ontology() {
    let text = "YAL001C\tTFC3\tS000000001\tC\tnucleus\tGO:0005634\tORF|Verified\n\
                YAL001C\tTFC3\tS000000001\tP\tbiological_process\tGO:0008150\tORF|Verified\n\
                YAL002W\t\tS000000002\tF\tother\t\tORF|Verified\n";
    let annotations = Annotations::read(text.as_bytes(), None).unwrap();
    assert_eq!(gene_ids(&annotations, Filter::default()), ["GO:0005634", ""]);
    let (ontology, gene) = (annotations.ontology(), &annotations.genes()[0]);
    assert_eq!((gene.symbol(), gene.systematic_name()), ("TFC3", Some("YAL001C")));
    assert_eq!(
        (ontology.name(0), ontology.aspect(0)),
        ("nucleus", Some(Aspect::CellularComponent))
    );
    assert!(!ontology.has_hierarchy());
}

#[test]
fn what_is_not_annotations_gets_its_cause() {
    let cases = [
        ("", "no annotations"),
        ("A\tB\nB\tC\n", "no annotations"),
        ("!gpad-version: 2.0\n", "line 1: GPAD and GPI are not read"),
        ("!gaf-version: 2.2\nSGD,S1,ABC1\n", "line 2: a GAF row has 17 tab-separated columns"),
        ("A\tGO:0000077\n", "line 1: the ontology has neither GO:0000077"),
    ];
    for (text, cause) in cases {
        assert!(message(text).starts_with(cause), "{}", message(text));
    }
}
