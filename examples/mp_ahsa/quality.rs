//! MP-AHSA and its rivals against known complexes and the Gene Ontology.

use coplex::metrics::Protocol;
use coplex_examples::{Counting, EVIDENCE, Measure, Result, Scoreboard, Study, print_bands, say};

use crate::QUICK;
use crate::published::{BENCHMARKS, METHODS, REFERENCES};

const MEASURES: [Measure; 6] = [
    ("F", |s| s.f_measure),
    ("Frac", |s| s.frac),
    ("ACC", |s| s.accuracy),
    ("MMR", |s| s.mmr),
    ("Jaccard", |s| s.jaccard),
    ("Total", |s| s.mp_ahsa_total),
];

pub(crate) fn scores(study: &Study) -> Result<()> {
    say("Protocol `mp-ahsa`; matched F and redundancy under protocol `network`. No choice is an \
         oracle's. The published rows are the labels of the paper's charts, whose legends swap Frac, \
         ACC and MMR; none is at hand for Collins, Gavin or Krogan. MP-AHSA uses GO's cellular \
         components, which name many of the references' complexes.")?;
    for benchmark in study.on_networks(&BENCHMARKS, QUICK, |b| b.network)? {
        let case = study.case(benchmark.network, &EVIDENCE)?;
        for (standard, reference) in REFERENCES.into_iter().enumerate() {
            let mut board = Scoreboard::new(&case, reference, Protocol::MpAhsa, MEASURES)?;
            for (row, (theirs, ours)) in METHODS.into_iter().enumerate() {
                if let Some(parts) = benchmark.scores.map(|scores| scores[row][standard]) {
                    let scores = parts.into_iter().chain([parts.iter().sum()]);
                    board.published(theirs, benchmark.counts[row], scores);
                }
                board.measured(ours, &*case.runs(ours)?)?;
            }
            board.measured("random chromosome", &*case.repeat("random", study.runs())?)?;
            board.print()?;
        }
    }
    Ok(())
}

pub(crate) fn enrichment(study: &Study) -> Result<()> {
    say(
        "Complexes by their best Bonferroni-corrected p-value, each in its strictest band only, and \
         the share below 0.01. Ours alone: the published counts rest on an unknown GO release. \
         MP-AHSA keeps only the members that share a GO-slim term, so this is no independent test.",
    )?;
    for benchmark in study.on_networks(&BENCHMARKS, QUICK, |b| b.network)? {
        let case = study.case(benchmark.network, &EVIDENCE)?;
        print_bands(&case, &METHODS.map(|(_, ours)| ours), Counting::Disjoint)?;
    }
    Ok(())
}
