use coplex::analysis::benchmark::Pick;
use coplex::graph::{Change, Noise, Target};
use coplex::metrics::{Evaluator, Summary};
use coplex::report::{Chart, Series};

use crate::{Case, Result, Study, Table, picked, spread};

/// The percentages of the papers, with those of a quick run first.
const PERCENTAGES: [u8; 5] = [10, 30, 50, 20, 40];

const TARGETS: [(Target, &str); 3] = [
    (Target::Random, "random"),
    (Target::HighDegree, "high-degree"),
    (Target::LowDegree, "low-degree"),
];

/// One kind of noise at rising levels, from none.
#[derive(Debug, Clone)]
pub struct Sweep {
    change: Change,
    target: (Target, &'static str),
    percentages: Vec<u8>,
}

/// A method's F at each level of a [`Sweep`].
#[derive(Debug, Clone)]
pub struct Curve {
    name: String,
    scores: Vec<Option<Summary>>,
    is_published: bool,
}

impl Sweep {
    /// The sweeps of some changes, at each target that the study takes.
    ///
    /// # Errors
    /// If standard output is closed.
    pub fn each(study: &Study, changes: &[Change]) -> Result<Vec<Self>> {
        let targets = study.some("targets of noise", &TARGETS, 1)?;
        let mut percentages = [&[0], study.some("levels of noise", &PERCENTAGES, 3)?].concat();
        percentages.sort_unstable();
        let sweep = |change, target| Self { change, target, percentages: percentages.clone() };
        Ok(changes.iter().flat_map(|&c| targets.iter().map(move |&t| sweep(c, t))).collect())
    }

    /// Where the noise strikes.
    pub fn target(&self) -> Target {
        self.target.0
    }

    /// Runs a method at every level, and gives a curve for each way of picking its result.
    ///
    /// # Errors
    /// If the method fails.
    pub fn run(
        &self,
        case: &Case,
        evaluator: &Evaluator,
        method: &str,
        picks: &[Pick],
    ) -> Result<Vec<Curve>> {
        let curve =
            |&pick| Curve { name: picked(method, pick), scores: Vec::new(), is_published: false };
        let mut curves = Vec::from_iter(picks.iter().map(curve));
        for &percentage in &self.percentages {
            let noise = Noise::new(self.change, self.target(), f64::from(percentage) / 100.0);
            let runs = case.under((percentage > 0).then_some(noise)).runs(method)?;
            for (curve, &pick) in curves.iter_mut().zip(picks) {
                curve.scores.push(Some(runs.scores(evaluator, pick)?.summary(|s| s.f_measure)));
            }
        }
        Ok(curves)
    }

    /// The curve of figures that were published for 10%, 20% and so on.
    pub fn published(&self, method: &str, scores: &[f64]) -> Curve {
        let at = |&percentage: &u8| {
            let score = scores.get(usize::from(percentage / 10).checked_sub(1)?)?;
            Summary::of([*score])
        };
        let scores = self.percentages.iter().map(at).collect();
        Curve { name: format!("published {method}"), scores, is_published: true }
    }

    /// Prints curves as a table.
    ///
    /// # Errors
    /// If standard output is closed.
    pub fn print(&self, benchmark: &str, curves: &[Curve]) -> Result<()> {
        let levels = self.percentages.iter().map(|percentage| format!("{percentage}%"));
        let mut table = Table::new([self.title(benchmark)].into_iter().chain(levels));
        for curve in curves {
            table.row([curve.name.clone()], curve.scores.iter().map(|&score| spread(score, 3)));
        }
        table.print()
    }

    /// Draws curves into a figure whose name starts with `name`.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn draw(&self, study: &Study, name: &str, benchmark: &str, curves: &[Curve]) -> Result<()> {
        let series = |curve: &Curve| {
            let means = curve.scores.iter().map(|score| score.map_or(f64::NAN, |s| s.mean));
            let points = self.percentages.iter().map(|&percentage| percentage.into()).zip(means);
            let errors = curve.scores.iter().map(|s| s.and_then(|s| s.deviation).unwrap_or(0.0));
            let series = Series::new(&curve.name, points);
            if curve.is_published { series.dashed() } else { series.errors(errors) }
        };
        let chart = Chart::lines(curves.iter().map(series))
            .title(self.title(benchmark))
            .x_label(format!("Edges {} (%)", self.verb()))
            .y_label("F1");
        study.draw(&format!("{name}-{}-{}", self.verb(), self.target.1), &chart)
    }

    fn title(&self, benchmark: &str) -> String {
        format!("{benchmark}, edges {} at {} proteins", self.verb(), self.target.1)
    }

    fn verb(&self) -> &'static str {
        if self.change == Change::Add { "added" } else { "removed" }
    }
}
