//! How likely two interacting proteins are to share a complex.
