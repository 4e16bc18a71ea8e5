//! Grids of methods, networks, seeds and noise levels.
