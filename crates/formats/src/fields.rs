//! Splitting a line into fields.

/// The non-empty fields between tabs or, without `tabs`, between spaces or commas.
pub(crate) fn split(line: &str, tabs: bool) -> impl Iterator<Item = &str> {
    let separators: &[char] = if tabs { &['\t'] } else { &[' ', '\t', ','] };
    line.split(separators).map(str::trim).filter(|field| !field.is_empty())
}
