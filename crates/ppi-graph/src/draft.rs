use crate::{Link, Network, Protein, Stats};

/// One complex under edit: O(degree) to insert or remove a protein, O(1) to ask what that would do.
///
/// It holds O(n) buffers, so make one for each thread and [`reset`](Self::reset) it.
///
/// ```
/// use coplex_ppi_graph::{Draft, Network};
///
/// let network = Network::from_edges([("A", "B"), ("B", "C"), ("A", "C"), ("C", "D")]);
/// let mut draft = Draft::new(&network);
/// draft.reset(&[0, 1]);
/// assert_eq!(draft.frontier(), [2]);
/// assert_eq!(draft.stats_with(2).inner_edges, 3);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Draft {
    network: Network,
    stats: Stats,
    members: Vec<Protein>,
    frontier: Vec<Protein>,
    places: Vec<Place>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Place {
    weight: f64,
    edges: u32,
    /// In `members` if inside, else in `frontier` if it has an edge to a member.
    position: u32,
    inside: bool,
}

impl Draft {
    /// An empty complex of a network.
    pub fn new(network: &Network) -> Self {
        let mut draft = Self::default();
        draft.bind(network);
        draft
    }

    /// Empties the complex and moves it to a network, keeping the buffers.
    pub fn bind(&mut self, network: &Network) {
        self.reset(&[]);
        self.network = network.clone();
        self.places.resize(network.protein_count(), Place::default());
    }

    /// Starts again from the given members.
    pub fn reset(&mut self, members: &[Protein]) {
        for protein in self.members.drain(..).chain(self.frontier.drain(..)) {
            self.places[protein as usize] = Place::default();
        }
        self.stats = Stats::default();
        for &protein in members {
            self.insert(protein);
        }
    }

    /// The network that the complex lies in.
    #[inline]
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The members, in an order that depends only on the edits since the last reset.
    #[inline]
    pub fn members(&self) -> &[Protein] {
        &self.members
    }

    /// The outside proteins with a neighbour inside, ordered like [`members`](Self::members).
    #[inline]
    pub fn frontier(&self) -> &[Protein] {
        &self.frontier
    }

    /// Whether a protein is a member.
    #[inline]
    pub fn contains(&self, protein: Protein) -> bool {
        self.places[protein as usize].inside
    }

    /// The edges from a protein, member or not, to the members.
    #[inline]
    pub fn link(&self, protein: Protein) -> Link {
        let place = &self.places[protein as usize];
        Link { edges: place.edges as usize, weight: place.weight }
    }

    /// The statistics of the complex as it stands.
    #[inline]
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The statistics after adding a protein that is not a member.
    #[inline]
    pub fn stats_with(&self, outsider: Protein) -> Stats {
        debug_assert!(!self.contains(outsider));
        let (now, link) = (self.stats, self.link(outsider));
        Stats {
            size: now.size + 1,
            inner_edges: now.inner_edges + link.edges,
            cut_edges: now.cut_edges + self.network.degree(outsider) - 2 * link.edges,
            inner_weight: now.inner_weight + link.weight,
            cut_weight: now.cut_weight + self.network.strength(outsider) - 2.0 * link.weight,
        }
        .settled()
    }

    /// The statistics after removing a member.
    #[inline]
    pub fn stats_without(&self, member: Protein) -> Stats {
        debug_assert!(self.contains(member));
        let (now, link) = (self.stats, self.link(member));
        Stats {
            size: now.size - 1,
            inner_edges: now.inner_edges - link.edges,
            cut_edges: now.cut_edges + 2 * link.edges - self.network.degree(member),
            inner_weight: now.inner_weight - link.weight,
            cut_weight: now.cut_weight + 2.0 * link.weight - self.network.strength(member),
        }
        .settled()
    }

    /// Adds a protein, unless it is a member already.
    pub fn insert(&mut self, protein: Protein) {
        if self.contains(protein) {
            return;
        }
        self.stats = self.stats_with(protein);
        if self.places[protein as usize].edges > 0 {
            unlist(&mut self.frontier, &mut self.places, protein);
        }
        self.places[protein as usize].inside = true;
        list(&mut self.members, &mut self.places[protein as usize], protein);
        for (neighbour, weight) in self.network.weighted_neighbours(protein) {
            let place = &mut self.places[neighbour as usize];
            if place.edges == 0 && !place.inside {
                list(&mut self.frontier, place, neighbour);
            }
            place.edges += 1;
            place.weight += weight;
        }
    }

    /// Removes a protein, if it is a member.
    pub fn remove(&mut self, protein: Protein) {
        if !self.contains(protein) {
            return;
        }
        self.stats = self.stats_without(protein);
        unlist(&mut self.members, &mut self.places, protein);
        self.places[protein as usize].inside = false;
        if self.places[protein as usize].edges > 0 {
            list(&mut self.frontier, &mut self.places[protein as usize], protein);
        }
        for (neighbour, weight) in self.network.weighted_neighbours(protein) {
            let place = &mut self.places[neighbour as usize];
            place.edges -= 1;
            place.weight = if place.edges == 0 { 0.0 } else { place.weight - weight };
            if place.edges == 0 && !place.inside {
                unlist(&mut self.frontier, &mut self.places, neighbour);
            }
        }
    }
}

#[inline]
fn list(proteins: &mut Vec<Protein>, place: &mut Place, protein: Protein) {
    place.position = proteins.len() as u32;
    proteins.push(protein);
}

#[inline]
fn unlist(proteins: &mut Vec<Protein>, places: &mut [Place], protein: Protein) {
    let position = places[protein as usize].position;
    proteins.swap_remove(position as usize);
    if let Some(&moved) = proteins.get(position as usize) {
        places[moved as usize].position = position;
    }
}
