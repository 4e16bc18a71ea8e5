use coplex_moea::{Scratch, Sense};
use coplex_ppi_graph::PairSimilarity;

use crate::{Measured, Objective, mean};

/// The mean similarity of a complex's pairs of members, averaged over the complexes of three or
/// more, maximised. With none it is 0. O(Σ size²).
///
/// ```
/// use coplex_objectives::{Coherence, Objective};
/// use coplex_ppi_graph::{ComplexSet, Network};
///
/// let path = Network::from_edges([("A", "B"), ("B", "C")]);
/// let alike = |a: u32, b: u32| if a + b == 1 { 0.75 } else { 0.0 };
/// assert_eq!(Coherence(&alike).score(&path, &ComplexSet::from_iter([[0, 1, 2]])), 0.25);
/// ```
#[derive(Debug)]
pub struct Coherence<'a, S: ?Sized>(pub &'a S);

impl<S: PairSimilarity + ?Sized> Objective for Coherence<'_, S> {
    fn sense(&self) -> Sense {
        Sense::Maximise
    }

    fn evaluate(&self, measured: &Measured<'_>, _: &mut Scratch) -> f64 {
        let counted = measured.iter().filter(|(_, stats)| stats.size >= 3);
        mean(counted.map(|(members, stats)| self.0.pair_sum(members) / stats.pairs() as f64))
            .unwrap_or(0.0)
    }
}
