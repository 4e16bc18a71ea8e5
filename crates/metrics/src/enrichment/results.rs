use coplex_go_ontology::{Aspect, Term};
use serde::{Deserialize, Serialize};

use super::{Background, EnrichmentOptions};
use crate::arithmetic::mean;

/// The enrichment of a set of complexes.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Enrichment {
    /// Each complex in order.
    pub complexes: Vec<ComplexEnrichment>,
    /// The background of each aspect that has annotations.
    pub backgrounds: Vec<AspectBackground>,
    /// The settings used.
    pub options: EnrichmentOptions,
}

/// What the terms of one aspect were tested against.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AspectBackground {
    /// The aspect; `None` for terms whose aspect no file gave, which are tested as one more.
    pub aspect: Option<Aspect>,
    /// The size of the background.
    pub proteins: usize,
    /// The number of eligible terms.
    pub terms: usize,
}

/// The enrichment of one complex.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ComplexEnrichment {
    /// The best tested term, significant or not.
    pub best: Option<TermTest>,
    /// The significant terms, or all tested ones under [`EnrichmentOptions::list_all`], best first:
    /// by adjusted p-value, then by p-value, and a term before its ancestors.
    pub terms: Vec<TermTest>,
    /// The aspects in which the complex has enough annotated members to be tested.
    pub aspects: Vec<Option<Aspect>>,
}

/// The test of one term in one complex.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct TermTest {
    /// The term.
    pub term: Term,
    /// Its aspect.
    pub aspect: Option<Aspect>,
    /// The members that have the term.
    pub hits: usize,
    /// The members that are in the background.
    pub members: usize,
    /// The background proteins that have the term.
    pub term_size: usize,
    /// The size of the background.
    pub background: usize,
    /// The chance of at least as many hits in as many random proteins. Below about 10⁻³⁰⁸ a float
    /// cannot hold it, and only `log10_p` does.
    pub p_value: f64,
    /// The logarithm of that chance, which is always finite.
    pub log10_p: f64,
    /// The number of tests corrected for.
    pub tests: usize,
    /// The p-value after correction: a q-value, under Benjamini-Hochberg.
    pub adjusted: f64,
    /// Whether `adjusted` is below alpha.
    pub significant: bool,
}

/// The complexes whose best adjusted p-value is below a limit.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Band {
    /// The limit.
    pub below: f64,
    /// All of them, as the IMA paper counts.
    pub cumulative: usize,
    /// Those in no stricter band, as the MP-AHSA paper counts.
    pub disjoint: usize,
}

impl Enrichment {
    /// The share of testable complexes that have a significant term, if any is testable.
    pub fn enriched_share(&self) -> Option<f64> {
        self.share_where(|_| true)
    }

    /// The same within one aspect.
    pub fn enriched_share_in(&self, aspect: Aspect) -> Option<f64> {
        self.share_where(|other| other == Some(aspect))
    }

    /// The bands below 10⁻²⁰, 10⁻¹⁵, 10⁻¹⁰, 10⁻⁵ and 0.01.
    pub fn bands(&self) -> [Band; 5] {
        let best = self.complexes.iter().filter_map(|complex| complex.best);
        let mut stricter = 0;
        [1e-20, 1e-15, 1e-10, 1e-5, 0.01].map(|below| {
            let cumulative = best.clone().filter(|test| test.adjusted < below).count();
            let disjoint = cumulative - std::mem::replace(&mut stricter, cumulative);
            Band { below, cumulative, disjoint }
        })
    }

    /// The test, its background and its correction in one line, to print beside the results.
    pub fn method(&self) -> String {
        let options = &self.options;
        let sizes = self.backgrounds.iter().map(|AspectBackground { aspect, proteins, terms }| {
            let aspect = aspect.map_or("no aspect".to_owned(), |aspect| aspect.to_string());
            format!("{aspect}: {proteins} proteins, {terms} eligible terms")
        });
        let sizes = sizes.collect::<Vec<_>>().join("; ");
        let background = match options.background {
            Background::Annotated => "the annotated proteins",
            Background::All => "all proteins",
        };
        let terms = if options.count_untested { "all eligible" } else { "the tested" };
        let family = if options.pool_aspects { "complex" } else { "complex and aspect" };
        format!(
            "upper-tail hypergeometric test against {background} ({sizes}); {} correction over \
             {terms} terms, per {family}; significant below {}",
            options.correction, options.alpha
        )
    }

    fn share_where(&self, wanted: impl Fn(Option<Aspect>) -> bool) -> Option<f64> {
        let testable = self.complexes.iter().filter(|c| c.aspects.iter().any(|&a| wanted(a)));
        mean(testable.map(|c| f64::from(c.terms.iter().any(|t| t.significant && wanted(t.aspect)))))
    }
}
