//! The default method with one ingredient taken away, or one kind of evidence added.

use coplex::detectors::Source::{Expression, Localisation, Ontology};
use coplex_examples::{EVIDENCE, Result, Study, say};

use crate::ranking::{Entry, Ranking};

pub(crate) fn ingredients(study: &Study) -> Result<()> {
    say("The constants of consensus were fitted on these networks, and are not refitted here.")?;
    study.annotations()?;
    let entries = [
        Entry::new("network alone", "consensus", &[]),
        Entry::new("without new edge weights", "consensus:reweight=false", &[]),
        Entry::new("without the ensemble", "consensus:samples=1", &[]),
        Entry::new("without trimming and attaching", "consensus:refine=false", &[]),
        Entry::new("without the confidence cut", "consensus:min_confidence=0", &[]),
        Entry::new("with expression", "consensus", &[Expression]),
        Entry::new("with localisation", "consensus", &[Localisation]),
        Entry::new("with GO", "consensus", &[Ontology]),
        Entry::new("with all three", "consensus", &EVIDENCE),
    ];
    Ranking::of(study, entries)?.print(study, "compare-ablation", "The ingredients of consensus")
}
