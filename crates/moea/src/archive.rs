use crate::crowding::Crowding;
use crate::pareto::dominates;
use crate::{Sense, Solution};

/// The solutions that nothing offered so far dominates, in order of arrival.
///
/// Different phenotypes with equal scores are both kept. An offer costs O(members).
///
/// ```
/// use coplex_moea::{Archive, Sense, Solution};
///
/// let mut archive = Archive::new(&[Sense::Minimise; 2]);
/// for scores in [[2.0, 2.0], [1.0, 3.0], [2.0, 1.0]] {
///     archive.offer(&Solution { genome: (), phenotype: (), scores: scores[..].into() });
/// }
/// assert_eq!(archive.members().len(), 2);
/// ```
#[derive(Debug, Clone)]
pub struct Archive<G, P> {
    senses: Vec<Sense>,
    members: Vec<Solution<G, P>>,
    /// Former members, whose buffers the next newcomers take over.
    spare: Vec<Solution<G, P>>,
}

impl<G: Clone + Default, P: Clone + Default + PartialEq> Archive<G, P> {
    /// An empty archive for objectives of these senses.
    pub fn new(senses: &[Sense]) -> Self {
        Self { senses: senses.to_vec(), members: Vec::new(), spare: Vec::new() }
    }

    /// The members, none of which dominates another.
    pub fn members(&self) -> &[Solution<G, P>] {
        &self.members
    }

    /// Adds a copy of a candidate, in place of the members that it dominates, unless a member
    /// dominates or repeats it. Tells whether it was added.
    pub fn offer(&mut self, candidate: &Solution<G, P>) -> bool {
        let senses = &self.senses;
        let bars = |member: &Solution<G, P>| {
            dominates(senses, &member.scores, &candidate.scores)
                || (member.scores == candidate.scores && member.phenotype == candidate.phenotype)
        };
        if self.members.iter().rev().any(bars) {
            return false;
        }
        let beaten =
            self.members.extract_if(.., |m| dominates(senses, &candidate.scores, &m.scores));
        self.spare.extend(beaten);
        let mut copy = self.spare.pop().unwrap_or_default();
        copy.clone_from(candidate);
        self.members.push(copy);
        true
    }

    /// Drops the most crowded member, one at a time, until at most `capacity` remain.
    pub fn thin(&mut self, capacity: usize) {
        if self.members.len() <= capacity {
            return;
        }
        let points: Vec<_> = self.members.iter().map(|member| &member.scores[..]).collect();
        let mut kept = Crowding::new(&points).thin(capacity).into_iter();
        self.spare.extend(self.members.extract_if(.., |_| kept.next() == Some(false)));
    }
}
