use coplex_ppi_graph::ComplexSet;

/// Disjoint groups of `0..count`, which only ever merge.
pub(crate) struct Groups {
    parents: Vec<u32>,
}

impl Groups {
    pub(crate) fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect() }
    }

    pub(crate) fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    /// The groups, ordered by their first item.
    pub(crate) fn finish(mut self) -> ComplexSet {
        let count = self.parents.len();
        let roots: Vec<_> = (0..count as u32).map(|item| self.root(item)).collect();
        let mut groups = ComplexSet::default();
        groups.regroup(count, (0..).zip(roots.iter().copied()));
        groups.retain(|items| !items.is_empty());
        groups
    }

    fn root(&mut self, mut item: u32) -> u32 {
        while self.parents[item as usize] != item {
            let grandparent = self.parents[self.parents[item as usize] as usize];
            self.parents[item as usize] = grandparent;
            item = grandparent;
        }
        item
    }
}
