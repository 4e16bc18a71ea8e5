//! One file for each method.

mod direct;
mod ea;
mod locus;
mod mocd;
mod random;
mod swarm_tour;
mod tomoc;

pub use self::ea::{Ea, Fitness};
pub use self::locus::LocusMutation;
pub use self::mocd::{Mocd, MocdModel};
pub use self::random::{GenomeKind, RandomGenome};
pub use self::swarm_tour::{CutRule, SwarmTour, TourFlight, TourStart};
pub use self::tomoc::Tomoc;
