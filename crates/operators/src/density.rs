use coplex_moea::{Context, Mutation};
use coplex_ppi_graph::{ComplexSet, Gauge, Network};

/// Drops the complexes in which too few pairs interact (Zheng et al. 2017,
/// <https://doi.org/10.3390/app7040412>, Eq. 8). O(m).
///
/// ```
/// use coplex_moea::{Context, Mutation};
/// use coplex_ppi_graph::{ComplexSet, Network};
///
/// let path = Network::from_edges([("A", "B"), ("B", "C")]);
/// let mut complexes = ComplexSet::from_iter([[0, 1], [0, 2]]);
/// coplex_operators::DensityFilter::new(&path, 0.5).mutate(&mut complexes, &mut Context::new(1));
/// assert_eq!(complexes.to_vecs(), [[0, 1]]);
/// ```
#[derive(Debug, Clone, Copy)]
pub struct DensityFilter<'a> {
    network: &'a Network,
    least: f64,
}

impl<'a> DensityFilter<'a> {
    /// Keeps the complexes whose density is at least `least`.
    pub fn new(network: &'a Network, least: f64) -> Self {
        Self { network, least }
    }
}

impl Mutation<ComplexSet> for DensityFilter<'_> {
    fn mutate(&self, complexes: &mut ComplexSet, cx: &mut Context) {
        let gauge = cx.scratch.get::<Gauge>();
        complexes.retain(|members| gauge.stats(self.network, members).density() >= self.least);
    }
}
