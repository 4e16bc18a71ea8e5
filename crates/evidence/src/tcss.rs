use coplex_go_ontology::{Annotations, Aspect, Coverage, Filter};
use coplex_ppi_graph::{Names, Network, PairSimilarity, Protein};
use coplex_semsim::{Measure, ProteinSimilarity, Settings, SimilarityError, TcssCutoffs};

use crate::threaded::Threaded;

/// The mean over GO's three aspects of topological clustering semantic similarity (Jain and
/// Bader 2010, <https://doi.org/10.1186/1471-2105-11-562>): MP-AHSA's edge weight.
///
/// An aspect in which either protein has no term counts as 0. A pair costs the product of its
/// numbers of terms. For another measure or fewer aspects, blend [`ProteinSimilarity`] values.
///
/// ```
/// use coplex_evidence::Tcss;
/// use coplex_go_ontology::{Annotations, Ontology};
/// use coplex_ppi_graph::{Names, PairSimilarity};
///
/// let obo = "[Term]\nid: GO:0008150\nnamespace: biological_process\n\
///            [Term]\nid: GO:0008152\nnamespace: biological_process\nis_a: GO:0008150\n\
///            [Term]\nid: GO:0009987\nnamespace: biological_process\nis_a: GO:0008150\n";
/// let ontology = Ontology::read(obo.as_bytes())?;
/// let rows = "A\tGO:0008152\nB\tGO:0008152\nC\tGO:0009987\n";
/// let annotations = Annotations::read(rows.as_bytes(), Some(&ontology))?;
///
/// let tcss = Tcss::new(&Names::from_iter(["A", "B", "C"]), &annotations, Default::default())?;
/// assert_eq!((tcss.similarity(0, 1), tcss.similarity(0, 2)), (1.0 / 3.0, 0.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Tcss {
    aspects: Vec<ProteinSimilarity>,
}

impl Tcss {
    /// The similarity of `names` under annotations of every kind of evidence.
    ///
    /// # Errors
    /// If a cut-off is invalid, no name is found, or the annotations have no ontology.
    pub fn new(
        names: &Names,
        annotations: &Annotations,
        cutoffs: TcssCutoffs,
    ) -> Result<Self, SimilarityError> {
        let mut settings = Settings::new(Measure::Tcss);
        settings.tcss_cutoffs = cutoffs;
        let within = |aspect| {
            let filter = Filter::default().aspects([aspect]);
            ProteinSimilarity::new(annotations, names.iter(), &filter, &settings)
        };
        Ok(Self { aspects: Aspect::ALL.into_iter().map(within).collect::<Result<_, _>>()? })
    }

    /// How many of the names were found in the annotations, and how.
    pub fn coverage(&self) -> &Coverage {
        self.aspects[0].coverage()
    }
}

impl PairSimilarity for Tcss {
    fn similarity(&self, a: Protein, b: Protein) -> f64 {
        let sum: f64 = self.aspects.iter().map(|aspect| aspect.similarity(a, b)).sum();
        sum / self.aspects.len() as f64
    }

    fn on_edges(&self, network: &Network) -> Vec<f64> {
        Threaded(|a, b| self.similarity(a, b)).on_edges(network)
    }
}
