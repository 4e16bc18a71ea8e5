//! Measures of how good a front is. Every objective is minimised.

use crate::pareto::fronts;
use crate::{Scores, Sense};

/// The volume that the points dominate, up to a reference point. Higher is better.
///
/// Exact, by the WFG algorithm (While, Bradstreet and Barone 2012,
/// <https://doi.org/10.1109/TEVC.2010.2077298>): O(n log n) in two dimensions, and exponential in
/// the dimension at worst.
///
/// ```
/// let volume = coplex_moea::indicator::hypervolume(&[[1.0, 2.0], [2.0, 1.0]], &[3.0, 3.0]);
/// assert_eq!(volume, 3.0);
/// ```
///
/// # Panics
/// If a point and the reference differ in dimension.
pub fn hypervolume(points: &[impl AsRef<[f64]>], reference: &[f64]) -> f64 {
    let points = points.iter().map(|point| Scores::from_slice(point.as_ref()));
    let inside = points.filter(|point| {
        assert_eq!(point.len(), reference.len(), "a point and the reference differ in dimension");
        point.iter().zip(reference).all(|(value, limit)| value < limit)
    });
    volume(inside.collect(), reference)
}

fn volume(mut points: Vec<Scores>, reference: &[f64]) -> f64 {
    let Some((limit, base)) = reference.split_last() else {
        return if points.is_empty() { 0.0 } else { 1.0 };
    };
    let last = base.len();
    points.sort_by(|a, b| a[last].total_cmp(&b[last]));
    // Each point adds, from its own height up, the part of its base that lower points left bare.
    if let &[mut edge] = base {
        let added = points.iter().map(|point| {
            let bare = (edge - point[0]).max(0.0);
            edge = edge.min(point[0]);
            bare * (limit - point[1])
        });
        return added.fold(0.0, |sum, added| sum + added);
    }
    let added = points.iter().enumerate().map(|(position, point)| {
        let clip = |lower: &Scores| (0..last).map(|axis| lower[axis].max(point[axis])).collect();
        let covered = volume(undominated(points[..position].iter().map(clip).collect()), base);
        let whole: f64 = base.iter().zip(point).map(|(limit, value)| limit - value).product();
        (whole - covered) * (limit - point[last])
    });
    added.fold(0.0, |sum, added| sum + added)
}

fn undominated(points: Vec<Scores>) -> Vec<Scores> {
    let senses = vec![Sense::Minimise; points.first().map_or(0, Scores::len)];
    let first = fronts(&senses, &points).into_iter().next().unwrap_or_default();
    let mut kept: Vec<_> = first.into_iter().map(|position| points[position].clone()).collect();
    kept.dedup();
    kept
}

/// The inverted generational distance: the mean Euclidean distance from each point of the true
/// `front` to the nearest of `points`. Lower is better. O(front × points).
///
/// Coello Coello and Reyes Sierra 2004, <https://doi.org/10.1007/978-3-540-24694-7_71>.
///
/// ```
/// let distance = coplex_moea::indicator::igd(&[[0.0, 1.0]], &[[0.0, 1.0], [4.0, 4.0]]);
/// assert_eq!(distance, 2.5);
/// ```
pub fn igd(points: &[impl AsRef<[f64]>], front: &[impl AsRef<[f64]>]) -> f64 {
    let squared = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum();
    let nearest = front.iter().map(|target| {
        let distances = points.iter().map(|point| squared(point.as_ref(), target.as_ref()));
        distances.fold(f64::INFINITY, f64::min).sqrt()
    });
    nearest.sum::<f64>() / front.len().max(1) as f64
}
