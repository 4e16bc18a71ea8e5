use std::collections::HashMap;

use coplex_ppi_graph::Names;

use super::{Meaning, without_taxon};

/// How firmly a name belongs to an entry. A name means only the entries of its best rank.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Id,
    Preferred,
    #[default]
    Synonym,
}

/// The items offered at the best rank so far.
#[derive(Debug, Clone, Default)]
struct Best {
    rank: Rank,
    items: Vec<u32>,
}

impl Best {
    fn offer(&mut self, rank: Rank, item: u32) {
        if rank < self.rank {
            *self = Self { rank, items: Vec::new() };
        }
        if rank == self.rank && self.items.last() != Some(&item) {
            self.items.push(item);
        }
    }

    /// Entries that share a proper name are forms of one gene. A shared synonym is an accident.
    fn is_one_gene(&self) -> bool {
        self.rank < Rank::Synonym || self.items.len() == 1
    }
}

/// Entries, each with any number of names, which are found in any letter case.
#[derive(Debug, Clone, Default)]
pub(super) struct Dictionary {
    entries: HashMap<String, u32>,
    owners: HashMap<String, Best>,
}

impl Dictionary {
    /// Gives the entry called `key` a name.
    pub(super) fn insert(&mut self, key: &str, rank: Rank, name: &str) {
        let entry = self.entries.get(key).copied().unwrap_or_else(|| {
            let entry = self.entries.len() as u32;
            self.entries.insert(key.to_owned(), entry);
            entry
        });
        self.owners.entry(name.to_uppercase()).or_default().offer(rank, entry);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.owners(name).is_some()
    }

    fn owners(&self, name: &str) -> Option<&Best> {
        [name, without_taxon(name)].iter().find_map(|name| self.owners.get(&name.to_uppercase()))
    }

    /// A function from any name to the protein of `proteins` that is the same entry.
    pub(super) fn resolver(&self, proteins: &Names) -> impl Fn(&str) -> Meaning + use<'_> {
        let mut claims = vec![Best::default(); self.entries.len()];
        for (protein, name) in (0..).zip(proteins.iter()) {
            if let Some(owners) = self.owners(name).filter(|owners| owners.is_one_gene()) {
                owners.items.iter().for_each(|&e| claims[e as usize].offer(owners.rank, protein));
            }
        }
        move |name| {
            let Some(owners) = self.owners(name) else { return Meaning::Unmapped };
            let claimants = owners.items.iter().flat_map(|&entry| &claims[entry as usize].items);
            let mut claimants = claimants.copied();
            let Some(first) = claimants.next() else { return Meaning::Unmapped };
            if owners.is_one_gene() && claimants.all(|other| other == first) {
                Meaning::Alias(first)
            } else {
                Meaning::Ambiguous
            }
        }
    }
}
