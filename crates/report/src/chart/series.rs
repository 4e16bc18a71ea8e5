use super::axis::drawable;

/// Named data for a [`Chart`](crate::Chart). A series with an empty name is not in the legend.
#[derive(Debug, Clone)]
#[must_use]
pub struct Series {
    pub(super) name: String,
    pub(super) points: Vec<(f64, f64)>,
    pub(super) level: Option<f64>,
    pub(super) dashed: bool,
    errors: Vec<f64>,
}

impl Series {
    /// A series of `(x, y)` points.
    pub fn new(name: impl Into<String>, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let points = points.into_iter().collect();
        Self { name: name.into(), points, level: None, dashed: false, errors: Vec::new() }
    }

    /// A series of values at x = 0, 1, 2 and so on: one for each category of a bar chart.
    pub fn values(name: impl Into<String>, values: impl IntoIterator<Item = f64>) -> Self {
        Self::new(name, (0..u32::MAX).map(f64::from).zip(values))
    }

    /// One value to compare with, drawn as a dashed line across the chart.
    pub fn level(name: impl Into<String>, value: f64) -> Self {
        Self { level: drawable(value).then_some(value), ..Self::new(name, []) }.dashed()
    }

    /// Adds an error bar to each point in turn, reaching this far on both sides of its value.
    pub fn errors(self, errors: impl IntoIterator<Item = f64>) -> Self {
        Self { errors: errors.into_iter().collect(), ..self }
    }

    /// Marks the series as a reference: a dashed line, and hollow points or bars.
    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    /// The ends of a point's error bar, if it has one.
    pub(super) fn interval(&self, index: usize) -> Option<[f64; 2]> {
        let (value, error) = (self.points.get(index)?.1, *self.errors.get(index)?);
        let ends = [value - error, value + error];
        (error > 0.0 && ends.into_iter().all(drawable)).then_some(ends)
    }

    /// All that the axis of values must reach.
    pub(super) fn reach(&self) -> impl Iterator<Item = f64> {
        let intervals = (0..self.points.len()).filter_map(|index| self.interval(index));
        self.points.iter().map(|point| point.1).chain(intervals.flatten()).chain(self.level)
    }
}
