use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::Context;

/// Whether low or high scores are better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sense {
    /// Lower is better.
    Minimise,
    /// Higher is better.
    Maximise,
}

impl Sense {
    /// A score turned so that lower is better. NaN is the worst of all.
    #[inline]
    pub fn cost(self, score: f64) -> f64 {
        match self {
            _ if score.is_nan() => f64::INFINITY,
            // Adding or subtracting from zero never gives -0, which would sort below 0.
            Self::Minimise => 0.0 + score,
            Self::Maximise => 0.0 - score,
        }
    }

    /// Whether `score` is strictly better than `other`.
    #[inline]
    pub fn prefers(self, score: f64, other: f64) -> bool {
        self.cost(score) < self.cost(other)
    }
}

/// What is searched: how a genome is scored.
pub trait Problem: Sync {
    /// What the operators vary.
    type Genome: Clone + Default + Send + Sync;
    /// What a genome means. It is kept with its scores, so decoding may be random or costly.
    /// Use `()` if the genome says it all.
    type Phenotype: Clone + Default + PartialEq + Send + Sync;

    /// The direction of each objective.
    fn senses(&self) -> &[Sense];

    /// Overwrites `phenotype`, which may hold an earlier value, and one score for each objective.
    fn evaluate(
        &self,
        genome: &Self::Genome,
        phenotype: &mut Self::Phenotype,
        scores: &mut [f64],
        cx: &mut Context,
    );
}

/// One value for each objective.
pub type Scores = SmallVec<[f64; 4]>;

/// A genome with its phenotype and scores.
#[derive(Debug, Default, PartialEq)]
pub struct Solution<G, P> {
    /// What the operators made.
    pub genome: G,
    /// What was scored.
    pub phenotype: P,
    /// The objectives, in the problem's own senses.
    pub scores: Scores,
}

/// The solution type of a problem.
pub type SolutionOf<P> = Solution<<P as Problem>::Genome, <P as Problem>::Phenotype>;

impl<G, P> AsRef<[f64]> for Solution<G, P> {
    #[inline]
    fn as_ref(&self) -> &[f64] {
        &self.scores
    }
}

// Written out because the derived `clone_from` would not reuse the buffers.
impl<G: Clone, P: Clone> Clone for Solution<G, P> {
    fn clone(&self) -> Self {
        Self {
            genome: self.genome.clone(),
            phenotype: self.phenotype.clone(),
            scores: self.scores.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.genome.clone_from(&source.genome);
        self.phenotype.clone_from(&source.phenotype);
        self.scores.clone_from(&source.scores);
    }
}
