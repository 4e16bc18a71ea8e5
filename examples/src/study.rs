use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use anyhow::anyhow;
use coplex::analysis::benchmark::Runs;
use coplex::datasets::{Cache, Dataset, Downloader};
use coplex::detectors::{Input, Source};
use coplex::evidence::{Expression, TermSets};
use coplex::formats::{self, parse_expression, parse_localisations};
use coplex::go::{Annotations, GoError, Ontology};
use coplex::report::Chart;

use crate::arguments::Arguments;
use crate::{Case, Result, say};

/// One execution of an example: its arguments, its data, and the runs that it has made so far.
#[derive(Debug)]
pub struct Study {
    arguments: Arguments,
    runs: usize,
    pub(crate) min_size: usize,
    cache: Cache,
    annotations: OnceCell<Annotations>,
    /// Runs with their CPU seconds, kept because several tables score the same ones.
    pub(crate) finished: RefCell<HashMap<String, (Rc<Runs>, f64)>>,
}

impl Study {
    pub(crate) fn new(mut arguments: Arguments, runs: usize, min_size: usize) -> Result<Self> {
        for name in &mut arguments.networks {
            *name = Dataset::find(name)?.name().to_owned();
        }
        let cache = Cache::from_env()?.with_downloads(Downloader::from_env());
        Ok(Self {
            arguments,
            runs,
            min_size,
            cache,
            annotations: OnceCell::new(),
            finished: <_>::default(),
        })
    }

    /// How often each stochastic method is run.
    pub fn runs(&self) -> usize {
        self.runs
    }

    /// The datasets.
    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// The items whose network `--networks` names; without that flag, as [`some`](Self::some).
    ///
    /// # Errors
    /// If standard output is closed.
    pub fn on_networks<'a, T>(
        &self,
        all: &'a [T],
        quick: usize,
        network: impl Fn(&T) -> &str,
    ) -> Result<Vec<&'a T>> {
        let asked = &self.arguments.networks;
        if asked.is_empty() {
            return Ok(self.some("benchmarks", all, quick)?.iter().collect());
        }
        let chosen = Vec::from_iter(all.iter().filter(|&t| asked.iter().any(|n| n == network(t))));
        if chosen.is_empty() {
            say("Skipped: --networks names none of this table's networks.")?;
        }
        Ok(chosen)
    }

    /// All the items under `--full`. Otherwise the first `quick` of them, and the output says so.
    ///
    /// # Errors
    /// If standard output is closed.
    pub fn some<'a, T>(&self, what: &str, all: &'a [T], quick: usize) -> Result<&'a [T]> {
        if self.arguments.full || quick >= all.len() {
            return Ok(all);
        }
        say(format!("Quick run: {quick} of {} {what}; --full takes all.", all.len()))?;
        Ok(&all[..quick])
    }

    /// Writes a chart into the folder of `--out`, and prints its path.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn draw(&self, name: &str, chart: &Chart) -> Result<()> {
        let folder = &self.arguments.out;
        fs::create_dir_all(folder).map_err(|cause| anyhow!("{}: {cause}", folder.display()))?;
        let path = folder.join(format!("{name}.svg"));
        formats::write_file(&path, |out| write!(out, "{chart}"))?;
        say(format!("Figure: {}", path.display()))
    }

    /// A yeast network with some kinds of evidence, and no others.
    ///
    /// # Errors
    /// If some data cannot be had, or does not fit the network.
    pub fn case(&self, network: &str, evidence: &[Source]) -> Result<Case<'_>> {
        let mut input = Input::new(&self.cache.network(network)?);
        let names = input.network.names();
        if evidence.contains(&Source::Ontology) {
            input.annotations = Some(self.annotations()?.clone());
        }
        if evidence.contains(&Source::Slim) {
            input.slim = Some(Annotations::read(self.cache.open("go-slim-mapping")?, None)?);
        }
        if evidence.contains(&Source::Expression) {
            let rows = parse_expression(self.cache.open("gene-expression")?)?;
            input.expression = Some(Expression::from_rows(names, rows)?);
        }
        if evidence.contains(&Source::Localisation) {
            let rows = parse_localisations(self.cache.open("subcellular-localization")?)?;
            input.localisation = Some(TermSets::from_rows(names, rows)?);
        }
        Ok(Case::new(self, network, input))
    }

    /// Yeast's GO annotations. The first call reads them, and prints the releases.
    ///
    /// # Errors
    /// If they or the ontology cannot be read.
    pub fn annotations(&self) -> Result<&Annotations> {
        if let Some(annotations) = self.annotations.get() {
            return Ok(annotations);
        }
        let Arguments { obo, gaf, .. } = &self.arguments;
        let ontology = self.read_go(obo.as_deref(), "go-2019", Ontology::read)?;
        let read = |text| Annotations::read(text, Some(&ontology));
        let annotations = self.read_go(gaf.as_deref(), "sgd-2017", read)?;
        say(format!("GO: {}.", annotations.report()))?;
        Ok(self.annotations.get_or_init(|| annotations))
    }

    fn read_go<T>(
        &self,
        path: Option<&Path>,
        dataset: &str,
        read: impl FnOnce(formats::Input) -> Result<T, GoError>,
    ) -> Result<T> {
        let (text, name) = match path {
            Some(path) => (formats::open(path)?, path),
            None => (self.cache.open(dataset)?, Path::new(dataset)),
        };
        read(text).map_err(|cause| anyhow!("{}: {cause}", name.display()))
    }
}
