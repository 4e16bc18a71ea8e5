/// Tails of hypergeometric distributions, in logarithms so that none underflows.
pub(super) struct Hypergeometric {
    ln_factorials: Vec<f64>,
}

impl Hypergeometric {
    pub(super) fn up_to(population: usize) -> Self {
        Self { ln_factorials: (0..=population).map(|n| libm::lgamma(n as f64 + 1.0)).collect() }
    }

    /// The logarithm of the chance that `drawn` of `population` hold at least `hits` of `marked`.
    ///
    /// `hits` must be possible. The relative error of the chance is about 10⁻¹⁴ × `population`.
    pub(super) fn ln_upper_tail(
        &self,
        population: usize,
        marked: usize,
        drawn: usize,
        hits: usize,
    ) -> f64 {
        if hits <= (drawn + marked).saturating_sub(population) {
            0.0
        } else if hits * population > drawn * marked {
            self.ln_falling_tail(population, marked, drawn, hits)
        } else {
            // Too few hits is the same event as too many misses.
            let fewer =
                self.ln_falling_tail(population, population - marked, drawn, drawn - hits + 1);
            libm::log1p(-libm::exp(fewer))
        }
    }

    /// Sums from above the mean outwards, where the terms soon vanish.
    fn ln_falling_tail(&self, population: usize, marked: usize, drawn: usize, hits: usize) -> f64 {
        let unmarked = population - marked;
        let first = self.ln_choose(marked, hits) + self.ln_choose(unmarked, drawn - hits)
            - self.ln_choose(population, drawn);
        let (mut term, mut sum) = (1.0, 1.0);
        for x in hits..drawn.min(marked) {
            term *=
                ((marked - x) * (drawn - x)) as f64 / ((x + 1) * (unmarked + x + 1 - drawn)) as f64;
            sum += term;
            if term < f64::EPSILON {
                break;
            }
        }
        (first + libm::log(sum)).min(0.0)
    }

    fn ln_choose(&self, n: usize, k: usize) -> f64 {
        self.ln_factorials[n] - self.ln_factorials[n - k] - self.ln_factorials[k]
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::LN_10;

    use super::Hypergeometric;

    fn choose(n: usize, k: usize) -> u128 {
        (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) as u128 / (i as u128 + 1))
    }

    #[test]
    fn equals_exact_fractions_in_every_small_case() {
        let tails = Hypergeometric::up_to(30);
        for all in 1..=30 {
            for (marked, drawn) in (0..=all).flat_map(|m| (0..=all).map(move |d| (m, d))) {
                let mut ways = 0;
                for hits in (0..=marked.min(drawn)).rev() {
                    ways += choose(marked, hits) * choose(all - marked, drawn - hits);
                    let exact = (ways as f64 / choose(all, drawn) as f64).ln();
                    let error = tails.ln_upper_tail(all, marked, drawn, hits) - exact;
                    assert!(error.abs() < 1e-12, "{all} {marked} {drawn} {hits}: {error}");
                }
            }
        }
    }

    /// The expected values come from sums of whole numbers of unlimited size.
    #[test]
    fn stays_accurate_far_below_the_smallest_float() {
        let tails = Hypergeometric::up_to(20_000);
        for (marked, drawn, hits, log10) in [
            (400, 300, 290, -537.657444756978),
            (150, 100, 60, -105.377552509247),
            (9000, 2000, 905, -0.381582928818),
            (9000, 2000, 880, -0.078689078415),
        ] {
            let error = tails.ln_upper_tail(20_000, marked, drawn, hits) - log10 * LN_10;
            assert!(error.abs() < 2e-10, "{marked} {drawn} {hits}: {error}");
        }
    }
}
