//! The papers' methods on the papers' data, against the published figures.

use coplex_analysis::benchmark::{Contender, Pick, Runs, Tally};
use coplex_analysis::{Files, Loader};
use coplex_detectors::{Detected, Input};
use coplex_formats::read_complexes;
use coplex_metrics::{Evaluator, Protocol, Scores};
use coplex_moea::indicator::hypervolume;
use coplex_testkit::fixture;

/// A yeast network and its reference under one protocol.
struct Study {
    input: Input,
    evaluator: Evaluator,
}

impl Study {
    fn new(
        network: &str,
        reference: &str,
        protocol: Protocol,
        evidence: impl Fn(&mut Files),
    ) -> Self {
        let mut files = Files::default();
        files.networks.push(fixture(&format!("data/yeast/networks/{network}.tsv")));
        evidence(&mut files);
        let input = Loader::new(&files).unwrap().input().unwrap();
        let reference =
            read_complexes(fixture(&format!("data/yeast/references/{reference}.txt"))).unwrap();
        Self {
            evaluator: Evaluator::new(&reference, Some(&input.network), protocol).unwrap(),
            input,
        }
    }

    fn runs(&self, method: &str, count: usize) -> Runs {
        Runs::of(Contender::new(method, &[]).unwrap().detector(), &self.input, count).unwrap()
    }

    fn tally(&self, method: &str, count: usize, pick: Pick) -> Tally {
        self.runs(method, count).scores(&self.evaluator, pick).unwrap()
    }
}

fn topology(_: &mut Files) {}

fn ontology(files: &mut Files) {
    files.obo = Some(fixture("data/go/go-basic.obo.gz"));
    files.gaf = Some(fixture("data/go/sgd.gaf.gz"));
}

fn tables(files: &mut Files) {
    files.slim = Some(fixture("data/yeast/evidence/go-slim-mapping.tab.gz"));
    files.expression = Some(fixture("data/yeast/evidence/gene-expression.txt.gz"));
    files.localisation = Some(fixture("data/yeast/evidence/subcellular-localization.txt.gz"));
}

fn f(scores: &Scores) -> f64 {
    scores.f_measure
}

/// The sum of the objectives of the solution that a search returned.
fn objective(detected: &Detected) -> f64 {
    let search = detected.search.as_ref().unwrap();
    search.front[search.chosen].scores.iter().sum()
}

/// Prints the figure too, so that `--nocapture` lists every one beside its target.
#[track_caller]
fn assert_in(what: &str, value: f64, range: impl std::ops::RangeBounds<f64> + std::fmt::Debug) {
    println!("{what}: {value:.4}, wanted in {range:.4?}");
    assert!(range.contains(&value), "{what} is {value}, outside {range:?}");
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn tomoc_searches_and_reaches_the_papers_oracle_f() {
    for (network, reference, published) in [
        ("yeast-d1", "complex-d1", 0.885),
        ("yeast-d2", "complex-d2", 0.843),
        ("collins", "cyc2008-tomoc", 0.869),
    ] {
        let study = Study::new(network, reference, Protocol::Covered, topology);
        let runs = study.runs("tomoc:min_size=2", 10);
        let oracle = runs.scores(&study.evaluator, Pick::Oracle).unwrap().mean(f);
        assert_in(&format!("tomoc oracle F on {network}"), oracle, published - 0.025..);
        if network == "yeast-d1" {
            let sums: Vec<_> = runs.results().iter().map(objective).collect();
            assert_in("tomoc f1 + f2, default seed", sums[0], ..=0.92);
            assert_in("tomoc f1 + f2, mean", sums.iter().sum::<f64>() / 10.0, ..=0.92);
        }
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn moea_go_reaches_the_papers_level_and_gains_from_fs_pto() {
    for (network, reference, least) in
        [("yeast-d1", "complex-d1", 0.82), ("yeast-d2", "complex-d2", 0.67)]
    {
        let study = Study::new(network, reference, Protocol::Stripped, ontology);
        let [with, without] = ["fs-pto", "none"].map(|mutation| {
            study
                .tally(&format!("moea-go:min_size=2:mutation={mutation}"), 10, Pick::Oracle)
                .mean(f)
        });
        assert_in(&format!("moea-go oracle F on {network}"), with, least..);
        assert_in(&format!("moea-go without mutation on {network}"), without, ..with);
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn the_baselines_agree_with_an_independent_rewrite() {
    let d1 = Study::new("yeast-d1", "complex-d1", Protocol::Stripped, topology);
    let d2 = Study::new("yeast-d2", "complex-d2", Protocol::Restricted, topology);
    for (method, expected) in [
        ("ea-cs", [0.772, 0.531]),
        ("mocd-bandyopadhyay", [0.781, 0.564]),
        ("mocd-attea", [0.787, 0.585]),
    ] {
        for (study, expected) in [&d1, &d2].into_iter().zip(expected) {
            let found = study.tally(&format!("{method}:min_size=2"), 5, Pick::Oracle).mean(f);
            assert_in(method, found, expected - 0.04..expected + 0.04);
        }
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn ima_reaches_the_papers_totals_and_beats_ewca() {
    for (network, published) in
        [("krogan-core", 2.069), ("dip-ima", 2.181), ("combined6", 2.305), ("wi-phi", 2.558)]
    {
        let study = Study::new(network, "standard-1", Protocol::Ima, tables);
        let total =
            |method, runs| study.tally(method, runs, Pick::Blind).mean(|scores| scores.ima_total);
        let ima = total("ima", 5);
        assert_in(&format!("ima total on {network}"), ima, published - 0.06..);
        assert_in(&format!("ewca total on {network}"), total("ewca", 1), ..ima);
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn mp_ahsa_reaches_the_papers_totals_and_beats_mid_range_parameters() {
    for (network, published) in [("string-mpahsa", 2.44), ("dip-mpahsa", 2.29)] {
        let study = Study::new(network, "standard-1", Protocol::MpAhsa, |files| {
            ontology(files);
            tables(files);
        });
        let tuned = study.runs("mp-ahsa", 1);
        let total = tuned
            .scores(&study.evaluator, Pick::Blind)
            .unwrap()
            .mean(|scores| scores.mp_ahsa_total);
        assert_in(&format!("mp-ahsa total on {network}"), total, published - 0.15..);
        let middle = study.runs("mp-ahsa:coexpression=[0.75,0.75]:inflation=[2.6,2.6]:ratio=[0.7,0.7]:memory=1:iterations=0", 1);
        assert_in(
            "mid-range objective",
            objective(&middle.results()[0]),
            ..objective(&tuned.results()[0]),
        );
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn sso_finds_complexes_and_beats_as_many_random_tours() {
    let study = Study::new("yeast-d1", "complex-d1", Protocol::Restricted, topology);
    assert_in("sso F", study.tally("sso", 1, Pick::Blind).mean(f), 0.70..);
    // When every position is drawn at random, each flight is a fresh random tour.
    let [searched, sampled] =
        ["sso:start=random", "sso:start=random:cw=0:cp=0:cg=0"].map(|method| study.runs(method, 3));
    let shortest_sampled = sampled.results().iter().map(objective).fold(f64::INFINITY, f64::min);
    for detected in searched.results() {
        assert_in("tour from random starts", objective(detected), ..shortest_sampled);
    }
}

#[test]
#[ignore = "needs COPLEX_FIXTURES"]
fn hypervolume_equals_moocores() {
    let table = std::fs::read_to_string(fixture("oracles/hypervolume.tsv")).unwrap();
    let point =
        |text: &str| text.split(',').map(|value| value.parse().unwrap()).collect::<Vec<f64>>();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 11);
    for row in rows {
        let (points, expected) = (Vec::from_iter(row[2].split(';').map(point)), point(row[3])[0]);
        assert_in(
            row[0],
            hypervolume(&points, &point(row[1])),
            expected - 1e-12..=expected + 1e-12,
        );
    }
}
