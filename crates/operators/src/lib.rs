//! Crossovers, mutations and refinements for protein complex detection.
//!
//! Each is generic over the value that it changes, so it fits any engine:
//!
//! | Changes | Operators |
//! |---|---|
//! | any [`Links`](coplex_encodings::Links) genome | [`Redraw`] |
//! | a [`Locus`](coplex_encodings::Locus) genome | [`FsPto`], [`Migration`] |
//! | a [`ComplexSet`](coplex_ppi_graph::ComplexSet) | [`Sor`], [`LocalSearch`], [`Attachment`], [`PoolTournament`], [`SimilarityMerge`], [`DensityFilter`], [`AnnotationFilter`] |

mod annotation;
mod climb;
mod density;
mod merge;
mod pool;
mod redraw;
mod relocate;
mod sor;

pub use annotation::AnnotationFilter;
pub use climb::{Attachment, LocalSearch};
pub use density::DensityFilter;
pub use merge::{Linkage, SimilarityMerge};
pub use pool::PoolTournament;
pub use redraw::Redraw;
pub use relocate::{FsPto, Migration};
pub use sor::{Sor, SorRules};
