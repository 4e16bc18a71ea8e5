//! Complexes that recur across many clusterings.
