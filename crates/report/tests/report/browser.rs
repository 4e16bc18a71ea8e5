//! The page as people use it.

use std::collections::BTreeSet;

use coplex_analysis::{ComplexRow, Files, Loader, ResultTable};
use coplex_detectors::{Detected, Detector, Method, Role};
use coplex_moea::Run;
use coplex_ppi_graph::{Gauge, Network};
use coplex_testkit::fixture;

use crate::chromium::Chromium;
use crate::samples::{self, AWKWARD_NAMES, html};

const PAGE_ROWS: usize = 15;

fn listed(page: &mut Chromium) -> Vec<usize> {
    page.texts("#complexes td:first-child").iter().map(|id| id.parse().unwrap()).collect()
}

fn first_page<'a>(rows: impl IntoIterator<Item = &'a ComplexRow>) -> Vec<usize> {
    rows.into_iter().take(PAGE_ROWS).map(|row| row.id).collect()
}

fn open_complex(page: &mut Chromium) -> usize {
    page.texts("#detail h2")[0].split([' ', ':']).nth(1).unwrap().parse().unwrap()
}

fn drawn(page: &mut Chromium) -> BTreeSet<String> {
    page.texts("#detail .protein text").into_iter().collect()
}

fn names(row: &ComplexRow) -> BTreeSet<String> {
    row.members.iter().map(|member| member.common_name().to_owned()).collect()
}

/// The pairs of drawn members that cover one another.
fn collisions(page: &mut Chromium) -> u64 {
    let count = "[[...document.querySelectorAll('.protein')].map((e) => e.getBoundingClientRect())]
        .flatMap((boxes) => boxes.flatMap((a, i) => boxes.slice(0, i).filter((b) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom))).length";
    page.evaluate(count).as_u64().unwrap()
}

#[test]
#[ignore = "needs chromium"]
fn the_table_sorts_pages_and_searches() {
    let table = samples::run("tomoc", &["generations=30"]);
    let page = &mut Chromium::open("search", &html(&table));
    assert_eq!(listed(page), first_page(&table.rows));
    page.click("#next");
    assert_eq!(listed(page), first_page(&table.rows[PAGE_ROWS..]));

    let mut rows = table.rows.clone();
    for direction in [-1.0, 1.0] {
        page.click("#complexes th:nth-child(4) button");
        assert_eq!(page.texts("th[aria-sort]"), ["Density"]);
        let key = |row: &ComplexRow| direction * row.density;
        rows.sort_by(|a, b| key(a).total_cmp(&key(b)).then(a.id.cmp(&b.id)));
        assert_eq!(listed(page), first_page(&rows));
    }

    page.evaluate("dispatchEvent(new Event('beforeprint'))");
    let printed = page.texts("#complexes td:nth-child(2) div:last-child");
    assert!(
        printed.iter().map(|list| list.split(", ").count()).eq(rows.iter().map(|row| row.size))
    );

    page.type_into("#search", " Novel  sim000");
    rows.retain(|row| {
        row.novelty.unwrap().to_string() == "novel" && row.members[0].name.starts_with("SIM000")
    });
    assert_eq!(listed(page), first_page(&rows));
    assert_eq!(open_complex(page), rows[0].id);

    page.type_into("#search", "no such protein");
    assert_eq!((listed(page), page.texts("#range")), (vec![], vec!["No match".to_owned()]));

    let front = std::fs::read_to_string(page.download("[data-save=front]")).unwrap();
    assert!(
        roxmltree::Document::parse(&front)
            .unwrap()
            .descendants()
            .any(|n| n.text() == Some("chosen"))
    );
}

#[test]
#[ignore = "needs chromium"]
fn a_complex_opens_with_its_edges_roles_and_links() {
    let table = samples::run("consensus", &[]);
    let page = &mut Chromium::open("simulated", &html(&table));
    let attached =
        |row: &ComplexRow| row.members.iter().filter(|m| m.role == Some(Role::Attachment)).count();
    let shared = |row: &ComplexRow| row.members.iter().any(|member| member.complex_count > 1);
    let row = table.rows[1..].iter().find(|row| attached(row) > 0 && shared(row)).unwrap();

    (0..(row.id - 1) / PAGE_ROWS).for_each(|_| page.click("#next"));
    page.click(&format!("tr[data-id='{}']", row.id));
    assert_eq!((open_complex(page), drawn(page)), (row.id, names(row)));
    assert_eq!(page.texts(".protein.attachment").len(), attached(row));
    assert_eq!(collisions(page), 0);
    let edges =
        Gauge::default().stats(&table.network, &table.detected.complexes[row.id - 1]).inner_edges;
    let hints = page.texts("#detail line");
    assert_eq!(hints.len(), edges);
    for hint in hints {
        let [a, _, b, weight] = hint.split(' ').collect::<Vec<_>>()[..] else { panic!("{hint}") };
        let [a, b] =
            [a, b].map(|name| table.network.names().find(name.trim_end_matches(':')).unwrap());
        let expected = table.network.weights()[table.network.edge_between(a, b).unwrap() as usize];
        assert!((weight.parse::<f64>().unwrap() - expected).abs() < 1e-3, "{hint}");
    }

    let saved = std::fs::read_to_string(page.download("#detail .heading button")).unwrap();
    let saved = roxmltree::Document::parse(&saved).unwrap();
    assert_eq!(saved.descendants().filter(|node| node.has_tag_name("line")).count(), edges);

    page.click("#detail td a");
    let other = &table.rows[open_complex(page) - 1];
    assert!(other.id != row.id && !names(other).is_disjoint(&names(row)));
    assert_eq!(page.texts("tr.open td:first-child"), [other.id.to_string()]);

    let protein = page.texts(".protein text").remove(0);
    page.click(".protein");
    assert_eq!(
        listed(page),
        first_page(table.rows.iter().filter(|row| names(row).contains(&protein)))
    );
    assert_eq!(open_complex(page), other.id);
}

#[test]
#[ignore = "needs chromium"]
fn three_thousand_complexes_keep_the_document_small() {
    let table = samples::planted(3000);
    let page = &mut Chromium::open("3000", &html(&table));
    assert_eq!(page.texts("#range"), ["1–15 of 3,000"]);
    page.click("#complexes th button");
    assert_eq!(listed(page), first_page(table.rows.iter().rev()));

    let row = table.rows[2000..].iter().find(|row| row.members[0].complex_count == 1).unwrap();
    page.type_into("#search", &row.members[0].name);
    assert_eq!((listed(page), drawn(page)), (vec![row.id], names(row)));
    page.type_into("#search", "sim");
    assert!(page.texts("body *").len() < 2000);
}

#[test]
#[ignore = "needs chromium"]
fn a_huge_complex_is_drawn_in_part_and_listed_in_full() {
    let star = (0..20_000).map(|leaf| ("P0".to_owned(), format!("leaf{leaf}")));
    let pairs = (0..500).flat_map(|a| (0..a).map(move |b| (format!("P{a}"), format!("P{b}"))));
    let table = samples::whole(&Network::from_edges(star.chain(pairs)));
    let page = &mut Chromium::open("huge", &html(&table));
    assert_eq!(
        page.texts("#detail .notice"),
        ["Only the 100 best connected of 20,500 members are drawn."]
    );
    assert_eq!((drawn(page).len(), collisions(page)), (100, 0));
    page.click("#detail .scroll > button");
    assert_eq!(page.texts("#detail tbody tr").len(), 600);
    // Ten longer names begin like this one.
    page.type_into("#search", "LEAF1999");
    assert_eq!(page.texts("#detail td mark"), ["leaf1999"]);
}

#[test]
#[ignore = "needs chromium"]
fn an_empty_result_says_so() {
    let table = ResultTable::new(&Network::default(), Detected::default());
    let page = &mut Chromium::open("empty", &html(&table));
    assert_eq!(page.texts(".notice"), ["No complex was found."]);
}

#[test]
#[ignore = "needs chromium"]
fn awkward_names_stay_text() {
    let page = &mut Chromium::open("awkward", &html(&samples::awkward()));
    assert_eq!(drawn(page), AWKWARD_NAMES.map(String::from).into());
    assert_eq!(page.texts("h1"), ["Protein complexes in </title><img src=x>"]);
    assert_eq!(page.texts("#detail h2"), ["Complex 1: </script><b>"]);
    assert!(page.texts("img").is_empty());
    for name in AWKWARD_NAMES {
        page.type_into("#search", name);
        assert!(page.texts("#complexes mark").iter().any(|marked| marked == name), "{name}");
    }
}

#[test]
#[ignore = "needs chromium and COPLEX_FIXTURES"]
fn real_complexes_are_drawn_without_collisions() {
    let mut files = Files::default();
    files.networks.push(fixture("data/yeast/networks/collins-weighted.tsv"));
    files.obo = Some(fixture("data/go/go-basic.obo.gz"));
    files.gaf = Some(fixture("data/go/sgd.gaf.gz"));
    let mut loader = Loader::new(&files).unwrap();
    let network = loader.network().unwrap();
    let method = Method::recommended().configure(&[]).unwrap();
    let found = method.detect(&coplex_detectors::Input::new(&network), &Run::seeded(1)).unwrap();
    let mut table = ResultTable::new(&network, found);
    table.label(&loader.annotations_of(network.names()).unwrap().unwrap()).unwrap();
    let reference =
        loader.reference(fixture("data/yeast/references/cyc2008.txt"), Some(network.names()));
    table.compare(&reference.unwrap()).unwrap();

    let page = &mut Chromium::open("collins", &html(&table));
    table.rows.sort_by_key(|row| std::cmp::Reverse(row.size));
    for row in table.rows.iter().filter(|row| row.size <= 100).take(20) {
        page.evaluate(&format!("location.hash = 'complex-{}'", row.id));
        assert_eq!((drawn(page), collisions(page)), (names(row), 0), "complex {}", row.id);
    }
}
