//! Every method of the registry, without and with the evidence that it can use.

use coplex::detectors::{Method, Source};
use coplex_examples::{EVIDENCE, Result, Study, say};

use crate::ranking::{Entry, Ranking};

/// ClusterONE given the edge weights of consensus, so that only the clustering differs.
fn fair_rival(suffix: &str, evidence: &[Source]) -> Entry {
    Entry::new(format!("clusterone on our weights{suffix}"), "clusterone", evidence).on_affinities()
}

pub(crate) fn from_topology(study: &Study) -> Result<()> {
    say(
        "The constants of consensus, and so our edge weights, were fitted on these networks and this \
         reference. docs/consensus.md has its figures on data left out of the fit.",
    )?;
    let methods = Method::all().iter().filter(|method| method.needs().is_empty());
    let entries = methods.map(|method| Entry::new(method.name(), method.name(), &[]));
    let ranking = Ranking::of(study, entries.chain([fair_rival("", &[])]))?.best_first();
    ranking.print(study, "compare-topology", "From the network alone")
}

pub(crate) fn with_evidence(study: &Study) -> Result<()> {
    say(
        "Each method gets all that it can use of GO, GO slim, expression and localisation, unless its \
         row says GO. The annotations come from the same literature as the reference, so every row \
         but random is partly circular. Those of moea-go, mp-ahsa, sso and pso are more so: they use \
         cellular components, many of which name a known complex.",
    )?;
    study.annotations()?;
    let methods = Method::all().iter().filter(|m| !m.needs().is_empty() || !m.uses().is_empty());
    let entries = methods.map(|method| Entry::new(method.name(), method.name(), &EVIDENCE));
    let further = [
        fair_rival("", &EVIDENCE),
        Entry::new("consensus, GO", "consensus", &[Source::Ontology]),
        fair_rival(", GO", &[Source::Ontology]),
        Entry::new("random", "random", &[]),
    ];
    let ranking = Ranking::of(study, entries.chain(further))?.best_first();
    ranking.print(study, "compare-evidence", "With further evidence")
}
