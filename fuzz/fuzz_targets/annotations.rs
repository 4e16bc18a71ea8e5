//! GAF, SGD's slim table and two-column files, with and without an ontology: rows are all
//! accounted for, and every gene's names can be looked up.
#![no_main]

use std::sync::LazyLock;

use coplex_go_ontology::{Annotations, Filter, GoError, Ontology, Relations};

static ONTOLOGY: LazyLock<Ontology> = LazyLock::new(|| {
    let text = "\
        [Term]\nid: GO:0008150\nnamespace: biological_process\n\
        [Term]\nid: GO:0000001\nnamespace: biological_process\nis_a: GO:0008150\n\
        [Term]\nid: GO:0000002\nalt_id: GO:0000003\nnamespace: molecular_function\n\
        [Term]\nid: GO:0000004\nis_obsolete: true\nreplaced_by: GO:0000001\n\
        [Term]\nid: GO:0000005\nis_obsolete: true\n";
    Ontology::read(text.as_bytes()).expect("the ontology is well formed")
});

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for ontology in [None, Some(&*ONTOLOGY)] {
        coplex_fuzz::parse(file, |text| {
            let annotations = Annotations::read(text, ontology)?;
            let report = annotations.report();
            let left_out = report.headings + report.negated + report.no_data + report.obsolete;
            let unusable = report.unknown_terms + report.damaged;
            assert_eq!(report.rows, report.kept + left_out + unusable, "{report:?}");

            let genes = annotations.genes();
            let names = genes.iter().flat_map(|g| g.synonyms().chain([g.id(), g.symbol()]));
            let terms = annotations.protein_terms(names, &Filter::default())?;
            let propagated = terms.propagate(annotations.ontology(), Relations::ALL);
            Ok::<_, GoError>((format!("{genes:?}"), propagated))
        });
    }
});
