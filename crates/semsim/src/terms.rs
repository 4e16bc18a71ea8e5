use std::fmt;

use coplex_go_ontology::{Annotations, Aspect, Filter, Ontology, Term, TermSets};
use rayon::prelude::*;

use crate::combiner::Fold;
use crate::gontosim::{Gontosim, Kin};
use crate::information::group;
use crate::profile::{PerTerm, Postings, Profile, ratio};
use crate::tcss::{Tcss, Tie};
use crate::wang::s_values;
use crate::{Combiner, InformationContent, Measure, Settings, SimilarityError, SimilarityMatrix};

/// The similarity of the terms of one ontology.
///
/// A pair costs time linear in the two terms' ancestors, which are found once and kept. Methods
/// panic on a [`Term`] that is out of range.
///
/// ```
/// use coplex_go_ontology::Ontology;
/// use coplex_semsim::{Settings, TermSimilarity};
///
/// let obo = "[Term]\nid: GO:1\n[Term]\nid: GO:2\nis_a: GO:1\n";
/// let wang = TermSimilarity::from_ontology(&Ontology::read(obo.as_bytes())?, &Settings::default())?;
/// assert_eq!(wang.between(0, 1), Some(1.8 / 2.8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct TermSimilarity {
    pub(crate) ontology: Ontology,
    settings: Settings,
    content: Option<InformationContent>,
    model: Model,
}

enum Model {
    Ancestry(PerTerm<Profile>),
    Gontosim(Box<Gontosim>),
    Tcss(Tcss),
}

impl TermSimilarity {
    /// Prepares a measure, with information content from every gene's terms that pass `filter`.
    ///
    /// # Errors
    /// If the settings are invalid, the measure is groupwise, or the annotations were read without
    /// an ontology.
    pub fn new(
        annotations: &Annotations,
        filter: &Filter,
        settings: &Settings,
    ) -> Result<Self, SimilarityError> {
        Self::build(annotations.ontology(), Some(&annotations.gene_terms(filter)), settings)
    }

    /// Prepares a measure that needs no annotations: either form of Wang's, or GOntoSim.
    ///
    /// # Errors
    /// For any other measure, or if the settings are invalid or the ontology has no links.
    pub fn from_ontology(
        ontology: &Ontology,
        settings: &Settings,
    ) -> Result<Self, SimilarityError> {
        Self::build(ontology, None, settings)
    }

    pub(crate) fn build(
        ontology: &Ontology,
        genes: Option<&TermSets>,
        settings: &Settings,
    ) -> Result<Self, SimilarityError> {
        settings.validate_for(ontology)?;
        let (measure, relations) = (settings.measure, settings.followed());
        let ancestry = || Model::Ancestry(PerTerm::new(ontology));
        let (content, model) = match measure {
            _ if measure.is_groupwise() => return Err(SimilarityError::NotForTerms(measure)),
            Measure::Wang | Measure::RootExcludedWang => (None, ancestry()),
            Measure::Gontosim => (None, Model::Gontosim(Gontosim::new(ontology, relations).into())),
            _ => {
                let genes = genes.ok_or(SimilarityError::NeedsAnnotations(measure))?;
                let content = InformationContent::new(ontology, genes, relations);
                let model = if measure == Measure::Tcss {
                    Model::Tcss(Tcss::new(ontology, &content, relations, &settings.tcss_cutoffs))
                } else {
                    ancestry()
                };
                (Some(content), model)
            }
        };
        Ok(Self { ontology: ontology.clone(), settings: *settings, content, model })
    }

    /// The similarity of two terms; `None` if the measure needs information content and either
    /// term has no gene.
    pub fn between(&self, a: Term, b: Term) -> Option<f64> {
        (self.is_defined(a) && self.is_defined(b)).then(|| self.score(a, b))
    }

    /// The similarity of each pair, computed in parallel.
    pub fn of_pairs(&self, pairs: &[[Term; 2]]) -> Vec<Option<f64>> {
        pairs.par_iter().map(|&[a, b]| self.between(a, b)).collect()
    }

    /// The similarity of all pairs of `terms`, by their positions there, computed in parallel.
    ///
    /// # Errors
    /// If there are more than [`SimilarityMatrix::MAX_LEN`] terms.
    pub fn matrix(&self, terms: &[Term]) -> Result<SimilarityMatrix, SimilarityError> {
        let sets = terms.iter().map(|&term| self.is_defined(term).then_some(term)).collect();
        crate::all_pairs::combine(self, &sets, Combiner::Max)
    }

    fn is_defined(&self, term: Term) -> bool {
        self.content.as_ref().is_none_or(|content| content.count(term) > 0)
    }

    pub(crate) fn score_each(&self, term: Term, others: &[Term], out: &mut [f64]) {
        out.iter_mut().zip(others).for_each(|(slot, &other)| *slot = self.score(term, other));
    }

    #[inline]
    fn score(&self, a: Term, b: Term) -> f64 {
        if self.ontology.aspect(a) != self.ontology.aspect(b) {
            return 0.0;
        }
        match &self.model {
            Model::Gontosim(model) => model.score(a, b),
            Model::Tcss(model) => model.score(a, b),
            Model::Ancestry(profiles) => {
                let [first, second] = [a, b].map(|term| self.profile(profiles, term));
                let mut score = [first.shared(second, self.fold())];
                self.finish(a, self.size(a, first), &[b], &[self.size(b, second)], &mut score);
                score[0]
            }
        }
    }

    /// A term's ancestors, weighed by information content if the measure has it, else by S-value.
    #[inline]
    fn profile<'a>(&self, profiles: &'a PerTerm<Profile>, term: Term) -> &'a Profile {
        profiles.get(term, || {
            let with_root = self.settings.measure == Measure::Wang;
            let ancestors = s_values(&self.ontology, term, self.settings.followed(), with_root);
            let Some(content) = &self.content else { return ancestors };
            ancestors
                .entries
                .iter()
                .map(|&(term, _)| (term, content.values[term as usize]))
                .collect()
        })
    }

    #[inline]
    fn fold(&self) -> Fold {
        if self.content.is_some() { Fold::Max } else { Fold::Sum }
    }

    #[inline]
    fn size(&self, term: Term, profile: &Profile) -> f64 {
        self.content.as_ref().map_or(profile.total, |content| content.values[term as usize])
    }

    /// Turns what `term` shares with each of `others` into their similarity.
    #[inline]
    fn finish(&self, term: Term, size: f64, others: &[Term], sizes: &[f64], shared: &mut [f64]) {
        let largest =
            || self.content.as_ref().map_or(0.0, |all| all.largest[group(&self.ontology, term)]);
        // One loop for each formula, so that each is vectorised.
        macro_rules! apply {
            (|$shared:ident, $both:pat_param, $other:pat_param| $formula:expr) => {
                for ((slot, other_size), &$other) in shared.iter_mut().zip(sizes).zip(others) {
                    let ($shared, $both) = (*slot, size + other_size);
                    *slot = $formula;
                }
            };
        }
        match self.settings.measure {
            Measure::Resnik => apply!(|twice, _, _| twice / 2.0),
            Measure::ResnikNormalised => apply!(|twice, _, _| ratio(twice / 2.0, largest())),
            Measure::Lin => apply!(|twice, both, other| match other == term {
                true => 1.0,
                false => ratio(twice, both),
            }),
            Measure::JiangConrath => apply!(|twice, both, _| 1.0 / (1.0 + (both - twice))),
            Measure::JiangConrathLinear => {
                apply!(|twice, both, _| (1.0 - ratio(both - twice, largest())).max(0.0));
            }
            Measure::Rel => apply!(|twice, both, _| match twice > 0.0 {
                true => twice / both * -libm::expm1(-twice / 2.0),
                false => 0.0,
            }),
            _ => apply!(|common, both, _| ratio(common, both)),
        }
    }
}

impl fmt::Debug for TermSimilarity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut summary = f.debug_struct("TermSimilarity");
        summary.field("ontology", &self.ontology).field("settings", &self.settings).finish()
    }
}

/// A list of terms, ready to be compared all at once with any other term.
pub(crate) struct Columns<'a> {
    similarity: &'a TermSimilarity,
    terms: &'a [Term],
    aspects: Vec<Option<Aspect>>,
    sizes: Vec<f64>,
    // Each model fills its own index.
    postings: Postings,
    ties: Postings<Tie>,
    kin: Option<Kin>,
}

impl<'a> Columns<'a> {
    pub(crate) fn new(similarity: &'a TermSimilarity) -> Self {
        let (aspects, sizes, postings, ties, kin) = Default::default();
        Self { similarity, terms: &[], aspects, sizes, postings, ties, kin }
    }

    /// Lists these terms instead, at little cost if they are the same.
    pub(crate) fn reset(&mut self, terms: &'a [Term]) {
        // One protein's terms are too few to repay an index of all their descendants.
        const FEWEST_KIN: usize = 200;
        if std::mem::replace(&mut self.terms, terms) == terms {
            return;
        }
        let similarity = self.similarity;
        self.aspects = terms.iter().map(|&term| similarity.ontology.aspect(term)).collect();
        match &similarity.model {
            Model::Ancestry(profiles) => {
                let profile = |term| similarity.profile(profiles, term);
                self.postings.reset(terms.iter().map(|&term| profile(term).iter()));
                self.sizes =
                    terms.iter().map(|&term| similarity.size(term, profile(term))).collect();
            }
            Model::Gontosim(model) => {
                self.kin = (terms.len() >= FEWEST_KIN).then(|| model.index(terms));
            }
            Model::Tcss(model) => model.index(terms, &mut self.ties),
        }
    }

    /// The similarity of `term` to each in the list.
    pub(crate) fn row(&self, term: Term, out: &mut [f64]) {
        let Self { similarity, terms, .. } = *self;
        match (&similarity.model, &self.kin) {
            (Model::Ancestry(profiles), _) => {
                let profile = similarity.profile(profiles, term);
                self.postings.shared(profile, similarity.fold(), out);
                similarity.finish(term, similarity.size(term, profile), terms, &self.sizes, out);
            }
            (Model::Gontosim(model), Some(kin)) => model.row(term, terms, kin, out),
            (Model::Gontosim(_), None) => similarity.score_each(term, terms, out),
            (Model::Tcss(model), _) => model.row(term, &self.ties, out),
        }
        // Only these two give more than 0 to terms that share nothing.
        if let Measure::JiangConrath | Measure::JiangConrathLinear = similarity.settings.measure {
            let own = similarity.ontology.aspect(term);
            for (slot, &aspect) in out.iter_mut().zip(&self.aspects) {
                *slot = if aspect == own { *slot } else { 0.0 };
            }
        }
    }
}
