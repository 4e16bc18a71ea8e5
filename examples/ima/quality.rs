//! Tables 4 to 6: IMA and its rivals against known complexes and the Gene Ontology.

use coplex::metrics::Protocol;
use coplex_examples::{Counting, Measure, Result, Scoreboard, Study, print_bands, say};

use crate::EVIDENCE;
use crate::published::{BENCHMARKS, METHODS, REFERENCES};

const MEASURES: [Measure; 6] = [
    ("F", |s| s.f_measure),
    ("CR", |s| s.coverage),
    ("ACC", |s| s.accuracy),
    ("MMR", |s| s.mmr),
    ("Jaccard", |s| s.jaccard),
    ("Total", |s| s.ima_total),
];

/// The table of the reference at this position in [`REFERENCES`].
pub(crate) fn scores(study: &Study, standard: usize) -> Result<()> {
    say("Protocol `ima`; matched F and redundancy under protocol `network`. No choice is an \
         oracle's. Published rows are single runs, corrected from Additional file 2 where the \
         paper's tables are misprinted. Its ClusterONE row for DIP is doubtful: that program finds \
         about 340 complexes there. Ours differs on Krogan, where the program's miscount of triangles \
         gives it a higher density threshold. mpc-c-like is a stand-in for MPC-C.")?;
    for benchmark in study.on_networks(&BENCHMARKS, 2, |b| b.network)? {
        let case = study.case(benchmark.network, EVIDENCE)?;
        let mut board = Scoreboard::new(&case, REFERENCES[standard], Protocol::Ima, MEASURES)?;
        for ((theirs, ours), (count, scores)) in METHODS.into_iter().zip(benchmark.rows) {
            board.published(theirs, count, scores[standard]);
            board.measured(ours, &*case.runs(ours)?)?;
        }
        board.measured("random chromosome", &*case.repeat("random", study.runs())?)?;
        board.print()?;
    }
    Ok(())
}

pub(crate) fn enrichment(study: &Study) -> Result<()> {
    say(
        "Complexes by their best Bonferroni-corrected p-value, counted cumulatively, and the share \
         below 0.01. Ours alone: the published counts rest on an unknown GO release. IMA, SE-DMTG \
         and mpc-c-like use GO-slim terms, so this is no independent test of them.",
    )?;
    study.annotations()?;
    for benchmark in study.on_networks(&BENCHMARKS, 2, |b| b.network)? {
        let case = study.case(benchmark.network, EVIDENCE)?;
        print_bands(&case, &METHODS.map(|(_, ours)| ours), Counting::Cumulative)?;
    }
    Ok(())
}
