//! Tables 2 to 4: TOMOC against other methods, with every row under the same protocols.

use coplex::analysis::benchmark::Pick::Blind;
use coplex::metrics::Protocol;
use coplex_examples::{Result, Study, Table, cells, fixed, picked, say};

use crate::accuracy::{contenders, triple};
use crate::published::{BENCHMARKS, Benchmark, SCREENS};

pub(crate) fn table_2(study: &Study) -> Result<()> {
    say(
        "Against cyc2008 at an overlap score of at least 0.2, on the nearest networks that we have. \
         The paper copies its rivals' rows from the FMvPCI study and names no protocol. Those rows \
         appear to count all 408 complexes (`plain`), and TOMOC's only the ones that the network \
         holds (`network`), so ours are under both.",
    )?;
    let mut table = Table::new(["Network", "Result", "Protocol", "Precision", "Recall", "F1"]);
    for screen in study.on_networks(&SCREENS, 1, |s| s.network)? {
        let network = screen.network;
        for (name, scores) in screen.rivals.into_iter().chain([("TOMOC", screen.tomoc)]) {
            let name = format!("published {name}");
            table.row(cells![network, name, "unstated"], scores.map(|value| fixed(value, 2)));
        }
        let case = study.case(network, &[])?;
        for protocol in [Protocol::Network, Protocol::Plain] {
            let evaluator = case.evaluator("cyc2008", protocol)?;
            let clusterone = case.repeat("clusterone:min_size=3", 1)?.scores(&evaluator, Blind)?;
            let rows = contenders(&case, &evaluator)?.into_iter();
            for (name, tally) in rows.chain([("clusterone", clusterone)]) {
                table.row(cells![network, name, protocol], triple(&tally));
            }
        }
    }
    table.print()
}

pub(crate) fn table_3(study: &Study) -> Result<()> {
    say(
        "F1 at Jaccard 0.2, pairs kept. The published TOMOC row fits protocol `covered`, and the \
         baselines' rows the harsher `restricted` or `stripped`, so the paper's lead is not \
         like for like. Read down one of our columns.",
    )?;
    baselines(study, &study.on_networks(&BENCHMARKS[..2], 1, |b| b.network)?)
}

pub(crate) fn table_4(study: &Study) -> Result<()> {
    say(
        "F1 at Jaccard 0.2, pairs kept. As in Table 3, the published rows do not share a protocol.",
    )?;
    baselines(study, &study.on_networks(&BENCHMARKS[2..], 2, |b| b.network)?)
}

fn baselines(study: &Study, benchmarks: &[&Benchmark]) -> Result<()> {
    const PROTOCOLS: [Protocol; 3] = [Protocol::Restricted, Protocol::Stripped, Protocol::Covered];
    let header = ["Network", "Reference", "Method", "Published"];
    let mut table = Table::new(header.into_iter().chain(PROTOCOLS.map(Protocol::name)));
    for benchmark in benchmarks {
        let case = study.case(benchmark.network, &[])?;
        let evaluators = PROTOCOLS.iter().map(|&p| case.evaluator(benchmark.reference, p));
        let evaluators = evaluators.collect::<Result<Vec<_>>>()?;

        let mut rows = Vec::new();
        for &(method, f1) in benchmark.baselines.iter().chain(&[("tomoc", benchmark.scores[1][2])])
        {
            // The paper reports the oracle where there is one.
            let picks = case.picks(method)?.iter().zip([Some(f1), None]);
            rows.extend(picks.map(|(&pick, published)| (method, pick, published)));
        }
        rows.extend([("random", Blind, None), ("random:genome=locus", Blind, None)]);

        for (method, pick, published) in rows {
            let runs = case.runs(method)?;
            let f1 = |evaluator| Ok(fixed(runs.scores(evaluator, pick)?.mean(|s| s.f_measure), 3));
            table.row(
                cells![
                    benchmark.network,
                    benchmark.reference,
                    picked(method, pick),
                    fixed(published, 3)
                ],
                evaluators.iter().map(f1).collect::<Result<Vec<_>>>()?,
            );
        }
    }
    table.print()
}
