use coplex_moea::{Context, Mutation};
use coplex_ppi_graph::{ComplexSet, PairSimilarity, Protein};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

/// Merges the two most similar complexes for as long as their similarity exceeds a threshold
/// (Zheng et al. 2017, <https://doi.org/10.3390/app7040412>, Eq. 5). Ties go to the earliest pair.
///
/// It compares every two proteins once, and holds a table of every two complexes. It is meant for
/// disjoint complexes: a protein in both of two is counted in each.
///
/// ```
/// use coplex_moea::{Context, Mutation};
/// use coplex_operators::{Linkage, SimilarityMerge};
/// use coplex_ppi_graph::ComplexSet;
///
/// let same_parity = |a: u32, b: u32| f64::from(a % 2 == b % 2);
/// let mut complexes = ComplexSet::from_iter([[0, 2], [1, 3], [4, 6]]);
/// SimilarityMerge::new(&same_parity, Linkage::Mean, 0.5).mutate(&mut complexes, &mut Context::new(1));
/// assert_eq!(complexes.to_vecs(), [vec![0, 2, 4, 6], vec![1, 3]]);
/// ```
#[derive(Debug)]
pub struct SimilarityMerge<'a, S: ?Sized> {
    similarity: &'a S,
    linkage: Linkage,
    threshold: f64,
}

/// What the similarity summed over the pairs across two complexes is divided by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Linkage {
    /// The number of pairs.
    #[default]
    Mean,
    /// The smaller size, as in the paper. A large complex then tends to absorb all others.
    SmallerSize,
}

impl<'a, S: PairSimilarity + ?Sized> SimilarityMerge<'a, S> {
    /// Merges while the linkage of two complexes is above `threshold`.
    pub fn new(similarity: &'a S, linkage: Linkage, threshold: f64) -> Self {
        Self { similarity, linkage, threshold }
    }

    fn cross_sum(&self, a: &[Protein], b: &[Protein]) -> f64 {
        a.iter().flat_map(|&a| b.iter().map(move |&b| self.similarity.similarity(a, b))).sum()
    }

    /// Among the complexes after `first`, the most similar one above the threshold.
    fn partner(&self, first: usize, groups: &[Vec<Protein>], sums: &[f64]) -> Option<(usize, f64)> {
        let mut best = None;
        for (second, &sum) in (first + 1..).zip(sums) {
            let (a, b) = (groups[first].len(), groups[second].len());
            let divisor = match self.linkage {
                Linkage::Mean => a * b,
                Linkage::SmallerSize => a.min(b),
            };
            if divisor > 0 && sum / divisor as f64 > best.map_or(self.threshold, |(_, value)| value)
            {
                best = Some((second, sum / divisor as f64));
            }
        }
        best
    }
}

impl<S: PairSimilarity + ?Sized> Mutation<ComplexSet> for SimilarityMerge<'_, S> {
    fn mutate(&self, complexes: &mut ComplexSet, _: &mut Context) {
        let mut groups = complexes.to_vecs();
        let count = groups.len();
        // Row `i` holds the sums with the complexes after `i`.
        let row = |i: usize| {
            groups[i + 1..].iter().map(|later| self.cross_sum(&groups[i], later)).collect()
        };
        let mut sums: Vec<Vec<f64>> = (0..count).into_par_iter().map(row).collect();
        let cell = |a: usize, b: usize| (a.min(b), a.abs_diff(b) - 1);
        let mut partners: Vec<_> = (0..count).map(|i| self.partner(i, &groups, &sums[i])).collect();
        loop {
            let pairs = partners.iter().enumerate().rev().filter_map(|(i, &best)| Some((i, best?)));
            let Some((kept, (absorbed, _))) = pairs.max_by(|a, b| a.1.1.total_cmp(&b.1.1)) else {
                break;
            };
            let members = std::mem::take(&mut groups[absorbed]);
            groups[kept].extend(members);
            for other in (0..count).filter(|&other| other != kept && other != absorbed) {
                let (to, from) = (cell(kept, other), cell(absorbed, other));
                sums[to.0][to.1] += sums[from.0][from.1];
            }
            for first in 0..=absorbed {
                // A mean with the merged complex lies between its parts' means, so only rows
                // that had chosen a part can change.
                let chose_part = partners[first].is_some_and(|(p, _)| p == kept || p == absorbed);
                let may_rise = self.linkage == Linkage::SmallerSize && first < kept;
                if chose_part || may_rise || first == absorbed {
                    partners[first] = self.partner(first, &groups, &sums[first]);
                }
            }
        }
        *complexes = groups.into_iter().filter(|members| !members.is_empty()).collect();
    }
}
