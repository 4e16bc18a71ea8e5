use std::cmp::Reverse;
use std::collections::BinaryHeap;

use coplex_ppi_graph::Marks;

/// A row's claim on a column.
#[derive(Debug, Clone, Copy, Default)]
struct Claim {
    row: usize,
    weight: i64,
}

/// A maximum-weight bipartite matching, grown a row at a time.
///
/// This is the Hungarian method in its shortest-augmenting-path form, on sparse rows. A search
/// never leaves its row's connected component and stops at the nearest free column, so it is
/// usually a few steps, and at worst O(E log E) for a component of E edges.
pub(super) struct Matching {
    /// Every row ends in an edge of weight 0 to a column of its own, which means "unmatched".
    edges: Vec<(usize, i64)>,
    starts: Vec<usize>,
    column_of: Vec<usize>,
    holders: Vec<Option<Claim>>,
    /// Dual values: each row holds a column that maximises its weight less the column's price.
    prices: Vec<i64>,
    /// The cheapest way found to each column in the current search.
    routes: Vec<(i64, Claim)>,
    reached: Marks,
    settled: Vec<usize>,
    queue: BinaryHeap<Reverse<(i64, usize)>>,
    columns: usize,
}

impl Matching {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        Self {
            edges: Vec::new(),
            starts: vec![0],
            column_of: Vec::with_capacity(rows),
            holders: vec![None; columns + rows],
            prices: vec![0; columns + rows],
            routes: vec![Default::default(); columns + rows],
            reached: Marks::new(columns + rows),
            settled: Vec::new(),
            queue: BinaryHeap::new(),
            columns,
        }
    }

    /// Adds a row, given as `(column, weight)` with weights from 0 to 2⁶⁰.
    pub(super) fn add_row(&mut self, edges: impl Iterator<Item = (usize, i64)>) {
        let row = self.column_of.len();
        self.edges.extend(edges.chain([(self.columns + row, 0)]));
        self.starts.push(self.edges.len());
        self.column_of.push(self.columns + row);

        let (cost, mut column) = self.search(row);
        for settled in self.settled.drain(..) {
            self.prices[settled] += cost - self.routes[settled].0;
        }
        loop {
            let claim = self.routes[column].1;
            self.holders[column] = Some(claim);
            column = std::mem::replace(&mut self.column_of[claim.row], column);
            if claim.row == row {
                break;
            }
        }
    }

    pub(super) fn weight(&self) -> i128 {
        self.holders.iter().flatten().map(|claim| i128::from(claim.weight)).sum()
    }

    /// Dijkstra's search from a new row. Returns the cost of the cheapest free column, and it.
    fn search(&mut self, mut row: usize) -> (i64, usize) {
        self.reached.reset(self.holders.len());
        self.queue.clear();
        let (mut base, mut best) = (0, (i64::MAX, 0));
        loop {
            for &(column, weight) in &self.edges[self.starts[row]..self.starts[row + 1]] {
                let cost = base + self.prices[column] - weight;
                if cost < best.0
                    && (self.reached.insert(column as u32) || cost < self.routes[column].0)
                {
                    self.routes[column] = (cost, Claim { row, weight });
                    match self.holders[column] {
                        Some(_) => self.queue.push(Reverse((cost, column))),
                        None => best = (cost, column),
                    }
                }
            }
            let Some((cost, column)) = self.next_below(best.0) else { return best };
            self.settled.push(column);
            let holder = self.holders[column].expect("only held columns are queued");
            (row, base) = (holder.row, cost + holder.weight - self.prices[column]);
        }
    }

    fn next_below(&mut self, limit: i64) -> Option<(i64, usize)> {
        std::iter::from_fn(|| self.queue.pop().map(|Reverse(entry)| entry))
            .take_while(|&(cost, _)| cost < limit)
            .find(|&(cost, column)| cost == self.routes[column].0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::Matching;

    /// The best weight for every subset of columns, a row at a time.
    fn exhaustive(rows: &[Vec<i64>], columns: usize) -> i64 {
        let mut best = vec![0; 1 << columns];
        for row in rows {
            for used in (0..best.len()).rev() {
                for column in (0..columns).filter(|column| used >> column & 1 == 1) {
                    best[used] = best[used].max(best[used ^ (1 << column)] + row[column].max(0));
                }
            }
        }
        best[best.len() - 1]
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1000, ..coplex_testkit::config() })]

        #[test]
        fn equals_exhaustive_search(
            rows in prop_oneof![vec(vec(-3..4i64, 8), 0..12), vec(vec(-99..100i64, 8), 0..12)],
        ) {
            let mut matching = Matching::new(rows.len(), 8);
            for row in &rows {
                matching.add_row(row.iter().copied().enumerate().filter(|&(_, weight)| weight >= 0));
            }
            prop_assert_eq!(matching.weight(), exhaustive(&rows, 8).into());
        }
    }
}
