//! A complex's inner edges as bit masks, from which its statistics and its triangles both follow.
//!
//! Each member in turn has one word for every 64 of its [upward](Network::upward_neighbours)
//! neighbours, in which a bit is set if that neighbour is a member too.

// A portable x86-64 build has no instruction for counting bits, which is much of the work here.
use multiversion::multiversion;

use crate::orientation::BLOCK;
use crate::{Network, Protein, Stats};

/// Appends a complex's masks, and returns its statistics. `inside` is all false before and after.
#[multiversion(targets("x86_64+popcnt+bmi1"))]
pub(crate) fn scan(
    network: &Network,
    members: &[Protein],
    inside: &mut Vec<bool>,
    masks: &mut Vec<u64>,
) -> Stats {
    inside.resize(network.protein_count(), false);
    let inside = &mut inside[..];
    members.iter().for_each(|&member| inside[member as usize] = true);
    let (orientation, start) = (network.orientation(), masks.len());
    let mut volume = 0;
    for &member in members {
        volume += network.degree(member);
        let (mut left, blocks) = orientation.target_blocks(member);
        for word in blocks.chunks(64 / BLOCK) {
            let mask = word.iter().rev().fold(0, |mask, block| {
                block.iter().rev().fold(mask, |mask, &p| 2 * mask + u64::from(inside[p as usize]))
            });
            masks.push(mask & u64::MAX >> (64 - left.min(64)));
            left = left.saturating_sub(64);
        }
    }
    members.iter().for_each(|&member| inside[member as usize] = false);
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
