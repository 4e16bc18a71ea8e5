//! The charts of a result, with their captions.

use coplex_analysis::ResultTable;
use coplex_detectors::SearchReport;
use coplex_moea::Sense;

use crate::{Chart, Series};

/// Complexes from this size up share the histogram's last bar.
const POOLED_SIZE: f64 = 40.0;

pub(super) struct Figure {
    /// The stem of the file that it is saved as.
    pub(super) name: String,
    pub(super) chart: Chart,
    pub(super) caption: String,
}

impl Figure {
    fn new(name: &str, chart: Chart, caption: String) -> Self {
        Self { name: name.replace(' ', "-"), chart, caption }
    }
}

pub(super) fn figures(table: &ResultTable) -> Vec<Figure> {
    let mut figures = Vec::from_iter(sizes(table));
    if let Some(search) = &table.detected.search {
        figures.extend(front(search));
        figures.extend((0..search.objectives.len()).map(|index| convergence(search, index)));
    }
    // Several stand two abreast.
    let width = if figures.len() > 1 { 360 } else { 640 };
    figures.into_iter().map(|one| Figure { chart: one.chart.width(width), ..one }).collect()
}

fn sizes(table: &ResultTable) -> Option<Figure> {
    let sizes = || table.rows.iter().map(|row| row.size);
    let caption = format!("The complexes by size, from {} to {}.", sizes().min()?, sizes().max()?);
    let chart = Chart::pooled_histogram(sizes().map(|size| size as f64), POOLED_SIZE);
    let chart = chart.title("Sizes").x_label("Proteins in the complex").y_label("Complexes");
    Some(Figure::new("sizes", chart, caption))
}

/// The front in its first two objectives, if it has two.
fn front(search: &SearchReport) -> Option<Figure> {
    let [x, y] = search.objectives.first_chunk()?.map(objective_label);
    let points = Vec::from_iter(search.front.iter().map(|one| (one.scores[0], one.scores[1])));
    let chosen = *points.get(search.chosen)?;
    let chart = Chart::scatter([Series::new("solutions", points)]).mark("chosen", chosen);
    let caption = "The solutions that no other beats in every objective. The one reported here \
                   was chosen by its scores alone.";
    Some(Figure::new("front", chart.title("Pareto front").x_label(x).y_label(y), caption.into()))
}

fn convergence(search: &SearchReport, index: usize) -> Figure {
    let objective @ (name, _) = search.objectives[index];
    let curve = search.history.iter().map(|step| (step.evaluations as f64, step.ideal[index]));
    let chart = Chart::lines([Series::new("", curve)])
        .title(format!("Convergence of {name}"))
        .x_label("Solutions evaluated")
        .y_label(objective_label(objective));
    let caption = format!("The best {name} after each step of the search.");
    Figure::new(&format!("convergence {name}"), chart, caption)
}

fn objective_label((name, sense): (&str, Sense)) -> String {
    format!("{name} ({} is better)", if sense == Sense::Minimise { "lower" } else { "higher" })
}
