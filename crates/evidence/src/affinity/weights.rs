// Printed by `cargo run --release -p coplex-calibration -- fit`.

/// The fitted weight of each of an edge's features.
#[rustfmt::skip]
pub const EDGE_WEIGHTS: [f64; 14] = [
    1.336,  // constant
    2.006,  // overlap
    0.551,  // allocation
    0.499,  // rank
    1.360,  // go
    -0.750, // go-overlap
    -0.151, // go-allocation
    -0.296, // go-rank
    1.676,  // go-similarity
    -3.404, // go-missing
    0.000,  // expression
    0.000,  // go-expression
    0.000,  // localisation
    0.000,  // go-localisation
];
