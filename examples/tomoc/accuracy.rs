//! Tables 1 and 5: TOMOC against known complexes.

use coplex::analysis::benchmark::{Pick, Tally};
use coplex::metrics::{Evaluator, Protocol, Threshold};
use coplex_examples::{Case, Result, Study, Table, cells, fixed, say, spread};

use crate::published::{BENCHMARKS, THRESHOLDS, Triple};

/// The rows that stand beside each published one.
pub(crate) fn contenders(case: &Case, evaluator: &Evaluator) -> Result<[(&'static str, Tally); 4]> {
    let [one, best] = case.chance("random", evaluator)?;
    Ok([
        ("tomoc, oracle", case.scores("tomoc", evaluator, Pick::Oracle)?),
        ("tomoc, blind", case.scores("tomoc", evaluator, Pick::Blind)?),
        ("random chromosome", one),
        ("best of 100 random, oracle", best),
    ])
}

/// Precision, recall and F1.
pub(crate) fn triple(tally: &Tally) -> [String; 3] {
    let (precision, recall) = (tally.mean(|s| s.precision), tally.mean(|s| s.recall));
    [fixed(precision, 3), fixed(recall, 3), spread(tally.summary(|s| s.f_measure), 3)]
}

fn printed(triple: Triple) -> [String; 3] {
    triple.map(|value| fixed(value, 3))
}

pub(crate) fn table_1(study: &Study) -> Result<()> {
    say("Protocol `covered`, Jaccard at least 0.2, pairs kept. The paper reports an oracle: the \
         member of each run's front with the best F1 against the reference. The blind choice is \
         what a user gets. The protocol forgives every protein that the reference lacks, so random \
         chromosomes score almost as well.")?;
    let mut table = Table::new(["Network", "Result", "Complexes", "Precision", "Recall", "F1"]);
    for benchmark in study.on_networks(&BENCHMARKS[..3], 3, |b| b.network)? {
        let (network, count) = (benchmark.network, fixed(benchmark.predicted, 0));
        table.row(cells![network, "published, oracle", count], printed(benchmark.scores[1]));

        let case = study.case(network, &[])?;
        let evaluator = case.evaluator(benchmark.reference, Protocol::Covered)?;
        for (name, tally) in contenders(&case, &evaluator)? {
            let count = fixed(tally.mean(|s| s.predictions as f64), 0);
            table.row(cells![network, name, count], triple(&tally));
        }
    }
    table.print()
}

pub(crate) fn table_5(study: &Study) -> Result<()> {
    say(
        "Protocol `covered` at each Jaccard threshold, pairs kept. The oracles choose anew at each. \
         Cells of three are precision / recall / F1, and the others F1.",
    )?;
    let mut table = Table::new([
        "Network",
        "Reference",
        "Jaccard",
        "Published, oracle",
        "Ours, oracle",
        "Blind",
        "Random",
        "Best of 100 random, oracle",
    ]);
    for benchmark in study.on_networks(&BENCHMARKS, 4, |b| b.network)? {
        let case = study.case(benchmark.network, &[])?;
        for (threshold, published) in THRESHOLDS.into_iter().zip(benchmark.scores) {
            let mut protocol = Protocol::Covered.options();
            protocol.match_threshold = Threshold::AtLeast(threshold);
            let evaluator = case.evaluator(benchmark.reference, protocol)?;
            let [(_, oracle), others @ ..] = contenders(&case, &evaluator)?;
            let triples = [printed(published), triple(&oracle)].map(|cells| cells.join(" / "));
            let others = others.map(|(_, tally)| fixed(tally.mean(|s| s.f_measure), 3));
            let names = cells![benchmark.network, benchmark.reference, threshold];
            table.row(names, triples.into_iter().chain(others));
        }
    }
    table.print()
}
