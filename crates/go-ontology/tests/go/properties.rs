use std::collections::BTreeSet;
use std::io::BufReader;

use coplex_go_ontology::{Annotations, Ontology, Relations, TermSets};
use coplex_testkit::config;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{OBO, gaf_row, ontology, read};

/// The parents of each term, all among the terms before it.
fn graphs() -> impl Strategy<Value = Vec<Vec<usize>>> {
    vec(vec(any::<Index>(), 0..4), 1..25).prop_map(|terms| {
        let parents = |(term, picks): (usize, Vec<Index>)| {
            picks.iter().filter(|_| term > 0).map(|pick| pick.index(term)).collect()
        };
        terms.into_iter().enumerate().map(parents).collect()
    })
}

fn stanzas(graph: &[Vec<usize>]) -> Vec<String> {
    let stanza = |(term, parents): (usize, &Vec<usize>)| {
        let links: String = parents.iter().map(|parent| format!("is_a: T{parent}\n")).collect();
        format!("[Term]\nid: T{term}\n{links}\n")
    };
    graph.iter().enumerate().map(stanza).collect()
}

fn listing(ontology: &Ontology) -> Vec<(&str, Vec<u32>)> {
    ontology
        .terms()
        .map(|term| (ontology.id(term), ontology.ancestors(term, Relations::ALL)))
        .collect()
}

/// Rows whose cells end at every offset within a block of bytes.
fn gaf_rows() -> impl Strategy<Value = Vec<String>> {
    let terms = select(&["GO:0000001", "GO:0000009", "GO:0000003", "GO:0000005"][..]);
    let row =
        (0..40_usize, select(&["", "NOT", "enables"][..]), terms, select(&["IDA", "IEA"][..]));
    let text = |(gene, qualifier, term, code): (usize, _, _, _)| {
        let names = [format!("S{gene}"), "g".repeat(gene + 1), format!("Y{gene}|é")];
        gaf_row(names.each_ref().map(|name| &**name), [qualifier, term, code])
    };
    vec(row.prop_map(text), 1..60)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn propagation_equals_plain_closure(graph in graphs(), picks in vec(any::<Index>(), 0..5)) {
        let ontology = Ontology::read(stanzas(&graph).concat().as_bytes()).unwrap();
        let number = |term: usize| ontology.find(&format!("T{term}")).unwrap();
        let mut closed: BTreeSet<_> = picks.iter().map(|pick| pick.index(graph.len())).collect();
        let direct = TermSets::from_iter([closed.iter().copied().map(number)]);
        for (term, parents) in graph.iter().enumerate().rev() {
            prop_assert!(parents.iter().all(|&parent| number(parent) < number(term)));
            if closed.contains(&term) {
                closed.extend(parents);
            }
        }
        let expected = TermSets::from_iter([closed.into_iter().map(number)]);
        prop_assert_eq!(direct.propagate(&ontology, Relations::IS_A), expected);
    }

    #[test]
    fn stanza_order_line_ends_and_buffers_do_not_matter(
        (stanzas, shuffled) in graphs().prop_flat_map(|graph| (Just(stanzas(&graph)), Just(stanzas(&graph)).prop_shuffle())),
        end in select(&["\n", "\r\n", "\r"][..]), capacity in 1..40_usize,
    ) {
        let text = shuffled.concat().replace('\n', end);
        let read = |text: &str| Ontology::read(BufReader::with_capacity(capacity, text.as_bytes()));
        let (clean, variant) = (Ontology::read(stanzas.concat().as_bytes()).unwrap(), read(&text).unwrap());
        prop_assert_eq!(listing(&variant), listing(&clean));
        let line = format!("line {}:", stanzas.concat().lines().count() + 1);
        prop_assert!(read(&(text + "[Term]")).unwrap_err().to_string().starts_with(&line));
    }

    #[test]
    fn row_order_does_not_matter(
        (rows, shuffled) in gaf_rows().prop_flat_map(|rows| (Just(rows.clone()), Just(rows).prop_shuffle())),
    ) {
        let (first, second) = (read(&rows.concat()), read(&shuffled.concat()));
        prop_assert_eq!(first.genes(), second.genes());
        prop_assert_eq!(first.report(), second.report());
        prop_assert_eq!(first.report().kept + first.report().negated, rows.len());
        for gene in first.genes() {
            let number: usize = gene.id()[1..].parse().unwrap();
            prop_assert_eq!(gene.symbol(), "g".repeat(number + 1));
            prop_assert_eq!(Vec::from_iter(gene.synonyms()), [&format!("Y{number}"), "é"]);
        }
    }

    #[test]
    fn damage_gives_a_result_or_one_line(
        rows in gaf_rows(), edits in vec((any::<Index>(), select(&b"\t\n\r\"\\!{:| \xc3\0"[..])), 1..30),
    ) {
        let [obo, gaf] = [OBO.to_owned(), rows.concat()].map(|text| {
            let mut bytes = text.into_bytes();
            edits.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
            bytes
        });
        let mut messages = Vec::from_iter(Ontology::read(&obo[..]).err().map(|error| error.to_string()));
        for ontology in [Some(&ontology()), None] {
            let read = Annotations::read(&gaf[..], ontology);
            messages.push(read.map_or_else(|error| error.to_string(), |all| all.report().to_string()));
        }
        prop_assert!(messages.iter().all(|message| !message.contains(['\n', '\r'])), "{messages:?}");
    }
}
