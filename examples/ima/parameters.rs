//! The study of IMA's first individuals and generations.

use coplex::analysis::benchmark::Pick;
use coplex::metrics::Protocol;
use coplex_examples::{Result, Study, Table, say, spread};

use crate::EVIDENCE;
use crate::published::{BENCHMARKS, REFERENCES};

/// The paper's ranges, with the values of a quick run first.
const INDIVIDUALS: [usize; 5] = [2, 8, 10, 4, 6];
const GENERATIONS: [usize; 5] = [40, 60, 80, 50, 70];

pub(crate) fn study(study: &Study) -> Result<()> {
    say(
        "The total under protocol `ima` against standard-1, by individuals from each heuristic and \
         by generations. The defaults are 8 and 60. Of the published grid only the range is at hand.",
    )?;
    let mut individuals = study.some("numbers of individuals", &INDIVIDUALS, 3)?.to_vec();
    let mut generations = study.some("numbers of generations", &GENERATIONS, 3)?.to_vec();
    individuals.sort_unstable();
    generations.sort_unstable();

    for benchmark in study.on_networks(&BENCHMARKS[..3], 1, |b| b.network)? {
        let case = study.case(benchmark.network, EVIDENCE)?;
        let evaluator = case.evaluator(REFERENCES[0], Protocol::Ima)?;
        let columns = generations.iter().map(|count| format!("{count} generations"));
        let mut table = Table::new([benchmark.network.to_owned()].into_iter().chain(columns));
        for individuals in &individuals {
            let total = |generations| {
                let method =
                    format!("ima:cycles=3:individuals={individuals}:generations={generations}");
                let tally = case.scores(&method, &evaluator, Pick::Blind)?;
                Ok(spread(tally.summary(|s| s.ima_total), 3))
            };
            let totals = generations.iter().map(total).collect::<Result<Vec<_>>>()?;
            table.row([format!("{individuals} individuals")], totals);
        }
        table.print()?;
        let [least, most] = benchmark.studied.unwrap_or_default();
        say(format!("Published range: {least:.2} to {most:.2}."))?;
    }
    Ok(())
}
