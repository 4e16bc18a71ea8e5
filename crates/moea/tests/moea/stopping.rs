use std::time::Duration;

use coplex_moea::{Cancel, Genetic, Outcome, Progress, Run, Stop, UniformCrossover};

use crate::{bowl, operators};

/// Without mutation this search soon stalls.
fn search(run: &Run) -> Outcome<Vec<f64>, ()> {
    let search = Genetic::default().wire(operators(2).0, UniformCrossover::default(), ());
    run.search(&bowl(), &search).unwrap()
}

#[test]
fn a_plain_run_takes_every_step() {
    let outcome = search(&Run::default());
    assert_eq!(
        (outcome.stop, outcome.evaluations, outcome.history.len()),
        (Stop::Finished, 10_000, 100)
    );
}

#[test]
fn each_budget_stops_the_run_and_says_so() {
    let outcome = search(&Run::default().within_evaluations(250));
    assert_eq!((outcome.stop, outcome.evaluations), (Stop::Evaluations, 300));

    let outcome = search(&Run::default().within_time(Duration::ZERO));
    assert_eq!((outcome.stop, outcome.best.len()), (Stop::Time, 1));

    let outcome = search(&Run::default().until_stalled(5));
    let latest: Vec<_> = outcome.history.iter().rev().take(6).map(|step| step.ideal[0]).collect();
    assert_eq!((outcome.stop, &latest), (Stop::Stalled, &vec![latest[0]; 6]));
}

#[test]
fn cancelling_keeps_the_best_so_far() {
    let cancel = Cancel::default();
    let run = Run::default().cancelled_by(&cancel).observe(move |progress: &Progress| {
        if progress.step == 3 {
            cancel.raise();
        }
    });
    let outcome = search(&run);
    assert_eq!(outcome.stop, Stop::Cancelled);
    assert_eq!(outcome.best, search(&Run::default().within_evaluations(400)).best);
}
