//! Generated inputs shared by the benchmarks. Each is the same on every run.

mod evidence;
mod networks;
mod zdt1;

pub use evidence::{annotations, expression, ontology};
pub use networks::{DEGENERATE, edge_list, large_network, protein};
pub use zdt1::{zdt1_moead, zdt1_nsga2};
