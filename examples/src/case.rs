use std::io::{self, IsTerminal};
use std::rc::Rc;

use coplex::analysis::benchmark::{Contender, Pick, Runs, Tally};
use coplex::detectors::{Input, Setting};
use coplex::go::Filter;
use coplex::graph::{ComplexSet, Network, Noise};
use coplex::metrics::{Enrichment, EnrichmentOptions, Evaluator, ProtocolOptions, enrichment};
use coplex::rng::Rng;

use crate::{Result, Study};

/// A network with its evidence, on which methods are run by their [`Contender`] labels.
///
/// Methods keep pairs here. It is left to each protocol to drop them.
#[derive(Debug, Clone)]
pub struct Case<'a> {
    study: &'a Study,
    name: String,
    input: Input,
    noise: Option<Noise>,
}

impl<'a> Case<'a> {
    /// A case under a name that no other input of the study has.
    pub fn new(study: &'a Study, name: String, input: Input) -> Self {
        Self { study, name, input, noise: None }
    }

    /// What the methods see.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// The same case, with each run on its own noisy copy of the network.
    #[must_use]
    pub fn under(&self, noise: Option<Noise>) -> Self {
        Self { noise, ..self.clone() }
    }

    /// An evaluator for the reference dataset of this name.
    ///
    /// # Errors
    /// If the reference cannot be had.
    pub fn evaluator(
        &self,
        reference: &str,
        protocol: impl Into<ProtocolOptions>,
    ) -> Result<Evaluator> {
        let reference = self.study.cache().complexes(reference)?;
        Ok(Evaluator::new(&reference, Some(&self.input.network), protocol)?)
    }

    /// The study's number of runs of a method.
    ///
    /// # Errors
    /// If the label is wrong or the method fails.
    pub fn runs(&self, method: &str) -> Result<Rc<Runs>> {
        self.repeat(method, self.study.runs())
    }

    /// Some runs of a method, which are made only once in a study.
    ///
    /// # Errors
    /// If the label is wrong or the method fails.
    pub fn repeat(&self, method: &str, count: usize) -> Result<Rc<Runs>> {
        let noise = self.noise.map(|noise| format!(" under {noise}")).unwrap_or_default();
        let job = format!("{count} × {method} on {}{noise}", self.name);
        if let Some(runs) = self.study.finished.borrow().get(&job) {
            return Ok(Rc::clone(runs));
        }
        if io::stderr().is_terminal() {
            eprintln!("running {job}");
        }
        let contender = Contender::new(method, &[Setting::new("min_size", 2)])?;
        let runs = Runs::under_noise(contender.detector(), &self.input, self.noise, count)?;
        let runs = Rc::new(runs);
        if self.noise.is_none() {
            self.study.finished.borrow_mut().insert(job, Rc::clone(&runs));
        }
        Ok(runs)
    }

    /// The scores of the study's number of runs of a method.
    ///
    /// # Errors
    /// If the label is wrong or the method fails.
    pub fn scores(&self, method: &str, evaluator: &Evaluator, pick: Pick) -> Result<Tally> {
        Ok(self.runs(method)?.scores(evaluator, pick)?)
    }

    /// The scores of a `random` baseline: of 100 chromosomes for each run, and of the best of
    /// each 100, which is an oracle's choice from a first population.
    ///
    /// # Errors
    /// If the label is wrong.
    pub fn chance(&self, method: &str, evaluator: &Evaluator) -> Result<[Tally; 2]> {
        const POPULATION: usize = 100;
        let runs = self.repeat(method, POPULATION * self.study.runs())?;
        let each = runs.scores(evaluator, Pick::Blind)?;
        let best = each.best_of(POPULATION);
        Ok([each, best])
    }

    /// The GO enrichment of some sets of complexes, against the network's proteins.
    ///
    /// # Errors
    /// If the annotations cannot be read or do not fit the network.
    pub fn enrichments<'c>(
        &self,
        results: impl IntoIterator<Item = &'c ComplexSet>,
        options: &EnrichmentOptions,
    ) -> Result<Vec<Enrichment>> {
        let annotations = self.study.annotations()?;
        let names = self.input.network.names().iter();
        let terms = annotations.protein_terms(names, &Filter::default())?;
        let test = |complexes| Ok(enrichment(complexes, annotations.ontology(), &terms, options)?);
        results.into_iter().map(test).collect()
    }
}

/// Random sets with the sizes and overlaps of each result's complexes: the same complexes, with
/// the network's proteins shuffled.
pub fn scrambled<'c>(
    results: impl IntoIterator<Item = &'c ComplexSet>,
    network: &Network,
) -> Vec<ComplexSet> {
    let (mut proteins, mut rng) = (Vec::from_iter(network.proteins()), Rng::new(1));
    let scramble = |complexes: &ComplexSet| {
        rng.shuffle(&mut proteins);
        let mut sets = ComplexSet::default();
        complexes.iter().for_each(|c| sets.push(c.iter().map(|&p| proteins[p as usize])));
        sets
    };
    results.into_iter().map(scramble).collect()
}
