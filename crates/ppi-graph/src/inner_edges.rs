//! A complex's inner edges as bit masks, from which its statistics and its triangles both follow.
//!
//! Each member in turn has one word for every 64 of its [upward](Network::upward_neighbours)
//! neighbours, in which a bit is set if that neighbour is a member too.

// A portable x86-64 build has no instruction for counting bits, which is much of the work here.
use multiversion::multiversion;

use crate::{Marks, Network, Protein, Stats};

/// Appends a complex's masks, and returns its statistics.
#[multiversion(targets("x86_64+popcnt+bmi1"))]
pub(crate) fn scan(
    network: &Network,
    members: &[Protein],
    inside: &mut Marks,
    masks: &mut Vec<u64>,
) -> Stats {
    inside.reset_to(network.protein_count(), members);
    let (orientation, start) = (network.orientation(), masks.len());
    let mut volume = 0;
    for &member in members {
        volume += network.degree(member);
        for chunk in orientation.targets(member).chunks(64) {
            masks.push(
                chunk.iter().rev().fold(0, |mask, &p| mask << 1 | u64::from(inside.contains(p))),
            );
        }
    }
    let inner_edges = masks[start..].iter().map(|&mask| ones(mask) as usize).sum();
    let cut_edges = volume - 2 * inner_edges;
    let (inner_weight, cut_weight) = if network.is_weighted() {
        weights(network, members, &masks[start..])
    } else {
        (inner_edges as f64, cut_edges as f64)
    };
    Stats { size: members.len(), inner_edges, cut_edges, inner_weight, cut_weight }.settled()
}

/// The inner and the cut weight.
#[inline]
fn weights(network: &Network, members: &[Protein], masks: &[u64]) -> (f64, f64) {
    let (orientation, weights) = (network.orientation(), network.weights());
    let (mut strength, mut inner, mut masks) = (0.0, 0.0, masks.iter());
    for &member in members {
        strength += network.strength(member);
        for (edges, &mask) in orientation.edges(member).chunks(64).zip(&mut masks) {
            set_bits(mask).for_each(|bit| inner += weights[edges[bit] as usize]);
        }
    }
    (inner, strength - 2.0 * inner)
}

/// The triangles of a complex whose masks start `masks`.
#[multiversion(targets("x86_64+popcnt+bmi1"))]
pub(crate) fn triangles(network: &Network, members: &[Protein], mut masks: &[u64]) -> u64 {
    let orientation = network.orientation();
    let wedges = orientation.wedges();
    let mut triangles = 0;
    for &member in members {
        let (rows, own);
        (rows, (own, masks)) =
            (wedges.rows(member), masks.split_at(orientation.targets(member).len().div_ceil(64)));
        if let &[mask] = own {
            triangles += set_bits(mask).map(|row| ones(rows[row] & mask)).sum::<u64>();
            continue;
        }
        for (chunk, &word) in own.iter().enumerate() {
            for bit in set_bits(word) {
                let row = &rows[(64 * chunk + bit) * own.len()..][..own.len()];
                triangles += row.iter().zip(own).map(|(a, b)| ones(a & b)).sum::<u64>();
            }
        }
    }
    triangles
}

#[inline]
fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

#[inline]
fn ones(word: u64) -> u64 {
    u64::from(word.count_ones())
}
