//! The paper's curves of F1 under missing and false interactions.

use coplex::analysis::benchmark::Pick::{Blind, Oracle};
use coplex::graph::Change;
use coplex::metrics::Protocol;
use coplex_examples::{Result, Study, Sweep, say};

use crate::published::BENCHMARKS;

pub(crate) fn curves(study: &Study) -> Result<()> {
    say(
        "F1 under protocol `covered`, Jaccard at least 0.2, pairs kept. Ours alone: the paper only \
         plots its results, in which deletion hurts little and insertion more. It describes no \
         generator of noise, so ours is a reconstruction.",
    )?;
    let sweeps = Sweep::each(study, &[Change::Remove, Change::Add])?;
    for benchmark in study.on_networks(&BENCHMARKS, 1, |b| b.network)? {
        let (network, reference) = (benchmark.network, benchmark.reference);
        let case = study.case(network, &[])?;
        let evaluator = case.evaluator(reference, Protocol::Covered)?;
        let title = format!("{network} against {reference}");
        for sweep in &sweeps {
            let mut curves = sweep.run(&case, &evaluator, "tomoc", &[Oracle, Blind])?;
            curves.extend(sweep.run(&case, &evaluator, "random", &[Blind])?);
            sweep.print(&title, &curves)?;
            sweep.draw(study, &format!("tomoc-{reference}"), &title, &curves)?;
        }
    }
    Ok(())
}
