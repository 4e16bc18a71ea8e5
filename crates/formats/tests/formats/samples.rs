//! Real downloads. The expected counts come from a separate script that splits the raw columns.

use coplex_formats::{
    NetworkOptions, read_complexes, read_expression, read_identifiers, read_localisations,
    read_network_with,
};
use coplex_testkit::fixture;

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn networks_have_their_rows_proteins_and_edges() {
    let string =
        "../upstream/yiyabo/Hyperbolic/a02faa290ed5108a96449040d902ba71ecbce1ad/data/raw/string";
    for (file, counts) in [
        ("string-protein.physical.links.txt", [199, 75, 193]),
        ("string-protein.physical.links.full.txt", [199, 75, 193]),
        (&format!("{string}/4932.protein.physical.links.v12.0.txt.gz"), [352_606, 5925, 176_303]),
        ("biogrid.tab3.txt", [50, 32, 16]),
        ("dip.mitab25.txt", [2, 2, 1]),
        ("innatedb.mitab27.txt", [14, 11, 9]),
        ("intact-brca2.mitab25.txt", [14, 9, 8]),
        ("intact-yeast.mitab25.txt", [199, 114, 58]),
        ("intact.mitab27.txt", [15, 4, 3]),
        ("galFiltered.sif", [359, 274, 251]),
    ] {
        let path = fixture(&format!("data/formats/{file}"));
        let (network, report) = read_network_with(path, &NetworkOptions::default()).unwrap();
        assert_eq!([report.rows, network.protein_count(), network.edge_count()], counts, "{file}");
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn references_have_their_complexes_proteins_and_memberships() {
    for (file, counts, label) in [
        ("corum-allComplexes.txt", [121, 434, 745], "BCL6-HDAC4 complex"),
        ("complexportal-9606.complextab.tsv", [100, 161, 227], "SMAD2-SMAD3-SMAD4 complex"),
        ("CYC2008_complex.tab", [408, 1627, 1920], "TRAPP complex"),
        ("msigdb-hallmark.gmt", [50, 4384, 7322], "HALLMARK_TNFA_SIGNALING_VIA_NFKB"),
    ] {
        let read = read_complexes(fixture(&format!("data/formats/{file}"))).unwrap();
        assert_eq!([read.len(), read.names().len(), read.complexes().memberships().len()], counts);
        assert_eq!(read.label(0), Some(label));
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn tables_have_their_rows() {
    let expression =
        read_expression(fixture("data/yeast/evidence/gene-expression.txt.gz")).unwrap();
    assert_eq!((expression.len(), expression[0].1.len()), (9335, 36));
    let places = read_localisations(fixture("data/yeast/evidence/subcellular-localization.txt.gz"));
    assert_eq!(places.unwrap().len(), 712_324);
    for kind in ["info", "aliases"] {
        let names =
            read_identifiers(fixture(&format!("data/formats/string-protein.{kind}.txt"))).unwrap();
        assert_eq!((names.pairs.len(), &*names.pairs[0].0), (199, "Q0010"));
    }
}
