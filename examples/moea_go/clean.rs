//! MOEA-GO on the networks as they are: against its rivals, and with parts taken away.

use coplex::analysis::benchmark::Pick::{Blind, Oracle};
use coplex::analysis::benchmark::Tally;
use coplex::detectors::Source;
use coplex::metrics::{Protocol, SignedRankTest};
use coplex_examples::{Result, Study, Table, cells, fixed, picked, say, spread};

use crate::RANDOM;
use crate::published::{BASELINES, BENCHMARKS};

pub(crate) fn rivals(study: &Study) -> Result<()> {
    say(
        "Protocol `stripped`, Jaccard at least 0.2, pairs kept. Ours alone: the paper's tables for \
         the clean networks are not at hand. An oracle is the member of each run's front with the \
         best F against the reference, and the blind choice is what a user gets.",
    )?;
    let mut table = Table::new(["Network", "Method", "Complexes", "Precision", "Recall", "F"]);
    for benchmark in study.on_networks(&BENCHMARKS, 2, |b| b.network)? {
        let case = study.case(benchmark.network, &[Source::Ontology])?;
        let evaluator = case.evaluator(benchmark.reference, Protocol::Stripped)?;
        let mut rows = Vec::new();
        for method in ["moea-go"].into_iter().chain(BASELINES.map(|(_, ours)| ours)) {
            for &pick in case.picks(method)? {
                rows.push((picked(method, pick), case.scores(method, &evaluator, pick)?));
            }
        }
        for method in ["mcode", "mcl"] {
            rows.push((method.into(), case.repeat(method, 1)?.scores(&evaluator, Blind)?));
        }
        let chance = ["random chromosome", "best of 100 random, oracle"].map(String::from);
        rows.extend(chance.into_iter().zip(case.chance(RANDOM, &evaluator)?));

        for (name, tally) in rows {
            let figures = [
                fixed(tally.mean(|s| s.predictions as f64), 0),
                fixed(tally.mean(|s| s.precision), 3),
                fixed(tally.mean(|s| s.recall), 3),
                spread(tally.summary(|s| s.f_measure), 3),
            ];
            table.row(cells![benchmark.network, name], figures);
        }
    }
    table.print()
}

pub(crate) fn ablation(study: &Study) -> Result<()> {
    const VARIANTS: [(&str, &str); 5] = [
        ("as in the paper", "moea-go"),
        ("no mutation", "moea-go:mutation=none"),
        ("canonical mutation", "moea-go:mutation=canonical"),
        ("no cellular components", "moea-go:cellular_component=false"),
        ("random chromosome", RANDOM),
    ];
    say("F under protocol `stripped`. Many cellular components name the very complexes of the \
         reference, so the paper's setting is partly circular. The p-value is that of a one-sided \
         Wilcoxon signed-rank test that the paper's setting has the higher oracle F, paired by \
         seed; it takes 5 runs to fall below 0.05.")?;
    let mut table = Table::new(["Network", "Variant", "Oracle", "Blind", "p"]);
    for benchmark in study.on_networks(&BENCHMARKS, 2, |b| b.network)? {
        let case = study.case(benchmark.network, &[Source::Ontology])?;
        let evaluator = case.evaluator(benchmark.reference, Protocol::Stripped)?;
        let whole = case.scores("moea-go", &evaluator, Oracle)?.values(|s| s.f_measure);
        for (name, method) in VARIANTS {
            let oracle = case.scores(method, &evaluator, Oracle)?;
            let blind = case.scores(method, &evaluator, Blind)?;
            let test =
                SignedRankTest::of(whole.iter().copied().zip(oracle.values(|s| s.f_measure)))?;
            let f = |tally: Tally| spread(tally.summary(|s| s.f_measure), 3);
            let p = fixed((test.pairs > 0 && method != RANDOM).then_some(test.p_greater), 3);
            table.row(cells![benchmark.network, name], [f(oracle), f(blind), p]);
        }
    }
    table.print()
}
