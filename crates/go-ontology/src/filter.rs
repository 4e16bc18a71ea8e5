use crate::{Annotation, Aspect, Evidence, Ontology};

/// Which annotations to use. The default takes all but those made directly to a root.
///
/// ```
/// use coplex_go_ontology::{Aspect, Evidence, Filter};
///
/// let independent_of_interactions = Filter::default()
///     .aspects([Aspect::BiologicalProcess, Aspect::MolecularFunction])
///     .without([Evidence::Ipi]);
/// assert_ne!(independent_of_interactions, Filter::default());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Filter {
    aspects: u64,
    evidence: u64,
    roots: bool,
    replacements: bool,
}

impl Default for Filter {
    fn default() -> Self {
        Self { aspects: u64::MAX, evidence: u64::MAX, roots: false, replacements: true }
    }
}

impl Filter {
    /// Narrows to these aspects. A term whose aspect no file gave is still taken.
    pub fn aspects(self, aspects: impl IntoIterator<Item = Aspect>) -> Self {
        Self { aspects: self.aspects & bits(aspects, |aspect| aspect as u8), ..self }
    }

    /// Leaves out these kinds of evidence.
    pub fn without(self, evidence: impl IntoIterator<Item = Evidence>) -> Self {
        Self { evidence: self.evidence & !bits(evidence, |code| code as u8), ..self }
    }

    /// Narrows to these kinds of evidence.
    pub fn only(self, evidence: impl IntoIterator<Item = Evidence>) -> Self {
        Self { evidence: self.evidence & bits(evidence, |code| code as u8), ..self }
    }

    /// Whether to take annotations made directly to a root.
    pub fn roots(self, roots: bool) -> Self {
        Self { roots, ..self }
    }

    /// Whether to take annotations that were moved from an obsolete term to its replacement.
    pub fn replacements(self, replacements: bool) -> Self {
        Self { replacements, ..self }
    }

    #[inline]
    pub(crate) fn accepts(&self, annotation: &Annotation, ontology: &Ontology) -> bool {
        self.evidence >> annotation.evidence as u8 & 1 == 1
            && annotation.aspect.is_none_or(|aspect| self.aspects >> aspect as u8 & 1 == 1)
            && (self.replacements || !annotation.replaced)
            && (self.roots || !ontology.is_root(annotation.term))
    }
}

fn bits<T>(items: impl IntoIterator<Item = T>, position: fn(T) -> u8) -> u64 {
    items.into_iter().fold(0, |bits, item| bits | 1 << position(item))
}
