//! The benchmark that every table shares: networks, reference and protocol.

use coplex::analysis::benchmark::{Pick, Tally};
use coplex::detectors::{Input, Source};
use coplex::metrics::{Protocol, Scores, Summary};
use coplex::report::{Chart, Series};
use coplex_examples::{Case, Result, Study, Table, fixed, say};

/// Each dataset with the heading of its column.
const NETWORKS: [(&str, &str); 8] = [
    ("collins-weighted", "Collins"),
    ("gavin-weighted", "Gavin"),
    ("krogan-core-weighted", "Krogan"),
    ("krogan-extended-weighted", "Krogan+"),
    ("dip-ima", "DIP"),
    ("combined6", "combined6"),
    ("wi-phi", "WI-PHI"),
    ("biogrid-clusterone", "BioGRID"),
];

/// One row of a table.
pub(crate) struct Entry {
    name: String,
    method: &'static str,
    evidence: Vec<Source>,
    on_affinities: bool,
}

impl Entry {
    /// A method, by its label, that is given some evidence.
    pub(crate) fn new(name: impl Into<String>, method: &'static str, evidence: &[Source]) -> Self {
        Self { name: name.into(), method, evidence: evidence.to_vec(), on_affinities: false }
    }

    /// The same, with the edge weights that consensus derives from that evidence.
    pub(crate) fn on_affinities(self) -> Self {
        Self { on_affinities: true, ..self }
    }

    /// Its scores on a network, and the CPU seconds of one run.
    fn run(&self, study: &Study, network: &str) -> Result<(Tally, f64)> {
        let mut case = study.case(network, &self.evidence)?;
        if self.on_affinities {
            let name = format!("{network}, weighted with {:?}", self.evidence);
            case = Case::new(study, name, Input::new(&case.input().affinities()?));
        }
        let (runs, seconds) = case.timed(self.method, study.runs())?;
        let evaluator = case.evaluator("cyc2008", Protocol::Network)?;
        Ok((runs.scores(&evaluator, Pick::Blind)?, seconds))
    }
}

/// Entries with their results on each network.
pub(crate) struct Ranking {
    networks: Vec<&'static str>,
    rows: Vec<Row>,
}

struct Row {
    name: String,
    tallies: Vec<Tally>,
    seconds: f64,
}

impl Row {
    /// The mean over the networks.
    fn mean(&self, measure: fn(&Scores) -> f64) -> f64 {
        Summary::of(self.tallies.iter().map(|tally| tally.mean(measure))).map_or(0.0, |s| s.mean)
    }
}

impl Ranking {
    /// Runs every entry on the study's networks.
    pub(crate) fn of(study: &Study, entries: impl IntoIterator<Item = Entry>) -> Result<Self> {
        say("Protocol `network` against cyc2008, with every method's defaults and its own blind \
             choice. Each network's column is matched F. The next four are means over the networks, \
             and the last is the CPU time of one run on each, added up, without reading the data or \
             making another method's weights.")?;
        let networks = study.on_networks(&NETWORKS, 2, |(name, _)| name)?;
        let mut rows = Vec::new();
        for entry in entries.into_iter().filter(|_| !networks.is_empty()) {
            let results = networks.iter().map(|(network, _)| entry.run(study, network));
            let (tallies, seconds): (_, Vec<_>) = results.collect::<Result<_>>()?;
            rows.push(Row { name: entry.name, tallies, seconds: seconds.iter().sum() });
        }
        Ok(Self { networks: networks.iter().map(|(_, heading)| *heading).collect(), rows })
    }

    /// The same, by falling mean matched F.
    pub(crate) fn best_first(mut self) -> Self {
        self.rows.sort_by(|a, b| b.mean(|s| s.matched_f).total_cmp(&a.mean(|s| s.matched_f)));
        self
    }

    /// Prints the table, and draws its means into a figure.
    pub(crate) fn print(&self, study: &Study, figure: &str, title: &str) -> Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        let totals = ["Mean", "Composite", "Complexes", "Redundancy", "CPU s"];
        let mut table = Table::new([&["Method"], &self.networks[..], &totals].concat());
        for row in &self.rows {
            let each = row.tallies.iter().map(|tally| fixed(tally.mean(|s| s.matched_f), 3));
            let totals = [
                fixed(row.mean(|s| s.matched_f), 3),
                fixed(row.mean(|s| s.composite), 2),
                fixed(row.mean(|s| s.predictions as f64), 0),
                fixed(row.mean(|s| s.redundancy), 2),
                fixed(row.seconds, 2),
            ];
            table.row([row.name.clone()], each.chain(totals));
        }
        table.print()?;

        let means = Series::values("", self.rows.iter().map(|row| row.mean(|s| s.matched_f)));
        let chart = Chart::bars(self.rows.iter().map(|row| &row.name), [means]).title(title);
        let axis = format!("Matched F, mean over the networks ({})", self.networks.len());
        study.draw(figure, &chart.x_label(axis))
    }
}
