//! The edge, locus and tour decoders against their plain versions, on any valid genome.
#![no_main]

#[path = "../../crates/encodings/tests/plain/mod.rs"]
mod plain;

use coplex_encodings::{DiceDistance, EdgeLinks, Encoding, Locus, Tour};
use coplex_fuzz::{eighths, genome, network};
use coplex_moea::Scratch;
use coplex_ppi_graph::{ComplexSet, Network, Protein};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

use crate::plain::{plain_distance, plain_groups};

/// The groups of two or more linked proteins.
fn plain_complexes(links: &[Protein]) -> ComplexSet {
    let groups = plain_groups(links).into_iter().filter(|group| group.len() > 1);
    groups.map(|group| Vec::from_iter(group.into_iter().map(|p| p as Protein))).collect()
}

fn links(bytes: &mut Unstructured, network: &Network) -> Result<()> {
    // The second decoder finds the buffers as the first left them.
    let (mut decoded, mut scratch) = (ComplexSet::default(), Scratch::default());

    let encoding = EdgeLinks::new(network);
    let genes = genome(bytes, &encoding)?;
    encoding.decode(&genes, &mut decoded, &mut scratch);
    let ends = |group: Vec<usize>| Vec::from_iter(group.iter().flat_map(|&e| network.edges()[e]));
    assert_eq!(decoded, plain_groups(&genes).into_iter().map(ends).collect());

    let encoding = Locus::new(network);
    let genes = genome(bytes, &encoding)?;
    encoding.decode(&genes, &mut decoded, &mut scratch);
    assert_eq!(decoded, plain_complexes(&genes));
    Ok(())
}

fn tour(bytes: &mut Unstructured, network: &Network) -> Result<()> {
    let mut tour = Vec::from_iter(network.proteins());
    for last in 1..tour.len() {
        tour.swap(last, bytes.choose_index(last + 1)?);
    }
    let (distance, cut) = (DiceDistance::new(network).expect("it is small"), eighths(bytes)?);
    let encoding = Tour::new(&distance, cut);

    // Each protein links to the next, unless the step is too long.
    let (mut next, mut length) = (Vec::from_iter(network.proteins()), 0.0);
    for (&from, &to) in tour.iter().zip(tour.iter().cycle().skip(1)) {
        let step = plain_distance(network, from, to);
        assert_eq!(distance.between(from, to), step);
        length += step;
        next[from as usize] = if step <= cut { to } else { from };
    }
    assert!((encoding.length(&tour) - length).abs() < 1e-9);
    let mut stretches = encoding.stretches(&tour);
    stretches.iter_mut().for_each(|stretch| stretch.sort_unstable());
    stretches.sort_unstable();
    assert_eq!(stretches, plain_complexes(&next).to_vecs());
    Ok(())
}

fn check(bytes: &mut Unstructured) -> Result<()> {
    let network = network(bytes)?;
    links(bytes, &network)?;
    tour(bytes, &network)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    check(&mut Unstructured::new(data)).expect("every gene has a value to take");
});
