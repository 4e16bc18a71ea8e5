use std::fmt;

use coplex_ppi_graph::{Catalogue, CatalogueBuilder, Names, Protein};

/// What one name is among other names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meaning {
    /// This protein, spelled alike but for letter case or STRING's taxon.
    Same(Protein),
    /// This protein, under another name.
    Alias(Protein),
    /// It could be several genes, so it is taken for none.
    Ambiguous,
    /// None of the proteins.
    Unmapped,
}

impl Meaning {
    /// The protein, if there is exactly one.
    pub fn protein(self) -> Option<Protein> {
        match self {
            Self::Same(protein) | Self::Alias(protein) => Some(protein),
            Self::Ambiguous | Self::Unmapped => None,
        }
    }
}

/// The result of [`Aliases::map`](crate::Aliases::map). It prints as one line of counts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mapping {
    pub(super) from: Names,
    pub(super) onto: Names,
    pub(super) meanings: Vec<Meaning>,
}

impl Mapping {
    /// Each name that was sought, in order, with what it means.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Meaning)> {
        self.from.iter().zip(self.meanings.iter().copied())
    }

    /// The number of names that mean a protein.
    pub fn mapped(&self) -> usize {
        self.meanings.iter().filter_map(|meaning| meaning.protein()).count()
    }

    /// What one of the names that were sought means.
    pub fn meaning(&self, name: &str) -> Meaning {
        self.from.find(name).map_or(Meaning::Unmapped, |found| self.meanings[found as usize])
    }

    /// The name of the protein that a name means, or else the name itself.
    pub fn translate<'a>(&'a self, name: &'a str) -> &'a str {
        self.meaning(name).protein().map_or(name, |protein| self.onto.name(protein))
    }

    /// The same complexes and labels, with every member [translated](Self::translate).
    pub fn translate_complexes(&self, complexes: &Catalogue) -> Catalogue {
        let mut builder = CatalogueBuilder::default();
        for index in 0..complexes.len() {
            let members = complexes.members(index).map(|name| self.translate(name));
            builder.push(complexes.label(index), members);
        }
        builder.build()
    }
}

impl fmt::Display for Mapping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |test: fn(&Meaning) -> bool| self.meanings.iter().filter(|m| test(m)).count();
        write!(f, "{} of {} names mapped", self.mapped(), self.from.len())?;
        let details = [
            (count(|meaning| matches!(meaning, Meaning::Alias(_))), "through an alias"),
            (count(|meaning| *meaning == Meaning::Ambiguous), "ambiguous"),
            (count(|meaning| *meaning == Meaning::Unmapped), "unmapped"),
        ];
        let mut details = details.iter().filter(|(count, _)| *count > 0);
        details.try_for_each(|(count, what)| write!(f, ", {count} {what}"))
    }
}
