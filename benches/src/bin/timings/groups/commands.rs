//! Each subcommand, on yeast data as it is downloaded.

use anyhow::Result;

use super::{STRING, annotated_proteins, collins_complexes, with, yeast_go, yeast_tables};
use crate::session::Session;
use crate::table::{Printer, Row, Target};

pub(super) fn commands(session: &Session, printer: &mut Printer) -> Result<()> {
    let unit = session.unit()?;
    let row = |job: &str, arguments: &[&str]| {
        anyhow::Ok(Row::new(job, &session.coplex(arguments)?).beside("M", &unit))
    };
    let go = &yeast_go(session)?;
    let everything = &[go.clone(), yeast_tables(session)?].concat();
    let (string, wi_phi) = (&*session.data(STRING)?, &*session.data("wi-phi.tsv")?);
    let (collins, complexes) = (&*session.data("collins.tsv")?, &*collins_complexes(session)?);
    let known = &*format!("--reference={}", session.data("CYC2008_complex.tab")?);
    let proteins = &*annotated_proteins(session, "3000")?;
    let report = &*session.scratch("report.html");

    let tutorial = with(&["detect", string, known, "--format=tsv", "--report", report], go);
    let grid = ["benchmark", collins, known, "--methods=consensus,mcl,clusterone", "--seeds=3"];
    let rows = [
        row("detect: STRING, GO and CYC2008 to a table and a report", &tutorial)?
            .target(Target::Within(1.0)),
        row("detect: wi-phi with all evidence", &with(&["detect", wi_phi], everything))?,
        row("demo", &["demo"])?,
        row("inspect: STRING, GO and CYC2008", &with(&["inspect", string, known], go))?,
        row("weight: wi-phi by all evidence", &with(&["weight", wi_phi], everything))?,
        row("evaluate: complexes of collins", &["evaluate", complexes, known, "-n", collins])?,
        row("enrich: complexes of collins", &with(&["enrich", complexes, "-n", collins], go))?,
        row("similarity: edges of wi-phi", &with(&["similarity", "--pairs", wi_phi], go))?,
        row("similarity: 3,000 proteins", &with(&["similarity", "--proteins", proteins], go))?,
        row("benchmark: three methods and three seeds on collins", &grid)?,
        row("methods", &["methods"])?,
        row("data list", &["data", "list"])?,
        row("completions", &["completions", "bash"])?,
    ];
    printer.list("Subcommands", &rows);
    Ok(())
}
