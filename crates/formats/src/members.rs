//! Several names in one cell of a table.

use crate::write::table::unguard;

/// Joins names with semicolons, so that [`split_members`] gives them back exactly.
///
/// A backslash goes before a semicolon or backslash in a name, and before an apostrophe that starts
/// one. Control characters, and white space at a name's ends, become `\u{hex}`. Empty names are
/// left out.
///
/// ```
/// use coplex_formats::{join_members, split_members};
///
/// let cell = join_members(["RPB1", "heat shock 1", "a;b"]);
/// assert_eq!(cell, r"RPB1;heat shock 1;a\;b");
/// assert_eq!(split_members(&cell), ["RPB1", "heat shock 1", "a;b"]);
/// ```
pub fn join_members(names: impl IntoIterator<Item: AsRef<str>>) -> String {
    let mut cell = String::new();
    for name in names {
        let name = name.as_ref();
        if !cell.is_empty() && !name.is_empty() {
            cell.push(';');
        }
        for (at, c) in name.char_indices() {
            let outer = at == 0 || at + c.len_utf8() == name.len();
            if c.is_control() || c == '\u{fffd}' || (outer && crate::text::cells::is_padding(c)) {
                cell.extend(c.escape_unicode());
            } else if matches!(c, ';' | '\\') || (at == 0 && c == '\'') {
                cell.extend(['\\', c]);
            } else {
                cell.push(c);
            }
        }
    }
    // Without a semicolon, a reader would take the cell for another tool's list, or for no value.
    if !cell.contains(';')
        && (cell.contains([' ', ',', '|']) || crate::text::rows::is_missing(&cell))
        && !cell.is_empty()
    {
        cell.push(';');
    }
    cell
}

/// The names in a cell that [`join_members`] made, with or without the apostrophe by which a
/// [`TableWriter`](crate::TableWriter) keeps it from being a formula.
pub fn split_members(cell: &str) -> Vec<String> {
    let mut names = Vec::new();
    let mut rest = unguard(cell);
    while !rest.is_empty() {
        let mut name = String::new();
        rest = rest.trim_start();
        loop {
            let (plain, tail) = rest.split_at(rest.find([';', '\\']).unwrap_or(rest.len()));
            let Some(escaped) = tail.strip_prefix('\\') else {
                name.push_str(plain.trim_end());
                rest = tail.get(1..).unwrap_or_default();
                break;
            };
            let character;
            (character, rest) = unescape(escaped).unwrap_or(('\\', escaped));
            name.push_str(plain);
            name.push(character);
        }
        names.extend(Some(name).filter(|name| !name.is_empty()));
    }
    names
}

/// The character that follows a backslash, and the text after it.
fn unescape(text: &str) -> Option<(char, &str)> {
    if text.starts_with([';', '\\', '\'']) {
        return Some((text.chars().next()?, &text[1..]));
    }
    let code = text.strip_prefix("u{")?;
    let end = code.bytes().take(7).position(|byte| byte == b'}')?;
    Some((char::from_u32(u32::from_str_radix(&code[..end], 16).ok()?)?, &code[end + 1..]))
}
