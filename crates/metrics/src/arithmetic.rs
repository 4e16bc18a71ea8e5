//! Ratios and sums that the measures share.

/// `part / whole`, or 0 where there is nothing to divide by.
pub(crate) fn ratio(part: f64, whole: usize) -> f64 {
    if whole == 0 { 0.0 } else { part / whole as f64 }
}

/// The [`ratio`] of two counts.
pub(crate) fn share(part: usize, whole: usize) -> f64 {
    ratio(part as f64, whole)
}

pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, n), value| (sum + value, n + 1));
    (count > 0).then(|| ratio(sum, count))
}

pub(crate) fn harmonic_mean(a: f64, b: f64) -> f64 {
    if a + b == 0.0 { 0.0 } else { 2.0 * a * b / (a + b) }
}

const ONE: f64 = (1u64 << 60) as f64;

/// A value from 0 to 1 in fixed point. Sums of these do not depend on the order of their terms,
/// so neither does a score depend on the order of a file's lines.
pub(crate) fn to_fixed(value: f64) -> i64 {
    (value * ONE) as i64
}

pub(crate) fn from_fixed(sum: i128) -> f64 {
    sum as f64 / ONE
}
