use std::f64::consts::SQRT_2;

use serde::{Deserialize, Serialize};

use crate::MetricsError;

/// The most pairs for which the O(n³) exact distribution is computed.
const EXACT_LIMIT: usize = 300;

/// The Wilcoxon signed-rank test of paired values (Wilcoxon 1945, doi:10.2307/3001968).
///
/// Equal pairs are dropped, and differences of equal size share their mean rank. The p-values are
/// exact, with or without ties, for up to 300 pairs. Past that they come from the normal
/// approximation, corrected for ties but not for continuity.
///
/// ```
/// use coplex_metrics::SignedRankTest;
///
/// let ours = [0.81, 0.84, 0.86, 0.80, 0.88];
/// let theirs = [0.80, 0.79, 0.83, 0.78, 0.81];
/// let test = SignedRankTest::of(ours.into_iter().zip(theirs))?;
/// assert_eq!((test.p_greater, test.p_two_sided), (1.0 / 32.0, 1.0 / 16.0));
/// # Ok::<(), coplex_metrics::MetricsError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SignedRankTest {
    /// The number of pairs that differ. With none, every p-value is 1.
    pub pairs: usize,
    /// The sum of the ranks of the pairs whose first value is greater.
    pub positive_rank_sum: f64,
    /// The sum of the ranks of the others.
    pub negative_rank_sum: f64,
    /// The p-value for "the two differ".
    pub p_two_sided: f64,
    /// The p-value for "the first is greater".
    pub p_greater: f64,
    /// The p-value for "the first is less".
    pub p_less: f64,
    /// Whether the p-values are exact.
    pub exact: bool,
}

impl SignedRankTest {
    /// Tests pairs of values.
    ///
    /// # Errors
    /// If a value is infinite or not a number.
    pub fn of(pairs: impl IntoIterator<Item = (f64, f64)>) -> Result<Self, MetricsError> {
        let mut differences = Vec::new();
        for (first, second) in pairs {
            if let Some(value) = [first, second].into_iter().find(|value| !value.is_finite()) {
                return Err(MetricsError::NotFinite(value));
            }
            differences.extend((first != second).then_some(first - second));
        }
        differences.sort_unstable_by(|a, b| a.abs().total_cmp(&b.abs()));

        // Ranks are doubled, which makes a tie's mean rank whole.
        let (mut ranks, mut positive) = (Vec::new(), 0);
        for tied in differences.chunk_by(|a, b| a.abs() == b.abs()) {
            let rank = 2 * ranks.len() + tied.len() + 1;
            ranks.resize(ranks.len() + tied.len(), rank);
            positive += rank * tied.iter().filter(|&&difference| difference > 0.0).count();
        }
        let negative = ranks.iter().sum::<usize>() - positive;

        let exact = ranks.len() <= EXACT_LIMIT;
        let lower_tail = if exact { exact_lower_tail } else { normal_lower_tail };
        let (p_greater, p_less) = (lower_tail(&ranks, negative), lower_tail(&ranks, positive));
        Ok(Self {
            pairs: ranks.len(),
            positive_rank_sum: positive as f64 / 2.0,
            negative_rank_sum: negative as f64 / 2.0,
            p_two_sided: (2.0 * p_greater.min(p_less)).min(1.0),
            p_greater,
            p_less,
            exact,
        })
    }
}

/// The chance that ranks, each taken on the toss of a coin, sum to at most `limit`.
fn exact_lower_tail(ranks: &[usize], limit: usize) -> f64 {
    let mut chances = vec![0.0; limit + 1];
    chances[0] = 1.0;
    for &rank in ranks {
        for sum in (0..=limit).rev() {
            let taken = sum.checked_sub(rank).map_or(0.0, |before| chances[before]);
            chances[sum] = (chances[sum] + taken) / 2.0;
        }
    }
    chances.iter().sum::<f64>().min(1.0)
}

fn normal_lower_tail(ranks: &[usize], limit: usize) -> f64 {
    let halves = ranks.iter().map(|&rank| rank as f64 / 2.0);
    let mean: f64 = halves.clone().sum();
    let deviation = halves.map(|half| half * half).sum::<f64>().sqrt();
    libm::erfc((mean - limit as f64) / (deviation * SQRT_2)) / 2.0
}
