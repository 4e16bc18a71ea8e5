//! MOEA/D's weight vectors and their neighbourhoods.

use crate::Scores;

/// A zero weight would ignore an objective altogether, and so accept dominated solutions.
const LEAST_WEIGHT: f64 = 1e-6;

/// Evenly spread weight vectors, held as whole numbers so that equal distances tie exactly.
pub(super) struct Lattice {
    points: Vec<Vec<usize>>,
    total: usize,
}

impl Lattice {
    /// With two objectives the weights are `(i / count, 1 - i / count)` for `i` from 1. With more,
    /// they are the best spread points of the coarsest simplex lattice that has enough.
    pub(super) fn new(objectives: usize, count: usize) -> Self {
        if objectives <= 2 {
            return Self {
                points: (1..=count).map(|i| vec![i, count - i]).collect(),
                total: count,
            };
        }
        let mut total = 1;
        loop {
            let points = compositions(total, objectives);
            if points.len() >= count {
                return Self { points: spread(points, count), total };
            }
            total += 1;
        }
    }

    pub(super) fn weights(&self) -> Vec<Scores> {
        let weight = |&part: &usize| (part as f64 / self.total as f64).max(LEAST_WEIGHT);
        self.points.iter().map(|point| point.iter().map(weight).collect()).collect()
    }

    /// For each point the `size` nearest, itself first, with ties to the lower index.
    pub(super) fn neighbourhoods(&self, size: usize) -> Vec<Vec<usize>> {
        let nearest = |centre: &Vec<usize>| {
            let mut all: Vec<_> =
                self.points.iter().map(|p| distance(centre, p)).zip(0..).collect();
            all.sort_unstable();
            all.iter().take(size).map(|&(_, index)| index).collect()
        };
        self.points.iter().map(nearest).collect()
    }
}

/// Every way to write `total` as an ordered sum of `parts` whole numbers.
fn compositions(total: usize, parts: usize) -> Vec<Vec<usize>> {
    if parts == 1 {
        return vec![vec![total]];
    }
    let ending_in = |last| {
        let starts = compositions(total - last, parts - 1).into_iter();
        starts.map(move |start| [start, vec![last]].concat())
    };
    (0..=total).flat_map(ending_in).collect()
}

/// Picks `count` points, each as far as possible from those before it.
fn spread(points: Vec<Vec<usize>>, count: usize) -> Vec<Vec<usize>> {
    let mut gaps = vec![usize::MAX; points.len()];
    let mut picked = Vec::with_capacity(count);
    while picked.len() < count {
        let farthest = (0..points.len()).max_by_key(|&point| gaps[point]).unwrap_or(0);
        for (gap, point) in gaps.iter_mut().zip(&points) {
            *gap = distance(&points[farthest], point).min(*gap);
        }
        picked.push(points[farthest].clone());
    }
    picked
}

/// Squared Euclidean.
fn distance(a: &[usize], b: &[usize]) -> usize {
    a.iter().zip(b).map(|(a, &b)| a.abs_diff(b).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_nearest_first_with_ties_to_the_lower_index() {
        let neighbourhoods = Lattice::new(2, 100).neighbourhoods(5);
        assert_eq!(neighbourhoods[0], [0, 1, 2, 3, 4]);
        assert_eq!(neighbourhoods[50], [50, 49, 51, 48, 52]);
    }

    #[test]
    fn more_objectives_get_distinct_weights_with_every_corner() {
        let Lattice { mut points, total } = Lattice::new(3, 50);
        points.sort();
        points.dedup();
        assert_eq!(points.len(), 50);
        assert_eq!(points.iter().filter(|point| point.contains(&total)).count(), 3);
    }
}
