//! Loading, name mapping and the result table.

mod aliases;
mod loader;
mod table;
