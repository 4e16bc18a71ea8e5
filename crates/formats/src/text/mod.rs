//! What every reader shares: lines, cells, numbers, and recognising how a table is laid out.

pub(crate) mod cells;
pub(crate) mod headings;
pub(crate) mod layout;
pub(crate) mod lines;
pub(crate) mod number;
pub(crate) mod rows;
pub(crate) mod sample;
