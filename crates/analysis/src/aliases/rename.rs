use std::collections::HashMap;

use coplex_go_ontology::Annotations;
use coplex_ppi_graph::{Names, Network, NetworkBuilder};

use super::{Aliases, Mapping, Meaning, Rank, spelled_alike, symbol, without_taxon};

impl Aliases {
    /// Gives the network's proteins the names that STRING's `protein.info` or a table prefers.
    /// A protein that the annotations then know only through a table takes its gene's symbol.
    ///
    /// Two proteins never become one: both keep their names. Beside the network comes what the
    /// tables made of each old name.
    pub fn rename(
        &mut self,
        network: &Network,
        annotations: Option<&Annotations>,
    ) -> (Network, Mapping) {
        let old = network.names();
        let mut wishes = self.preferred_names(old);
        if let Some(annotations) = annotations {
            let interim = grant(old, &wishes);
            for (protein, symbol) in self.symbols_of_strangers(old, &interim, annotations) {
                wishes[protein] = vec![symbol.to_owned()];
            }
        }
        let new = grant(old, &wishes);
        let mut builder = NetworkBuilder::default();
        new.iter().for_each(|name| builder.add_protein(name));
        for (a, b, weight) in network.weighted_edges() {
            let added = builder.add_weighted_edge(&new[a as usize], &new[b as usize], weight);
            added.expect("the weight comes from a network");
        }
        let renamed = builder.build().0;

        let outcome = |((old, new), wishes): ((&str, &String), &Vec<String>)| {
            let protein = renamed.names().find(new).expect("every new name was added");
            match &wishes[..] {
                _ if old != new => {
                    self.tables.insert(without_taxon(old), Rank::Id, new);
                    Meaning::Alias(protein)
                }
                [] if self.tables.knows(old) => Meaning::Same(protein),
                [] => Meaning::Unmapped,
                [only] if only == old => Meaning::Same(protein),
                _ => Meaning::Ambiguous,
            }
        };
        let meanings = old.iter().zip(&new).zip(&wishes).map(outcome).collect();
        let mapping = Mapping { from: old.clone(), onto: renamed.names().clone(), meanings };
        (renamed, mapping)
    }

    /// For each protein, the distinct names that the tables prefer for it.
    fn preferred_names(&self, proteins: &Names) -> Vec<Vec<String>> {
        let ids = Names::from_iter(self.preferred.iter().map(|(id, _)| id));
        let meanings = spelled_alike(&ids, proteins);
        let mut wishes = vec![Vec::new(); proteins.len()];
        for (id, name) in &self.preferred {
            if let Some(protein) = ids.find(id).and_then(|id| meanings[id as usize].protein()) {
                wishes[protein as usize].push(name.clone());
            }
        }
        wishes.iter_mut().for_each(Vec::dedup);
        wishes
    }

    /// The proteins that the annotations lack under their `current` names, but which the tables
    /// tie to a gene that no other protein is.
    fn symbols_of_strangers<'a>(
        &self,
        original: &Names,
        current: &[String],
        annotations: &'a Annotations,
    ) -> Vec<(usize, &'a str)> {
        let genes = annotations.genes();
        let (mut placed, mut taken) = (vec![false; current.len()], vec![false; genes.len()]);
        // The one error is that no name matches, which leaves all of them to the tables.
        if let Ok(matching) = annotations.match_proteins(current) {
            for (protein, placed) in placed.iter_mut().enumerate() {
                *placed = !matching.genes(protein).is_empty();
                matching.genes(protein).iter().for_each(|&gene| taken[gene] = true);
            }
        }
        let resolve = self.tables.resolver(original);
        let mut symbols = Vec::new();
        for kind in 0..3 {
            for (gene, taken) in genes.iter().zip(&mut taken).filter(|(_, taken)| !**taken) {
                let name = [Some(gene.id()), gene.systematic_name(), Some(gene.symbol())][kind];
                let protein = name.and_then(|name| resolve(name).protein()).map(|p| p as usize);
                if let Some(protein) = protein.filter(|&protein| !placed[protein]) {
                    (placed[protein], *taken) = (true, true);
                    symbols.push((protein, symbol(gene)));
                }
            }
        }
        symbols
    }
}

/// Each protein's one wish, if no other protein has or wants that name, or else its old name.
fn grant(old: &Names, wishes: &[Vec<String>]) -> Vec<String> {
    let mut demand = HashMap::<&str, usize>::new();
    for name in old.iter().chain(wishes.iter().flatten().map(String::as_str)) {
        *demand.entry(name).or_default() += 1;
    }
    let choose = |(old, wishes): (&str, &Vec<String>)| match &wishes[..] {
        [only] if demand[only.as_str()] == 1 => only.clone(),
        _ => old.to_owned(),
    };
    old.iter().zip(wishes).map(choose).collect()
}
