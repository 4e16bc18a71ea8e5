//! MOEA-GO and its baselines under false and missing interactions.

use coplex::analysis::benchmark::Pick::{Blind, Oracle};
use coplex::detectors::Source;
use coplex::graph::{Change, Noise};
use coplex::metrics::Protocol;
use coplex::rng::Rng;
use coplex_examples::{Result, Study, Sweep, Table, cells, say};

use crate::RANDOM;
use crate::published::{BASELINES, BENCHMARKS};

pub(crate) fn networks(study: &Study) -> Result<()> {
    say(
        "Edges after adding noise, as published / ours. The paper describes no generator, and its \
         percentages are not of all edges. Ours are of the edges at the targeted proteins.",
    )?;
    let mut table = Table::new(["Network", "Target", "10%", "20%", "30%", "40%", "50%"]);
    for benchmark in study.on_networks(&BENCHMARKS, 2, |b| b.network)? {
        let network = study.cache().network(benchmark.network)?;
        for noisy in &benchmark.noisy {
            let mut counts = Vec::new();
            for (tenths, published) in (1..).zip(noisy.edges) {
                let noise = Noise::new(Change::Add, noisy.target, f64::from(tenths) / 10.0);
                let ours = noise.apply(&network, &mut Rng::new(1))?.edge_count();
                counts.push(format!("{published} / {ours}"));
            }
            table.row(cells![benchmark.network, format!("{:?}", noisy.target)], counts);
        }
    }
    table.print()
}

pub(crate) fn added(study: &Study) -> Result<()> {
    say(
        "F under protocol `stripped`, Jaccard at least 0.2, pairs kept. The published precision and \
         recall are left out: they often both exceed the published F, so they cannot describe the \
         same solution. The published rows may not share a protocol either.",
    )?;
    sweep(study, Change::Add)
}

pub(crate) fn removed(study: &Study) -> Result<()> {
    say("F under protocol `stripped`, Jaccard at least 0.2, pairs kept. Ours alone: the paper's \
         tables are not at hand.")?;
    sweep(study, Change::Remove)
}

fn sweep(study: &Study, change: Change) -> Result<()> {
    let sweeps = Sweep::each(study, &[change])?;
    for benchmark in study.on_networks(&BENCHMARKS, 1, |b| b.network)? {
        let network = benchmark.network;
        let case = study.case(network, &[Source::Ontology])?;
        let evaluator = case.evaluator(benchmark.reference, Protocol::Stripped)?;
        for sweep in &sweeps {
            let published = benchmark.noisy.iter().find(|noisy| noisy.target == sweep.target());
            let published = published.filter(|_| change == Change::Add);

            let mut curves =
                Vec::from_iter(published.map(|p| sweep.published("MOEA-GO", p.moea_go)));
            curves.extend(sweep.run(&case, &evaluator, "moea-go", &[Oracle, Blind])?);
            curves.extend(sweep.run(&case, &evaluator, RANDOM, &[Blind])?);
            sweep.draw(study, &format!("moea-go-{network}"), network, &curves)?;

            for (position, (name, method)) in BASELINES.into_iter().enumerate() {
                curves.extend(published.map(|p| sweep.published(name, p.baselines[position])));
                curves.extend(sweep.run(&case, &evaluator, method, case.picks(method)?)?);
            }
            sweep.print(network, &curves)?;
        }
    }
    Ok(())
}
