use coplex_ppi_graph::{Draft, Marks, Protein};

use crate::growth::Rule;

/// The least gain for which a member is removed.
const MIN_GAIN: f64 = 1e-12;
/// From this size on, an addition must keep the density up.
const DENSE_FROM: usize = 4;
/// Tied proteins move together, which can lose cohesiveness and so go round in circles. Growth
/// ends after this many steps that set no record.
const PATIENCE: usize = 64;

/// Steepest ascent of `inner / (inner + cut + penalty × size)`.
pub(super) struct Cohesion {
    pub(super) min_size: usize,
    pub(super) min_density: f64,
    pub(super) penalty: f64,
}

/// The best moves of one step, and the buffers for finding them.
#[derive(Default)]
pub(super) struct Moves {
    best: f64,
    tied: Vec<Protein>,
    seen: Marks,
    stack: Vec<Protein>,
}

impl Rule for Cohesion {
    type Scratch = Moves;

    fn grow(&self, draft: &mut Draft, moves: &mut Moves) -> bool {
        let (mut record, mut stalled) = (0.0, 0);
        while stalled < PATIENCE {
            let (inner, total) = self.fraction(draft);
            let now = if total > 0.0 { inner / total } else { 0.0 };
            (record, stalled) = if now > record { (now, 0) } else { (record, stalled + 1) };
            moves.best = now;
            moves.tied.clear();
            self.offer_additions(draft, moves);
            let removing = self.offer_removals(draft, now, moves);
            if moves.best <= now {
                break;
            }
            for &protein in &moves.tied {
                if removing { draft.remove(protein) } else { draft.insert(protein) }
            }
        }
        let stats = draft.stats();
        stats.size >= self.min_size && stats.weighted_density() >= self.min_density
    }
}

impl Cohesion {
    /// The numerator and denominator of the cohesiveness.
    fn fraction(&self, draft: &Draft) -> (f64, f64) {
        let stats = draft.stats();
        let unseen = self.penalty * stats.size as f64;
        (stats.inner_weight, stats.inner_weight + stats.cut_weight + unseen)
    }

    fn offer_additions(&self, draft: &Draft, moves: &mut Moves) {
        let (inner, total) = self.fraction(draft);
        let size = draft.members().len();
        let pairs = if size >= DENSE_FROM { size * (size + 1) / 2 } else { 0 };
        let least_link = self.min_density * pairs as f64 - inner;
        for &outsider in draft.frontier() {
            let link = draft.link(outsider).weight;
            if link >= least_link {
                let outside = draft.network().strength(outsider) - link;
                moves.offer(outsider, (inner + link) / (total + outside + self.penalty));
            }
        }
    }

    /// Tells whether a removal is at least as good as every addition.
    fn offer_removals(&self, draft: &Draft, now: f64, moves: &mut Moves) -> bool {
        let (inner, total) = self.fraction(draft);
        let mut removing = false;
        for &member in draft.members() {
            let link = draft.link(member).weight;
            let outside = draft.network().strength(member) - link;
            let without = (inner - link) / (total - outside - self.penalty);
            let promising = without >= now + MIN_GAIN && without >= moves.best;
            if promising && draft.members().len() > 2 && !moves.holds_together(draft, member) {
                if !std::mem::replace(&mut removing, true) {
                    moves.tied.clear();
                }
                moves.offer(member, without);
            }
        }
        removing
    }
}

impl Moves {
    #[inline]
    fn offer(&mut self, protein: Protein, cohesiveness: f64) {
        if cohesiveness >= self.best {
            if cohesiveness > self.best {
                self.best = cohesiveness;
                self.tied.clear();
            }
            self.tied.push(protein);
        }
    }

    /// Whether the draft would fall apart without a member.
    fn holds_together(&mut self, draft: &Draft, member: Protein) -> bool {
        let network = draft.network();
        let inside = |protein| network.neighbours(protein).iter().filter(|&&p| draft.contains(p));
        if draft.link(member).edges < 2 {
            return false;
        }
        self.stack.clear();
        self.stack.extend(inside(member).next());
        self.seen.reset_to(network.protein_count(), &self.stack);
        self.seen.insert(member);
        let mut unreached = draft.members().len() - 2;
        while unreached > 0 {
            let Some(protein) = self.stack.pop() else { return true };
            let waiting = self.stack.len();
            self.stack.extend(inside(protein).filter(|&&p| self.seen.insert(p)));
            unreached -= self.stack.len() - waiting;
        }
        false
    }
}
