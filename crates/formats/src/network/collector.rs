//! What every format does with an interaction once it has been parsed.

use coplex_ppi_graph::{Network, NetworkBuilder};

use crate::error::excerpt;
use crate::limits::{INTERACTIONS, NAME_BYTES, PROTEINS};
use crate::species::BySpecies;
use crate::text::rows::Row;
use crate::{DropReason, FormatError, ReadReport, Taxon};

/// The network of one file.
pub(super) struct Part {
    pub(super) network: Network,
    pub(super) report: ReadReport,
    /// Whether the score cutoff had scores to act on.
    pub(super) scored: bool,
}

#[derive(Default)]
struct Group {
    builder: NetworkBuilder,
    has_unscored: bool,
}

pub(super) struct Collector {
    min_score: Option<f64>,
    groups: BySpecies<Group>,
    report: ReadReport,
    size: Size,
}

impl Collector {
    /// A format without species passes [`Taxon::All`], and one without scores no cutoff.
    pub(super) fn new(taxon: Taxon, min_score: Option<f64>) -> Self {
        let (report, size) = Default::default();
        Self { min_score, groups: BySpecies::new(taxon), report, size }
    }

    pub(super) fn drop(&mut self, reason: DropReason) {
        self.report.count(reason, 1);
    }

    #[inline]
    pub(super) fn add(
        &mut self,
        row: &Row,
        names: [Option<&str>; 2],
        score: Option<f64>,
        taxa: [Option<u32>; 2],
    ) -> Result<(), FormatError> {
        if let Some(score) = score.filter(|score| !(0.0..=Network::MAX_WEIGHT).contains(score)) {
            let cause = format!("the weight {score:?} is not from 0 to {:e}", Network::MAX_WEIGHT);
            return Err(row.error(cause));
        }
        let reason = match names {
            _ if self.min_score.is_some_and(|least| score.is_none_or(|s| s < least)) => {
                DropReason::LowScore
            }
            [Some(a), Some(b)] => {
                let Some(group) = self.groups.admit(taxa) else { return Ok(()) };
                let known = group.builder.protein_count();
                group.has_unscored |= score.is_none();
                let added = group.builder.add_weighted_edge(a, b, score.unwrap_or(1.0));
                added.map_err(|cause| row.error(cause.to_string()))?;
                return self.size.grow(row, &[a, b], group.builder.protein_count() - known);
            }
            _ => DropReason::Unnamed,
        };
        self.drop(reason);
        Ok(())
    }

    /// Adds a protein that may have no edge, as a row that is not counted.
    pub(super) fn add_protein(&mut self, row: &Row, name: &str) -> Result<(), FormatError> {
        let Some(group) = self.groups.admit([None; 2]) else { return Ok(()) };
        let known = group.builder.protein_count();
        group.builder.add_protein(name);
        self.size.grow(row, &[name], group.builder.protein_count() - known)
    }

    pub(super) fn finish(mut self) -> Part {
        let group = self.groups.finish(&mut self.report);
        let network = build(group.builder, &mut self.report);
        // Weight 1 would rank the rows without a score above all those with one.
        let network = if group.has_unscored { network.unweighted() } else { network };
        Part { network, report: self.report, scored: self.min_score.is_some() }
    }
}

pub(super) fn build(builder: NetworkBuilder, report: &mut ReadReport) -> Network {
    let (network, discarded) = builder.build();
    report.count(DropReason::Repeated, discarded.repeats);
    report.count(DropReason::SelfLoop, discarded.self_loops);
    network
}

#[derive(Default)]
struct Size {
    proteins: usize,
    interactions: usize,
}

impl Size {
    /// Counts an interaction. Its names are checked only if one is new.
    #[inline]
    fn grow(&mut self, row: &Row, names: &[&str], new: usize) -> Result<(), FormatError> {
        self.proteins += new;
        self.interactions += 1;
        for name in names.iter().filter(|_| new > 0) {
            row.check_text(name)?;
            if name.len() > NAME_BYTES {
                let name = excerpt(name);
                return Err(row.error(format!("the name {name} is longer than {NAME_BYTES} bytes")));
            }
        }
        check_size(self.proteins, self.interactions).map_err(|cause| row.error(cause))
    }
}

#[inline]
pub(super) fn check_size(proteins: usize, interactions: usize) -> Result<(), String> {
    if proteins > PROTEINS {
        Err(format!("the network has more than {PROTEINS} proteins"))
    } else if interactions > INTERACTIONS {
        Err(format!("the network has more than {INTERACTIONS} interactions"))
    } else {
        Ok(())
    }
}
