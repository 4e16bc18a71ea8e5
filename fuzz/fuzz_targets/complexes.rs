//! Every format of complexes: what was read survives being written as a list and as GMT.
//!
//! The first three bytes choose the options, with zeros for the defaults.
#![no_main]

use coplex_formats::*;
use coplex_fuzz::{optional, parse};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

fn options(bytes: &mut Unstructured) -> Result<ComplexOptions> {
    let mut options = ComplexOptions::default();
    options.format = optional(bytes, ComplexFormat::ALL)?;
    options.taxon = *bytes.choose(&[Taxon::Commonest, Taxon::All, Taxon::Only(9606)])?;
    options.identifier = optional(bytes, Identifier::ALL)?;
    Ok(options)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((choices, file)) = data.split_at_checked(3) else { return };
    let Ok(options) = options(&mut Unstructured::new(choices)) else { return };
    let Some((read, _)) = parse(file, |text| parse_complexes_with(text, &options)) else { return };
    if read.is_empty() {
        return;
    }

    let (mut list, mut gmt) = (Vec::new(), Vec::new());
    write_complexes(&mut list, &read).expect("a name that was read can be written");
    write_gmt(&mut gmt, &read).expect("a name that was read can be written");
    for (text, format) in [(list, None), (gmt, Some(ComplexFormat::Gmt))] {
        let mut options = ComplexOptions::default();
        options.format = format;
        let (again, _) = parse_complexes_with(&text[..], &options).expect("it reads");
        assert_eq!(Vec::from_iter(again.iter()), Vec::from_iter(read.iter()), "{format:?}");
    }
});
