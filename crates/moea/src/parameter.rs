use std::fmt::Display;
use std::ops::{Bound, RangeBounds};

/// A parameter outside its range.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{name} is {value}, but must be {allowed}")]
#[non_exhaustive]
pub struct ParameterError {
    /// The parameter, as its field is spelled.
    pub name: String,
    /// The value that it was given.
    pub value: String,
    /// The values that it may take, in words.
    pub allowed: String,
}

impl ParameterError {
    /// An error that reads "`name` is `value`, but must be `allowed`".
    pub fn new(name: &str, value: impl Display, allowed: impl Display) -> Self {
        Self { name: name.to_owned(), value: value.to_string(), allowed: allowed.to_string() }
    }

    /// Checks that a value lies in a range.
    ///
    /// ```
    /// use coplex_moea::ParameterError;
    ///
    /// let error = ParameterError::check("rate", 1.5, 0.0..=1.0).unwrap_err();
    /// assert_eq!(error.to_string(), "rate is 1.5, but must be at least 0 and at most 1");
    /// ```
    ///
    /// # Errors
    /// If it does not. NaN lies in no bounded range.
    pub fn check<T: PartialOrd + Display>(
        name: &str,
        value: T,
        range: impl RangeBounds<T>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let limit = |bound: Bound<&T>, closed: &str, open: &str| match bound {
            Bound::Included(limit) => Some(format!("{closed} {limit}")),
            Bound::Excluded(limit) => Some(format!("{open} {limit}")),
            Bound::Unbounded => None,
        };
        let low = limit(range.start_bound(), "at least", "above");
        let high = limit(range.end_bound(), "at most", "below");
        Err(Self::new(name, value, low.into_iter().chain(high).collect::<Vec<_>>().join(" and ")))
    }

    /// The same error for a parameter nested in the field `group`.
    #[must_use]
    pub fn within(mut self, group: &str) -> Self {
        self.name = format!("{group}.{}", self.name);
        self
    }
}
