use std::f64::consts::LN_10;

use coplex_go_ontology::{Aspect, Ontology, Relations, Term, TermSets};
use coplex_ppi_graph::Protein;

use super::hypergeometric::Hypergeometric;
use super::{AspectBackground, Background, ComplexEnrichment, EnrichmentOptions, TermTest};
use crate::arithmetic::share;
use crate::tally::Tally;

/// The groups in which terms are tested, in the order of the arrays below.
const GROUPS: [Option<Aspect>; 4] = [
    Some(Aspect::BiologicalProcess),
    Some(Aspect::MolecularFunction),
    Some(Aspect::CellularComponent),
    None,
];

/// A background, prepared for testing complexes.
pub(super) struct Study<'a> {
    options: &'a EnrichmentOptions,
    /// Each protein's terms with their ancestors.
    terms: TermSets,
    /// For each protein, the groups in which it has a term.
    annotated: Vec<[bool; GROUPS.len()]>,
    /// For each eligible term, its group and the number of proteins that have it.
    eligible: Vec<Option<(u8, u32)>>,
    backgrounds: [AspectBackground; GROUPS.len()],
    tails: Hypergeometric,
}

impl<'a> Study<'a> {
    pub(super) fn new(
        ontology: &Ontology,
        direct: &TermSets,
        options: &'a EnrichmentOptions,
    ) -> Self {
        let annotated: Vec<_> = direct
            .iter()
            .map(|terms| GROUPS.map(|aspect| terms.iter().any(|&t| ontology.aspect(t) == aspect)))
            .collect();
        let mut backgrounds: [_; GROUPS.len()] = std::array::from_fn(|group| {
            let known = annotated.iter().filter(|groups| groups[group]).count();
            let proteins = if known == 0 { 0 } else { counted(options, known, direct.len()) };
            AspectBackground { aspect: GROUPS[group], proteins, terms: 0 }
        });

        let terms = direct.propagate(ontology, Relations::IS_A_PART_OF);
        let admit = |(term, size): (Term, u32)| {
            let aspect = (size as usize >= options.min_term_size).then(|| ontology.aspect(term))?;
            let group = GROUPS.iter().position(|&other| other == aspect)?;
            let background = &mut backgrounds[group];
            let covered = share(size as usize, background.proteins);
            (covered > 0.0 && covered <= options.max_term_share).then(|| {
                background.terms += 1;
                (group as u8, size)
            })
        };
        let eligible = ontology.terms().zip(terms.counts(ontology)).map(admit).collect();
        let tails = Hypergeometric::up_to(direct.len());
        Self { options, terms, annotated, eligible, backgrounds, tails }
    }

    pub(super) fn backgrounds(&self) -> Vec<AspectBackground> {
        self.backgrounds.into_iter().filter(|background| background.proteins > 0).collect()
    }

    pub(super) fn test(&self, members: &[Protein], tally: &mut Tally) -> ComplexEnrichment {
        let options = self.options;
        // The size at which the complex is tested in each group, if it is.
        let sizes: [_; GROUPS.len()] = std::array::from_fn(|group| {
            let known = members.iter().filter(|&&p| self.annotated[p as usize][group]).count();
            (known >= options.min_annotated).then(|| counted(options, known, members.len()))
        });
        let tested_groups = (0..GROUPS.len()).filter(|&group| sizes[group].is_some());

        let mut terms = Vec::new();
        let terms_of = |protein| self.terms.terms(protein);
        tally.count(members, terms_of, |term, hits| {
            terms.extend(self.test_term(term, hits as usize, &sizes));
        });
        terms.sort_unstable_by(|a, b| a.log10_p.total_cmp(&b.log10_p).then(b.term.cmp(&a.term)));

        if options.pool_aspects {
            let eligible = tested_groups.clone().map(|group| self.backgrounds[group].terms).sum();
            self.correct(terms.iter_mut().collect(), eligible);
        } else {
            for background in &self.backgrounds {
                let family = terms.iter_mut().filter(|test| test.aspect == background.aspect);
                self.correct(family.collect(), background.terms);
            }
        }

        let by_adjusted = |a: &TermTest, b: &TermTest| a.adjusted.total_cmp(&b.adjusted);
        let best = terms.iter().copied().min_by(by_adjusted);
        terms.retain(|test| test.significant || options.list_all);
        terms.sort_by(by_adjusted);
        terms.shrink_to_fit();
        ComplexEnrichment {
            best,
            terms,
            aspects: tested_groups.map(|group| GROUPS[group]).collect(),
        }
    }

    /// One term's result before correction, if it passes the filters.
    fn test_term(&self, term: Term, hits: usize, sizes: &[Option<usize>]) -> Option<TermTest> {
        let (group, term_size) =
            self.eligible[term as usize].filter(|_| hits >= self.options.min_hits)?;
        let (members, term_size) = (sizes[usize::from(group)]?, term_size as usize);
        let AspectBackground { aspect, proteins: background, .. } =
            self.backgrounds[usize::from(group)];
        let ln_p = self.tails.ln_upper_tail(background, term_size, members, hits);
        let p_value = libm::exp(ln_p);
        Some(TermTest {
            term,
            aspect,
            hits,
            members,
            term_size,
            background,
            p_value,
            log10_p: ln_p / LN_10,
            tests: 1,
            adjusted: p_value,
            significant: false,
        })
    }

    fn correct(&self, family: Vec<&mut TermTest>, eligible: usize) {
        let tests = if self.options.count_untested { eligible } else { family.len() };
        let p_values: Vec<_> = family.iter().map(|test| test.p_value).collect();
        let adjusted = self.options.correction.adjust_among(&p_values, tests);
        for (test, adjusted) in family.into_iter().zip(adjusted) {
            *test =
                TermTest { tests, adjusted, significant: adjusted < self.options.alpha, ..*test };
        }
    }
}

/// How many of some proteins count, when `annotated` of them have a term in the aspect.
fn counted(options: &EnrichmentOptions, annotated: usize, all: usize) -> usize {
    match options.background {
        Background::Annotated => annotated,
        Background::All => all,
    }
}
