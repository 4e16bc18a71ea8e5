//! From terms that name each other by id to a numbered, acyclic graph.

use ahash::AHashMap;
use compact_str::CompactString;

use crate::ontology::{Entry, Graph, Node};
use crate::{Aspect, GoError, Relation, Relations, Term};

/// A term as a file describes it.
#[derive(Default)]
pub(crate) struct Stanza {
    pub(crate) line: usize,
    pub(crate) id: CompactString,
    pub(crate) name: Box<str>,
    pub(crate) aspect: Option<Aspect>,
    pub(crate) obsolete: bool,
    pub(crate) alternative_ids: Vec<CompactString>,
    pub(crate) replaced_by: Vec<CompactString>,
    pub(crate) parents: Vec<(CompactString, Relation)>,
}

impl Stanza {
    /// One term may be spread over several stanzas.
    fn absorb(&mut self, other: &mut Self) {
        if self.name.is_empty() {
            self.name = std::mem::take(&mut other.name);
        }
        self.aspect = self.aspect.or(other.aspect);
        self.obsolete |= other.obsolete;
        self.alternative_ids.append(&mut other.alternative_ids);
        self.replaced_by.append(&mut other.replaced_by);
        self.parents.append(&mut other.parents);
    }
}

type Links = Vec<(Term, Relation)>;

/// Numbers the current terms by depth and then id, so the order of stanzas does not matter.
pub(crate) fn link(mut stanzas: Vec<Stanza>, relations: Relations) -> Result<Graph, GoError> {
    stanzas.sort_by(|a, b| a.id.cmp(&b.id));
    stanzas.dedup_by(|later, first| {
        let same = later.id == first.id;
        if same {
            first.absorb(later);
        }
        same
    });
    let obsolete: Vec<_> = stanzas.extract_if(.., |stanza| stanza.obsolete).collect();
    let mut index = index_ids(&stanzas, &obsolete);

    let links_of = |stanza: &Stanza| -> Links {
        let followed = stanza.parents.iter().filter(|(_, relation)| relations.contains(*relation));
        let known = followed.filter_map(|(id, relation)| match index.get(id)? {
            Entry::Current(parent) | Entry::Alternative(parent) => Some((*parent, *relation)),
            Entry::Replaced(_) | Entry::Obsolete => None,
        });
        known.filter(|&(parent, _)| stanzas[parent as usize].aspect == stanza.aspect).collect()
    };
    let mut links: Vec<_> = stanzas.iter().map(links_of).collect();
    let depths = depths(&stanzas, &links)?;
    let mut order: Vec<_> = (0..stanzas.len()).collect();
    order.sort_by_key(|&position| depths[position]);
    let mut numbers = vec![0; order.len()];
    for (term, &position) in (0..).zip(&order) {
        numbers[position] = term;
    }

    for entry in index.values_mut() {
        if let Entry::Current(term) | Entry::Alternative(term) | Entry::Replaced(term) = entry {
            *term = numbers[*term as usize];
        }
    }
    let node = |position: usize| {
        let Stanza { id, name, aspect, .. } = std::mem::take(&mut stanzas[position]);
        let mut parents = std::mem::take(&mut links[position]);
        parents.iter_mut().for_each(|(parent, _)| *parent = numbers[*parent as usize]);
        parents.sort_unstable();
        parents.dedup();
        Node { id, name, aspect, parents, is_root: false }
    };
    let mut nodes: Vec<_> = order.into_iter().map(node).collect();
    mark_roots(&mut nodes, &index);
    Ok(Graph { nodes, index, version: None })
}

fn index_ids(current: &[Stanza], obsolete: &[Stanza]) -> AHashMap<CompactString, Entry> {
    let mut index = AHashMap::with_capacity(current.len() + obsolete.len());
    for (term, stanza) in (0..).zip(current) {
        index.insert(stanza.id.clone(), Entry::Current(term));
        for id in &stanza.alternative_ids {
            index.entry(id.clone()).or_insert(Entry::Alternative(term));
        }
    }
    // A replacement may itself have been replaced. Real chains have two or three links.
    const LONGEST_CHAIN: usize = 16;
    let resolve = |first: &Stanza| {
        let mut stanza = first;
        for _ in 0..LONGEST_CHAIN {
            let [id] = &stanza.replaced_by[..] else { break };
            if let Some(Entry::Current(term) | Entry::Alternative(term)) = index.get(id) {
                return Entry::Replaced(*term);
            }
            let Ok(next) = obsolete.binary_search_by(|other| other.id.cmp(id)) else { break };
            stanza = &obsolete[next];
        }
        Entry::Obsolete
    };
    let fates: Vec<_> = obsolete.iter().map(resolve).collect();
    for (stanza, fate) in obsolete.iter().zip(fates) {
        for id in stanza.alternative_ids.iter().chain([&stanza.id]) {
            index.entry(id.clone()).or_insert(fate);
        }
    }
    index
}

/// The longest path above each term, by a depth-first walk that keeps its own stack.
fn depths(stanzas: &[Stanza], links: &[Links]) -> Result<Vec<u32>, GoError> {
    const UNSEEN: u32 = u32::MAX;
    const OPEN: u32 = u32::MAX - 1;
    let mut depths = vec![UNSEEN; links.len()];
    let mut path = Vec::new();
    for start in 0..links.len() {
        if depths[start] == UNSEEN {
            path.push((start, 0));
        }
        while let Some((term, next)) = path.last_mut() {
            depths[*term] = OPEN;
            let Some(&(parent, _)) = links[*term].get(*next) else {
                let above = links[*term].iter().map(|&(parent, _)| depths[parent as usize] + 1);
                depths[*term] = above.max().unwrap_or(0);
                path.pop();
                continue;
            };
            *next += 1;
            match depths[parent as usize] {
                UNSEEN => path.push((parent as usize, 0)),
                OPEN => return Err(cycle(stanzas, links, &path, parent as usize)),
                _ => {}
            }
        }
    }
    Ok(depths)
}

fn cycle(stanzas: &[Stanza], links: &[Links], path: &[(usize, usize)], start: usize) -> GoError {
    const SHOWN: usize = 12;
    let steps = path.iter().skip_while(|&&(term, _)| term != start);
    let step = |&(term, next): &(usize, usize)| {
        format!("{} {} ", stanzas[term].id, links[term][next - 1].1)
    };
    let shown: String = steps.clone().take(SHOWN).map(step).collect();
    let gap = if steps.count() > SHOWN { "... " } else { "" };
    GoError::Cycle {
        line: stanzas[start].line,
        cycle: format!("{shown}{gap}{}", stanzas[start].id).replace(char::is_control, "?"),
    }
}

/// GO's own roots if the file has any, since a slim leaves other terms without parents too.
fn mark_roots(nodes: &mut [Node], index: &AHashMap<CompactString, Entry>) {
    let own_root = |aspect: &Aspect| match index.get(aspect.root_id())? {
        Entry::Current(term) => Some(*term),
        _ => None,
    };
    let mut roots: Vec<_> = Aspect::ALL.iter().filter_map(own_root).collect();
    if roots.is_empty() {
        let parents = nodes.iter().flat_map(|node| &node.parents).map(|&(parent, _)| parent);
        roots.extend(parents.filter(|&parent| nodes[parent as usize].parents.is_empty()));
    }
    roots.into_iter().for_each(|root| nodes[root as usize].is_root = true);
}
