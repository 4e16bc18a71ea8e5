use coplex_go_ontology::{Annotations, Filter, Relations};
use coplex_semsim::{
    Combiner, Measure, ProteinSimilarity, Settings, SimilarityMatrix, TermSimilarity,
};

use crate::vectors::diamond;

#[test]
fn names_parse_display_and_serialise_alike() {
    for &measure in Measure::ALL {
        assert_eq!(measure.to_string().parse::<Measure>().unwrap(), measure);
        assert_eq!(serde_json::to_value(measure).unwrap(), measure.to_string());
    }
    for &combiner in Combiner::ALL {
        assert_eq!(combiner.to_string().parse::<Combiner>().unwrap(), combiner);
    }
    assert_eq!(Measure::RootExcludedWang.to_string(), "root-excluded-wang");
    assert_eq!("simGIC".parse::<Measure>().unwrap(), Measure::SimGic);
    let message = "best".parse::<Combiner>().unwrap_err().to_string();
    assert_eq!(message, "unknown combiner \"best\": choose from bma, bma-halves, max, average");
}

#[test]
fn settings_survive_serde() {
    let json = r#"{"measure": "lin", "combiner": "bma-halves", "relations": ["is-a"]}"#;
    let settings: Settings = serde_json::from_str(json).unwrap();
    let lin = Settings::new(Measure::Lin).with_combiner(Combiner::BmaHalves);
    assert_eq!(settings, lin.with_relations(Relations::IS_A));
    assert_eq!(settings, serde_json::from_value(serde_json::to_value(settings).unwrap()).unwrap());
    assert!(serde_json::from_str::<Settings>(r#"{"mesure": "lin"}"#).is_err());
}

#[test]
fn a_bad_cut_off_is_named() {
    for value in [-1.0, f64::NAN, f64::INFINITY] {
        let mut settings = Settings::new(Measure::Tcss);
        settings.tcss_cutoffs.mf = value;
        let error = TermSimilarity::new(&diamond(), &Filter::default(), &settings).unwrap_err();
        assert!(error.to_string().starts_with(&format!("tcss_cutoffs.mf is {value}")), "{error}");
    }
}

#[test]
fn only_jaccard_works_without_an_ontology() {
    let annotations = Annotations::read("p\tGO:0000001\n".as_bytes(), None).unwrap();
    for &measure in Measure::ALL {
        match ProteinSimilarity::new(
            &annotations,
            ["p"],
            &Filter::default(),
            &Settings::new(measure),
        ) {
            Ok(proteins) => {
                assert_eq!((measure, proteins.between(0, 0)), (Measure::Jaccard, Some(1.0)));
            }
            Err(error) => {
                assert!(error.to_string().starts_with(&format!("{measure} needs an ontology")));
            }
        }
    }
}

#[test]
fn what_a_measure_lacks_is_named() {
    let message = |measure| {
        let terms = TermSimilarity::from_ontology(diamond().ontology(), &Settings::new(measure));
        terms.unwrap_err().to_string()
    };
    assert!(message(Measure::Lin).starts_with("lin needs annotations"));
    assert_eq!(message(Measure::SimUi), "sim-ui compares proteins, not single terms");
}

#[test]
fn too_many_proteins_get_pairs_but_no_matrix() {
    for measure in [Measure::Wang, Measure::Jaccard] {
        let names = std::iter::repeat_n("p1", SimilarityMatrix::MAX_LEN + 1);
        let settings = Settings::new(measure);
        let proteins =
            ProteinSimilarity::new(&diamond(), names, &Filter::default(), &settings).unwrap();
        assert_eq!(proteins.between(0, 25_000), Some(1.0));
        assert!(proteins.matrix().unwrap_err().to_string().contains("25000 proteins"));
    }
}
