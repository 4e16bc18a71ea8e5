use std::fmt;

use ahash::AHashMap;

use crate::error::excerpt;
use crate::{Gene, GoError, TermSets};

const EXAMPLES: usize = 3;

/// The genes that each of a list of protein names stands for.
///
/// A name is sought among ids, then symbols, then SGD's systematic names, then synonyms. Letter
/// case only decides between genes that it alone tells apart. Entries that share a symbol are
/// products of one gene and match together; a name that fits different genes matches none. A name
/// that is not found is tried again without a prefix such as STRING's `4932.` or `UniProtKB:`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Matching {
    genes: Vec<Vec<usize>>,
    coverage: Coverage,
}

/// How many protein names were found, and how. Displays as one line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// Names sought.
    pub proteins: usize,
    /// Names that are an id.
    pub by_id: usize,
    /// Names that are a symbol.
    pub by_symbol: usize,
    /// Names that are a systematic name or another synonym.
    pub by_synonym: usize,
    /// Names left unmatched because they fit different genes.
    pub ambiguous: usize,
    /// The first few unmatched names.
    pub first_unmatched: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Id,
    Symbol,
    SystematicName,
    Synonym,
}

/// A gene's name that equals a sought name but for letter case.
type Candidate<'a> = (Kind, usize, &'a str);

impl Matching {
    pub(crate) fn new<S: AsRef<str>>(
        genes: &[Gene],
        names: impl IntoIterator<Item = S>,
    ) -> Result<Self, GoError> {
        let names: Vec<_> = names.into_iter().collect();
        let names = names.iter().map(|name| name.as_ref().trim());
        let candidates = candidates(genes, names.clone().flat_map(spellings));
        let mut coverage = Coverage { proteins: names.len(), ..Coverage::default() };
        let find = |name: &str| {
            let mut found = spellings(name)
                .filter_map(|name| choose(genes, name, &candidates[&name.to_ascii_uppercase()]));
            let (kind, chosen) =
                found.next().map_or((None, Vec::new()), |(kind, chosen)| (Some(kind), chosen));
            match kind {
                None => {}
                Some(_) if chosen.is_empty() => coverage.ambiguous += 1,
                Some(Kind::Id) => coverage.by_id += 1,
                Some(Kind::Symbol) => coverage.by_symbol += 1,
                Some(Kind::SystematicName | Kind::Synonym) => coverage.by_synonym += 1,
            }
            if chosen.is_empty() && coverage.first_unmatched.len() < EXAMPLES {
                coverage.first_unmatched.push(excerpt(name));
            }
            chosen
        };
        let matched = names.map(find).collect();
        if coverage.proteins > 0 && coverage.matched() == 0 {
            let spread = genes.iter().step_by(genes.len().div_ceil(EXAMPLES).max(1));
            let genes = spread.map(describe).collect();
            return Err(GoError::NoOverlap { proteins: coverage.first_unmatched, genes });
        }
        Ok(Self { genes: matched, coverage })
    }

    /// The positions in [`Annotations::genes`](crate::Annotations::genes) of the entries that the
    /// name at a position stands for: usually one, and none if it is unmatched.
    ///
    /// # Panics
    /// If there is no such name.
    pub fn genes(&self, position: usize) -> &[usize] {
        &self.genes[position]
    }

    /// How many names were found, and how.
    pub fn coverage(&self) -> &Coverage {
        &self.coverage
    }

    /// Each protein's terms, given [each gene's](crate::Annotations::gene_terms).
    pub fn select(&self, gene_terms: &TermSets) -> TermSets {
        let terms = |&gene: &usize| gene_terms.terms(gene).iter().copied();
        self.genes.iter().map(|genes| genes.iter().flat_map(terms)).collect()
    }
}

/// A name as given, then without a taxon or database prefix.
fn spellings(name: &str) -> impl Iterator<Item = &str> {
    let is_taxon = |(prefix, _): &(&str, &str)| prefix.parse::<u32>().is_ok();
    let bare = name.split_once('.').filter(is_taxon).or_else(|| name.split_once(':'));
    [name].into_iter().chain(bare.map(|(_, rest)| rest))
}

/// The candidates for each sought name in upper case, best kind first.
fn candidates<'a, 'b>(
    genes: &'a [Gene],
    sought: impl Iterator<Item = &'b str>,
) -> AHashMap<String, Vec<Candidate<'a>>> {
    let mut found: AHashMap<_, Vec<_>> =
        sought.map(|name| (name.to_ascii_uppercase(), Vec::new())).collect();
    let mut folded = String::new();
    for (position, gene) in genes.iter().enumerate() {
        let names = [(Kind::Id, gene.id()), (Kind::Symbol, gene.symbol())].into_iter();
        let names = names.chain(gene.systematic_name().map(|name| (Kind::SystematicName, name)));
        for (kind, name) in names.chain(gene.synonyms().map(|name| (Kind::Synonym, name))) {
            name.clone_into(&mut folded);
            folded.make_ascii_uppercase();
            if let Some(candidates) = found.get_mut(&folded) {
                candidates.push((kind, position, name));
            }
        }
    }
    found.values_mut().for_each(|candidates| candidates.sort_unstable());
    found
}

/// The best kind of name that fits, with its genes, or with no genes if it is ambiguous.
fn choose(genes: &[Gene], name: &str, candidates: &[Candidate<'_>]) -> Option<(Kind, Vec<usize>)> {
    let best = candidates.chunk_by(|a, b| a.0 == b.0).next()?;
    let has_exact = best.iter().any(|&(.., spelling)| spelling == name);
    let fitting = best.iter().filter(|&&(.., spelling)| !has_exact || spelling == name);
    let mut chosen: Vec<_> = fitting.map(|&(_, gene, _)| gene).collect();
    chosen.dedup();
    if chosen.iter().any(|&gene| genes[gene].symbol != genes[chosen[0]].symbol) {
        chosen.clear();
    }
    Some((best[0].0, chosen))
}

fn describe(gene: &Gene) -> String {
    let mut names = vec![gene.id(), gene.symbol()];
    names.extend(gene.synonyms().next());
    names.dedup();
    names.into_iter().map(excerpt).collect::<Vec<_>>().join("/")
}

impl Coverage {
    /// The number of names that were found.
    pub fn matched(&self) -> usize {
        self.by_id + self.by_symbol + self.by_synonym
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { proteins, by_id, by_symbol, by_synonym, ambiguous, first_unmatched } = self;
        write!(f, "{} of {proteins} proteins are in the annotations", self.matched())?;
        write!(f, " ({by_id} by id, {by_symbol} by symbol, {by_synonym} by synonym)")?;
        if !first_unmatched.is_empty() {
            write!(f, "; the rest include {}", first_unmatched.join(", "))?;
        }
        if *ambiguous > 0 {
            write!(f, "; {ambiguous} fit more than one gene")?;
        }
        Ok(())
    }
}
