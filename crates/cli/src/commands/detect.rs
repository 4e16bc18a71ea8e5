use std::path::PathBuf;

use anyhow::{Result, bail};
use coplex::analysis::write_front;
use coplex::detectors::{Configured, SearchReport, Setting};
use coplex::prelude::*;
use coplex::rng::DEFAULT_SEED;

use crate::terminal::{count, list, note, warn};
use crate::{inputs, output, watch};

const EXAMPLES: &str = "\
Examples:
  coplex detect network.tsv
  coplex detect network.tsv --method mcl --set inflation=2.5 -o complexes.txt
  coplex detect network.tsv --method tomoc --seed 7 --front front.tsv

Ctrl-C during a search writes the best result so far.";

/// Find the complexes of a network
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Detect {
    /// The interactions: two proteins and perhaps a weight on each line
    network: PathBuf,
    /// The method; `coplex methods` lists them
    #[arg(short, long, value_name = "NAME", default_value = Method::recommended().name())]
    method: String,
    /// Change a parameter; `coplex methods NAME` lists them
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// The seed of every random choice
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Leave out complexes of fewer proteins [default: 3]
    #[arg(long, value_name = "N")]
    min_size: Option<usize>,
    /// Where to write the complexes
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Also write every solution of a search's Pareto front, as a table
    #[arg(long, value_name = "FILE")]
    front: Option<PathBuf>,
}

impl Detect {
    pub(crate) fn run(self) -> Result<()> {
        let method = self.configure()?;
        output::check(self.front.iter().chain([&self.output]), [self.network.as_path()])?;
        let input = Input::new(&inputs::network(&self.network)?);

        watch::stop_searches_on_interrupt()?;
        let found = watch::detect(&method, &input, self.seed)?;
        summarise(&method, self.seed, &found);

        if let Some(path) = &self.front {
            let Some(search) = &found.search else {
                bail!("{} is no search, so it has no front for --front", method.method().name());
            };
            output::write(path, |out| write_front(out, search, input.network.names()))?;
        }
        output::write(&self.output, |out| write_complexes(out, &found.named(&input.network)))
    }

    fn configure(&self) -> Result<Configured> {
        let mut settings =
            self.set.iter().map(|text| text.parse()).collect::<Result<Vec<_>, _>>()?;
        settings.extend(self.min_size.map(|size| Setting::new("min_size", size)));
        Ok(Method::find(&self.method)?.configure(&settings)?)
    }
}

fn summarise(method: &Configured, seed: u64, found: &Detected) {
    let defaults = method.method().defaults();
    let changed = method.settings().into_iter().filter(|setting| !defaults.contains(setting));
    let changed = String::from_iter(changed.map(|setting| format!(", {setting}")));
    note("method", format!("{}, seed {seed}{changed}", method.method().name()));
    if !found.tuned.is_empty() {
        note("tuned", list(found.tuned.iter().map(|(name, value)| format!("{name}={value:.4}"))));
    }
    if let Some(search) = &found.search {
        note("search", describe_search(search));
    }
    let sizes = found.complexes.iter().map(<[_]>::len);
    match sizes.clone().min().zip(sizes.max()) {
        Some((least, most)) => note(
            "found",
            format!("{} of {least} to {most} proteins", count(found.complexes.len(), "complex")),
        ),
        None => warn("no complex was found; --min-size 2 admits pairs"),
    }
    if found.is_partial() {
        warn("the search was interrupted, so this result is partial: the best found so far");
    }
}

fn describe_search(search: &SearchReport) -> String {
    let scores = search.objectives.iter().zip(&search.front[search.chosen].scores);
    let scores = list(scores.map(|((name, _), value)| format!("{name}={value:.4}")));
    let evaluations = count(search.evaluations, "evaluation");
    match search.front.len() {
        1 => format!("{evaluations}; the best solution has {scores}"),
        front => {
            format!("{evaluations}; of {front} on the front, the solution chosen has {scores}")
        }
    }
}
