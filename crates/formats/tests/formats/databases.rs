use coplex_formats::{Channel, Identifier, Taxon};

use crate::{edges, edges_with};

#[test]
fn string_scores_are_scaled_and_cut_on_either_scale() {
    let text = "protein1 protein2 combined_score\n4932.A 4932.B.1 699\n4932.A 4932.C 700\n";
    assert_eq!(edges(text), "A-B.1:0.699 A-C:0.7");
    assert_eq!(edges(text.split_once('\n').unwrap().1), edges(text));
    for cutoff in [0.7, 700.0] {
        assert_eq!(edges_with(text, |o| o.min_score = Some(cutoff)).0, "A-C:0.7");
    }
}

#[test]
fn string_channels_are_combined_with_the_prior() {
    let text = "protein1 protein2 experimental database textmining combined_score\n\
                9.A 9.B 500 500 900 972\n9.A 9.C 0 0 900 900\n9.B 9.C 700 0 0 699\n";
    let (edges, report) =
        edges_with(text, |o| o.channels = vec![Channel::Experiments, Channel::Database]);
    assert_eq!(edges, "A-B:0.739 B-C:0.7");
    assert!(report.ends_with("1 below the score cutoff"));
    assert!(
        edges_with(text, |o| o.channels = vec![Channel::Fusion]).0.contains("none of the chosen")
    );
}

const BIOGRID: &str = "#BioGRID Interaction ID→Systematic Name Interactor A→Systematic Name Interactor B→\
Official Symbol Interactor A→Official Symbol Interactor B→Experimental System→Experimental System Type→\
Organism ID Interactor A→Organism ID Interactor B
1→-→-→A→B→Two-hybrid→physical→9606→9606
2→-→-→A→C→Synthetic Lethality→genetic→9606→9606
3→-→-→A→D→Two-hybrid→physical→9606→10090
4→-→-→A→-→Two-hybrid→physical→9606→9606
5→-→-→A→E→Protein-RNA→physical→9606→9606
6→Y1→Y2→F→G→\"PCA→physical→559292→559,292
";

#[test]
fn biogrid_keeps_physical_rows_of_one_species() {
    let (edges, report) = edges_with(BIOGRID, |_| ());
    assert_eq!(edges, "Y1-Y2:1");
    let dropped = "1 not physical, 1 not between proteins, 2 of another species, 1 without a name";
    assert_eq!(report, format!("6 rows read, 1 kept (taxon 4932); dropped: {dropped}"));
    assert_eq!(edges_with(BIOGRID, |o| o.taxon = Taxon::Only(9606)).0, "A-B:1");
    assert_eq!(edges_with(BIOGRID, |o| o.taxon = Taxon::All).0, "A-B:1 A-D:1 Y1-Y2:1");
    assert_eq!(edges_with(BIOGRID, |o| o.keep_non_physical = true).0, "A-B:1 A-C:1");
    assert_eq!(edges_with(BIOGRID, |o| o.identifier = Some(Identifier::Symbol)).0, "F-G:1");
}

/// A row of `width` columns between two human proteins, with some cells replaced.
fn mitab(width: usize, cells: &[(usize, &str)]) -> String {
    let mut row = vec!["-"; width];
    let usual = [
        (1, "intact:EBI-1|uniprotkb:P00001-2"),
        (2, "uniprotkb:P00002"),
        (10, "taxid:9606(a)"),
        (11, "taxid:9606"),
    ];
    usual.iter().chain(cells).for_each(|&(column, cell)| row[column - 1] = cell);
    row.join("→") + "\n"
}

#[test]
fn mitab_rows_that_are_not_edges_are_counted() {
    let text = [
        mitab(42, &[(15, "author-score:high")]),
        mitab(42, &[(36, "true")]),
        mitab(42, &[(2, "chebi:\"CHEBI:1\"")]),
        mitab(42, &[(2, "-")]),
        mitab(42, &[(12, "psi-mi:\"MI:0403\"(colocalization)")]),
    ];
    let (edges, report) = edges_with(&text.concat(), |_| ());
    assert_eq!(edges, "P00001-P00002:1");
    assert!(
        report.ends_with("1 self-interacting, 1 not physical, 1 not between proteins, 1 negative")
    );
}

#[test]
fn mitab_scores_are_weights_only_if_every_row_has_one() {
    for width in [15, 36, 42, 46] {
        let scored = mitab(width, &[(15, "x:\"a\\\"|intact-miscore:1\"|intact-miscore:0.4")]);
        assert_eq!(edges(&scored), "P00001-P00002:0.4");
        let mixed = scored + &mitab(width, &[(2, "uniprotkb:P00003")]);
        assert_eq!(edges(&mixed), "P00001-P00002:1 P00001-P00003:1");
        assert_eq!(edges_with(&mixed, |o| o.min_score = Some(0.4)).0, "P00001-P00002:0.4");
    }
}

#[test]
fn mitab_offers_gene_names_and_refuses_a_cut_row() {
    let row = mitab(15, &[(5, "uniprotkb:\"A(1)\"(gene name)"), (6, "uniprotkb:B(gene name)")]);
    assert_eq!(edges_with(&row, |o| o.identifier = Some(Identifier::Symbol)).0, "A(1)-B:1");
    assert_eq!(edges(&(row + "uniprotkb:P0")), "line 2: expected at least 15 columns, found 1");
}
