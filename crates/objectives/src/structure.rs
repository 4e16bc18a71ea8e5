//! The classic scores of a community, from its edge counts alone.

use coplex_moea::Sense;
use coplex_ppi_graph::{Network, Stats};

use crate::{ComplexScore, ratio};

macro_rules! edge_count_scores {
    ($($(#[$doc:meta])* $name:ident: $sense:ident |$s:pat, $e:pat, $c:pat, $n:pat, $m:pat_param| $formula:expr;)*) => {$(
        $(#[$doc])*
        ///
        /// Here a complex has `s` proteins, `e` inner and `c` cut edges, in a network of `n`
        /// proteins and `m` edges. Weights play no part, and a zero divisor gives 0.
        #[derive(Debug, Clone, Copy, Default)]
        pub struct $name;

        impl ComplexScore for $name {
            fn sense(&self) -> Sense {
                Sense::$sense
            }

            #[inline]
            fn score(&self, stats: &Stats, network: &Network) -> f64 {
                let [$s, $e, $c] = [stats.size, stats.inner_edges, stats.cut_edges].map(|x| x as f64);
                let [$n, $m] = [network.protein_count(), network.edge_count()].map(|x| x as f64);
                $formula
            }
        }
    )*};
}

edge_count_scores! {
    /// `c / min(2e + c, 2m - 2e - c)`, minimised (Kannan, Vempala and Vetta 2004,
    /// <https://doi.org/10.1145/990308.990313>). Its mean is TOMOC's first objective.
    ///
    /// ```
    /// use coplex_objectives::{Conductance, Mean, Objective};
    /// use coplex_ppi_graph::{ComplexSet, Network};
    ///
    /// let path = Network::from_edges([("A", "B"), ("B", "C"), ("C", "D"), ("D", "E"), ("E", "F")]);
    /// assert_eq!(Mean(Conductance).score(&path, &ComplexSet::from_iter([[0, 1, 2]])), 0.2);
    /// ```
    Conductance: Minimise |_, e, c, _, m| ratio(c, (2.0 * e + c).min(2.0 * (m - e) - c));

    /// `c / (2e + c)`, minimised: the one-sided conductance of the EA-CO baseline.
    CutShare: Minimise |_, e, c, _, _| ratio(c, 2.0 * e + c);

    /// `c / s`, minimised.
    Expansion: Minimise |s, _, c, _, _| ratio(c, s);

    /// `c / (s (n - s))`, minimised.
    RatioCut: Minimise |s, _, c, n, _| ratio(c, s * (n - s));

    /// `c / (2e + c) + c / (2 (m - e) + c)`, minimised.
    NormalisedCut: Minimise |_, e, c, _, m| ratio(c, 2.0 * e + c) + ratio(c, 2.0 * (m - e) + c);

    /// `1 - e / (s (s - 1) / 2)`, minimised: internal density as a loss.
    Sparsity: Minimise |s, e, _, _, _| ratio(s * (s - 1.0) - 2.0 * e, s * (s - 1.0));

    /// `e / m - ((2e + c) / 2m)²`, maximised (Newman and Girvan 2004,
    /// <https://doi.org/10.1103/PhysRevE.69.026113>).
    Modularity: Maximise |_, e, c, _, m| ratio(4.0 * m * e - (2.0 * e + c) * (2.0 * e + c), 4.0 * m * m);
}
