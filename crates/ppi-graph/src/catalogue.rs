use crate::names::Interner;
use crate::{ComplexSet, Names};

/// Complexes together with their proteins' names: a reference, or a result that stands apart
/// from its network.
///
/// ```
/// use coplex_ppi_graph::Catalogue;
///
/// let known = Catalogue::from_iter([["RPB2", "RPB1"], ["RPB1", "SPT5"]]);
/// assert_eq!(known.members(0).collect::<Vec<_>>(), ["RPB1", "RPB2"]);
/// assert_eq!(known.names().len(), 3);
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Catalogue {
    names: Names,
    complexes: ComplexSet,
    labels: Vec<Option<Box<str>>>,
}

impl Catalogue {
    /// Unlabelled complexes whose members are numbered as in `names`.
    ///
    /// # Panics
    /// If a member has no name.
    pub fn new(names: &Names, complexes: ComplexSet) -> Self {
        let named = complexes.memberships().iter().all(|&p| (p as usize) < names.len());
        assert!(named, "the complexes belong to another set of names");
        Self { names: names.clone(), labels: vec![None; complexes.len()], complexes }
    }

    /// The number of complexes.
    pub fn len(&self) -> usize {
        self.complexes.len()
    }

    /// Whether there is no complex.
    pub fn is_empty(&self) -> bool {
        self.complexes.is_empty()
    }

    /// The names by which members are numbered. Some may be in no complex.
    pub fn names(&self) -> &Names {
        &self.names
    }

    /// The complexes, by number.
    pub fn complexes(&self) -> &ComplexSet {
        &self.complexes
    }

    /// The sorted names of one complex's members.
    pub fn members(&self, index: usize) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.complexes[index].iter().map(|&protein| self.names.name(protein))
    }

    /// The members of every complex, by name.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Vec<&str>> {
        (0..self.len()).map(|index| self.members(index).collect())
    }

    /// What one complex is called, if its source says.
    pub fn label(&self, index: usize) -> Option<&str> {
        self.labels[index].as_deref()
    }

    /// The complexes numbered as in `names` (see [`Names::align`]), without the members that
    /// it lacks. A complex keeps its position even if that empties it.
    pub fn cut_to(&self, names: &Names) -> ComplexSet {
        let aligned = self.names.align(names);
        let mut cut = ComplexSet::default();
        for members in self.complexes.iter() {
            cut.push(members.iter().filter_map(|&protein| aligned[protein as usize]));
        }
        cut
    }
}

impl<C: IntoIterator<Item: AsRef<str>>> FromIterator<C> for Catalogue {
    fn from_iter<I: IntoIterator<Item = C>>(complexes: I) -> Self {
        let mut builder = CatalogueBuilder::default();
        for members in complexes {
            builder.push(None, members);
        }
        builder.build()
    }
}

/// Collects complexes by their members' names into a [`Catalogue`], keeping their order.
#[derive(Debug, Clone, Default)]
pub struct CatalogueBuilder {
    names: Interner,
    by_arrival: ComplexSet,
    labels: Vec<Option<Box<str>>>,
}

impl CatalogueBuilder {
    /// Appends a complex. A repeated member counts once.
    pub fn push(&mut self, label: Option<&str>, members: impl IntoIterator<Item: AsRef<str>>) {
        self.by_arrival.push(members.into_iter().map(|name| self.names.intern(name.as_ref())));
        self.labels.push(label.map(Box::from));
    }

    /// The finished catalogue.
    pub fn build(self) -> Catalogue {
        let (names, proteins) = self.names.finish();
        let mut complexes = ComplexSet::default();
        for members in self.by_arrival.iter() {
            complexes.push(members.iter().map(|&arrival| proteins[arrival as usize]));
        }
        Catalogue { names, complexes, labels: self.labels }
    }
}
