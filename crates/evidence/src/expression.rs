use coplex_ppi_graph::{Names, Network, PairSimilarity, Protein};

use crate::coverage::match_rows;
use crate::threaded::Threaded;
use crate::{Coverage, EvidenceError};

/// Any two points lie on a line, so a correlation needs a third.
const MIN_SAMPLES: usize = 3;

/// The gene expression profiles of a network's proteins.
///
/// As a [`PairSimilarity`] it is co-expression, `(r + 1) / 2` for Pearson's r, or 0 where r is
/// undefined. A pair costs O(samples).
///
/// ```
/// use coplex_evidence::Expression;
/// use coplex_ppi_graph::{Names, PairSimilarity};
///
/// let rows = [("A", [1.0, 2.0, 3.0]), ("B", [2.0, 0.0, 2.0])];
/// let expression = Expression::from_rows(&Names::from_iter(["A", "B", "C"]), rows)?;
/// assert!((expression.similarity(0, 1) - 0.5).abs() < 1e-12);
/// assert_eq!(expression.correlation(0, 2), None);
/// assert_eq!(expression.coverage().to_string(), "2 of 3 proteins (66.7%)");
/// # Ok::<(), coplex_evidence::EvidenceError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Expression {
    profiles: Vec<Option<Profile>>,
    samples: usize,
    coverage: Coverage,
}

#[derive(Debug, Clone)]
struct Profile {
    values: Box<[f64]>,
    /// Absent if the values are constant or some are missing.
    direction: Option<Vec<f64>>,
}

impl Expression {
    /// The profiles of `names`, from rows of a name and its values. NaN is a missing value.
    ///
    /// Names are matched as by [`Names::align`], and of several rows for one the first counts.
    ///
    /// # Errors
    /// If no name matches, a value is infinite, or rows are uneven or shorter than 3.
    pub fn from_rows(
        names: &Names,
        rows: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[f64]>)>,
    ) -> Result<Self, EvidenceError> {
        let rows: Vec<_> = rows.into_iter().collect();
        let (proteins, coverage) = match_rows(names, &rows)?;
        let samples = rows[0].1.as_ref().len();
        if samples < MIN_SAMPLES {
            return Err(EvidenceError::ShortProfiles(samples));
        }
        let mut profiles = vec![None; names.len()];
        for ((name, values), protein) in rows.iter().zip(proteins) {
            let (name, values) = (name.as_ref(), values.as_ref());
            if values.len() != samples {
                let (name, found) = (name.to_owned(), values.len());
                return Err(EvidenceError::RaggedProfile { name, found, expected: samples });
            }
            let Some(protein) = protein else { continue };
            if values.iter().any(|value| value.is_infinite()) {
                return Err(EvidenceError::InfiniteValue(name.to_owned()));
            }
            profiles[protein as usize].get_or_insert_with(|| Profile {
                values: values.into(),
                direction: direction(values.to_vec()),
            });
        }
        Ok(Self { profiles, samples, coverage })
    }

    /// How many of the proteins have a profile.
    pub fn coverage(&self) -> Coverage {
        self.coverage
    }

    /// The length of every profile.
    pub fn samples(&self) -> usize {
        self.samples
    }

    /// A protein's values as they were given.
    pub fn profile(&self, protein: Protein) -> Option<&[f64]> {
        self.profiles[protein as usize].as_ref().map(|profile| &*profile.values)
    }

    /// Pearson's correlation over the samples that both proteins have. There is none if those
    /// are fewer than 3, or either protein is constant over them.
    pub fn correlation(&self, a: Protein, b: Protein) -> Option<f64> {
        let (a, b) = (self.profiles[a as usize].as_ref()?, self.profiles[b as usize].as_ref()?);
        if let (Some(a), Some(b)) = (&a.direction, &b.direction) {
            return Some(cosine(a, b));
        }
        let pairs = a.values.iter().copied().zip(b.values.iter().copied());
        let (a, b) = pairs.filter(|(x, y)| !x.is_nan() && !y.is_nan()).unzip();
        Some(cosine(&direction(a)?, &direction(b)?))
    }
}

impl PairSimilarity for Expression {
    fn similarity(&self, a: Protein, b: Protein) -> f64 {
        self.correlation(a, b).map_or(0.0, |r| (r + 1.0) / 2.0)
    }

    fn on_edges(&self, network: &Network) -> Vec<f64> {
        Threaded(|a, b| self.similarity(a, b)).on_edges(network)
    }
}

/// The values centred and scaled to length 1, if they are enough, all present and not constant.
fn direction(mut values: Vec<f64>) -> Option<Vec<f64>> {
    if values.len() < MIN_SAMPLES {
        return None;
    }
    // Scaling first keeps the squares finite, and makes a constant profile centre to exactly 0.
    let scale = values.iter().fold(0.0, |scale, value| value.abs().max(scale));
    values.iter_mut().for_each(|value| *value /= scale);
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let length = values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>().sqrt();
    values.iter_mut().for_each(|value| *value = (*value - mean) / length);
    (length > 0.0).then_some(values)
}

fn cosine(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>().clamp(-1.0, 1.0)
}
