use std::fmt;

use serde::{Deserialize, Serialize};

/// A correction of p-values for the number of tests made.
///
/// ```
/// use coplex_metrics::Correction;
///
/// assert_eq!(Correction::BenjaminiHochberg.adjust(&[0.04, 0.01]), [0.04, 0.02]);
/// assert_eq!(Correction::Bonferroni.adjust(&[0.04, 0.01]), [0.08, 0.02]);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Correction {
    /// Bounds the false discovery rate (Benjamini and Hochberg 1995,
    /// doi:10.1111/j.2517-6161.1995.tb02031.x).
    #[default]
    BenjaminiHochberg,
    /// Bounds the chance of any false discovery.
    Bonferroni,
}

impl Correction {
    /// The adjusted value of each of one family of p-values, in O(n log n).
    pub fn adjust(self, p_values: &[f64]) -> Vec<f64> {
        self.adjust_among(p_values, p_values.len())
    }

    /// The same for a family of `tests`, whose other p-values are 1.
    pub(crate) fn adjust_among(self, p_values: &[f64], tests: usize) -> Vec<f64> {
        let tests = tests as f64;
        match self {
            Self::Bonferroni => p_values.iter().map(|p| (p * tests).min(1.0)).collect(),
            Self::BenjaminiHochberg => {
                let mut order: Vec<_> = (0..p_values.len()).collect();
                order.sort_unstable_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
                let (mut adjusted, mut least) = (vec![0.0; p_values.len()], 1.0f64);
                for (rank, &test) in order.iter().enumerate().rev() {
                    least = least.min(p_values[test] * (tests / (rank + 1) as f64));
                    adjusted[test] = least;
                }
                adjusted
            }
        }
    }
}

impl fmt::Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::BenjaminiHochberg => "Benjamini-Hochberg",
            Self::Bonferroni => "Bonferroni",
        })
    }
}
