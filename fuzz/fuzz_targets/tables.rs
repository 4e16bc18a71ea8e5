//! Lists of proteins, and tables of pairs, compartments, identifiers and expression.
#![no_main]

use coplex_formats::*;
use coplex_fuzz::parse;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Some(names) = parse(file, |text| parse_proteins(text)) {
        assert!(names.iter().all(|name| !name.is_empty()));
        assert_eq!(split_members(&join_members(&names)), names);
    }

    let tables = [
        parse(file, |text| parse_pairs(text)),
        parse(file, |text| parse_localisations(text)),
        parse(file, |text| parse_identifiers(text).map(|identifiers| identifiers.pairs)),
    ];
    assert!(tables.iter().flatten().flatten().all(|(a, b)| !a.is_empty() && !b.is_empty()));

    // A missing value is NaN, which equals itself only as bits.
    let bits = |(name, values): (String, Vec<f64>)| {
        (name, Vec::from_iter(values.into_iter().map(f64::to_bits)))
    };
    let read = parse(file, |text| {
        parse_expression(text).map(|rows| Vec::from_iter(rows.into_iter().map(bits)))
    });
    let rows = read.unwrap_or_default();
    assert!(rows.array_windows().all(|[(_, a), (_, b)]| a.len() == b.len()));
});
