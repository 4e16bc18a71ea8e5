use coplex_encodings::Links;
use coplex_moea::{Context, Mutation};

/// The canonical mutation: each gene, with some probability, is drawn again. O(genes).
///
/// ```
/// use coplex_encodings::Locus;
/// use coplex_moea::{Context, Mutation};
/// use coplex_ppi_graph::Network;
///
/// let locus = Locus::new(&Network::from_edges([("A", "B"), ("B", "C")]));
/// let mut genome = vec![1, 0, 1];
/// coplex_operators::Redraw::new(&locus, 1.0).mutate(&mut genome, &mut Context::new(1));
/// assert!(genome == [1, 0, 1] || genome == [1, 2, 1]);
/// ```
#[derive(Debug)]
pub struct Redraw<'a, L> {
    links: &'a L,
    rate: f64,
}

impl<'a, L: Links> Redraw<'a, L> {
    /// Redraws each gene of an encoding with probability `rate`.
    pub fn new(links: &'a L, rate: f64) -> Self {
        Self { links, rate }
    }
}

impl<L: Links> Mutation<Vec<u32>> for Redraw<'_, L> {
    fn mutate(&self, genome: &mut Vec<u32>, cx: &mut Context) {
        let genes = genome.len();
        cx.rng.sample_indices(genes, self.rate, |gene, rng| {
            genome[gene] = self.links.draw(gene as u32, rng);
        });
    }
}
