//! The output of `cargo run --release -p coplex-calibration -- fit`, with each feature named.

use super::stages::{ComplexWeights, MemberWeights};

/// The fitted membership model.
pub const MEMBER_WEIGHTS: MemberWeights = MemberWeights {
    topology: [
        0.929,  // constant
        4.060,  // ln size
        2.203,  // share of members linked to
        1.128,  // ln attention
        4.071,  // ln likeness
        -3.534, // ln summed overlap
        1.559,  // ln mean overlap over the protein's best
    ],
    discount: 0.210,
    evidence: [
        -1.372, // informed
        1.273,  // 1 / size
        2.143,  // mean similarity to the members
        2.759,  // verdict of the group's best term
        -0.428, // obscure
    ],
};

/// The fitted confidence model.
pub const COMPLEX_WEIGHTS: ComplexWeights = ComplexWeights {
    topology: [
        -6.671, // constant
        -6.501, // 1 / size
        5.007,  // expected overlap
        3.620,  // density
        1.355,  // ln density
        -5.004, // members' best affinities
        -0.828, // ln pull of the closest outsider
        3.941,  // that pull against the members'
        5.638,  // relative strength, saturating
        -1.041, // relative strength
        2.002,  // surroundings
        0.000,  // pair
        0.000,  // pair: relative strength, saturating
        0.000,  // pair: surroundings
    ],
    discount: 0.235,
    evidence: [
        0.021,  // informed
        1.690,  // specificity
        0.182,  // ln density
        0.683,  // ln share of overlap kept inside
        -0.948, // 1 / size
        0.000,  // pair: specificity
        -2.837, // share of obscure members
    ],
};

/// The confidence model for runs that report pairs, fitted to references that include them.
pub const PAIR_WEIGHTS: ComplexWeights = ComplexWeights {
    topology: [
        -3.469, // constant
        -3.321, // 1 / size
        3.218,  // expected overlap
        1.952,  // density
        1.086,  // ln density
        -3.039, // members' best affinities
        -0.396, // ln pull of the closest outsider
        0.607,  // that pull against the members'
        3.745,  // relative strength, saturating
        -0.580, // relative strength
        1.021,  // surroundings
        -0.664, // pair
        1.170,  // pair: relative strength, saturating
        -1.992, // pair: surroundings
    ],
    discount: 0.400,
    evidence: [
        -0.586, // informed
        2.711,  // specificity
        0.220,  // ln density
        0.498,  // ln share of overlap kept inside
        -1.384, // 1 / size
        -0.158, // pair: specificity
        -3.791, // share of obscure members
    ],
};

/// The default cut-off as a share of the typical confidence.
pub const CUT_OFF_SHARE: f64 = 0.39;
