use coplex_moea::{Milestone, Scores, Sense, Stop};
use coplex_ppi_graph::{Catalogue, ComplexSet, Network};

use crate::{Assessment, Input, Source};

/// What a method found.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Detected {
    /// The complexes: the most confident first if they are assessed, else the largest.
    pub complexes: ComplexSet,
    /// For each complex, how sure the method is, if it can tell.
    pub assessments: Option<Vec<Assessment>>,
    /// The course of the search, if the method is one.
    pub search: Option<SearchReport>,
    /// The evidence that was used, beside the network.
    pub evidence: Vec<Source>,
    /// The parameters that the method tuned for itself, with the values found.
    pub tuned: Vec<(&'static str, f64)>,
}

impl Detected {
    /// A result of complexes alone, put largest first.
    pub fn new(mut complexes: ComplexSet) -> Self {
        complexes.sort();
        Self { complexes, ..Self::default() }
    }

    /// Records those of `sources` that the input has as the evidence used.
    pub(crate) fn using(
        mut self,
        input: &Input,
        sources: impl IntoIterator<Item = Source>,
    ) -> Self {
        self.evidence.extend(sources.into_iter().filter(|&source| input.has(source)));
        self
    }

    /// The complexes with their members' names.
    pub fn named(&self, network: &Network) -> Catalogue {
        Catalogue::new(network.names(), self.complexes.clone())
    }

    /// Whether a search was stopped before its last step, so that this is its best so far.
    pub fn is_partial(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.stop != Stop::Finished)
    }

    /// Drops the complexes of fewer than `size` proteins, from the front's candidates too.
    pub fn drop_smaller_than(&mut self, size: usize) {
        if let Some(assessments) = &mut self.assessments {
            assessments.retain(|assessment| assessment.members.len() >= size);
        }
        let front = self.search.iter_mut().flat_map(|search| &mut search.front);
        for complexes in
            front.map(|candidate| &mut candidate.complexes).chain([&mut self.complexes])
        {
            complexes.retain(|members| members.len() >= size);
        }
    }
}

/// The course and the alternatives of a search.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct SearchReport {
    /// Each objective's name and direction.
    pub objectives: Vec<(&'static str, Sense)>,
    /// The solutions that no other dominates; just one if there is one objective.
    pub front: Vec<Candidate>,
    /// The position in `front` of the solution returned, chosen by its scores alone.
    pub chosen: usize,
    /// The best scores at the start and after each step.
    pub history: Vec<Milestone>,
    /// The number of solutions evaluated.
    pub evaluations: usize,
    /// Why the search ended.
    pub stop: Stop,
}

/// One solution of a search.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// Its complexes.
    pub complexes: ComplexSet,
    /// Its value in each objective.
    pub scores: Scores,
}
