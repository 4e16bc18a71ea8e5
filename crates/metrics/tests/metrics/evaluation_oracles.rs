//! Agreement with ClusterONE's evaluation script and with published tables.

use coplex_metrics::{Evaluator, Protocol, Repeats, Scores, Threshold};
use coplex_ppi_graph::Catalogue;

use crate::{assert_close, complexes, table, yeast_network};

fn reference(file: &str) -> Catalogue {
    complexes(&format!("data/yeast/references/{file}"))
}

/// Scores one tool's saved output for a network.
fn score(tool: &str, network: &str, known: &str, protocol: Protocol) -> Scores {
    let predicted = complexes(&format!("oracles/{tool}/{network}.txt"));
    let network = yeast_network(&format!("{network}.tsv"));
    let evaluator = Evaluator::new(&reference(&format!("{known}.txt")), Some(&network), protocol);
    evaluator.unwrap().score(&predicted).unwrap()
}

#[track_caller]
fn assert_published<const N: usize>(what: &str, found: [f64; N], expected: [f64; N]) {
    for (column, (found, expected)) in found.into_iter().zip(expected).enumerate() {
        assert_close(&format!("{what}, column {column}"), found, expected, 0.0003);
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn equals_the_clusterone_script() {
    let rows = table("oracles/metrics.tsv");
    assert_eq!(rows.len(), 9);
    for row in rows {
        let mut options = Protocol::Plain.options();
        if row["filter"] != "none" {
            options.references.repeats = Repeats::DropAll;
        }
        let network = (row["filter"] == "script-n").then(|| yeast_network(&row["network"]));
        if network.is_some() {
            options.references.cut_to_network = true;
            options.references.min_size = 3;
            options.references.max_size = Some(100);
            options.references.remaining_share = Threshold::AtLeast(0.5);
        }
        let known = reference(&row["reference"]);
        let predicted = complexes(&format!("oracles/{}", row["predicted"]));
        for (mmr, limit) in [("mmr_0", 0.0), ("mmr_0.2", 0.2), ("mmr_0.25", 0.25)] {
            options.mmr_threshold = Threshold::Above(limit);
            let evaluator = Evaluator::new(&known, network.as_ref(), options.clone()).unwrap();
            let scores = evaluator.score(&predicted).unwrap();
            for (column, found) in [
                ("n_reference", scores.references as f64),
                ("n_predicted", scores.predictions as f64),
                ("frac", scores.frac),
                ("cws", scores.sensitivity),
                ("ppv", scores.ppv),
                ("acc", scores.accuracy),
                ("sep", scores.separation),
                (mmr, scores.mmr),
            ] {
                let what = format!("{column} of {} ({})", row["predicted"], row["filter"]);
                assert_close(&what, found, row[column].parse().unwrap(), 1e-12);
            }
        }
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn gives_the_ima_papers_rows() {
    #[rustfmt::skip]
    let rows = [
        ("mcl", "krogan-core", 1, 370, [0.4520, 0.3595, 0.4004, 0.3895, 0.5197, 0.1961, 0.3192, 0.1123, 0.2902, 1.5117]),
        ("mcl", "krogan-core", 2, 370, [0.3110, 0.3324, 0.3214, 0.3534, 0.4896, 0.1946, 0.3087, 0.0792, 0.2559, 1.3186]),
        ("ewca", "dip-ima", 1, 964, [0.6466, 0.6390, 0.6428, 0.4374, 0.4709, 0.1538, 0.2691, 0.2534, 0.3723, 1.9750]),
        ("ewca", "dip-ima", 2, 964, [0.4804, 0.5996, 0.5334, 0.3812, 0.4259, 0.1510, 0.2536, 0.1522, 0.3226, 1.6429]),
        ("ewca", "combined6", 1, 935, [0.6256, 0.7594, 0.6860, 0.5059, 0.5571, 0.1379, 0.2771, 0.3097, 0.4534, 2.2322]),
        ("ewca", "combined6", 2, 935, [0.4651, 0.7219, 0.5657, 0.4523, 0.5045, 0.1565, 0.2810, 0.1846, 0.3971, 1.8807]),
    ];
    for (tool, network, standard, count, expected) in rows {
        let s = score(tool, network, &format!("standard-{standard}"), Protocol::Ima);
        assert_eq!(s.predictions, count);
        #[rustfmt::skip]
        let found = [s.recall, s.precision, s.f_measure, s.coverage, s.sensitivity, s.ppv, s.accuracy, s.mmr, s.jaccard, s.ima_total];
        assert_published(&format!("{tool} on {network}, standard {standard}"), found, expected);
    }
    let s = score("ewca", "krogan-core", "standard-1", Protocol::Ima);
    let found = [s.f_measure, s.coverage, s.accuracy, s.mmr, s.jaccard];
    assert_published("ewca on krogan-core", found, [0.5934, 0.3822, 0.2787, 0.3094, 0.4123]);
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn mp_ahsa_and_plain_equal_an_independent_calculation() {
    for (network, standard, filtered, expected) in [
        ("krogan-core", 1, 529, [0.3583, 0.6541, 0.1332, 0.2256, 0.2661, 0.4655, 0.1246]),
        ("krogan-core", 2, 719, [0.2269, 0.4896, 0.1356, 0.2180, 0.1754, 0.3378, 0.0996]),
        ("dip-ima", 1, 729, [0.2947, 0.6283, 0.1492, 0.2554, 0.3042, 0.5899, 0.1188]),
        ("dip-ima", 2, 983, [0.1779, 0.4415, 0.1498, 0.2390, 0.1975, 0.4048, 0.1059]),
        ("combined6", 1, 707, [0.3529, 0.6351, 0.1353, 0.2617, 0.3393, 0.5751, 0.1193]),
        ("combined6", 2, 931, [0.2097, 0.4597, 0.1553, 0.2650, 0.2132, 0.4086, 0.1018]),
    ] {
        let known = format!("standard-{standard}");
        let [m, p] = [Protocol::MpAhsa, Protocol::Plain].map(|p| score("ewca", network, &known, p));
        assert_eq!(m.accuracy_references, filtered);
        let found = [m.mmr, m.frac, p.ppv, p.accuracy, p.mmr, p.frac, p.separation];
        assert_published(&format!("{network}, {known}"), found, expected);
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn matched_f_of_clusterone_on_collins() {
    let scores = score("clusterone", "collins-weighted", "cyc2008", Protocol::Network);
    assert_eq!((scores.references, scores.predictions), (145, 195));
    assert_close("matched F", scores.matched_f, 0.4904, 0.00005);
    assert_close("composite", scores.composite, 2.2100, 0.00005);
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn cutting_leaves_the_tomoc_papers_references() {
    for (network, known, count) in [
        ("yeast-d1", "complex-d1", 78),
        ("yeast-d2", "complex-d2", 150),
        ("collins", "cyc2008-tomoc", 261),
        ("collins", "mips-tomoc", 248),
    ] {
        let network = yeast_network(&format!("{network}.tsv"));
        let known = reference(&format!("{known}.txt"));
        let evaluator = Evaluator::new(&known, Some(&network), Protocol::Covered).unwrap();
        assert_eq!(evaluator.score(&known).unwrap().references, count);
    }
}
