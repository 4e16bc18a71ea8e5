//! The weighted fitnesses of IMA and MP-AHSA.

use coplex_moea::Sense;
use coplex_ppi_graph::{Network, Stats};

use crate::{ComplexScore, ratio};

/// MP-AHSA's fitness (Wang et al. 2022, <https://doi.org/10.1186/s12859-022-04923-4>, Eqs. 5 to
/// 8), maximised: cohesiveness + weighted density + `inner / (inner + border)`, where those are
/// the mean weights of the inner and the cut edges. It is 0 without an inner edge.
#[derive(Debug, Clone, Copy, Default)]
pub struct ThreePartFitness;

impl ComplexScore for ThreePartFitness {
    fn sense(&self) -> Sense {
        Sense::Maximise
    }

    #[inline]
    fn score(&self, stats: &Stats, _: &Network) -> f64 {
        let (inner, border) = mean_weights(stats);
        stats.cohesiveness() + stats.weighted_density() + ratio(inner, inner + border)
    }
}

/// IMA's fitness (Wang et al. 2021, <https://doi.org/10.3389/fgene.2021.794354>, Eqs. 7 to 12),
/// maximised: [`ThreePartFitness`] + the mean inner weight - the mean cut weight. It is 0 without
/// an inner edge.
///
/// ```
/// use coplex_objectives::{FivePartFitness, Objective, Sum};
/// use coplex_ppi_graph::{ComplexSet, Network};
///
/// let edges = [("A", "B", 1.0), ("A", "C", 0.5), ("B", "C", 0.6), ("C", "D", 0.3)];
/// let triangle = ComplexSet::from_iter([[0, 1, 2]]);
/// let fitness = Sum(FivePartFitness).score(&Network::from_weighted_edges(edges)?, &triangle);
/// assert!((fitness - 2.675).abs() < 1e-12);
/// # Ok::<(), coplex_ppi_graph::NetworkError>(())
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct FivePartFitness;

impl ComplexScore for FivePartFitness {
    fn sense(&self) -> Sense {
        Sense::Maximise
    }

    #[inline]
    fn score(&self, stats: &Stats, network: &Network) -> f64 {
        let (inner, border) = mean_weights(stats);
        if stats.inner_edges == 0 {
            0.0
        } else {
            ThreePartFitness.score(stats, network) + inner - border
        }
    }
}

/// Of the inner and of the cut edges.
#[inline]
fn mean_weights(stats: &Stats) -> (f64, f64) {
    let mean = |weight: f64, edges: usize| weight / edges.max(1) as f64;
    (mean(stats.inner_weight, stats.inner_edges), mean(stats.cut_weight, stats.cut_edges))
}
