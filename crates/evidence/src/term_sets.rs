use coplex_ppi_graph::{ComplexSet, Names, PairSimilarity, Protein, shared_members};

use crate::coverage::match_rows;
use crate::threaded::Threaded;
use crate::{Coverage, EvidenceError};

/// An annotation to one of these says that nothing is known.
const GO_ROOTS: [&str; 3] = ["GO:0003674", "GO:0005575", "GO:0008150"];

/// A set of terms for each protein of a network, such as GO-slim terms or compartments.
///
/// Each of its similarities runs from 0 to 1, is 0 if either protein has no term, and costs the
/// size of the two sets.
///
/// ```
/// use coplex_evidence::TermSets;
/// use coplex_ppi_graph::{Names, PairSimilarity};
///
/// let rows = [("A", "nucleus"), ("A", "cytosol"), ("B", "nucleus")];
/// let places = TermSets::from_rows(&Names::from_iter(["A", "B"]), rows)?;
/// assert_eq!(places.shared(0, 1), 1);
/// assert_eq!(places.overlap_score().similarity(0, 1), 0.5);
/// assert_eq!(places.term_names().name(places.terms(1)[0]), "nucleus");
/// # Ok::<(), coplex_evidence::EvidenceError>(())
/// ```
#[derive(Debug, Clone)]
pub struct TermSets {
    term_names: Names,
    sets: ComplexSet,
    coverage: Coverage,
}

impl TermSets {
    /// The terms of `names`, from rows of a name and one of its terms.
    ///
    /// Names are matched as by [`Names::align`]. Repeated rows count once. An empty term and the
    /// identifiers of the three GO roots stand for no knowledge, so their rows are left out.
    ///
    /// # Errors
    /// If no name matches.
    pub fn from_rows(
        names: &Names,
        rows: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self, EvidenceError> {
        let informative = |term: &str| !term.is_empty() && !GO_ROOTS.contains(&term);
        let rows: Vec<_> = rows.into_iter().filter(|row| informative(row.1.as_ref())).collect();
        let (proteins, coverage) = match_rows(names, &rows)?;
        let matched =
            || proteins.iter().zip(&rows).filter_map(|(&p, row)| Some((p?, row.1.as_ref())));
        let term_names: Names = matched().map(|(_, term)| term).collect();
        let numbers: ahash::AHashMap<_, _> = term_names.iter().zip(0..).collect();
        let mut sets = vec![Vec::new(); names.len()];
        matched().for_each(|(protein, term)| sets[protein as usize].push(numbers[term]));
        drop(numbers);
        Ok(Self { term_names, sets: sets.into_iter().collect(), coverage })
    }

    /// How many of the proteins have a term.
    pub fn coverage(&self) -> Coverage {
        self.coverage
    }

    /// The terms that some protein has, sorted. A term's number is its position here.
    pub fn term_names(&self) -> &Names {
        &self.term_names
    }

    /// The numbers of a protein's terms, ascending.
    #[inline]
    pub fn terms(&self, protein: Protein) -> &[u32] {
        &self.sets[protein as usize]
    }

    /// For each term in turn, the proteins that have it.
    pub fn holders(&self) -> ComplexSet {
        self.sets.transposed(self.term_names.len())
    }

    /// The number of terms that two proteins have in common.
    #[inline]
    pub fn shared(&self, a: Protein, b: Protein) -> usize {
        shared_members(self.terms(a), self.terms(b))
    }

    /// `shared / sqrt(#a × #b)`: IMA's functional similarity.
    pub fn cosine(&self) -> impl PairSimilarity {
        self.similarity(|shared, a, b| shared / (a * b).sqrt())
    }

    /// `shared² / (#a × #b)`: IMA's co-localisation.
    pub fn overlap_score(&self) -> impl PairSimilarity {
        self.similarity(|shared, a, b| shared * shared / (a * b))
    }

    /// `shared / max(min(#a, #b), A)`, where A is the mean size of the non-empty sets, so that
    /// two barely annotated proteins do not look alike: SE-DMTG's functional similarity.
    pub fn damped_overlap(&self) -> impl PairSimilarity {
        let mean = self.sets.memberships().len() as f64 / self.coverage.covered as f64;
        self.similarity(move |shared, a, b| shared / a.min(b).max(mean))
    }

    fn similarity(&self, formula: impl Fn(f64, f64, f64) -> f64 + Sync) -> impl PairSimilarity {
        Threaded(move |a, b| match self.shared(a, b) {
            0 => 0.0,
            shared => {
                formula(shared as f64, self.terms(a).len() as f64, self.terms(b).len() as f64)
            }
        })
    }
}
