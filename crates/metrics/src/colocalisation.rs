use coplex_ppi_graph::ComplexSet;

use crate::arithmetic::share;
use crate::tally::Tally;

/// The share of members that lie in their complex's commonest compartment, from 0 to 1.
///
/// `compartments` holds the proteins of each compartment, numbered as in `complexes`; see
/// [`Catalogue::cut_to`](coplex_ppi_graph::Catalogue::cut_to). A member with no compartment
/// counts against its complex. Takes time linear in the members' annotations.
///
/// ```
/// use coplex_ppi_graph::ComplexSet;
///
/// let complexes = ComplexSet::from_iter([vec![0, 1, 2], vec![3, 4]]);
/// let compartments = ComplexSet::from_iter([vec![0, 1, 3], vec![1, 2]]);
/// assert_eq!(coplex_metrics::colocalisation(&complexes, &compartments), 0.6);
/// ```
pub fn colocalisation(complexes: &ComplexSet, compartments: &ComplexSet) -> f64 {
    let highest = complexes.memberships().iter().chain(compartments.memberships()).max();
    let holders = compartments.transposed(highest.map_or(0, |&protein| protein as usize + 1));
    let mut tally = Tally::new(compartments.len());
    let together = complexes.iter().map(|members| {
        let mut most = 0;
        tally.count(members, |p| &holders[p], |_, shared| most = most.max(shared));
        most as usize
    });
    share(together.sum(), complexes.memberships().len())
}
