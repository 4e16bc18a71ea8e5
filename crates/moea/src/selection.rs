//! Picking among solutions that have a single score.

use coplex_rng::Rng;

use crate::{ParameterError, Problem, Sense};

/// The direction of a problem's only objective.
pub(crate) fn single_sense(problem: &impl Problem) -> Result<Sense, ParameterError> {
    match problem.senses() {
        &[sense] => Ok(sense),
        senses => Err(ParameterError::new("the number of objectives", senses.len(), 1)),
    }
}

/// The position of the best member; the earliest on a tie.
pub(crate) fn best(sense: Sense, members: &[impl AsRef<[f64]>]) -> usize {
    let cost = |&position: &usize| sense.cost(members[position].as_ref()[0]);
    (0..members.len()).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(0)
}

/// The position of the worst member; the latest on a tie.
pub(crate) fn worst(sense: Sense, members: &[impl AsRef<[f64]>]) -> usize {
    let cost = |&position: &usize| sense.cost(members[position].as_ref()[0]);
    (0..members.len()).max_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(0)
}

/// The better of two members; the second on a tie.
pub(crate) fn duel<T: AsRef<[f64]>>(sense: Sense, members: &[T], (a, b): (usize, usize)) -> &T {
    let (a, b) = (&members[a], &members[b]);
    if sense.prefers(a.as_ref()[0], b.as_ref()[0]) { a } else { b }
}

/// Each member's share of a roulette wheel: its score if that is maximised, else its lead over
/// the worst member. Anything negative or not finite gets no share.
pub(crate) fn shares(sense: Sense, members: &[impl AsRef<[f64]>]) -> Vec<f64> {
    let costs = members.iter().map(|member| sense.cost(member.as_ref()[0]));
    let baseline = match sense {
        Sense::Maximise => 0.0,
        Sense::Minimise => costs.clone().filter(|cost| cost.is_finite()).fold(f64::MIN, f64::max),
    };
    costs.map(|cost| if cost.is_finite() { (baseline - cost).max(0.0) } else { 0.0 }).collect()
}

/// A position drawn in proportion to its share, or uniformly if no one has any.
pub(crate) fn spin(shares: &[f64], rng: &mut Rng) -> usize {
    let mut left = rng.unit() * shares.iter().sum::<f64>();
    let landed = shares.iter().position(|share| {
        left -= share;
        left < 0.0
    });
    landed.unwrap_or_else(|| rng.below(shares.len()))
}
