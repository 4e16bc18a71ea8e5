//! How many complexes each method finds, and the parameters at which MP-AHSA finds them.

use coplex::metrics::Summary;
use coplex_examples::{EVIDENCE, Result, Study, Table, cells, fixed, say, spread};

use crate::QUICK;
use crate::published::{BENCHMARKS, FURTHER_COUNTS, METHODS};

pub(crate) fn counts(study: &Study) -> Result<()> {
    say(
        "Complexes of 3 or more proteins. The published counts are derived from the paper's numbers \
         and shares of significant complexes. The mcl and ClusterONE programs themselves give other \
         counts than the paper's on some of these networks. mpc-c-like is a stand-in for MPC-C.",
    )?;
    let mut table = Table::new(["Network", "Method", "Published", "Ours"]);
    for benchmark in study.on_networks(&BENCHMARKS, QUICK, |b| b.network)? {
        let case = study.case(benchmark.network, &EVIDENCE)?;
        let further = FURTHER_COUNTS.into_iter().filter(|&(name, _)| name == benchmark.network);
        let methods = METHODS.map(|(_, ours)| ours).into_iter().zip(benchmark.counts);
        for (method, published) in methods.chain(further.flat_map(|(_, counts)| counts)) {
            let runs = case.runs(method)?;
            let ours = Summary::of(runs.results().iter().map(|run| run.complexes.len() as f64));
            table.row(cells![benchmark.network, method], cells![published, spread(ours, 0)]);
        }
    }
    table.print()
}

pub(crate) fn tuning(study: &Study) -> Result<()> {
    say("Ours alone: each run's parameters, and its objective in the first memory of 30 random \
         harmonies and at the end. The objective is a sum over complexes, so it favours whatever \
         gives more of them.")?;
    let mut table = Table::new(["Network", "Seed", "Parameters", "First memory", "End"]);
    for benchmark in study.on_networks(&BENCHMARKS, QUICK, |b| b.network)? {
        let runs = study.case(benchmark.network, &EVIDENCE)?.runs("mp-ahsa")?;
        for (seed, run) in (1..).zip(runs.results()) {
            let tuned = run.tuned.iter().map(|(name, value)| format!("{name} {value:.2}"));
            let history = run.search.as_ref().map_or(&[][..], |search| &search.history);
            let ends = [history.first(), history.last()];
            table.row(
                cells![benchmark.network, seed, Vec::from_iter(tuned).join(", ")],
                ends.map(|milestone| fixed(milestone.map(|m| m.ideal[0]), 1)),
            );
        }
    }
    table.print()
}
