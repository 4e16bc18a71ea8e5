//! Library calls beside Python's libraries.

use std::fs;

use anyhow::Result;

use super::{annotated_proteins, collins_complexes};
use crate::session::Session;
use crate::table::Target::{self, Faster};
use crate::table::{Printer, Row};

pub(super) fn gene_ontology(session: &Session, printer: &mut Printer) -> Result<()> {
    let (obo, gaf) = (&*session.unpacked("go-basic.obo")?, &*session.unpacked("sgd.gaf")?);
    let ours = |task, files: &[&str]| session.call(&[&[task, obo, gaf], files].concat());
    let peer = |package, job, files: &[&str]| {
        session.python(package, "gene_ontology.py", &[&[job, obo, gaf], files].concat())
    };

    let mut rows = Vec::new();
    for (job, step, least) in [("Load go-basic.obo", "obo", 10.0), ("Load sgd.gaf", "gaf", 6.0)] {
        for package in ["go3", "goatools"] {
            let row = Row::new(job, &ours("load", &[])?.step(step));
            let row = row.beside(package, &peer(package, package, &[])?.step(step));
            rows.push(row.target(Faster(least)));
        }
    }

    let proteins = [&*annotated_proteins(session, "3000")?];
    let wang = ours("wang", &proteins)?.step("wang");
    let go3 = peer("go3", "go3-wang", &proteins)?.step("wang");
    let row = Row::new("Wang with BMA, all pairs of 3,000 proteins", &wang).beside("go3", &go3);
    rows.push(row.target(Faster(100.0)).memory(300.0));

    let study = [&*session.data("collins.tsv")?, &*collins_complexes(session)?];
    let enrichment = ours("enrichment", &study)?.step("enrichment");
    let go3 = peer("go3", "go3-enrichment", &study)?.step("enrichment");
    let job = format!("Enrichment of {} complexes", fs::read_to_string(study[1])?.lines().count());
    rows.push(Row::new(job, &enrichment).beside("go3", &go3).target(Faster(100.0)));
    printer.list("Gene Ontology: library calls on one thread", &rows);
    Ok(())
}

pub(super) fn zdt1(session: &Session, printer: &mut Printer) -> Result<()> {
    let mut rows = Vec::new();
    for (job, engine, package, seeds, target) in [
        ("NSGA-II", "nsga2", "pygmo", "5", Faster(2.0)),
        ("NSGA-II", "nsga2", "pymoo", "1", Target::None),
        ("MOEA/D", "moead", "pymoo", "1", Faster(200.0)),
        ("MOEA/D", "moead", "pygmo", "5", Target::None),
    ] {
        let ours = session.call(&[engine])?.step(engine);
        let peer = session.python(package, "zdt1.py", &[package, engine, seeds])?.step(engine);
        rows.push(Row::new(job, &ours).beside(package, &peer).target(target));
    }
    printer.list("ZDT1: library calls on one thread", &rows);
    Ok(())
}
