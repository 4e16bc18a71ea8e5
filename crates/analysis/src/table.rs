//! A result as people read it: each complex measured, named and compared with what is known.

mod json;
mod known;
mod label;
mod tsv;

use coplex_detectors::{Detected, Role, Source};
use coplex_metrics::Scores;
use coplex_ppi_graph::{Catalogue, Gauge, Network, Protein};
use serde::Serialize;

pub use self::known::{KnownComplex, Novelty};
pub use self::label::GoLabel;
use crate::Provenance;

/// The complexes of a finished run, with all that can be said about each.
///
/// A reference enters only here, through [`compare`](Self::compare), once the method is done.
///
/// ```
/// use coplex_analysis::{Novelty, ResultTable};
/// use coplex_detectors::Detected;
/// use coplex_ppi_graph::{Catalogue, ComplexSet, Network};
///
/// let network = Network::from_edges([("A", "B"), ("B", "C"), ("A", "C"), ("C", "D")]);
/// let found = Detected::new(ComplexSet::from_iter([[0, 1, 2]]));
/// let mut table = ResultTable::new(&network, found);
/// table.compare(&Catalogue::from_iter([["A", "B"]]))?;
///
/// let row = &table.rows[0];
/// assert_eq!((row.density, row.cohesiveness), (1.0, 0.75));
/// assert_eq!(row.novelty, Some(Novelty::Extended));
/// # Ok::<(), coplex_analysis::AnalysisError>(())
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ResultTable {
    /// The network that was searched.
    pub network: Network,
    /// What the method returned, with its search's front and history.
    pub detected: Detected,
    /// One row for each complex of `detected`, in its order.
    pub rows: Vec<ComplexRow>,
    /// How the run can be repeated. The caller sets it.
    pub provenance: Option<Provenance>,
    /// The test behind the GO labels in one line, once the table is [labelled](Self::label).
    pub enrichment: Option<String>,
    /// The agreement with the reference under protocol `network`, once it is compared.
    pub scores: Option<Scores>,
}

/// One complex of a [`ResultTable`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ComplexRow {
    /// Its rank, from 1.
    pub id: usize,
    /// The number of its members.
    pub size: usize,
    /// The share of its pairs that interact.
    pub density: f64,
    /// The weight of its inner edges, as a share of that of all its members' edges.
    pub cohesiveness: f64,
    /// How sure the method is, from 0 to 1, if it can tell.
    pub confidence: Option<f64>,
    /// Its most enriched GO term, if any is significant.
    pub go: Option<GoLabel>,
    /// How it stands to the reference, if there is one.
    pub novelty: Option<Novelty>,
    /// The known complex that is most like it, if any shares a protein.
    pub closest: Option<KnownComplex>,
    /// Its proteins, in the order of their names.
    pub members: Vec<Member>,
}

/// One protein of a [`ComplexRow`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Member {
    /// Its number in the table's network.
    #[serde(skip)]
    pub protein: Protein,
    /// Its name there.
    pub name: String,
    /// Its gene's symbol, if the table is labelled and the annotations have one.
    pub symbol: Option<String>,
    /// How well the evidence supports its membership, from 0 to 1, if the method can tell.
    pub support: Option<f64>,
    /// Its place in the complex, if the method can tell.
    pub role: Option<Role>,
    /// The number of the table's complexes that hold it. A shared subunit has more than one.
    pub complex_count: usize,
}

impl Member {
    /// What people call it: its symbol, or else its name.
    pub fn common_name(&self) -> &str {
        self.symbol.as_deref().unwrap_or(&self.name)
    }
}

impl ResultTable {
    /// Measures the complexes that were found in a network.
    ///
    /// # Panics
    /// If they belong to a larger network.
    pub fn new(network: &Network, detected: Detected) -> Self {
        let holders = detected.complexes.transposed(network.protein_count());
        let mut gauge = Gauge::default();
        let row = |(index, proteins): (usize, &[Protein])| {
            let assessment = detected.assessments.as_ref().and_then(|all| all.get(index));
            let member = |(position, &protein): (usize, &Protein)| {
                let membership = assessment.and_then(|found| found.members.get(position));
                Member {
                    protein,
                    name: network.names().name(protein).to_owned(),
                    symbol: None,
                    support: membership.map(|found| found.support),
                    role: membership.map(|found| found.role),
                    complex_count: holders[protein as usize].len(),
                }
            };
            let stats = gauge.stats(network, proteins);
            ComplexRow {
                id: index + 1,
                size: stats.size,
                density: stats.density(),
                cohesiveness: stats.cohesiveness(),
                confidence: assessment.map(|found| found.confidence),
                go: None,
                novelty: None,
                closest: None,
                members: proteins.iter().enumerate().map(member).collect(),
            }
        };
        let rows = detected.complexes.iter().enumerate().map(row).collect();
        let network = network.clone();
        Self { network, detected, rows, provenance: None, enrichment: None, scores: None }
    }

    /// The complexes alone, for the writers of lists, GMT and GraphML.
    pub fn catalogue(&self) -> Catalogue {
        self.detected.named(&self.network)
    }

    /// Whether GO both shaped the complexes and labels them, so that the labels are no test of them.
    pub fn has_circular_labels(&self) -> bool {
        let from_go = |source: &Source| {
            matches!(source, Source::Ontology | Source::Annotations | Source::Slim)
        };
        self.enrichment.is_some() && self.detected.evidence.iter().any(from_go)
    }
}
