//! What the fuzz targets share: checks of any parser, and small networks made from bytes.

use std::fmt::{Debug, Display};
use std::io::{BufRead, BufReader, Cursor};

use coplex_encodings::Links;
use coplex_formats::Input;
use coplex_ppi_graph::{ComplexSet, Network, NetworkBuilder, Protein};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

/// Parses a file, which may be compressed or in any encoding, and checks what every parser owes:
/// an error is one line, and the result does not depend on how the bytes arrive.
pub fn parse<T: PartialEq + Debug, E: Display>(
    file: &[u8],
    parser: impl Fn(&mut dyn BufRead) -> Result<T, E>,
) -> Option<T> {
    let open = || Input::new(Cursor::new(file.to_vec())).ok();
    let whole = parser(&mut open()?).map_err(|error| error.to_string());
    if let Err(message) = &whole {
        assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
    }
    let in_pieces = parser(&mut BufReader::with_capacity(7, open()?));
    assert_eq!(whole.as_ref().ok(), in_pieces.as_ref().ok());
    whole.ok()
}

/// One of `choices`, or `None`.
pub fn optional<T: Copy>(bytes: &mut Unstructured, choices: &[T]) -> Result<Option<T>> {
    Ok(bytes.int_in_range(0..=choices.len())?.checked_sub(1).map(|index| choices[index]))
}

/// A number from 0 to 1 in eighths, so that sums are exact and ties are common.
pub fn eighths(bytes: &mut Unstructured) -> Result<f64> {
    Ok(f64::from(bytes.int_in_range(0..=8u8)?) / 8.0)
}

/// Up to 80 proteins, which is past one word of a bit set, and up to 255 edges.
pub fn network(bytes: &mut Unstructured) -> Result<Network> {
    let names = Vec::from_iter((0..bytes.int_in_range(1..=80u8)?).map(|p| format!("P{p:02}")));
    let mut builder = NetworkBuilder::default();
    names.iter().for_each(|name| builder.add_protein(name));
    for _ in 0..bytes.arbitrary::<u8>()? {
        let (a, b, weight) = (bytes.choose(&names)?, bytes.choose(&names)?, 1.0 - eighths(bytes)?);
        builder.add_weighted_edge(a, b, weight).expect("the weight is in range");
    }
    Ok(builder.build().0)
}

/// Up to 12 complexes, which may overlap or be equal.
pub fn complexes(bytes: &mut Unstructured, network: &Network) -> Result<ComplexSet> {
    let last = network.protein_count() as Protein - 1;
    let complex = |bytes: &mut Unstructured| -> Result<Vec<_>> {
        (0..bytes.int_in_range(1..=20u8)?).map(|_| bytes.int_in_range(0..=last)).collect()
    };
    (0..bytes.int_in_range(0..=12u8)?).map(|_| complex(bytes)).collect()
}

/// Any valid genome of an encoding.
pub fn genome(bytes: &mut Unstructured, links: &impl Links) -> Result<Vec<u32>> {
    let genes = 0..links.genes() as u32;
    let allowed = |gene| Vec::from_iter(genes.clone().filter(|&other| links.allows(gene, other)));
    genes.clone().map(|gene| bytes.choose(&allowed(gene)).copied()).collect()
}
