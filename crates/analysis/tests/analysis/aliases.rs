use coplex_analysis::{Aliases, Meaning};
use coplex_formats::parse_identifiers;
use coplex_go_ontology::Annotations;
use coplex_ppi_graph::{Names, Network};

const STRING_ALIASES: &str = "#string_protein_id\talias\tsource\n\
    9606.E1\tQ1\tUniProt\n9606.E1\tp55\tOld\n9606.E2\tQ2\tUniProt\n9606.E2\tp55\tOld\n\
    9606.E3\tp70\tOld\n9606.E1\tp70\tOld\n9606.E1\tGAMMA\tOld\n";
const STRING_INFO: &str =
    "#string_protein_id\tpreferred_name\n9606.E1\tALPHA\n9606.E2\tBETA\n9606.E3\tGAMMA\n";

fn tables(texts: &[&str]) -> Aliases {
    let mut aliases = Aliases::default();
    texts.iter().for_each(|text| aliases.add_table(&parse_identifiers(text.as_bytes()).unwrap()));
    aliases
}

/// A GAF row.
pub(crate) fn gene(id: &str, symbol: &str, synonyms: &str) -> String {
    format!(
        "DB\t{id}\t{symbol}\t\tGO:0005840\tREF:1\tIDA\t\tC\t\t{synonyms}\tprotein\ttaxon:1\t20200101\tDB\t\t\n"
    )
}

fn annotations(genes: &[String]) -> Annotations {
    Annotations::read(genes.concat().as_bytes(), None).unwrap()
}

fn meanings<const N: usize>(aliases: &Aliases, from: [&str; N], onto: &[&str]) -> [Meaning; N] {
    let mapping = aliases.map(&Names::from_iter(from), &Names::from_iter(onto));
    from.map(|name| mapping.meaning(name))
}

#[test]
fn case_and_taxon_make_no_difference_unless_they_tell_proteins_apart() {
    use Meaning::{Ambiguous, Same, Unmapped};
    let onto = ["1.5", "10090.X", "4932.YAL001C", "9606.X", "Dl", "dl"];
    let found = meanings(&tables(&[]), ["yal001c", "X", "9606.X", "7227.dl", "DL", "5"], &onto);
    assert_eq!(found, [Same(2), Ambiguous, Same(3), Same(5), Unmapped, Unmapped]);
}

#[test]
fn a_shared_alias_means_nothing_and_a_proper_name_outranks_an_alias() {
    use Meaning::{Alias, Ambiguous, Unmapped};
    let aliases = tables(&[STRING_ALIASES, STRING_INFO]);
    // The network lacks E3, whose names must not fall to E1.
    let found = meanings(&aliases, ["q2", "ALPHA", "p55", "p70", "GAMMA"], &["E1", "E2"]);
    assert_eq!(found, [Alias(1), Alias(0), Ambiguous, Ambiguous, Unmapped]);
    assert_eq!(meanings(&aliases, ["9606.E2", "Q1"], &["ALPHA", "BETA"]), [Alias(1), Alias(0)]);
}

#[test]
fn annotations_join_ids_symbols_and_synonyms() {
    use Meaning::{Alias, Ambiguous, Unmapped};
    let mut aliases = Aliases::default();
    aliases.add_genes(&annotations(&[
        gene("S1", "ABC1", "YAA001W|OLD|ABC3"),
        gene("S2", "ABC2", "YAA002W|OLD"),
        gene("S3", "ABC3", "YAA003W"),
    ]));
    let found = meanings(&aliases, ["ABC1", "S2", "OLD", "ABC3"], &["YAA001W", "YAA002W"]);
    assert_eq!(found, [Alias(0), Alias(1), Ambiguous, Unmapped]);
}

#[test]
fn renaming_keeps_every_protein_and_weight() {
    let edges = [("P1", "P2", 0.1), ("P2", "P3", 0.2), ("P3", "P4", 0.3), ("P4", "P5", 0.4)];
    let network = Network::from_weighted_edges(edges).unwrap();
    let mut aliases = tables(&["P1\tZ\nP2\tTWIN\nP3\tTWIN\nP4\tP5\nP9\tZ\n"]);
    let (renamed, mapping) = aliases.rename(&network, None);
    let expected = edges.map(|(a, b, weight)| (if a == "P1" { "Z" } else { a }, b, weight));
    assert_eq!(renamed, Network::from_weighted_edges(expected).unwrap());
    assert_eq!(mapping.meaning("P2"), Meaning::Ambiguous);
    assert_eq!(aliases.map(network.names(), renamed.names()).translate("P1"), "Z");
}

#[test]
fn aliases_alone_lead_strings_ids_to_annotated_genes() {
    let go = annotations(&[gene("Q1", "ALPHA", ""), gene("Q2", "BETA", "")]);
    let network = Network::from_edges([("E1", "E2"), ("E2", "E3")]);
    let (renamed, _) = tables(&[STRING_ALIASES]).rename(&network, Some(&go));
    assert_eq!(renamed, Network::from_edges([("ALPHA", "BETA"), ("BETA", "E3")]));
}
