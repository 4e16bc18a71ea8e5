//! What the swarm's search is worth: in the length of its tours, and against known complexes.

use coplex::analysis::benchmark::{Pick, Runs};
use coplex::detectors::Source;
use coplex::metrics::{Protocol, Summary};
use coplex::report::{Chart, Series};
use coplex_examples::{Result, Study, Table, cells, fixed, say, spread};

use crate::published::SPECIES;
use crate::species;

const STARTS: [&str; 2] = ["random", "nearest-neighbour"];

/// A flight that draws every position at random, as many times as the others move.
const SAMPLING: &str = "sso:start=random:flight.cw=0:flight.cp=0:flight.cg=0";

/// The best length at each iteration, over the runs.
fn lengths(runs: &Runs) -> Vec<Summary> {
    let searches = Vec::from_iter(runs.results().iter().flat_map(|run| &run.search));
    let at = |step: usize| {
        Summary::of(searches.iter().filter_map(|search| Some(search.history.get(step)?.ideal[0])))
    };
    (0..).map_while(at).collect()
}

pub(crate) fn tours(study: &Study) -> Result<()> {
    say(
        "The length of the best tour; shorter is better. Ours alone: the paper reports no lengths. \
         It starts from random tours, and coplex by default from nearest-neighbour tours. Sampling \
         is the best of equally many random tours.",
    )?;
    for published in study.on_networks(&SPECIES, 2, |s| s.network)? {
        let case = species::case(study, published.network)?;
        let mut rows = vec![("sampling", STARTS[0], SAMPLING.to_owned())];
        for start in STARTS {
            rows.extend(["sso", "pso"].map(|name| (name, start, format!("{name}:start={start}"))));
        }

        let mut table = Table::new([case.name(), "Start", "Iteration 0", "End"]);
        let mut curves = Vec::new();
        for (name, start, method) in rows {
            let lengths = lengths(&*case.runs(&method)?);
            let ends = [lengths.first(), lengths.last()].map(|length| spread(length.copied(), 1));
            table.row(cells![name, start], ends);
            let means = lengths.iter().map(|length| length.mean);
            let curve = Series::values(format!("{name}, {start} start"), means);
            // The two flights' curves often coincide.
            curves.push(if name == "pso" { curve.dashed() } else { curve });
        }
        table.print()?;
        let chart = Chart::lines(curves).title(case.name());
        let chart = chart.x_label("Iteration").y_label("Length of the best tour");
        study.draw(&format!("{}-tours", case.name()), &chart)?;
    }
    Ok(())
}

pub(crate) fn against_known(study: &Study) -> Result<()> {
    const BENCHMARKS: [(&str, &str); 2] = [("yeast-d1", "complex-d1"), ("collins", "cyc2008")];
    say(
        "F1 under protocol `restricted` at Jaccard 0.2, and matched F under protocol `network`, for \
         modules of 3 or more proteins, with coplex's cut, GO merge and density filter. No choice is \
         an oracle's. Ours alone: the paper never compares its modules with known complexes.",
    )?;
    let mut table = Table::new(["Network", "Method", "Start", "Complexes", "F1", "Matched F"]);
    for &(network, reference) in study.on_networks(&BENCHMARKS, 2, |b| b.0)? {
        let case = study.case(network, &[Source::Ontology])?;
        let restricted = case.evaluator(reference, Protocol::Restricted)?;
        let headline = case.evaluator(reference, Protocol::Network)?;
        let methods = [("iteration 0", "sso:search.iterations=0"), ("sso", "sso"), ("pso", "pso")];
        let mut rows = Vec::new();
        for start in STARTS {
            rows.extend(methods.map(|(name, ours)| (name, start, format!("{ours}:start={start}"))));
        }
        rows.push(("random chromosome", "-", "random".to_owned()));

        for (name, start, method) in rows {
            let tally = case.scores(&method, &restricted, Pick::Blind)?;
            let figures = [
                fixed(tally.mean(|s| s.predictions as f64), 0),
                spread(tally.summary(|s| s.f_measure), 3),
                fixed(case.scores(&method, &headline, Pick::Blind)?.mean(|s| s.matched_f), 3),
            ];
            table.row(cells![network, name, start], figures);
        }
    }
    table.print()
}
