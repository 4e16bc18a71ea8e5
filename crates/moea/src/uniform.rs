use serde::{Deserialize, Serialize};

use crate::{Context, Crossover, ParameterError};

/// Takes each gene from one parent or the other, independently. O(genes).
///
/// Syswerda 1989, *Uniform crossover in genetic algorithms*. The parents must be equally long.
///
/// ```
/// use coplex_moea::{Context, Crossover, UniformCrossover};
///
/// let mut child = Vec::new();
/// UniformCrossover::biased(0.8).cross(&vec![1; 1000], &vec![0; 1000], &mut child, &mut Context::new(1));
/// assert!((750..850).contains(&child.iter().sum::<i32>()));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct UniformCrossover {
    /// The chance of crossing at all; otherwise the child is the first parent.
    pub probability: f64,
    /// The chance that a gene comes from the first parent.
    pub bias: f64,
}

impl UniformCrossover {
    /// Always crosses, taking each gene from the first parent with probability `bias`.
    pub fn biased(bias: f64) -> Self {
        Self { probability: 1.0, bias }
    }

    /// Crosses with the given probability, taking evenly from both parents.
    pub fn even(probability: f64) -> Self {
        Self { probability, bias: 0.5 }
    }

    /// Checks the parameters.
    ///
    /// # Errors
    /// If either is not a probability.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("probability", self.probability, 0.0..=1.0)?;
        ParameterError::check("bias", self.bias, 0.0..=1.0)
    }
}

impl Default for UniformCrossover {
    fn default() -> Self {
        Self::even(1.0)
    }
}

impl<T: Copy> Crossover<Vec<T>> for UniformCrossover {
    fn cross(&self, a: &Vec<T>, b: &Vec<T>, child: &mut Vec<T>, cx: &mut Context) {
        child.clone_from(a);
        if cx.rng.chance(self.probability) {
            cx.rng.sample_indices(a.len(), 1.0 - self.bias, |gene, _| child[gene] = b[gene]);
        }
    }
}
