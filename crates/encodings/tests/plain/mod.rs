//! Slow, obvious versions of the decoders, for the tests and the fuzz targets.

use std::collections::BTreeSet;

use coplex_ppi_graph::{Network, Protein};

/// The linked groups of genes, found by spreading each group's lowest gene along the links.
pub(crate) fn plain_groups(genome: &[u32]) -> Vec<Vec<usize>> {
    let mut lowest: Vec<_> = (0..genome.len()).collect();
    for _ in genome {
        for (gene, &other) in genome.iter().enumerate() {
            lowest[gene] = lowest[gene].min(lowest[other as usize]);
            lowest[other as usize] = lowest[gene];
        }
    }
    let members = |&first| (0..genome.len()).filter(|&gene| lowest[gene] == first).collect();
    BTreeSet::from_iter(lowest.clone()).iter().map(members).collect()
}

pub(crate) fn plain_distance(network: &Network, a: Protein, b: Protein) -> f64 {
    let [a, b] =
        [a, b].map(|p| network.neighbours(p).iter().copied().chain([p]).collect::<BTreeSet<_>>());
    let (union, shared) = (a.union(&b).count() as f64, a.intersection(&b).count() as f64);
    (union - shared) / (union + shared)
}
