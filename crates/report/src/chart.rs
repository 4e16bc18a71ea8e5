//! Charts of plain data, as SVG.

mod axis;
mod bars;
mod canvas;
mod curves;
mod frame;
mod histogram;
mod series;

use std::fmt;

pub(crate) use self::axis::grouped;
pub use self::series::Series;

/// A chart. Its [`Display`](fmt::Display) is a whole SVG document, which can also stand in HTML.
///
/// It has a white background, colours that colour-blind readers can tell apart, and a legend of
/// the series that have a name. The same data give the same bytes. A value that is not finite
/// is left out: it breaks a line, and its bar reads `n/a`.
///
/// ```
/// use coplex_report::{Chart, Series};
///
/// let ours = Series::new("TOMOC", [(0.0, 0.61), (10.0, 0.58), (20.0, 0.52)]);
/// let chart = Chart::lines([ours.errors([0.01, 0.02, 0.02]), Series::level("random", 0.1)])
///     .title("Robustness")
///     .x_label("False edges (%)")
///     .y_label("F1");
/// let svg = chart.to_string();
/// assert!(svg.starts_with("<svg") && svg.contains(">TOMOC</text>"));
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Chart {
    plot: Plot,
    title: String,
    x_label: String,
    y_label: String,
    marks: Vec<(String, (f64, f64))>,
    width: f64,
}

#[derive(Debug, Clone)]
enum Plot {
    Lines(Vec<Series>),
    Scatter(Vec<Series>),
    Histogram { values: Vec<f64>, pool: f64 },
    Bars { categories: Vec<String>, series: Vec<Series> },
}

impl Chart {
    fn new(plot: Plot) -> Self {
        let [title, x_label, y_label] = Default::default();
        Self { plot, title, x_label, y_label, marks: Vec::new(), width: 640.0 }
    }

    /// Each series as a line through its points, in their order.
    pub fn lines(series: impl IntoIterator<Item = Series>) -> Self {
        Self::new(Plot::Lines(series.into_iter().collect()))
    }

    /// Each series as separate points, such as a Pareto front. See [`mark`](Self::mark).
    pub fn scatter(series: impl IntoIterator<Item = Series>) -> Self {
        Self::new(Plot::Scatter(series.into_iter().collect()))
    }

    /// How many values fall in each of about 40 bins, or fewer, of a round width.
    ///
    /// Whole numbers in a narrow range get a bar each.
    pub fn histogram(values: impl IntoIterator<Item = f64>) -> Self {
        Self::pooled_histogram(values, f64::INFINITY)
    }

    /// A histogram whose last bar holds all values from `pool` up, lest a few flatten the rest.
    pub(crate) fn pooled_histogram(values: impl IntoIterator<Item = f64>, pool: f64) -> Self {
        Self::new(Plot::Histogram { values: values.into_iter().collect(), pool })
    }

    /// Horizontal bars from zero: a row for each category, and in it a bar for each series.
    ///
    /// A series gives its [values](Series::values) in the order of the categories. The values
    /// run along the x axis.
    ///
    /// ```
    /// use coplex_report::{Chart, Series};
    ///
    /// let series = [Series::values("Collins", [0.49, 0.45]), Series::values("Gavin", [0.3, 0.27])];
    /// let chart = Chart::bars(["clusterone", "mcl"], series).x_label("Matched F");
    /// assert!(chart.to_string().contains(">0.270</text>"));
    /// ```
    pub fn bars(
        categories: impl IntoIterator<Item: Into<String>>,
        series: impl IntoIterator<Item = Series>,
    ) -> Self {
        let categories = categories.into_iter().map(Into::into).collect();
        Self::new(Plot::Bars { categories, series: series.into_iter().collect() })
    }

    /// Sets the heading.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Names the horizontal axis.
    pub fn x_label(self, label: impl Into<String>) -> Self {
        Self { x_label: label.into(), ..self }
    }

    /// Names the vertical axis.
    pub fn y_label(self, label: impl Into<String>) -> Self {
        Self { y_label: label.into(), ..self }
    }

    /// Rings one point of a line or scatter chart, and names it in the legend.
    ///
    /// ```
    /// use coplex_report::{Chart, Series};
    ///
    /// let front = [(0.1, 0.9), (0.3, 0.4), (0.8, 0.2)];
    /// let chart = Chart::scatter([Series::new("front", front)]).mark("chosen", front[1]);
    /// assert!(chart.to_string().contains(">chosen</text>"));
    /// ```
    pub fn mark(mut self, name: impl Into<String>, point: (f64, f64)) -> Self {
        self.marks.push((name.into(), point));
        self
    }

    /// Sets the width in pixels, which is 640 at first and at least 320. The height follows.
    pub fn width(self, pixels: u16) -> Self {
        Self { width: pixels.max(320).into(), ..self }
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.plot {
            Plot::Lines(series) => curves::draw(f, self, series, true),
            Plot::Scatter(series) => curves::draw(f, self, series, false),
            Plot::Histogram { values, pool } => histogram::draw(f, self, values, *pool),
            Plot::Bars { categories, series } => bars::draw(f, self, categories, series),
        }
    }
}
