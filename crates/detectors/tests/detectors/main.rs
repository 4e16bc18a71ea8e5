//! Every method through the registry, on simulated networks.

mod methods;
mod settings;

use std::fmt::Write;

use coplex_detectors::{Configured, Input, Method, Setting};
use coplex_evidence::{Expression, TermSets};
use coplex_go_ontology::{Annotations, Ontology};
use coplex_moea::Rng;
use coplex_ppi_graph::{ComplexSet, Network};

/// A method with its searches cut short, and then some settings.
fn quick(name: &str, settings: &[&str]) -> Configured {
    let method = Method::find(name).unwrap();
    let lengths = method
        .defaults()
        .into_iter()
        .filter(|default| ["search.generations", "search.iterations"].contains(&default.key()));
    let shortened = lengths.map(|default| Setting::new(default.key(), 6));
    let settings: Vec<_> =
        shortened.chain(settings.iter().map(|text| text.parse().unwrap())).collect();
    method.configure(&settings).unwrap()
}

/// A network with every kind of evidence, in which the members of a group are alike.
fn with_evidence(network: &Network, groups: &ComplexSet) -> Input {
    let holders = groups.transposed(network.protein_count());
    let group =
        |protein: u32| holders[protein as usize].first().map_or(0, |group| 1 + *group as usize);
    let named =
        || network.proteins().map(|protein| (network.names().name(protein), group(protein)));

    let (mut obo, mut rows) =
        ("[Term]\nid: GO:0008150\nnamespace: biological_process\n".to_owned(), String::new());
    for term in 0..=groups.len() {
        writeln!(obo, "[Term]\nid: GO:1{term:06}\nnamespace: biological_process\nis_a: GO:0008150")
            .unwrap();
    }
    named().for_each(|(name, group)| writeln!(rows, "{name}\tGO:1{group:06}").unwrap());
    let ontology = Ontology::read(obo.as_bytes()).unwrap();

    let profile = |group: usize| {
        Vec::from_iter((0..36).map(|sample| Rng::new((36 * group + sample) as u64).unit()))
    };
    let mut input = Input::new(network);
    input.annotations = Some(Annotations::read(rows.as_bytes(), Some(&ontology)).unwrap());
    input.slim = input.annotations.clone();
    input.expression = Some(
        Expression::from_rows(network.names(), named().map(|(n, g)| (n, profile(g)))).unwrap(),
    );
    input.localisation = Some(
        TermSets::from_rows(network.names(), named().map(|(n, g)| (n, (g % 3).to_string())))
            .unwrap(),
    );
    input
}
