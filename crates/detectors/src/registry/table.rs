//! The list of methods.

use coplex_heuristics::consensus::Consensus;
use coplex_heuristics::leiden::Leiden;
use coplex_heuristics::{
    ClusterOne, Cmc, Coach, Ewca, GccV, Ipca, Mcl, Mcode, MpcCLike, SeDmtg, Spici,
};

use super::Method;
use crate::Source;
use crate::methods::*;

#[rustfmt::skip]
pub(super) fn methods() -> Vec<Method> {
    let ea = |name, fitness, summary| Method::new(name, Ea::of(fitness), summary);
    vec![
        Method::new("consensus", Consensus::default(), "Each complex once, with a confidence, from many clusterings")
            .using(&[Source::Ontology, Source::Expression, Source::Localisation]),
        Method::new("tomoc", Tomoc::default(), "Overlapping complexes by MOEA/D on linked edges"),
        Method::new("moea-go", MoeaGo::default(), "Functionally alike complexes by MOEA/D with the FS-PTO mutation"),
        Method::new("ima", Ima::default(), "A memetic search over the complexes of three heuristics")
            .using(&[Source::Expression, Source::Slim, Source::Localisation]),
        Method::new("mp-ahsa", MpAhsa::default(), "Cores and attachments, tuned by harmony search")
            .using(&[Source::Localisation]),
        Method::new("sso", SwarmTour::<coplex_moea::Sso>::default(), "A short tour by simplified swarm optimisation, cut into modules")
            .using(&[Source::Annotations]),
        Method::new("pso", SwarmTour::<coplex_moea::Pso>::default(), "The same tour by particle swarm optimisation")
            .using(&[Source::Annotations]),
        Method::new("mcl", Mcl::default(), "Markov clustering"),
        Method::new("clusterone", ClusterOne::default(), "Overlapping complexes by growing cohesive groups"),
        Method::new("mcode", Mcode::default(), "Dense cores around the best-connected proteins"),
        Method::new("ewca", Ewca::default(), "Cores of structurally similar proteins, with attachments"),
        Method::new("se-dmtg", SeDmtg::default(), "Seed growth by density and modularity")
            .using(&[Source::Slim]),
        Method::new("mpc-c-like", MpcCLike::default(), "Seed growth in the network of each time point; a stand-in for MPC-C")
            .using(&[Source::Slim, Source::Expression]),
        Method::new("ipca", Ipca::default(), "Seed growth within a small diameter"),
        Method::new("coach", Coach::default(), "Dense cores of neighbourhoods, with attachments"),
        Method::new("cmc", Cmc::default(), "Merged maximal cliques"),
        Method::new("spici", Spici::default(), "Fast greedy growth of disjoint dense clusters"),
        Method::new("gcc-v", GccV::default(), "Greedy neighbourhoods by clustering coefficient"),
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
