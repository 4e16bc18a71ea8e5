//! Comparing and ranking points that have several scores.

use std::cmp::Ordering;

use crate::Sense;

/// Whether `a` is at least as good as `b` in every objective, and better in one.
#[inline]
pub fn dominates(senses: &[Sense], a: &[f64], b: &[f64]) -> bool {
    let mut better = false;
    for ((sense, &a), &b) in senses.iter().zip(a).zip(b) {
        if sense.prefers(b, a) {
            return false;
        }
        better |= sense.prefers(a, b);
    }
    better
}

/// The points' positions by front: the first holds those that nothing dominates, the next those
/// that only the first front dominates, and so on.
///
/// Efficient non-dominated sort (Zhang et al. 2015, <https://doi.org/10.1109/TEVC.2014.2308305>):
/// O(n log n) for two objectives, and O(k n²) at worst for k.
///
/// ```
/// use coplex_moea::{Sense, pareto};
///
/// let points = [[2.0, 2.0], [1.0, 3.0], [3.0, 3.0]];
/// assert_eq!(pareto::fronts(&[Sense::Minimise; 2], &points), [vec![1, 0], vec![2]]);
/// ```
pub fn fronts(senses: &[Sense], points: &[impl AsRef<[f64]>]) -> Vec<Vec<usize>> {
    let point = |position: usize| points[position].as_ref();
    let mut order: Vec<_> = (0..points.len()).collect();
    order.sort_by(|&a, &b| lexicographic(senses, point(a), point(b)));
    // In this order a front's last member is best in a second objective, so it alone can decide.
    let deciding = if senses.len() <= 2 { 1 } else { usize::MAX };
    let mut fronts: Vec<Vec<usize>> = Vec::new();
    for position in order {
        let beats = |&member: &usize| dominates(senses, point(member), point(position));
        let rank = fronts.partition_point(|front| front.iter().rev().take(deciding).any(beats));
        match fronts.get_mut(rank) {
            Some(front) => front.push(position),
            None => fronts.push(vec![position]),
        }
    }
    fronts
}

/// The position of the point with the best sum of scores; the earliest on a tie.
///
/// This suits objectives on one scale.
pub fn best_sum(senses: &[Sense], points: &[impl AsRef<[f64]>]) -> Option<usize> {
    least_weighted_cost(senses, points, &vec![1.0; senses.len()])
}

/// As [`best_sum`], with each objective divided by its range among the points.
///
/// ```
/// use coplex_moea::{Sense, pareto};
///
/// let front = [[0.0, 900.0], [0.2, 300.0], [1.0, 100.0]];
/// assert_eq!(pareto::best_sum(&[Sense::Minimise; 2], &front), Some(2));
/// assert_eq!(pareto::knee(&[Sense::Minimise; 2], &front), Some(1));
/// ```
pub fn knee(senses: &[Sense], points: &[impl AsRef<[f64]>]) -> Option<usize> {
    let weight = |objective: usize| inverse_range(points.iter().map(|p| p.as_ref()[objective]));
    least_weighted_cost(senses, points, &(0..senses.len()).map(weight).collect::<Vec<_>>())
}

/// One over the range of the finite values, or 1 if they have none.
pub(crate) fn inverse_range(values: impl Iterator<Item = f64>) -> f64 {
    let extremes = (f64::INFINITY, f64::NEG_INFINITY);
    let (low, high) = values
        .filter(|value| value.is_finite())
        .fold(extremes, |(low, high), value| (low.min(value), high.max(value)));
    if high > low { 1.0 / (high - low) } else { 1.0 }
}

#[inline]
fn lexicographic(senses: &[Sense], a: &[f64], b: &[f64]) -> Ordering {
    let orders = senses.iter().zip(a).zip(b).map(|((s, &a), &b)| s.cost(a).total_cmp(&s.cost(b)));
    orders.into_iter().find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
}

fn least_weighted_cost(
    senses: &[Sense],
    points: &[impl AsRef<[f64]>],
    weights: &[f64],
) -> Option<usize> {
    let cost = |position: &usize| -> f64 {
        let terms = senses.iter().zip(points[*position].as_ref()).zip(weights);
        terms.map(|((sense, &score), weight)| weight * sense.cost(score)).sum()
    };
    (0..points.len()).min_by(|a, b| cost(a).total_cmp(&cost(b)))
}
