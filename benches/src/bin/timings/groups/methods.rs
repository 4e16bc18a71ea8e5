//! Methods that have speed targets of their own.

use anyhow::Result;

use super::{detect, flags, yeast_go, yeast_tables};
use crate::process::End;
use crate::session::Session;
use crate::table::Target::{Faster, Within};
use crate::table::{Printer, Row};

pub(super) fn papers(session: &Session, printer: &mut Printer) -> Result<()> {
    let unit = session.unit()?;
    let mut rows = Vec::new();
    for (name, most) in [("yeast-d1", 0.65), ("collins", 1.5)] {
        let network = session.data(&format!("{name}.tsv"))?;
        let on = |threads| session.coplex(&["detect", &network, "--method=tomoc", threads]);
        let (one, two) = (on("--threads=1")?, on("--threads=2")?);
        rows.extend([
            (Row::new(format!("tomoc, {name}, two threads"), &two).beside("M", &unit))
                .target(Within(most))
                .memory(100.0),
            Row::new(format!("tomoc, {name}, wall time on two threads"), &two.by_wall())
                .beside("one thread", &one.by_wall())
                .target(Faster(1.7)),
        ]);
    }

    let (go, tables) = (yeast_go(session)?, yeast_tables(session)?);
    let everything = [go.clone(), tables.clone()].concat();
    let human_terms = flags(session, &[("--gaf", "human-go.tsv")])?;
    for (job, method, network, evidence, most) in [
        ("yeast-d1, with GO", "moea-go", "yeast-d1.tsv", &go, 0.5),
        ("wi-phi, with slim, expression and localisation", "ima", "wi-phi.tsv", &tables, 1.5),
        ("krogan-core, with all evidence", "mp-ahsa", "krogan-core.tsv", &everything, 2.0),
        ("human DIP, with GO terms", "sso", "human-network.tsv", &human_terms, 0.6),
    ] {
        let ours = session.coplex(&detect(method, &session.data(network)?, evidence))?;
        rows.push(
            Row::new(format!("{method}, {job}"), &ours).beside("M", &unit).target(Within(most)),
        );
    }
    printer.list("The papers' methods", &rows);
    Ok(())
}

pub(super) fn heuristics(session: &Session, printer: &mut Printer) -> Result<()> {
    let wi_phi = ("wi-phi", session.data("wi-phi.tsv")?);
    let bioplex = ("bioplex3-293t", session.data("bioplex3-293t.tsv")?);
    let scnet = ("scnet", session.unpacked("scnet.tsv")?);
    let mut rows = Vec::new();
    for (method, (name, network), most) in [
        ("consensus", &wi_phi, 0.12),
        ("consensus", &bioplex, 0.05),
        ("mcl", &wi_phi, 0.25),
        ("mcl", &bioplex, 0.25),
        ("clusterone", &bioplex, 0.015),
        ("clusterone", &scnet, 0.015),
    ] {
        let ours = session.coplex(&detect(method, network, &[]))?;
        let mcl = session.mcl(network)?;
        let row = Row::new(format!("{method}, {name}"), &ours).beside("`mcl`", &mcl);
        let row = row.target(Within(most));
        let shares_memory_target = method == "mcl" && mcl.end == End::Finished;
        rows.push(if shares_memory_target { row.memory(mcl.megabytes) } else { row });
    }
    printer.list("Beside the mcl program, on the same network", &rows);
    Ok(())
}
