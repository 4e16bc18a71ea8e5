//! What the examples share: arguments, data and printing.
