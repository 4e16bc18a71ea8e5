use serde::{Deserialize, Serialize};

/// The centre and spread of some values, such as one measure over repeated runs.
///
/// ```
/// let summary = coplex_metrics::Summary::of([4.0, 2.0, 6.0]).unwrap();
/// assert_eq!((summary.mean, summary.deviation, summary.max), (4.0, Some(2.0), 6.0));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The number of values.
    pub count: usize,
    /// Their arithmetic mean.
    pub mean: f64,
    /// Their sample standard deviation, with `count - 1` as divisor. One value has none.
    pub deviation: Option<f64>,
    /// The middle value, or the mean of the middle two.
    pub median: f64,
    /// The least.
    pub min: f64,
    /// The greatest.
    pub max: f64,
}

impl Summary {
    /// Summarises values, if there are any. Their order changes no bit of the result.
    pub fn of(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut values: Vec<_> = values.into_iter().collect();
        values.sort_unstable_by(f64::total_cmp);
        let (&min, &max, count) = (values.first()?, values.last()?, values.len());
        let median = values[(count - 1) / 2].midpoint(values[count / 2]);
        // Summing about the median gives equal values a deviation of exactly 0.
        let mean = median + values.iter().map(|value| value - median).sum::<f64>() / count as f64;
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        let deviation = (count > 1).then(|| (squares / (count - 1) as f64).sqrt());
        Some(Self { count, mean, deviation, median, min, max })
    }
}
