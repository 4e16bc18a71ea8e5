mod cores;

use coplex_moea::ParameterError;
use coplex_ppi_graph::{ComplexSet, Draft, Network};
use serde::{Deserialize, Serialize};

use crate::error::{HeuristicError, POSITIVE_SHARE};
use crate::redundancy::{Overlaps, tidied};
use crate::subgraph::map_proteins;
use cores::{Core, cores_around};

/// COACH: dense cores within each protein's neighbourhood, with attachments (Wu et al. 2009,
/// <https://doi.org/10.1186/1471-2105-10-169>).
///
/// **Approximate**: it follows a third party's program, not the authors'. The network's weights
/// are not used. Each candidate core costs the edges of the neighbourhood that it lies in.
///
/// ```
/// use coplex_heuristics::Coach;
/// use coplex_ppi_graph::Network;
///
/// let network = Network::from_edges([("A", "B"), ("A", "C"), ("B", "C"), ("C", "D")]);
/// assert_eq!(Coach::default().find(&network)?.to_vecs(), [[0, 1, 2]]);
/// # Ok::<(), coplex_heuristics::HeuristicError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Coach {
    /// The lowest density of a core. Default 0.7.
    pub min_density: f64,
    /// Of two cores with this overlap score or more, only the better stays. Default 0.225.
    pub max_overlap: f64,
    /// An attachment interacts with more than this share of its core. Default 0.5.
    pub closeness: f64,
    /// The fewest proteins in a complex. Default 3.
    pub min_size: usize,
}

impl Default for Coach {
    fn default() -> Self {
        Self { min_density: 0.7, max_overlap: 0.225, closeness: 0.5, min_size: 3 }
    }
}

impl Coach {
    /// Checks the parameters.
    ///
    /// # Errors
    /// If one is out of range.
    pub fn validate(&self) -> Result<(), ParameterError> {
        ParameterError::check("min_density", self.min_density, POSITIVE_SHARE)?;
        ParameterError::check("max_overlap", self.max_overlap, POSITIVE_SHARE)?;
        ParameterError::check("closeness", self.closeness, 0.0..=1.0)?;
        ParameterError::check("min_size", self.min_size, 2..)
    }

    /// The complexes of a network.
    ///
    /// # Errors
    /// If a parameter is out of range.
    pub fn find(&self, network: &Network) -> Result<ComplexSet, HeuristicError> {
        self.validate()?;
        let candidates = map_proteins(network, |inducer, protein| {
            cores_around(network, inducer, protein, self.min_density)
        });
        let (mut draft, mut complexes) = (Draft::new(network), ComplexSet::default());
        for core in self.distinct(network, candidates.into_iter().flatten()).iter() {
            draft.reset(core);
            let needed = self.closeness * core.len() as f64;
            let close = draft.frontier().iter().filter(|&&p| draft.link(p).edges as f64 > needed);
            complexes.push(close.chain(core).copied());
        }
        Ok(tidied(complexes, self.min_size))
    }

    /// Each candidate in turn is kept as new, or competes with the kept core most like it.
    fn distinct(&self, network: &Network, candidates: impl Iterator<Item = Core>) -> ComplexSet {
        let (mut kept, mut qualities) = (Overlaps::new(network.protein_count()), Vec::new());
        for core in candidates {
            let rivals = kept.with(&core.members).iter().filter(|o| o.score >= self.max_overlap);
            let rival =
                rivals.max_by(|a, b| a.score.total_cmp(&b.score).then(b.complex.cmp(&a.complex)));
            match rival.map(|overlap| overlap.complex) {
                None => {
                    kept.push(&core.members);
                    qualities.push(core.quality);
                }
                Some(rival) if core.quality > qualities[rival as usize] => {
                    kept.replace(rival, &core.members);
                    qualities[rival as usize] = core.quality;
                }
                Some(_) => {}
            }
        }
        kept.finish()
    }
}
