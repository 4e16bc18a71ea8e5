use std::fmt;

use coplex_encodings::Encoding;
use coplex_moea::{Context, Mutation, Outcome, Problem, Run, Search, Sense, pareto};
use coplex_objectives::{Measured, Objective};
use coplex_ppi_graph::{ComplexSet, Network};
use serde::{Deserialize, Serialize};

use crate::{Candidate, DetectError, Detected, SearchReport};

/// Complex detection as a [`Problem`]: decode a genome, refine its complexes, and score them.
///
/// The refined complexes are stored beside the unchanged genome, so a refinement shapes the
/// result and the selection, but is not inherited.
///
/// ```
/// use coplex_detectors::Detection;
/// use coplex_encodings::Locus;
/// use coplex_moea::{Genetic, Run, UniformCrossover};
/// use coplex_objectives::{Modularity, Sum};
/// use coplex_ppi_graph::Network;
///
/// let edges = [("A", "B"), ("B", "C"), ("A", "C"), ("C", "D"), ("D", "E"), ("E", "F"), ("D", "F")];
/// let network = Network::from_edges(edges);
/// let locus = Locus::new(&network);
/// let problem = Detection::new(&network, &locus).objective("modularity", Sum(Modularity));
/// let search = Genetic::default().wire(&locus, UniformCrossover::default(), ());
/// let found = problem.solve(&search, &Run::default())?;
/// assert_eq!(found.complexes.to_vecs(), [[0, 1, 2], [3, 4, 5]]);
/// # Ok::<(), coplex_detectors::DetectError>(())
/// ```
#[must_use]
pub struct Detection<'a, E> {
    network: &'a Network,
    encoding: E,
    refinements: Vec<Box<dyn Mutation<ComplexSet> + 'a>>,
    objectives: Vec<Box<dyn Objective + 'a>>,
    names: Vec<&'static str>,
    senses: Vec<Sense>,
    choice: Choice,
}

/// How one solution is picked from a front, with no reference.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Choice {
    /// The best sum of the objectives, each divided by its range on the front.
    #[default]
    Knee,
    /// The best plain sum, for objectives on one scale.
    Sum,
}

impl<'a, E: Encoding> Detection<'a, E> {
    /// The problem of finding a network's complexes through an encoding. It needs an objective.
    pub fn new(network: &'a Network, encoding: E) -> Self {
        let (refinements, objectives, names, senses, choice) = Default::default();
        Self { network, encoding, refinements, objectives, names, senses, choice }
    }

    /// Adds a step between decoding and scoring.
    pub fn refined_by(mut self, refinement: impl Mutation<ComplexSet> + 'a) -> Self {
        self.refinements.push(Box::new(refinement));
        self
    }

    /// Adds an objective, under the name that reports give it.
    pub fn objective(mut self, name: &'static str, objective: impl Objective + 'a) -> Self {
        self.names.push(name);
        self.senses.push(objective.sense());
        self.objectives.push(Box::new(objective));
        self
    }

    /// Sets how the result is picked from the front.
    pub fn choosing(self, choice: Choice) -> Self {
        Self { choice, ..self }
    }

    /// Runs a search, and picks its result.
    ///
    /// # Errors
    /// If the search refuses its parameters or the number of objectives.
    pub fn solve(&self, search: &impl Search<Self>, run: &Run) -> Result<Detected, DetectError> {
        Ok(self.solve_with_genome(search, run)?.0)
    }

    pub(crate) fn solve_with_genome(
        &self,
        search: &impl Search<Self>,
        run: &Run,
    ) -> Result<(Detected, E::Genome), DetectError> {
        let mut outcome = run.search(self, search)?;
        let chosen = match self.choice {
            Choice::Knee => pareto::knee(&self.senses, &outcome.best),
            Choice::Sum => pareto::best_sum(&self.senses, &outcome.best),
        };
        let Some(chosen) = chosen else { return Ok(Default::default()) };
        let genome = std::mem::take(&mut outcome.best[chosen].genome);
        Ok((report(outcome, &self.names, chosen, |_, complexes| complexes), genome))
    }
}

/// The result of a search whose best solutions `decode` turns into complexes.
pub(crate) fn report<G, P>(
    outcome: Outcome<G, P>,
    names: &[&'static str],
    chosen: usize,
    mut decode: impl FnMut(G, P) -> ComplexSet,
) -> Detected {
    let Outcome { best, senses, history, evaluations, stop, .. } = outcome;
    let candidates = best
        .into_iter()
        .map(|s| Candidate { complexes: decode(s.genome, s.phenotype), scores: s.scores });
    let front: Vec<_> = candidates.collect();
    let mut detected = Detected::new(front[chosen].complexes.clone());
    let objectives = names.iter().copied().zip(senses).collect();
    detected.search = Some(SearchReport { objectives, front, chosen, history, evaluations, stop });
    detected
}

impl<E: Encoding> Problem for Detection<'_, E> {
    type Genome = E::Genome;
    type Phenotype = ComplexSet;

    fn senses(&self) -> &[Sense] {
        &self.senses
    }

    fn evaluate(
        &self,
        genome: &E::Genome,
        complexes: &mut ComplexSet,
        scores: &mut [f64],
        cx: &mut Context,
    ) {
        self.encoding.decode(genome, complexes, &mut cx.scratch);
        self.refinements.iter().for_each(|refinement| refinement.mutate(complexes, cx));
        Measured::with(self.network, complexes, &mut cx.scratch, |measured, scratch| {
            for (score, objective) in scores.iter_mut().zip(&self.objectives) {
                *score = objective.evaluate(measured, scratch);
            }
        });
    }
}

impl<E> fmt::Debug for Detection<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Detection").field("objectives", &self.names).finish_non_exhaustive()
    }
}
