//! Semantic similarity of Gene Ontology terms and of the proteins they annotate.
//!
//! [`TermSimilarity`] and [`ProteinSimilarity`] score one pair or a list of pairs on demand, and
//! build a [`SimilarityMatrix`] when every pair is wanted. `None` means that the similarity is
//! undefined, as for a protein without annotations. Results do not depend on the thread count.
//!
//! ```
//! use coplex_go_ontology::{Annotations, Filter, Ontology};
//! use coplex_semsim::{Measure, ProteinSimilarity, Settings};
//!
//! let obo = "[Term]\nid: GO:0008150\n\
//!            [Term]\nid: GO:0008152\nis_a: GO:0008150\n\
//!            [Term]\nid: GO:0009987\nis_a: GO:0008150\n";
//! let ontology = Ontology::read(obo.as_bytes())?;
//! let rows = "PGK1\tGO:0008152\nCDC28\tGO:0009987\n";
//! let annotations = Annotations::read(rows.as_bytes(), Some(&ontology))?;
//!
//! let (proteins, wang) = (["PGK1", "CDC28", "ACT1"], Settings::new(Measure::Wang));
//! let similarity = ProteinSimilarity::new(&annotations, proteins, &Filter::default(), &wang)?;
//! assert_eq!(similarity.between(0, 1), Some(1.6 / 3.6));
//! assert_eq!(similarity.between(0, 2), None);
//! assert_eq!(similarity.matrix()?.row(0), [1.0, 4.0 / 9.0, 0.0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod all_pairs;
mod combiner;
mod error;
mod gontosim;
mod groupwise;
mod information;
mod matrix;
mod measure;
mod profile;
mod proteins;
mod settings;
mod tcss;
mod terms;
mod wang;

pub use combiner::Combiner;
pub use error::SimilarityError;
pub use information::InformationContent;
pub use matrix::SimilarityMatrix;
pub use measure::Measure;
pub use proteins::ProteinSimilarity;
pub use settings::{Settings, TcssCutoffs};
pub use terms::TermSimilarity;
