//! Logistic regression on labels from 0 to 1.

use coplex_evidence::affinity::{Features, Weights, logistic};

/// The penalty on squared weights, beside a mean cross-entropy.
const RIDGE: f64 = 1e-5;
/// The width, in log-odds, of the bell that [`regress_near`] weights rows by.
const FOCUS: f64 = 1.5;

/// An example to learn from.
#[derive(Debug, Clone)]
pub(crate) struct Row<const T: usize, const E: usize> {
    pub(crate) features: Features<T, E>,
    pub(crate) label: f64,
    pub(crate) weight: f64,
}

/// Fits the topological weights to the `plain` rows, then the others to the `informed` rows, so
/// that the use of evidence costs a run without it nothing.
pub(crate) fn regress<const T: usize, const E: usize>(
    plain: &[Row<T, E>],
    informed: &[Row<T, E>],
) -> Weights<T, E> {
    let mut weights = Weights { topology: [0.0; T], discount: 0.0, evidence: [0.0; E] };
    weights.topology.copy_from_slice(&newton(plain, T, |features, x| {
        x.copy_from_slice(&features.topology);
        0.0
    }));
    let revision = newton(informed, E + 1, |features, x| {
        let prior = weights.prior(features);
        x[..E].copy_from_slice(&features.evidence);
        x[E] = -features.informed * prior;
        prior
    });
    weights.evidence.copy_from_slice(&revision[..E]);
    Weights { discount: revision[E], ..weights }
}

/// Fits twice, the second time with most weight on the rows whose chance was near `borderline`,
/// since it is their order that decides what is reported.
pub(crate) fn regress_near<const T: usize, const E: usize>(
    borderline: f64,
    mut plain: Vec<Row<T, E>>,
    mut informed: Vec<Row<T, E>>,
) -> Weights<T, E> {
    let first = regress(&plain, &informed);
    let log_odds = |chance: f64| libm::log(chance / (1.0 - chance));
    for row in plain.iter_mut().chain(&mut informed) {
        let distance = (log_odds(first.chance(&row.features)) - log_odds(borderline)) / FOCUS;
        row.weight *= libm::exp(-0.5 * distance * distance);
    }
    regress(&plain, &informed)
}

/// The `n` weights of least loss, to three decimals. `design` writes a row's variables and returns
/// the log-odds that it starts from.
fn newton<const T: usize, const E: usize>(
    rows: &[Row<T, E>],
    n: usize,
    design: impl Fn(&Features<T, E>, &mut [f64]) -> f64,
) -> Vec<f64> {
    let ridge = RIDGE * rows.iter().map(|row| row.weight).sum::<f64>().max(1.0);
    let (mut weights, mut x) = (vec![0.0; n], vec![0.0; n]);
    for _ in 0..100 {
        // The last column holds the gradient.
        let mut system = vec![vec![0.0; n + 1]; n];
        for (i, equation) in system.iter_mut().enumerate() {
            (equation[i], equation[n]) = (ridge, -ridge * weights[i]);
        }
        for Row { features, label, weight } in rows {
            let offset = design(features, &mut x);
            let chance = logistic(x.iter().zip(&weights).fold(offset, |sum, (x, w)| sum + x * w));
            for (equation, xi) in system.iter_mut().zip(&x) {
                let curvature = weight * chance * (1.0 - chance) * xi;
                equation.iter_mut().zip(&x).for_each(|(cell, xj)| *cell += curvature * xj);
                equation[n] += weight * (label - chance) * xi;
            }
        }
        let step = solve(system);
        let length = step.iter().fold(0.0, |length, change| change.abs().max(length));
        // Full steps overshoot far from the optimum.
        let damping = (3.0 / length).min(1.0);
        weights.iter_mut().zip(step).for_each(|(weight, change)| *weight += damping * change);
        if length < 1e-3 {
            return weights.iter().map(|weight| (weight * 1e3).round() / 1e3).collect();
        }
    }
    panic!("the regression does not converge");
}

/// Gauss-Jordan elimination of an augmented, positive definite system, which needs no pivoting.
fn solve(mut system: Vec<Vec<f64>>) -> Vec<f64> {
    for pivot in 0..system.len() {
        let unit: Vec<_> = system[pivot].iter().map(|cell| cell / system[pivot][pivot]).collect();
        for equation in &mut system {
            let factor = equation[pivot];
            equation.iter_mut().zip(&unit).for_each(|(cell, by)| *cell -= factor * by);
        }
        system[pivot] = unit;
    }
    system.iter().map(|equation| equation[system.len()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recovers_the_weights_that_made_the_labels() {
        let truth = Weights { topology: [-0.5, 2.0], discount: 0.3, evidence: [1.5] };
        let mut rng = coplex_rng::Rng::new(1);
        let mut rows = |informed: f64| -> Vec<_> {
            let row = |_| {
                let [x, y] = [(); 2].map(|()| rng.between(-2.0, 2.0));
                let features = Features { topology: [1.0, x], informed, evidence: [informed * y] };
                Row { features, label: truth.chance(&features), weight: 1.0 }
            };
            (0..200).map(row).collect()
        };
        assert_eq!(regress(&rows(0.0), &rows(1.0)), truth);
    }
}
