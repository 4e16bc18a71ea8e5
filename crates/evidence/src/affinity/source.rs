use coplex_ppi_graph::{Network, Protein};
use rayon::prelude::*;

/// Enough unrelated pairs to measure a mean and a spread.
const BACKGROUND_PAIRS: usize = 4096;
/// How many standard deviations well-shared edges must lie above unrelated pairs for a source to
/// count at all, and to count in full.
const NO_AGREEMENT: f64 = 0.1;
const FULL_AGREEMENT: f64 = 0.5;

/// One source of evidence on the edges of a network, and how well it agrees with them.
#[derive(Debug, Clone, Default)]
pub(super) struct Source {
    /// Empty if the source was not given.
    similarities: Vec<Option<f32>>,
    /// The mean over edges whose ends share many neighbours.
    typical: f64,
    /// From 0 if such edges look like unrelated pairs, to 1 if they clearly stand out.
    pub(super) trust: f64,
}

impl Source {
    /// `overlap` is the network weighted by the cosine of neighbourhoods.
    pub(super) fn new(
        overlap: &Network,
        similarity: impl Fn(Protein, Protein) -> Option<f64> + Sync,
    ) -> Self {
        let edges = overlap.edges();
        let on_edge = |&[a, b]: &[Protein; 2]| similarity(a, b).map(|value| value as f32);
        let similarities: Vec<_> = edges.par_iter().with_min_len(1024).map(on_edge).collect();
        let known = similarities.iter().zip(overlap.weights());
        let (typical, _) = moments(known.filter_map(|(&s, w)| Some((f64::from(s?), w * w))));

        // The ends of edges far apart in the list are unrelated, but as well studied as any.
        let mut pairs = Vec::new();
        for edge in (0..edges.len()).step_by(edges.len() / BACKGROUND_PAIRS + 1) {
            pairs.push((edges[edge][0], edges[(edge + edges.len() / 2) % edges.len()][1]));
        }
        let unrelated = pairs.into_iter().filter(|(a, b)| a != b);
        let (chance, spread) =
            moments(unrelated.filter_map(|(a, b)| Some((similarity(a, b)?, 1.0))));
        let agreement = (typical - chance) / (spread + 1e-9);
        let trust = ((agreement - NO_AGREEMENT) / (FULL_AGREEMENT - NO_AGREEMENT)).clamp(0.0, 1.0);
        Self { similarities, typical, trust }
    }

    pub(super) fn on_edge(&self, edge: usize) -> Option<f64> {
        self.similarities.get(edge).copied().flatten().map(f64::from)
    }

    /// How far an edge is above the typical one, as far as that is known and trusted.
    pub(super) fn excess(&self, edge: usize) -> f64 {
        self.on_edge(edge).map_or(0.0, |similarity| self.trust * (similarity - self.typical))
    }
}

/// The mean and standard deviation of weighted values, or zeros if there are none.
fn moments(values: impl Iterator<Item = (f64, f64)>) -> (f64, f64) {
    let (mut total, mut sum, mut squares) = (f64::MIN_POSITIVE, 0.0, 0.0);
    for (value, weight) in values {
        total += weight;
        sum += weight * value;
        squares += weight * value * value;
    }
    let mean = sum / total;
    (mean, (squares / total - mean * mean).max(0.0).sqrt())
}
