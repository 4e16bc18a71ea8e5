//! The page as it is written, without a browser.

use std::collections::BTreeSet;

use coplex_analysis::ResultTable;
use coplex_detectors::Detected;
use coplex_testkit::{config, networks_with_complexes, on_threads};
use proptest::prelude::*;
use serde_json::Value;

use crate::samples::{self, html};

fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn figures(page: &str) -> Vec<&str> {
    page.split("data-save=\"").skip(1).map(|rest| rest.split_once('"').unwrap().0).collect()
}

#[test]
fn the_summary_tells_how_to_repeat_the_run() {
    let table = samples::run("mcl", &["inflation=2.5"]);
    let page = html(&table);
    for expected in [
        "<title>Protein complexes in simulated-network.tsv</title>",
        &format!("<b>mcl</b>, seed 7, coplex {}.", env!("CARGO_PKG_VERSION")),
        ">inflation=2.5<",
        "SHA-256 ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
        &format!("<b>{}</b> complexes", table.rows.len()),
        &format!("<b>{:.3}</b> matched F", table.scores.unwrap().matched_f),
    ] {
        assert!(page.contains(expected), "{expected}");
    }
}

#[test]
fn a_search_adds_its_front_and_convergence() {
    assert_eq!(figures(&html(&samples::run("mcl", &[]))), ["sizes"]);
    let one_objective = html(&samples::run("ea-cs", &["generations=2"]));
    assert_eq!(figures(&one_objective).len(), 2);
    let two_objectives = html(&samples::run("tomoc", &["generations=2"]));
    assert_eq!(figures(&two_objectives)[..3], ["sizes", "front", "convergence-conductance"]);
}

#[test]
fn an_unfinished_search_is_announced() {
    let mut table = samples::run("tomoc", &["generations=2"]);
    assert!(!html(&table).contains("before its last step"));
    table.detected.search.as_mut().unwrap().stop = coplex_moea::Stop::Time;
    assert!(html(&table).contains("The search ran out of time before its last step."));
}

#[test]
fn labels_from_the_methods_own_evidence_carry_a_caution() {
    let mut table = samples::run("mcl", &[]);
    assert!(!html(&table).contains("no independent test"));
    table.detected.evidence.push(coplex_detectors::Source::Ontology);
    assert!(html(&table).contains("no independent test"));
}

#[test]
fn the_bytes_do_not_depend_on_threads() {
    let page = |threads| on_threads(threads, || html(&samples::run("consensus", &[])));
    assert!(page(1) == page(3));
}

#[test]
fn users_text_opens_no_element() {
    let page = html(&samples::awkward());
    assert!(!page.contains("<img") && !page.contains("<!--"));
    assert_eq!(page.matches("<script").count(), page.matches("</script>").count());
    let data = data(&page);
    let names = data["proteins"].as_array().unwrap().iter().map(|p| p[1].as_str().unwrap());
    assert_eq!(BTreeSet::from_iter(names), BTreeSet::from(samples::AWKWARD_NAMES));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_page_holds_just_the_edges_inside_complexes((network, complexes) in networks_with_complexes()) {
        prop_assume!(!complexes.is_empty());
        let inside = |a, b| complexes.iter().any(|members| members.contains(&a) && members.contains(&b));
        let expected = Vec::from_iter(network.weighted_edges().filter(|&(a, b, _)| inside(a, b)));

        let page = html(&ResultTable::new(&network, Detected::new(complexes.clone())));
        type Node = (u32, String, Option<String>, Vec<(u32, f64)>);
        let nodes: Vec<Node> = serde_json::from_value(data(&page)["proteins"].take()).unwrap();
        let edges = nodes.iter().flat_map(|node| node.3.iter().map(|&(b, weight)| (node.0, b, weight)));
        prop_assert_eq!(Vec::from_iter(edges), expected);
    }
}
