use compact_str::CompactString;

use crate::Annotation;

/// A gene or gene product of an annotation file, with its names and annotations.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Gene {
    pub(crate) id: CompactString,
    pub(crate) database: CompactString,
    pub(crate) symbol: CompactString,
    pub(crate) synonyms: Vec<CompactString>,
    pub(crate) annotations: Vec<Annotation>,
}

impl Gene {
    /// The id within its database, such as `S000000001`. In a two-column file, the only name.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The database that gave the id, such as `SGD`; empty for a two-column file.
    pub fn database(&self) -> &str {
        &self.database
    }

    /// The usual name, such as `TFC3`.
    pub fn symbol(&self) -> &str {
        &self.symbol
    }

    /// The ORF name of a gene from SGD, such as `YAL001C`, which is its first synonym.
    pub fn systematic_name(&self) -> Option<&str> {
        self.synonyms().next().filter(|_| self.database.eq_ignore_ascii_case("SGD"))
    }

    /// Its other names, and the accessions of its products.
    pub fn synonyms(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.synonyms.iter().map(|name| &**name)
    }

    /// Its distinct annotations, by term.
    pub fn annotations(&self) -> &[Annotation] {
        &self.annotations
    }
}
