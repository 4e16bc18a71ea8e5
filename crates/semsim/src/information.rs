use std::fmt;

use coplex_go_ontology::{Ontology, Relations, Term, TermSets};

/// The three aspects, and one group for terms without any.
pub(crate) const GROUPS: usize = 4;

#[inline]
pub(crate) fn group(ontology: &Ontology, term: Term) -> usize {
    ontology.aspect(term).map_or(GROUPS - 1, |aspect| aspect as usize)
}

/// How rare each term is: `-ln p`, where `p` is the share of the genes annotated in the term's
/// aspect that have the term or one below it. A gene counts once, however many rows it has.
///
/// ```
/// use coplex_go_ontology::{Ontology, Relations, TermSets};
/// use coplex_semsim::InformationContent;
///
/// let obo = "[Term]\nid: GO:1\n[Term]\nid: GO:2\nis_a: GO:1\n[Term]\nid: GO:3\nis_a: GO:1\n";
/// let ontology = Ontology::read(obo.as_bytes())?;
/// let genes = TermSets::from_iter([[0], [1]]);
/// let content = InformationContent::new(&ontology, &genes, Relations::default());
/// assert_eq!([0, 1, 2].map(|term| content.of(term)), [Some(0.0), Some(2_f64.ln()), None]);
/// # Ok::<(), coplex_go_ontology::GoError>(())
/// ```
#[derive(Clone)]
pub struct InformationContent {
    counts: Vec<u32>,
    /// 0 for a term without genes.
    pub(crate) values: Vec<f64>,
    pub(crate) largest: [f64; GROUPS],
}

impl InformationContent {
    /// Counts over each gene's direct terms, in time linear in their ancestors.
    pub fn new(ontology: &Ontology, genes: &TermSets, relations: Relations) -> Self {
        let counts = genes.propagate(ontology, relations).counts(ontology);
        let annotated: [usize; GROUPS] = std::array::from_fn(|wanted| {
            let is_wanted = |&term: &Term| group(ontology, term) == wanted;
            genes.iter().filter(|terms| terms.iter().any(is_wanted)).count()
        });
        let (mut values, mut largest) = (vec![0.0; counts.len()], [0.0_f64; GROUPS]);
        for (term, &count) in (0..).zip(&counts).filter(|&(_, &count)| count > 0) {
            let group = group(ontology, term);
            values[term as usize] = libm::log(annotated[group] as f64 / f64::from(count));
            largest[group] = largest[group].max(values[term as usize]);
        }
        Self { counts, values, largest }
    }

    /// The number of genes with this term or one below it.
    pub fn count(&self, term: Term) -> u32 {
        self.counts[term as usize]
    }

    /// A term's information content in nats, or `None` if it has no gene.
    pub fn of(&self, term: Term) -> Option<f64> {
        (self.count(term) > 0).then_some(self.values[term as usize])
    }
}

impl fmt::Debug for InformationContent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("InformationContent").field("terms", &self.counts.len()).finish()
    }
}
