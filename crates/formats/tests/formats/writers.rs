use coplex_formats::{
    NetworkOptions, TableWriter, join_members, parse_complexes, parse_network, split_members,
    write_complexes, write_edge_list, write_gmt, write_graphml,
};
use coplex_ppi_graph::{Catalogue, CatalogueBuilder, Network};
use proptest::collection::vec;
use proptest::prelude::*;

/// Names that look like syntax, headers, numbers or other formats.
fn names() -> impl Strategy<Value = String> {
    let pieces =
        "A/b/é/ /,/;/|/\"/'/\\/#/%/=/{/<html/1/0.5/4932.A/pp/na/NA/source/target/complex/members";
    let pieces: Vec<_> = pieces.split('/').collect();
    vec(prop::sample::select(pieces), 1..3).prop_map(|parts| parts.concat())
}

fn catalogues() -> impl Strategy<Value = Catalogue> {
    vec(vec(names(), 1..4), 1..5).prop_map(Catalogue::from_iter)
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut text = Vec::new();
    write(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..coplex_testkit::config() })]

    #[test]
    fn edge_lists_read_back(rows in vec((names(), names(), 0.0..900.0), 1..4), weighted: bool) {
        let network = Network::from_weighted_edges(rows).unwrap();
        let network = if weighted { network } else { network.unweighted() };
        prop_assume!(network.edge_count() > 0);
        let text = written(|out| write_edge_list(out, &network));
        let read = parse_network(text.as_bytes(), &NetworkOptions::default());
        prop_assert!(read.as_ref().is_ok_and(|(read, _)| *read == network), "{text:?} {:?}", read.err());
    }

    #[test]
    fn complexes_read_back_from_lists_and_tables(complexes in catalogues()) {
        let table = written(|out| {
            let mut table = TableWriter::new(out, ["complex", "members", "size"])?;
            for (index, members) in complexes.iter().enumerate() {
                table.row([index.into(), join_members(&members).into(), members.len().into()])?;
            }
            table.finish()
        });
        for text in [table, written(|out| write_complexes(out, &complexes)), written(|out| write_gmt(out, &complexes))] {
            let read = parse_complexes(text.as_bytes());
            prop_assert!(read.as_ref().is_ok_and(|read| read.iter().eq(complexes.iter())), "{text:?} {read:?}");
        }
    }

    #[test]
    fn any_names_survive_a_members_cell(members in vec("[a;\\\\'=u{}1 \t\n\u{a0}]{1,6}", 0..4)) {
        prop_assert_eq!(split_members(&join_members(&members)), members);
    }

    #[test]
    fn any_text_is_read_or_refused_in_one_line(pieces in vec((names(), "[\t\n\r,; ]"), 0..20)) {
        let text: String = pieces.into_iter().flat_map(|(name, gap)| [name, gap]).collect();
        let text = text.as_bytes();
        let errors = [
            parse_network(text, &NetworkOptions::default()).err(),
            parse_complexes(text).err(),
            coplex_formats::parse_expression(text).err(),
            coplex_formats::parse_identifiers(text).err(),
            coplex_formats::parse_localisations(text).err(),
            coplex_formats::parse_pairs(text).err(),
            coplex_formats::parse_proteins(text).err(),
        ];
        prop_assert!(errors.iter().flatten().all(|error| !error.to_string().contains(['\n', '\r'])));
    }
}

#[test]
fn ordinary_lists_have_nothing_added() {
    let complexes = Catalogue::from_iter([vec!["B", "heat shock 1"], vec!["C"]]);
    assert_eq!(written(|out| write_complexes(out, &complexes)), "B\theat shock 1\nC\n");
    assert_eq!(written(|out| write_edge_list(out, &Network::from_edges([("B", "A")]))), "A\tB\n");
    assert!(write_complexes(Vec::new(), &Catalogue::from_iter([["A\nB"]])).is_err());
}

#[test]
fn gmt_names_are_distinct() {
    let mut complexes = CatalogueBuilder::default();
    complexes.push(Some("X"), ["A"]);
    complexes.push(Some("X"), ["B"]);
    assert_eq!(written(|out| write_gmt(out, &complexes.build())), "X\tna\tA\nX_2\tna\tB\n");
}

#[test]
fn text_in_a_table_is_never_a_formula() {
    let text = written(|out| {
        let mut table = TableWriter::new(out, ["@a", "b", "c", "d"])?;
        table.row([" =1".into(), "x;=1".into(), "\"\t".into(), f64::NAN.into()])?;
        table.finish()
    });
    assert_eq!(text, "'@a\tb\tc\td\n' =1\t\"x;=1\"\t\"\"\"\t\"\t\n");
}

#[test]
fn graphml_has_overlapping_membership_and_escapes_markup() {
    let network = Network::from_edges([("<&\u{1}>", "B"), ("B", "C")]);
    let complexes = Catalogue::from_iter([["<&\u{1}>", "B"], ["B", "C"]]);
    let text = written(|out| write_graphml(out, &network, &complexes));
    assert!(text.contains("<data key=\"name\">&lt;&amp;\u{fffd}&gt;</data>"));
    assert!(text.contains(r#">B</data><data key="complexes">complex_1;complex_2</data>"#));
    assert!(
        text.contains(r#"target="n2"><data key="weight">1.0</data><data key="within">complex_2<"#)
    );
}
