//! The DIP files of the SSO paper, read as its authors' loader reads them.

use std::collections::HashSet;

use coplex_ppi_graph::Network;

/// Distinct pairs of protein and term, in the order of the file.
///
/// A term belongs to the last protein named before it, not to the first of its line, since the
/// yeast file runs two records together.
pub(crate) fn terms(annotations: &str) -> Vec<(String, String)> {
    let mut seen = HashSet::new();
    let mut protein = "";
    let mut pairs = Vec::new();
    for word in annotations.split_ascii_whitespace().map(|word| word.trim_end_matches(';')) {
        if !word.starts_with("GO:") {
            protein = word;
        } else if seen.insert((protein, word)) {
            pairs.push((protein.to_owned(), word.to_owned()));
        }
    }
    pairs
}

/// The interactors that the annotation file names, in their own order.
pub(crate) fn proteins(interactors: &str, annotations: &str) -> Vec<String> {
    let mut annotated: HashSet<_> = annotations.split_ascii_whitespace().collect();
    let names = interactors.split_ascii_whitespace();
    names.filter(|name| annotated.remove(name)).map(String::from).collect()
}

/// Joins each participant that is one of `proteins` to the next such in its record.
pub(crate) fn chains(records: &str, proteins: &[String]) -> Network {
    let known: HashSet<_> = proteins.iter().map(String::as_str).collect();
    Network::from_edges(records.lines().flat_map(|record| {
        let chain = participants(record).filter(|name| known.contains(name));
        chain.clone().zip(chain.skip(1))
    }))
}

/// The records that have exactly two participants.
pub(crate) fn binary(records: &str) -> Network {
    Network::from_edges(records.lines().filter_map(|record| {
        let mut names = participants(record);
        names.next().zip(names.next()).filter(|_| names.next().is_none())
    }))
}

fn participants(record: &str) -> impl Iterator<Item = &str> + Clone {
    record.split_ascii_whitespace().skip(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_run_on_records_and_stray_semicolons_are_repaired() {
        let pairs = terms("A GO:1 GO:2; B GO:1 \nA GO:1\nC C\n");
        let expected = [("A", "GO:1"), ("A", "GO:2"), ("B", "GO:1")];
        assert_eq!(pairs, expected.map(|(a, b)| (a.to_owned(), b.to_owned())));
    }

    #[test]
    fn a_record_is_a_chain_of_its_annotated_participants() {
        let records = "E1 A X B C\nE2 A\nE3 X C\n";
        let known = proteins(" C X A B", "A GO:1\nB GO:1\nC GO:2\nZ GO:2\n");
        assert_eq!(known, ["C", "A", "B"]);
        assert_eq!(chains(records, &known), Network::from_edges([("A", "B"), ("B", "C")]));
        assert_eq!(binary(records), Network::from_edges([("X", "C")]));
    }
}
