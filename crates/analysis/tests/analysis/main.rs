//! Loading, name mapping and the result table.

mod table;
