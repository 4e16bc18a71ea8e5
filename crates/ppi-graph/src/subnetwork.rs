//! Networks and parts derived from a network.

use crate::builder::assemble;
use crate::error::check_weight;
use crate::{ComplexSet, Edge, Marks, Network, NetworkError, Protein};

impl Network {
    /// The same proteins, with the same numbers, joined by other edges.
    ///
    /// Self-loops are dropped, and a repeated pair keeps its largest weight.
    ///
    /// # Errors
    /// If a weight is not a number from 0 to [`MAX_WEIGHT`](Self::MAX_WEIGHT).
    pub fn with_edges(
        &self,
        edges: impl IntoIterator<Item = (Protein, Protein, f64)>,
    ) -> Result<Self, NetworkError> {
        let edges = edges
            .into_iter()
            .filter(|(a, b, _)| a != b)
            .map(|(a, b, weight)| Ok((a, b, check_weight(weight)?)))
            .collect::<Result<_, _>>()?;
        Ok(assemble(self.names().clone(), edges))
    }

    /// The same proteins, with the same numbers, and only the edges that pass a test.
    #[must_use]
    pub fn filter_edges(&self, mut keep: impl FnMut(Edge) -> bool) -> Self {
        let (edges, weights) = (0..)
            .zip(self.weighted_edges())
            .filter(|&(edge, _)| keep(edge))
            .map(|(_, (a, b, weight))| ([a, b], weight))
            .unzip();
        Self::from_sorted(self.names().clone(), edges, weights)
    }

    /// The proteins that pass a test and the edges among them, numbered anew in the same order.
    #[must_use]
    pub fn induced(&self, mut keep: impl FnMut(Protein) -> bool) -> Self {
        let kept: Vec<_> = self.proteins().filter(|&protein| keep(protein)).collect();
        let mut renumbered = vec![None; self.protein_count()];
        for (new, &old) in (0..).zip(&kept) {
            renumbered[old as usize] = Some(new);
        }
        let (edges, weights) = self
            .weighted_edges()
            .filter_map(|(a, b, w)| Some(([renumbered[a as usize]?, renumbered[b as usize]?], w)))
            .unzip();
        Self::from_sorted(kept.iter().map(|&p| self.names().name(p)).collect(), edges, weights)
    }

    /// The connected components, lone proteins included, ordered by their first protein.
    ///
    /// ```
    /// let network = coplex_ppi_graph::Network::from_edges([("A", "C"), ("B", "D"), ("C", "E")]);
    /// assert_eq!(network.components().to_vecs(), [vec![0, 2, 4], vec![1, 3]]);
    /// ```
    pub fn components(&self) -> ComplexSet {
        let mut seen = Marks::new(self.protein_count());
        let mut components = ComplexSet::default();
        let mut reached = Vec::new();
        for start in self.proteins() {
            if !seen.insert(start) {
                continue;
            }
            reached.push(start);
            let mut next = 0;
            while let Some(&protein) = reached.get(next) {
                reached.extend(self.neighbours(protein).iter().filter(|&&p| seen.insert(p)));
                next += 1;
            }
            components.push(reached.drain(..));
        }
        components
    }
}
