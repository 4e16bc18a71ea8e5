//! Every network format: rows are all accounted for, and what was read survives being written.
//!
//! The first eight bytes choose the options, with zeros for the defaults.
#![no_main]

use coplex_formats::*;
use coplex_fuzz::{optional, parse};
use coplex_ppi_graph::Network;
use libfuzzer_sys::arbitrary::{Result, Unstructured};

fn options(bytes: &mut Unstructured) -> Result<NetworkOptions> {
    let mut options = NetworkOptions::default();
    options.format = optional(bytes, NetworkFormat::ALL)?;
    options.separator = optional(bytes, Separator::ALL)?;
    options.header = optional(bytes, &[true, false])?;
    options.columns = optional(bytes, &[[2, 1], [2, 4]])?.map(|pair| pair.map(Column::Number));
    options.min_score = optional(bytes, &[0.4, 700.0])?;
    options.channels = Vec::from_iter(optional(bytes, Channel::ALL)?);
    options.taxon = *bytes.choose(&[Taxon::Commonest, Taxon::All, Taxon::Only(9606)])?;
    options.identifier = optional(bytes, Identifier::ALL)?;
    Ok(options)
}

fn edges(network: &Network) -> Vec<(&str, &str, f64)> {
    let names = network.names();
    network.weighted_edges().map(|(a, b, weight)| (names.name(a), names.name(b), weight)).collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((choices, file)) = data.split_at_checked(8) else { return };
    let Ok(options) = options(&mut Unstructured::new(choices)) else { return };
    let Some((network, report)) = parse(file, |text| parse_network(text, &options)) else { return };
    assert_eq!(report.rows, report.kept + report.dropped.values().sum::<usize>(), "{report:?}");

    if network.edge_count() > 0 {
        let mut text = Vec::new();
        write_edge_list(&mut text, &network).expect("a name that was read can be written");
        let (again, _) = parse_network(&text[..], &NetworkOptions::default()).expect("it reads");
        assert_eq!(edges(&again), edges(&network));
    }
});
