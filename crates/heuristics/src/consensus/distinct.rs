use coplex_ppi_graph::Protein;

use crate::redundancy::Overlaps;

/// Groups with this overlap score are versions of one complex.
const DUPLICATE_OVERLAP: f64 = 0.25;

/// Lets through the first version of each complex.
pub(super) struct Distinct(Overlaps);

impl Distinct {
    pub(super) fn new(proteins: usize) -> Self {
        Self(Overlaps::new(proteins))
    }

    /// Whether a group differs enough from all that were admitted before it.
    pub(super) fn admit(&mut self, members: &[Protein]) -> bool {
        let is_new = self.0.with(members).iter().all(|other| other.score < DUPLICATE_OVERLAP);
        if is_new {
            self.0.push(members);
        }
        is_new
    }
}
