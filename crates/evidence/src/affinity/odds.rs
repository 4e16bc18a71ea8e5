/// What a logistic model is shown of one edge, protein or complex.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Features<const T: usize, const E: usize> {
    /// What the network says.
    pub topology: [f64; T],
    /// How far functions are known and trusted here, from 0 to 1.
    pub informed: f64,
    /// What the evidence says: all zeros if there is none.
    pub evidence: [f64; E],
}

/// A logistic model in which evidence revises the log-odds that topology gives.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weights<const T: usize, const E: usize> {
    /// One for each topological feature.
    pub topology: [f64; T],
    /// The share of the topological log-odds that is given up where functions are known, since
    /// the two partly say the same.
    pub discount: f64,
    /// One for each feature of the evidence.
    pub evidence: [f64; E],
}

impl<const T: usize, const E: usize> Weights<T, E> {
    /// The log-odds from topology alone.
    #[inline]
    pub fn prior(&self, features: &Features<T, E>) -> f64 {
        dot(&self.topology, &features.topology)
    }

    /// The probability that the model gives.
    #[inline]
    pub fn chance(&self, features: &Features<T, E>) -> f64 {
        let kept = 1.0 - self.discount * features.informed;
        logistic(kept * self.prior(features) + dot(&self.evidence, &features.evidence))
    }
}

/// The probability that has these log-odds.
#[inline]
pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

#[inline]
fn dot<const N: usize>(weights: &[f64; N], values: &[f64; N]) -> f64 {
    weights.iter().zip(values).map(|(weight, value)| weight * value).sum()
}
