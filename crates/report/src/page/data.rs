//! What the page's scripts read. `assets/result.js` is the other end.

use coplex_analysis::{ComplexRow, GoLabel, KnownComplex, Novelty, ResultTable};
use coplex_detectors::Role;
use coplex_ppi_graph::{ComplexSet, Protein};
use serde::Serialize;

/// The result with each protein and each edge stated once, however much complexes overlap.
#[derive(Serialize)]
pub(super) struct Data<'a> {
    weighted: bool,
    proteins: Vec<Node<'a>>,
    complexes: Vec<Complex<'a>>,
}

/// A protein of some complex: its number, name and symbol, and its edges to the later proteins
/// that share a complex with it.
#[derive(Serialize)]
struct Node<'a>(Protein, &'a str, Option<&'a str>, Vec<(Protein, f64)>);

#[derive(Serialize)]
struct Complex<'a> {
    id: usize,
    density: f64,
    cohesiveness: f64,
    confidence: Option<f64>,
    go: Option<&'a GoLabel>,
    novelty: Option<Novelty>,
    closest: Option<&'a KnownComplex>,
    members: Vec<(Protein, Option<Role>, Option<f32>)>,
}

impl<'a> Data<'a> {
    pub(super) fn of(table: &'a ResultTable) -> Self {
        let network = &table.network;
        let proteins = |row: &ComplexRow| Vec::from_iter(row.members.iter().map(|m| m.protein));
        let holders = ComplexSet::from_iter(table.rows.iter().map(proteins));
        let holders = holders.transposed(network.protein_count());

        let mut members = Vec::from_iter(table.rows.iter().flat_map(|row| &row.members));
        members.sort_by_key(|member| member.protein);
        members.dedup_by_key(|member| member.protein);
        let nodes = members.into_iter().map(|member| {
            let own = member.protein;
            let edges = network.weighted_neighbours(own).filter(|&(other, _)| {
                other > own && meet(&holders[own as usize], &holders[other as usize])
            });
            Node(own, &member.name, member.symbol.as_deref(), edges.collect())
        });
        Self {
            weighted: network.is_weighted(),
            proteins: nodes.collect(),
            complexes: table.rows.iter().map(Complex::of).collect(),
        }
    }
}

impl<'a> Complex<'a> {
    fn of(row: &'a ComplexRow) -> Self {
        let members = row.members.iter().map(|m| (m.protein, m.role, m.support.map(|s| s as f32)));
        Self {
            id: row.id,
            density: row.density,
            cohesiveness: row.cohesiveness,
            confidence: row.confidence,
            go: row.go.as_ref(),
            novelty: row.novelty,
            closest: row.closest.as_ref(),
            members: members.collect(),
        }
    }
}

/// Whether two sorted lists share an item. It walks the shorter, since a hub's can be very long.
fn meet(a: &[u32], b: &[u32]) -> bool {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    short.iter().any(|item| long.binary_search(item).is_ok())
}
