use std::fmt;

use coplex_metrics::{Evaluator, Protocol};
use coplex_ppi_graph::{Catalogue, Protein, shared_members};
use serde::Serialize;

use crate::{AnalysisError, ResultTable};

/// How a complex stands to a reference.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Novelty {
    /// One known complex holds all its members.
    Known,
    /// It adds proteins to the closest known complex: the two share at least two proteins, and at
    /// least half of the smaller one.
    Extended,
    /// Neither.
    Novel,
}

impl fmt::Display for Novelty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Known => "known",
            Self::Extended => "extended",
            Self::Novel => "novel",
        })
    }
}

/// A complex of the reference, cut to the network's proteins, beside a complex that was found.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct KnownComplex {
    /// Its label, or else its position in the reference, as in `reference 12`.
    pub name: String,
    /// The number of its proteins that the network has.
    pub size: usize,
    /// The number of proteins in both.
    pub shared: usize,
    /// Their overlap score: `shared²` over the product of their sizes.
    pub overlap: f64,
    /// The found complex's members that it lacks.
    pub added: Vec<String>,
}

impl ResultTable {
    /// Gives each complex its [`Novelty`] and its closest known complex: the smallest that holds
    /// all its members, or else that of the best overlap score.
    ///
    /// # Errors
    /// If the reference shares no name with the network.
    pub fn compare(&mut self, reference: &Catalogue) -> Result<(), AnalysisError> {
        let (network, found) = (Some(&self.network), &self.detected.complexes);
        self.scores = Some(Evaluator::new(reference, network, Protocol::Network)?.score(found)?);

        // Known pairs are not scored, but a complex that grows one is not new.
        let mut options = Protocol::Network.options();
        options.references.min_size = 2;
        let closest = Evaluator::new(reference, network, options)?.closest(found)?;
        let known = reference.cut_to(self.network.names());
        let holders = known.transposed(self.network.protein_count());
        let smallest_around = |members: &[Protein]| {
            let candidates = holders[*members.first()? as usize].iter().map(|&c| c as usize);
            let around =
                candidates.filter(|&c| shared_members(&known[c], members) == members.len());
            around.min_by_key(|&c| known[c].len())
        };

        for ((row, members), closest) in self.rows.iter_mut().zip(found.iter()).zip(closest) {
            let position = smallest_around(members).or(closest.map(|found| found.reference));
            row.closest = position.map(|position| {
                let theirs = &known[position];
                let shared = shared_members(theirs, members);
                let added =
                    row.members.iter().filter(|m| theirs.binary_search(&m.protein).is_err());
                let unnamed = || format!("reference {}", position + 1);
                KnownComplex {
                    name: reference.label(position).map_or_else(unnamed, str::to_owned),
                    size: theirs.len(),
                    shared,
                    overlap: (shared * shared) as f64 / (theirs.len() * members.len()) as f64,
                    added: added.map(|member| member.name.clone()).collect(),
                }
            });
            row.novelty = Some(match &row.closest {
                Some(known) if known.shared == row.size => Novelty::Known,
                Some(known)
                    if known.shared >= 2 && 2 * known.shared >= known.size.min(row.size) =>
                {
                    Novelty::Extended
                }
                _ => Novelty::Novel,
            });
        }
        Ok(())
    }
}
