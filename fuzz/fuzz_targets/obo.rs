//! OBO files: terms are found by their ids, and come after their ancestors.
#![no_main]

use coplex_go_ontology::{GoError, Ontology, Relations};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    coplex_fuzz::parse(file, |text| {
        let ontology = Ontology::read(text)?;
        let terms = ontology.terms().map(|term| {
            assert_eq!(ontology.find(ontology.id(term)), Some(term));
            let ancestors = ontology.ancestors(term, Relations::ALL);
            assert!(ancestors.is_sorted_by(|a, b| a < b) && ancestors.last() == Some(&term));
            let [id, name] = [ontology.id(term), ontology.name(term)].map(str::to_owned);
            (id, name, ontology.aspect(term), ancestors)
        });
        Ok::<_, GoError>(Vec::from_iter(terms))
    });
});
