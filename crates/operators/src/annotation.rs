use coplex_moea::{Context, Mutation};
use coplex_ppi_graph::ComplexSet;

/// MP-AHSA's annotation filter (Wang et al. 2022, <https://doi.org/10.1186/s12859-022-04923-4>,
/// Algorithm 4): each complex keeps only the members that hold its commonest term, the
/// lowest-numbered on a tie.
///
/// Complexes left with fewer than three are dropped, and equal ones are kept once. It costs the
/// number of the members' terms.
///
/// ```
/// use coplex_moea::{Context, Mutation};
/// use coplex_ppi_graph::ComplexSet;
///
/// let terms = ComplexSet::from_iter([vec![7], vec![2, 7], vec![2], vec![7]]);
/// let mut complexes = ComplexSet::from_iter([[0, 1, 2, 3]]);
/// coplex_operators::AnnotationFilter::new(&terms).mutate(&mut complexes, &mut Context::new(1));
/// assert_eq!(complexes.to_vecs(), [[0, 1, 3]]);
/// ```
#[derive(Debug, Clone, Copy)]
pub struct AnnotationFilter<'a> {
    terms: &'a ComplexSet,
    term_count: usize,
}

impl<'a> AnnotationFilter<'a> {
    /// `terms` holds the numbered terms of each protein in turn.
    pub fn new(terms: &'a ComplexSet) -> Self {
        Self {
            terms,
            term_count: terms.memberships().iter().max().map_or(0, |&last| last as usize + 1),
        }
    }
}

#[derive(Default)]
struct Buffers {
    holders: Vec<usize>,
    filtered: ComplexSet,
}

impl Mutation<ComplexSet> for AnnotationFilter<'_> {
    fn mutate(&self, complexes: &mut ComplexSet, cx: &mut Context) {
        let Buffers { holders, filtered } = cx.scratch.get();
        holders.clear();
        holders.resize(self.term_count, 0);
        filtered.clear();
        for members in complexes.iter() {
            let terms = members.iter().flat_map(|&member| &self.terms[member as usize]);
            terms.clone().for_each(|&term| holders[term as usize] += 1);
            // Taking each count also clears it for the next complex.
            let counted = terms.map(|&term| {
                (std::mem::take(&mut holders[term as usize]), std::cmp::Reverse(term))
            });
            if let Some((3.., commonest)) = counted.max() {
                filtered.push(
                    members
                        .iter()
                        .copied()
                        .filter(|&p| self.terms[p as usize].contains(&commonest.0)),
                );
            }
        }
        filtered.dedup();
        std::mem::swap(complexes, filtered);
    }
}
