use coplex_go_ontology::{Annotations, Aspect, Filter};
use coplex_metrics::{Evaluator, Protocol, Summary};
use coplex_ppi_graph::{Catalogue, ComplexSet, Network};
use serde::Serialize;

use crate::AnalysisError;

/// The shape of a network, and how much is known about its proteins.
///
/// ```
/// let network = coplex_ppi_graph::Network::from_edges([("A", "B"), ("B", "C"), ("X", "Y")]);
/// let seen = coplex_analysis::Inspection::new(&network, None, None)?;
/// assert_eq!((seen.components, seen.largest_component, seen.hub.as_deref()), (2, 3, Some("B")));
/// # Ok::<(), coplex_analysis::AnalysisError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Inspection {
    /// The number of proteins.
    pub proteins: usize,
    /// The number of interactions.
    pub interactions: usize,
    /// The number of connected components, lone proteins included.
    pub components: usize,
    /// The proteins in the largest of them.
    pub largest_component: usize,
    /// The proteins' numbers of partners.
    pub degrees: Option<Summary>,
    /// The first protein with the most partners.
    pub hub: Option<String>,
    /// The weights, if the network has any.
    pub weights: Option<Summary>,
    /// The proteins with a GO term, if there are annotations.
    pub annotated: Option<AnnotatedProteins>,
    /// How the reference lies in the network, if there is one.
    pub reference: Option<ReferenceCover>,
}

/// Counts of the proteins with a GO term below a root.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AnnotatedProteins {
    /// In any aspect.
    pub any: usize,
    /// In biological process.
    pub bp: usize,
    /// In molecular function.
    pub mf: usize,
    /// In cellular component.
    pub cc: usize,
}

/// How much of a reference a network could reveal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ReferenceCover {
    /// The complexes of the reference.
    pub complexes: usize,
    /// The distinct ones with three or more proteins in the network.
    pub findable: usize,
    /// The network's proteins that are in some complex.
    pub proteins: usize,
}

impl Inspection {
    /// Measures a network.
    ///
    /// # Errors
    /// If the annotations or the reference share no name with it.
    pub fn new(
        network: &Network,
        annotations: Option<&Annotations>,
        reference: Option<&Catalogue>,
    ) -> Result<Self, AnalysisError> {
        let components = network.components();
        let hub = network.proteins().rev().max_by_key(|&protein| network.degree(protein));
        Ok(Self {
            proteins: network.protein_count(),
            interactions: network.edge_count(),
            components: components.len(),
            largest_component: components.iter().map(<[_]>::len).max().unwrap_or(0),
            degrees: Summary::of(network.proteins().map(|protein| network.degree(protein) as f64)),
            hub: hub.map(|protein| network.names().name(protein).to_owned()),
            weights: network
                .is_weighted()
                .then(|| Summary::of(network.weights().to_vec()))
                .flatten(),
            annotated: annotations.map(|go| annotated(network, go)).transpose()?,
            reference: reference.map(|known| cover(network, known)).transpose()?,
        })
    }
}

fn annotated(network: &Network, go: &Annotations) -> Result<AnnotatedProteins, AnalysisError> {
    let matching = go.match_proteins(network.names().iter())?;
    let count = |filter| matching.select(&go.gene_terms(&filter)).annotated();
    let within = |aspect| count(Filter::default().aspects([aspect]));
    Ok(AnnotatedProteins {
        any: count(Filter::default()),
        bp: within(Aspect::BiologicalProcess),
        mf: within(Aspect::MolecularFunction),
        cc: within(Aspect::CellularComponent),
    })
}

fn cover(network: &Network, known: &Catalogue) -> Result<ReferenceCover, AnalysisError> {
    let evaluator = Evaluator::new(known, Some(network), Protocol::Network)?;
    let holders = known.cut_to(network.names()).transposed(network.protein_count());
    Ok(ReferenceCover {
        complexes: known.len(),
        findable: evaluator.score(&ComplexSet::default())?.references,
        proteins: holders.iter().filter(|complexes| !complexes.is_empty()).count(),
    })
}
