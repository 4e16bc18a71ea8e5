//! The classic methods: worked examples, shared properties and agreement with other programs.

mod every_method;
mod plain;
mod published;
mod worked;

use coplex_heuristics::{
    ClusterOne, Cmc, Coach, Ewca, GccV, HeuristicError, Ipca, Mcl, Mcode, MpcCLike, SeDmtg, Spici,
};
use coplex_ppi_graph::{ComplexSet, Network};

type Method = fn(&Network) -> Result<ComplexSet, HeuristicError>;

const METHODS: [(&str, Method); 11] = [
    ("mcl", |network| Mcl::default().find(network)),
    ("clusterone", |network| ClusterOne::default().find(network)),
    ("mcode", |network| Mcode::default().find(network)),
    ("ewca", |network| Ewca::default().find(network)),
    ("se-dmtg", |network| SeDmtg::default().find(network)),
    ("mpc-c-like", |network| MpcCLike::default().find(network)),
    ("ipca", |network| Ipca::default().find(network)),
    ("coach", |network| Coach::default().find(network)),
    ("cmc", |network| Cmc::default().find(network)),
    ("spici", |network| Spici::default().find(network)),
    ("gcc-v", |network| GccV::default().find(network)),
];

/// A method with one change to its defaults.
fn with<M: Default>(change: impl FnOnce(&mut M)) -> M {
    let mut method = M::default();
    change(&mut method);
    method
}
