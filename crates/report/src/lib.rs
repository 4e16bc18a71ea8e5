//! The pictures of coplex: [`Chart`]s as stand-alone SVG.

mod chart;

pub use chart::{Chart, Series};
