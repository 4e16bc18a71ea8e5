use coplex_report::{Chart, Series};
use proptest::collection::vec;
use proptest::prelude::*;
use roxmltree::{Document, Node};

fn texts(chart: &Chart) -> Vec<String> {
    let svg = chart.to_string();
    let document = Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// One dimension of every bar, as a share of the largest.
fn bar_shares(chart: &Chart, dimension: &str) -> Vec<f64> {
    let svg = chart.to_string();
    let document = Document::parse(&svg).unwrap();
    let bars = document.descendants().filter(|n| n.has_tag_name("rect") && n.has_attribute("x"));
    let sizes = Vec::from_iter(bars.map(|bar| number(bar, dimension)));
    let largest = sizes.iter().copied().fold(0.0, f64::max);
    sizes.iter().map(|size| (size / largest * 100.0).round() / 100.0).collect()
}

fn every_kind(name: &str, values: &[f64]) -> [Chart; 4] {
    let points = values.iter().copied().zip(values.iter().copied().rev());
    let series = Series::new(name, points).errors(values.to_vec());
    let all = [series, Series::level(name, values.first().copied().unwrap_or(f64::NAN))];
    [
        Chart::lines(all.clone()),
        Chart::scatter(all.clone()),
        Chart::histogram(values.to_vec()),
        Chart::bars(values.iter().map(|_| name), all),
    ]
    .map(|chart| chart.title(name).x_label(name).y_label(name))
}

#[test]
fn ticks_are_round_and_share_their_decimals() {
    let chart = Chart::lines([Series::new("", [(0.0, -0.02), (4000.0, 0.31)])]);
    let y = ["0.00", "0.05", "0.10", "0.15", "0.20", "0.25", "0.30"];
    let x = ["0", "500", "1,000", "1,500", "2,000", "2,500", "3,000", "3,500", "4,000"];
    assert_eq!(texts(&chart), [&y[..], &x[..]].concat());
}

#[test]
fn bars_are_as_long_as_their_values() {
    let chart = Chart::bars(["a", "b", "c", "d"], [Series::values("", [0.2, 0.8, f64::NAN, 0.4])]);
    assert_eq!(bar_shares(&chart, "width"), [0.25, 1.0, 0.5]);
    assert!(texts(&chart).contains(&"n/a".to_owned()));
}

#[test]
fn a_histogram_counts_each_whole_number() {
    let chart = Chart::histogram([3.0, 3.0, 3.0, 3.0, 4.0, 9.0, 9.0, f64::INFINITY]);
    assert_eq!(bar_shares(&chart, "height"), [1.0, 0.25, 0.5]);
}

#[test]
fn a_histogram_of_fractions_has_ticks_between_whole_numbers() {
    assert!(texts(&Chart::histogram([-0.99, 0.3, 0.99])).contains(&"−0.2".to_owned()));
}

#[test]
fn markup_stays_text() {
    let name = "</text><b a='1'>&amp; \"x\"";
    for chart in every_kind(name, &[1.0, 2.0]) {
        assert!(texts(&chart).iter().filter(|text| *text == name).count() >= 3);
    }
}

#[test]
fn an_empty_chart_says_so() {
    for chart in every_kind("", &[]) {
        assert_eq!(texts(&chart).last().unwrap(), "No data");
    }
}

proptest! {
    #![proptest_config(coplex_testkit::config())]

    #[test]
    fn any_data_give_valid_svg_within_its_bounds(
        name in "(?s).{0,20}",
        values in vec(prop_oneof![prop::num::f64::ANY, -2.0..2.0, Just(7.0)], 0..6),
    ) {
        for chart in every_kind(&name, &values) {
            let svg = chart.to_string();
            prop_assert!(!svg.contains("NaN") && svg.len() < 30_000);
            let document = Document::parse(&svg).unwrap();
            let width = number(document.root_element(), "width");
            for bar in document.descendants().filter(|n| n.has_tag_name("rect") && n.has_attribute("x")) {
                prop_assert!(number(bar, "x") >= 0.0 && number(bar, "x") + number(bar, "width") <= width);
            }
        }
    }
}
