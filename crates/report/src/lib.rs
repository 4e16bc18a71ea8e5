//! The pictures of coplex: [`Chart`]s as stand-alone SVG, and a result as one HTML page, through
//! [`write_html`].

mod chart;
mod page;

pub use chart::{Chart, Series};
pub use page::write_html;
