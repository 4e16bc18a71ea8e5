//! Conversions to and from petgraph.

use std::fmt::Display;

use petgraph::graph::UnGraph;
use petgraph::visit::{EdgeRef, IntoEdgeReferences, IntoNodeReferences, NodeIndexable, NodeRef};

use crate::{Network, NetworkBuilder, NetworkError};

impl Network {
    /// The network of any petgraph graph whose nodes display as protein names.
    ///
    /// Direction is ignored, nodes of one name are one protein, and loops and repeated edges are
    /// treated as in [`NetworkBuilder`].
    ///
    /// ```
    /// use coplex_ppi_graph::Network;
    ///
    /// let mut graph = petgraph::Graph::new();
    /// let [a, b] = ["RPB1", "RPB2"].map(|name| graph.add_node(name));
    /// graph.add_edge(a, b, 0.9);
    /// let network = Network::from_petgraph(&graph, |&weight| weight)?;
    /// assert_eq!(Network::from_petgraph(&network.to_petgraph(), |&weight| weight)?, network);
    /// assert_eq!(network.weights(), [0.9]);
    /// # Ok::<(), coplex_ppi_graph::NetworkError>(())
    /// ```
    ///
    /// # Errors
    /// If `weight` returns something other than a number from 0 to [`Network::MAX_WEIGHT`].
    pub fn from_petgraph<G>(
        graph: G,
        weight: impl Fn(&G::EdgeWeight) -> f64,
    ) -> Result<Self, NetworkError>
    where
        G: IntoNodeReferences<NodeWeight: Display> + IntoEdgeReferences + NodeIndexable,
    {
        let mut builder = NetworkBuilder::default();
        let mut names = vec![String::new(); graph.node_bound()];
        for node in graph.node_references() {
            let name = &mut names[graph.to_index(node.id())];
            *name = node.weight().to_string();
            builder.add_protein(name);
        }
        for edge in graph.edge_references() {
            let [a, b] = [edge.source(), edge.target()].map(|end| &names[graph.to_index(end)]);
            builder.add_weighted_edge(a, b, weight(edge.weight()))?;
        }
        Ok(builder.build().0)
    }

    /// A petgraph graph whose node and edge indices are this network's numbers.
    pub fn to_petgraph(&self) -> UnGraph<String, f64> {
        let mut graph = UnGraph::with_capacity(self.protein_count(), self.edge_count());
        for name in self.names().iter() {
            graph.add_node(name.to_owned());
        }
        graph.extend_with_edges(self.weighted_edges());
        graph
    }
}
