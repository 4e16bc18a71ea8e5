use std::fmt;

use coplex_go_ontology::{Annotations, Coverage, Filter, Term, TermSets};
use coplex_ppi_graph::{Network, PairSimilarity, Protein};
use rayon::prelude::*;

use crate::groupwise::Groupwise;
use crate::tcss::most_specific;
use crate::{Combiner, Measure, Settings, SimilarityError, SimilarityMatrix, TermSimilarity};

/// The similarity of a list of proteins, computed on demand.
///
/// A protein is its position in the list, so the list `network.names().iter()` gives the numbers
/// that a [`Network`] uses. As a [`PairSimilarity`] it gives 0 where the similarity is undefined,
/// and weighs a network's edges in parallel with no matrix. A search that asks for the same pairs
/// again and again should take the [`matrix`](Self::matrix).
///
/// The terms of all the aspects that pass the filter make one set. Methods panic on a protein
/// that is out of range.
///
/// ```
/// use coplex_go_ontology::{Annotations, Filter};
/// use coplex_ppi_graph::{Network, PairSimilarity};
/// use coplex_semsim::{Measure, ProteinSimilarity, Settings};
///
/// let rows = "A\tGO:0006412\nB\tGO:0006412\nB\tGO:0005840\n";
/// let annotations = Annotations::read(rows.as_bytes(), None)?;
/// let network = Network::from_edges([("A", "B"), ("B", "C")]);
/// let (names, jaccard) = (network.names().iter(), Settings::new(Measure::Jaccard));
/// let similarity = ProteinSimilarity::new(&annotations, names, &Filter::default(), &jaccard)?;
/// assert_eq!(similarity.of_pairs(network.edges()), [Some(0.5), None]);
/// assert_eq!(similarity.on_edges(&network), [0.5, 0.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ProteinSimilarity {
    sets: TermSets,
    coverage: Coverage,
    method: Method,
}

enum Method {
    Termwise(Box<TermSimilarity>, Combiner),
    Groupwise(Groupwise),
}

impl ProteinSimilarity {
    /// Finds the named proteins and prepares a measure on the annotations that pass `filter`.
    /// Information content is counted over all the file's genes, not just these.
    ///
    /// # Errors
    /// If the settings are invalid, no name is found, or the annotations were read without an
    /// ontology and the measure is not [`Measure::Jaccard`].
    pub fn new<S: AsRef<str>>(
        annotations: &Annotations,
        names: impl IntoIterator<Item = S>,
        filter: &Filter,
        settings: &Settings,
    ) -> Result<Self, SimilarityError> {
        let ontology = annotations.ontology();
        settings.validate_for(ontology)?;
        let matching = annotations.match_proteins(names)?;
        let genes = annotations.gene_terms(filter);
        let mut sets = matching.select(&genes);
        if settings.measure == Measure::Tcss {
            sets = most_specific(&sets, ontology, settings.followed());
        }
        let method = if settings.measure.is_groupwise() {
            Method::Groupwise(Groupwise::new(ontology, &genes, &sets, settings))
        } else {
            let terms = TermSimilarity::build(ontology, Some(&genes), settings)?;
            let combiner = settings.combiner.unwrap_or(settings.measure.usual_combiner());
            Method::Termwise(terms.into(), combiner)
        };
        Ok(Self { sets, coverage: matching.coverage().clone(), method })
    }

    /// How many of the names were found, and how.
    pub fn coverage(&self) -> &Coverage {
        &self.coverage
    }

    /// The direct terms by which each protein is compared.
    pub fn terms(&self) -> &TermSets {
        &self.sets
    }

    /// The similarity of two proteins, or `None` if either has no terms. Compares each term of one
    /// with each of the other.
    pub fn between(&self, a: Protein, b: Protein) -> Option<f64> {
        // A fixed order makes the rounding, too, symmetric.
        let (a, b) = (a.min(b) as usize, a.max(b) as usize);
        let (first, second) = (self.sets.terms(a), self.sets.terms(b));
        (!first.is_empty() && !second.is_empty()).then(|| match &self.method {
            Method::Termwise(terms, combiner) => combine(terms, first, second, *combiner),
            Method::Groupwise(groups) => groups.score(a, b),
        })
    }

    /// The similarity of each pair, such as [`Network::edges`], computed in parallel.
    pub fn of_pairs(&self, pairs: &[[Protein; 2]]) -> Vec<Option<f64>> {
        pairs.par_iter().map(|&[a, b]| self.between(a, b)).collect()
    }

    /// The similarity of all pairs, computed in parallel.
    ///
    /// With `n` proteins, `t` distinct terms and `k` annotations this takes O(t² + k t + k n) time,
    /// and little memory beside the matrix.
    ///
    /// # Errors
    /// If there are more than [`SimilarityMatrix::MAX_LEN`] proteins.
    pub fn matrix(&self) -> Result<SimilarityMatrix, SimilarityError> {
        match &self.method {
            Method::Termwise(terms, combiner) => {
                crate::all_pairs::combine(terms, &self.sets, *combiner)
            }
            Method::Groupwise(groups) => groups.matrix(),
        }
    }
}

fn combine(terms: &TermSimilarity, first: &[Term], second: &[Term], combiner: Combiner) -> f64 {
    let (inner, outer) = (combiner.inner(), combiner.outer());
    let mut columns = vec![0.0; second.len()];
    let mut forward = 0.0;
    for &a in first {
        let mut row = 0.0;
        for (column, &b) in columns.iter_mut().zip(second) {
            let score = terms.score(a, b);
            row = inner.apply(row, score);
            *column = inner.apply(*column, score);
        }
        forward = outer.apply(forward, row);
    }
    let backward = columns.into_iter().fold(0.0, |folded, column| outer.apply(folded, column));
    combiner.finish([forward, backward], [first.len() as f64, second.len() as f64])
}

impl PairSimilarity for ProteinSimilarity {
    fn similarity(&self, a: Protein, b: Protein) -> f64 {
        self.between(a, b).unwrap_or(0.0)
    }

    fn on_edges(&self, network: &Network) -> Vec<f64> {
        self.of_pairs(network.edges()).into_iter().map(Option::unwrap_or_default).collect()
    }
}

impl fmt::Debug for ProteinSimilarity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ProteinSimilarity").field("coverage", &self.coverage).finish()
    }
}
