//! Making files meet that name the same proteins differently.

mod dictionary;
mod mapping;
mod rename;

use std::collections::BTreeSet;

use coplex_formats::{IdentifierSource, Identifiers};
use coplex_go_ontology::{Annotations, Gene};
use coplex_ppi_graph::Names;

use self::dictionary::{Dictionary, Rank};
pub use self::mapping::{Mapping, Meaning};

/// Other names of proteins, from STRING's files, two-column tables and GO annotations.
///
/// A name means a protein if the two are spelled alike, letter case and STRING's taxon prefix
/// aside; or else if the tables, or else the annotations, list both for one entry. Ids outrank
/// symbols, and symbols outrank synonyms, so one gene's symbol is never taken for another's
/// synonym. A name that could mean several proteins means none.
///
/// ```
/// use coplex_analysis::Aliases;
/// use coplex_ppi_graph::Names;
///
/// let mut aliases = Aliases::default();
/// aliases.add_table(&coplex_formats::parse_identifiers("YAL001C\tTFC3\n".as_bytes())?);
/// let network = Names::from_iter(["4932.YAL001C", "4932.YBR123C"]);
/// let mapping = aliases.map(&Names::from_iter(["Tfc3", "YBR123C", "ACT1"]), &network);
/// assert_eq!(mapping.translate("Tfc3"), "4932.YAL001C");
/// assert_eq!(mapping.to_string(), "2 of 3 names mapped, 1 through an alias, 1 unmapped");
/// # Ok::<(), coplex_formats::FormatError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Aliases {
    tables: Dictionary,
    genes: Dictionary,
    /// Pairs of an id and a name by which to call it.
    preferred: BTreeSet<(String, String)>,
}

impl Aliases {
    /// Adds STRING's `protein.info` or `protein.aliases`, or a table of ids and names.
    pub fn add_table(&mut self, table: &Identifiers) {
        let loose = table.source == IdentifierSource::StringAliases;
        let rank = if loose { Rank::Synonym } else { Rank::Preferred };
        for rows in table.pairs.chunk_by(|a, b| a.0 == b.0) {
            let id = without_taxon(&rows[0].0);
            self.tables.insert(id, Rank::Id, id);
            rows.iter().for_each(|(_, name)| self.tables.insert(id, rank, name));
        }
        if !loose {
            self.preferred.extend(table.pairs.iter().cloned());
        }
    }

    /// Adds the ids, symbols and synonyms of annotated genes.
    pub fn add_genes(&mut self, annotations: &Annotations) {
        for gene in annotations.genes() {
            // Entries that share a symbol are products of one gene.
            let key = symbol(gene);
            self.genes.insert(key, Rank::Id, gene.id());
            for name in [key].into_iter().chain(gene.systematic_name()) {
                self.genes.insert(key, Rank::Preferred, name);
            }
            gene.synonyms().for_each(|name| self.genes.insert(key, Rank::Synonym, name));
        }
    }

    /// Finds the protein of `onto` that each name of `from` means.
    pub fn map(&self, from: &Names, onto: &Names) -> Mapping {
        let mut meanings = spelled_alike(from, onto);
        for dictionary in [&self.tables, &self.genes].into_iter().filter(|d| !d.is_empty()) {
            let resolve = dictionary.resolver(onto);
            for (meaning, name) in meanings.iter_mut().zip(from.iter()) {
                if meaning.protein().is_none() {
                    *meaning =
                        Some(resolve(name)).filter(|&m| m != Meaning::Unmapped).unwrap_or(*meaning);
                }
            }
        }
        Mapping { from: from.clone(), onto: onto.clone(), meanings }
    }

    /// Why the annotations have no gene for a name.
    pub(crate) fn why_unannotated(&self, name: &str) -> Meaning {
        if self.genes.knows(name) { Meaning::Ambiguous } else { Meaning::Unmapped }
    }
}

fn symbol(gene: &Gene) -> &str {
    if gene.symbol().is_empty() { gene.id() } else { gene.symbol() }
}

fn spelled_alike(from: &Names, onto: &Names) -> Vec<Meaning> {
    let [bare_from, bare_onto] =
        [from, onto].map(|n| Names::from_iter(n.iter().map(without_taxon)));
    let position = |bare: &Names, name| bare.find(without_taxon(name)).map(|found| found as usize);
    let mut owners = vec![Meaning::Unmapped; bare_onto.len()];
    for (protein, bare) in (0..).zip(onto.iter().filter_map(|name| position(&bare_onto, name))) {
        let taken = owners[bare] != Meaning::Unmapped;
        owners[bare] = if taken { Meaning::Ambiguous } else { Meaning::Same(protein) };
    }
    let aligned = bare_from.align(&bare_onto);
    let meaning = |name| {
        let bare = || Some(owners[aligned[position(&bare_from, name)?]? as usize]);
        onto.find(name).map(Meaning::Same).or_else(bare).unwrap_or(Meaning::Unmapped)
    };
    from.iter().map(meaning).collect()
}

/// `YAL001C` for STRING's `4932.YAL001C`.
fn without_taxon(name: &str) -> &str {
    match name.split_once('.') {
        Some((taxon, rest))
            if taxon.parse::<u32>().is_ok() && rest.contains(char::is_alphabetic) =>
        {
            rest
        }
        _ => name,
    }
}
