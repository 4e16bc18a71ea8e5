//! The list of methods.

use coplex_heuristics::leiden::Leiden;
use coplex_heuristics::{ClusterOne, Mcl};

use super::Method;
use crate::Source;
use crate::methods::*;

#[rustfmt::skip]
pub(super) fn methods() -> Vec<Method> {
    let ea = |name, fitness, summary| Method::new(name, Ea::of(fitness), summary);
    vec![
        Method::new("tomoc", Tomoc::default(), "Overlapping complexes by MOEA/D on linked edges"),
        Method::new("sso", SwarmTour::<coplex_moea::Sso>::default(), "A short tour by simplified swarm optimisation, cut into modules")
            .using(&[Source::Annotations]),
        Method::new("pso", SwarmTour::<coplex_moea::Pso>::default(), "The same tour by particle swarm optimisation")
            .using(&[Source::Annotations]),
        Method::new("mcl", Mcl::default(), "Markov clustering"),
        Method::new("clusterone", ClusterOne::default(), "Overlapping complexes by growing cohesive groups"),
        Method::new("leiden", Leiden::default(), "Communities by the Leiden algorithm"),
        ea("ea-cs", Fitness::CommunityScore, "Genetic algorithm on the community score"),
        ea("ea-q", Fitness::Modularity, "Genetic algorithm on modularity"),
        ea("ea-co", Fitness::Conductance, "Genetic algorithm on conductance"),
        ea("ea-ex", Fitness::Expansion, "Genetic algorithm on expansion"),
        ea("ea-rc", Fitness::RatioCut, "Genetic algorithm on the ratio cut"),
        ea("ea-nc", Fitness::NormalisedCut, "Genetic algorithm on the normalised cut"),
        ea("ea-id", Fitness::InternalDensity, "Genetic algorithm on internal density"),
        Method::new("mocd-bandyopadhyay", Mocd::of(MocdModel::Bandyopadhyay), "MOEA/D on members' contribution and closeness"),
        Method::new("mocd-attea", Mocd::of(MocdModel::Attea), "MOEA/D on ties within and between complexes"),
        Method::new("random", RandomGenome::default(), "One random chromosome: the baseline that a search must beat"),
    ]
}
