/// A set of small integers that empties in O(1), for reuse in hot loops.
///
/// ```
/// let mut marks = coplex_ppi_graph::Marks::new(10);
/// assert!(marks.insert(3) && !marks.insert(3));
/// marks.reset(10);
/// assert!(!marks.contains(3));
/// ```
#[derive(Debug, Clone, Default)]
pub struct Marks {
    stamps: Vec<u32>,
    current: u32,
}

impl Marks {
    /// An empty set with room for `0..bound`. Using a larger item may panic.
    pub fn new(bound: usize) -> Self {
        Self { stamps: vec![0; bound], current: 1 }
    }

    /// Empties the set and makes room for `0..bound`.
    #[inline]
    pub fn reset(&mut self, bound: usize) {
        if self.stamps.len() < bound || self.current == u32::MAX {
            *self = Self::new(bound);
        } else {
            self.current += 1;
        }
    }

    /// Makes the set hold exactly `items`, with room for `0..bound`.
    #[inline]
    pub fn reset_to(&mut self, bound: usize, items: &[u32]) {
        self.reset(bound);
        for &item in items {
            self.stamps[item as usize] = self.current;
        }
    }

    /// Adds an item, and tells whether it was new.
    #[inline]
    pub fn insert(&mut self, item: u32) -> bool {
        std::mem::replace(&mut self.stamps[item as usize], self.current) != self.current
    }

    /// Removes an item.
    #[inline]
    pub fn remove(&mut self, item: u32) {
        self.stamps[item as usize] = 0;
    }

    /// Whether the set holds an item.
    #[inline]
    pub fn contains(&self, item: u32) -> bool {
        self.stamps[item as usize] == self.current
    }
}
