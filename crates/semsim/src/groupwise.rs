//! Jaccard, simUI and simGIC: the weight of two sets' intersection over that of their union.

use coplex_go_ontology::{Ontology, Term, TermSets};
use rayon::prelude::*;

use crate::combiner::Fold;
use crate::profile::{Postings, Profile, ratio};
use crate::{InformationContent, Measure, Settings, SimilarityError, SimilarityMatrix};

pub(crate) struct Groupwise(Vec<Profile>);

impl Groupwise {
    pub(crate) fn new(
        ontology: &Ontology,
        genes: &TermSets,
        proteins: &TermSets,
        settings: &Settings,
    ) -> Self {
        let (measure, relations) = (settings.measure, settings.followed());
        let closed = (measure != Measure::Jaccard).then(|| proteins.propagate(ontology, relations));
        let content = (measure == Measure::SimGic)
            .then(|| InformationContent::new(ontology, genes, relations));
        let weigh = |&term: &Term| {
            (term, content.as_ref().map_or(1.0, |content| content.values[term as usize]))
        };
        let sets = closed.as_ref().unwrap_or(proteins);
        Self(sets.iter().map(|terms| terms.iter().map(weigh).collect()).collect())
    }

    pub(crate) fn score(&self, a: usize, b: usize) -> f64 {
        let (a, b) = (&self.0[a], &self.0[b]);
        index(a.shared(b, Fold::Sum), a.total + b.total)
    }

    pub(crate) fn matrix(&self) -> Result<SimilarityMatrix, SimilarityError> {
        let defined = self.0.iter().map(|profile| !profile.entries.is_empty());
        let mut matrix = SimilarityMatrix::zeros(defined.collect())?;
        let mut postings = Postings::default();
        postings.reset(self.0.iter().map(Profile::iter));
        let totals: Vec<_> = self.0.iter().map(|profile| profile.total).collect();
        let buffer = || vec![0.0; totals.len()];
        matrix.rows_mut().zip(&self.0).for_each_init(buffer, |shared, (row, profile)| {
            postings.shared(profile, Fold::Sum, shared);
            for ((cell, &shared), total) in row.iter_mut().zip(&*shared).zip(&totals) {
                *cell = index(shared, profile.total + total) as f32;
            }
        });
        Ok(matrix)
    }
}

/// Both arguments count the intersection twice.
#[inline]
fn index(shared: f64, both: f64) -> f64 {
    ratio(shared / 2.0, both - shared / 2.0)
}
