use std::fmt;

use coplex_go_ontology::{Annotations, Coverage, Filter, Term, TermSets};
use coplex_ppi_graph::{Network, PairSimilarity, Protein};
use rayon::prelude::*;

use crate::groupwise::Groupwise;
use crate::tcss::most_specific;
use crate::terms::Columns;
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
        let [first, second] = self.both([a, b])?;
        Some(match &self.method {
            Method::Termwise(terms, combiner) => {
                combine(*combiner, first.len(), second, |term, row| {
                    terms.score_each(term, first, row);
                })
            }
            Method::Groupwise(groups) => groups.score(a as usize, b as usize),
        })
    }

    /// The similarity of each pair, such as [`Network::edges`], computed in parallel. This is
    /// faster than one at a time, above all when pairs with the same first protein are adjacent.
    pub fn of_pairs(&self, pairs: &[[Protein; 2]]) -> Vec<Option<f64>> {
        // Enough to repay a thread's index of the ontology.
        const SHORTEST_RUN: usize = 1024;
        let pairs = pairs.par_iter().with_min_len(SHORTEST_RUN);
        match &self.method {
            Method::Termwise(terms, combiner) if pairs.len() >= SHORTEST_RUN => {
                let scores = pairs.map_init(
                    || Columns::new(terms),
                    |columns, &pair| {
                        let [first, second] = self.both(pair)?;
                        columns.reset(first);
                        Some(combine(*combiner, first.len(), second, |term, row| {
                            columns.row(term, row);
                        }))
                    },
                );
                scores.collect()
            }
            _ => pairs.map(|&[a, b]| self.between(a, b)).collect(),
        }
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

    fn both(&self, pair: [Protein; 2]) -> Option<[&[Term]; 2]> {
        let sets = pair.map(|protein| self.sets.terms(protein as usize));
        sets.iter().all(|terms| !terms.is_empty()).then_some(sets)
    }
}

/// Combines the `width` similarities that `fill` gives for each of `terms`.
fn combine(
    combiner: Combiner,
    width: usize,
    terms: &[Term],
    fill: impl Fn(Term, &mut [f64]),
) -> f64 {
    let (inner, outer) = (combiner.inner(), combiner.outer());
    let mut buffer = vec![0.0; 2 * width];
    let (row, columns) = buffer.split_at_mut(width);
    let mut forward = 0.0;
    for &term in terms {
        fill(term, row);
        inner.apply_each(columns, row);
        forward = outer.apply(forward, inner.over(row));
    }
    combiner.finish([forward, outer.over(columns)], [terms.len() as f64, width as f64])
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
