//! The output of `cargo run --release -p coplex-calibration -- fit`, with each feature named.

use super::EdgeWeights;

/// The fitted affinity model.
pub const EDGE_WEIGHTS: EdgeWeights = EdgeWeights {
    topology: [
        1.362, // constant
        1.993, // ln overlap
        0.562, // ln resource allocation
        0.173, // ln rank
    ],
    discount: 0.344,
    evidence: [
        1.776,  // informed
        1.667,  // ln similarity of functions
        -3.422, // an end is obscure
        0.352,  // co-expression
        4.399,  // co-localisation
    ],
};
