use std::f64::consts::SQRT_2;

use coplex_ppi_graph::Draft;

/// The upper tail of the Mann-Whitney statistic of the members' inner against their outer weights.
pub(super) fn p_value(draft: &Draft) -> f64 {
    let mut weights = Vec::with_capacity(2 * draft.members().len());
    for &member in draft.members() {
        let outside = draft.network().weighted_neighbours(member);
        let outside = outside.filter(|&(to, _)| !draft.contains(to)).fold(0.0, |sum, e| sum + e.1);
        weights.extend([(draft.link(member).weight, true), (outside, false)]);
    }
    weights.sort_by(|a, b| a.0.total_cmp(&b.0));

    let (mut wins, mut outer_below, mut ties) = (0.0, 0.0, 0.0);
    for equal in weights.chunk_by(|a, b| a.0 == b.0) {
        let count = equal.len() as f64;
        let inner = equal.iter().filter(|&&(_, inner)| inner).count() as f64;
        wins += inner * (outer_below + (count - inner) / 2.0);
        outer_below += count - inner;
        ties += count * (count * count - 1.0);
    }
    let (all, pairs) = (weights.len() as f64, outer_below * outer_below);
    let variance = pairs / 12.0 * (all + 1.0 - ties / (all * (all - 1.0)));
    if variance > 0.0 {
        libm::erfc((wins - pairs / 2.0 - 0.5) / variance.sqrt() / SQRT_2) / 2.0
    } else {
        1.0
    }
}
