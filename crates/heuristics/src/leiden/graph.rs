use coplex_ppi_graph::ComplexSet;

/// A weighted graph whose nodes stand for proteins or for groups of them.
///
/// Putting two nodes together costs the resolution times the product of their masses.
#[derive(Debug, Clone, Default)]
pub(crate) struct Graph {
    masses: Vec<f64>,
    ends: Vec<usize>,
    links: Vec<(u32, f64)>,
}

impl Graph {
    pub(crate) fn clear(&mut self) {
        self.masses.clear();
        self.ends.clear();
        self.links.clear();
    }

    /// Appends a node. Each link must be positive, and be given from both of its ends.
    #[inline]
    pub(crate) fn push(&mut self, mass: f64, links: impl Iterator<Item = (u32, f64)>) {
        self.masses.push(mass);
        self.links.extend(links);
        self.ends.push(self.links.len());
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.masses.len()
    }

    #[inline]
    pub(super) fn mass(&self, node: u32) -> f64 {
        self.masses[node as usize]
    }

    #[inline]
    pub(super) fn links(&self, node: u32) -> &[(u32, f64)] {
        let node = node as usize;
        &self.links[if node == 0 { 0 } else { self.ends[node - 1] }..self.ends[node]]
    }

    /// Becomes `finer` with each of `groups` as one node. `group_of` is the inverse of `groups`.
    pub(super) fn aggregate(
        &mut self,
        finer: &Self,
        groups: &ComplexSet,
        group_of: &[u32],
        tally: &mut Tally,
    ) {
        self.clear();
        for (group, nodes) in (0..).zip(groups.iter()) {
            let mut mass = 0.0;
            for &node in nodes {
                mass += finer.mass(node);
                for &(neighbour, weight) in finer.links(node) {
                    tally.add(group_of[neighbour as usize], weight);
                }
            }
            self.push(mass, tally.drain().filter(|&(other, _)| other != group));
        }
    }
}

/// Sums of positive weights by key, which empty in time proportional to the keys used.
#[derive(Debug, Default)]
pub(super) struct Tally {
    sums: Vec<f64>,
    keys: Vec<u32>,
    used: usize,
}

impl Tally {
    pub(super) fn make_room(&mut self, keys: usize) {
        self.sums.resize(keys, 0.0);
        self.keys.resize(keys + 1, 0);
    }

    #[inline]
    pub(super) fn add(&mut self, key: u32, weight: f64) {
        // Writing the key every time avoids a branch that cannot be predicted.
        let sum = &mut self.sums[key as usize];
        self.keys[self.used] = key;
        self.used += usize::from(*sum == 0.0 && weight > 0.0);
        *sum += weight;
    }

    #[inline]
    pub(super) fn get(&self, key: u32) -> f64 {
        self.sums[key as usize]
    }

    /// The sums in order of arrival. The iterator must be run to its end.
    #[inline]
    pub(super) fn drain(&mut self) -> impl Iterator<Item = (u32, f64)> {
        let keys = &self.keys[..std::mem::take(&mut self.used)];
        keys.iter().map(|&key| (key, std::mem::take(&mut self.sums[key as usize])))
    }
}
