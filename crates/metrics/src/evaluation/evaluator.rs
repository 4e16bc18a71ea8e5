use std::borrow::Cow;

use coplex_ppi_graph::{Catalogue, ComplexSet, Names, Network, Protein};
use serde::{Deserialize, Serialize};

use super::filter::References;
use super::overlaps::near_copies;
use super::table::Table;
use super::{MatchScore, ProtocolOptions, Scores, Threshold, Unreferenced};
use crate::MetricsError;
use crate::arithmetic::{harmonic_mean, ratio, share};

/// Part of the definition of matched F, and so not an option.
const MATCHED_F_THRESHOLD: Threshold = Threshold::AtLeast(0.25);

/// A reference prepared under one protocol, to score many results, from any number of threads.
///
/// Names that differ only in letter case meet, as in [`Names::align`]. Scoring takes time about
/// proportional to the number of pairs of complexes that share a protein. The exception is MMR with
/// no threshold, which nears quadratic time when both sides overlap heavily and hardly agree.
///
/// Sn, PPV, ACC and separation follow Brohée and van Helden 2006
/// (doi:10.1186/1471-2105-7-488), and MMR and Frac Nepusz et al. 2012 (doi:10.1038/nmeth.1938).
///
/// ```
/// use coplex_metrics::{Evaluator, Protocol};
/// use coplex_ppi_graph::{Catalogue, ComplexSet, Network};
///
/// let network = Network::from_edges([("A", "B"), ("B", "C"), ("C", "D")]);
/// let known = Catalogue::from_iter([["a", "b", "c", "z"]]);
/// let evaluator = Evaluator::new(&known, Some(&network), Protocol::Network)?;
///
/// let found = ComplexSet::from_iter([[0, 1, 2, 3]]);
/// assert_eq!(evaluator.score(&found)?.matched_f, 0.75);
/// assert_eq!(evaluator.closest(&found)?[0].map(|closest| closest.shared), Some(3));
/// # Ok::<(), coplex_metrics::MetricsError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Evaluator {
    options: ProtocolOptions,
    /// The reference's names, by which everything here is numbered.
    names: Names,
    from_network: Option<Alignment<'static>>,
    references: References,
    accuracy_references: Option<References>,
}

/// For each protein of another source, its number in the reference.
type Alignment<'a> = Cow<'a, [Option<Protein>]>;

/// What an [`Evaluator`] scores. References to either type convert to this.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Predictions<'a> {
    /// Complexes with names of their own.
    Named(&'a Catalogue),
    /// Complexes numbered as in the evaluator's network, which spares looking up names.
    Numbered(&'a ComplexSet),
}

impl<'a> From<&'a Catalogue> for Predictions<'a> {
    fn from(catalogue: &'a Catalogue) -> Self {
        Self::Named(catalogue)
    }
}

impl<'a> From<&'a ComplexSet> for Predictions<'a> {
    fn from(complexes: &'a ComplexSet) -> Self {
        Self::Numbered(complexes)
    }
}

/// The reference most like a prediction, both as the protocol prepares them.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Closest {
    /// Its position in the reference [`Catalogue`].
    pub reference: usize,
    /// Its size.
    pub reference_size: usize,
    /// The number of proteins in both.
    pub shared: usize,
    /// Their overlap score.
    pub overlap: f64,
    /// Their Jaccard index.
    pub jaccard: f64,
    /// Whether they match, as precision counts matches.
    pub matches: bool,
}

impl Evaluator {
    /// Prepares a reference under a [`Protocol`](super::Protocol) or under [`ProtocolOptions`].
    ///
    /// # Errors
    /// If an option is out of range, the protocol needs a network and there is none, or the
    /// network shares no name with the reference.
    pub fn new(
        reference: &Catalogue,
        network: Option<&Network>,
        protocol: impl Into<ProtocolOptions>,
    ) -> Result<Self, MetricsError> {
        let options = protocol.into();
        options.validate()?;
        if network.is_none() && options.needs_network() {
            return Err(MetricsError::NeedsNetwork(options.protocol));
        }
        let names = reference.names().clone();
        let from_network = network.map(|n| align(n.names(), &names, "network")).transpose()?;
        let mut in_network = vec![false; names.len()];
        for &protein in from_network.as_deref().unwrap_or_default().iter().flatten() {
            in_network[protein as usize] = true;
        }
        let complexes = reference.complexes();
        let references = options.references.apply(complexes, &in_network);
        let accuracy_references =
            options.accuracy_references.map(|f| f.apply(complexes, &in_network));
        Ok(Self { options, names, from_network, references, accuracy_references })
    }

    /// The options in use.
    pub fn options(&self) -> &ProtocolOptions {
        &self.options
    }

    /// Every measure, for a `&Catalogue` or for a `&ComplexSet` of the evaluator's network.
    ///
    /// # Errors
    /// If a catalogue with complexes shares no name with the reference, or a set cannot be of
    /// the evaluator's network.
    pub fn score<'a>(
        &self,
        predictions: impl Into<Predictions<'a>>,
    ) -> Result<Scores, MetricsError> {
        let options = &self.options;
        let (complexes, alignment) = self.resolve(predictions.into())?;
        let mut counted = complexes.clone();
        counted.retain(|members| self.counts(members, &alignment));
        let (members, sizes) = self.renumber(&counted, &alignment);

        let table = Table::new(&members, &sizes, &self.references);
        let [precision, recall] =
            table.matched_shares(options.match_score, options.match_threshold);
        let f_measure = harmonic_mean(precision, recall);
        let [_, coverage] = table.ppv_and_sensitivity();
        let jaccard = table.weighted_jaccard();
        let matched = table.matching_weight(MATCHED_F_THRESHOLD, 0);

        let filtered = self.accuracy_references.as_ref().map(|r| Table::new(&members, &sizes, r));
        let filtered = filtered.as_ref().unwrap_or(&table);
        let [ppv, sensitivity] = filtered.ppv_and_sensitivity();
        let accuracy = (ppv * sensitivity).sqrt();
        let [_, frac] = filtered.matched_shares(MatchScore::Overlap, options.frac_threshold);
        let extra = usize::from(options.mmr_enlarges_predictions);
        let mmr =
            ratio(filtered.matching_weight(options.mmr_threshold, extra), filtered.references());

        Ok(Scores {
            protocol: options.label(),
            predictions: counted.len(),
            references: table.references(),
            accuracy_references: filtered.references(),
            matched_f: ratio(2.0 * matched, counted.len() + table.references()),
            composite: frac + accuracy + mmr,
            precision,
            recall,
            f_measure,
            sensitivity,
            ppv,
            accuracy,
            mmr,
            frac,
            separation: filtered.separation(),
            coverage,
            jaccard,
            ima_total: f_measure + coverage + accuracy + mmr + jaccard,
            mp_ahsa_total: f_measure + accuracy + mmr + frac + jaccard,
            redundancy: share(near_copies(&counted, alignment.len()), counted.len()),
        })
    }

    /// For every prediction in order, even one too small to be scored, the closest reference by
    /// the protocol's match score, or `None` if it meets none. The earlier reference wins a tie.
    ///
    /// # Errors
    /// As for [`score`](Self::score).
    pub fn closest<'a>(
        &self,
        predictions: impl Into<Predictions<'a>>,
    ) -> Result<Vec<Option<Closest>>, MetricsError> {
        let (complexes, alignment) = self.resolve(predictions.into())?;
        let (members, sizes) = self.renumber(complexes, &alignment);
        let table = Table::new(&members, &sizes, &self.references);
        let by = self.options.match_score;
        let closest = |row| {
            let (column, cell) = table
                .row(row)
                .max_by(|(i, a), (j, b)| a.score(by).total_cmp(&b.score(by)).then(j.cmp(i)))?;
            Some(Closest {
                reference: self.references.origins[column],
                reference_size: cell.known,
                shared: cell.shared,
                overlap: cell.score(MatchScore::Overlap),
                jaccard: cell.score(MatchScore::Jaccard),
                matches: self.options.match_threshold.admits(cell.score(by)),
            })
        };
        Ok((0..complexes.len()).map(closest).collect())
    }

    fn resolve<'a>(
        &self,
        predictions: Predictions<'a>,
    ) -> Result<(&'a ComplexSet, Alignment<'_>), MetricsError> {
        match predictions {
            Predictions::Named(named) if named.is_empty() => {
                Ok((named.complexes(), Cow::default()))
            }
            Predictions::Named(named) => {
                Ok((named.complexes(), align(named.names(), &self.names, "predictions")?))
            }
            Predictions::Numbered(complexes) => {
                let highest = complexes.memberships().iter().max();
                let alignment = self.from_network.as_deref();
                let alignment =
                    alignment.filter(|a| highest.is_none_or(|&p| (p as usize) < a.len()));
                Ok((complexes, alignment.ok_or(MetricsError::ForeignComplexes)?.into()))
            }
        }
    }

    fn counts(&self, members: &[Protein], alignment: &[Option<Protein>]) -> bool {
        members.len() >= self.options.min_prediction_size
            && (self.options.unreferenced != Unreferenced::StripAndDiscard
                || members
                    .iter()
                    .any(|&p| alignment[p as usize].is_some_and(|p| self.is_referenced(p))))
    }

    /// Each complex by the reference's numbers, and the size at which the protocol counts it.
    fn renumber(
        &self,
        complexes: &ComplexSet,
        alignment: &[Option<Protein>],
    ) -> (ComplexSet, Vec<usize>) {
        let keeps_all = self.options.unreferenced == Unreferenced::Keep;
        let mut renumbered = ComplexSet::default();
        for members in complexes.iter() {
            let known = members.iter().filter_map(|&protein| alignment[protein as usize]);
            renumbered.push(known.filter(|&protein| keeps_all || self.is_referenced(protein)));
        }
        let sized = if keeps_all { complexes } else { &renumbered };
        let sizes = sized.iter().map(<[Protein]>::len).collect();
        (renumbered, sizes)
    }

    fn is_referenced(&self, protein: Protein) -> bool {
        !self.references.holders[protein as usize].is_empty()
    }
}

fn align(
    names: &Names,
    reference: &Names,
    other: &'static str,
) -> Result<Alignment<'static>, MetricsError> {
    let alignment = names.align(reference);
    if alignment.iter().all(Option::is_none) {
        let (reference_names, other_names) = (reference.clone(), names.clone());
        return Err(MetricsError::NoSharedNames { other, reference_names, other_names });
    }
    Ok(alignment.into())
}
