//! The paper's figures that are at hand: Tables 2 and 3, and most of Tables 10 to 12.

use coplex::graph::Target::{self, HighDegree, LowDegree, Random};

/// A network with its reference.
pub(crate) struct Benchmark {
    pub(crate) network: &'static str,
    pub(crate) reference: &'static str,
    pub(crate) noisy: [Noisy; 3],
}

/// The figures for 10%, 20% and so on of added edges.
pub(crate) struct Noisy {
    pub(crate) target: Target,
    /// The edges of the noisy network.
    pub(crate) edges: [usize; 5],
    /// The F of MOEA-GO.
    pub(crate) moea_go: &'static [f64],
    /// The F of each of the [`BASELINES`].
    pub(crate) baselines: [&'static [f64]; 4],
}

/// The paper's name for each evolutionary baseline, and our reading of it.
pub(crate) const BASELINES: [(&str, &str); 4] = [
    ("EA-CS", "ea-cs"),
    ("EA-CS mu", "ea-cs:mutation=migration"),
    ("MOEA/D", "mocd-bandyopadhyay:mutation=canonical"),
    ("MOEA/D mu", "mocd-bandyopadhyay:mutation=migration"),
];

#[rustfmt::skip]
pub(crate) const BENCHMARKS: [Benchmark; 2] = [
    Benchmark { network: "yeast-d1", reference: "complex-d1", noisy: [
        Noisy {
            target: Random, edges: [5189, 5689, 6179, 6684, 7147],
            moea_go: &[0.8569, 0.8801, 0.8737, 0.8531],
            baselines: [
                &[0.4844, 0.3897, 0.3242, 0.2375, 0.1819],
                &[0.5196, 0.4508, 0.3867, 0.3350, 0.2767],
                &[0.5362, 0.4812, 0.4348, 0.3588, 0.3067],
                &[0.6835, 0.6870, 0.6896, 0.6731],
            ],
        },
        Noisy {
            target: HighDegree, edges: [5065, 5443, 5821, 6199, 6578],
            moea_go: &[0.8183, 0.8023, 0.8021, 0.7930],
            baselines: [
                &[0.5154, 0.4338, 0.3504, 0.2718, 0.2152],
                &[0.5604, 0.4988, 0.4424, 0.4055, 0.3744],
                &[0.5652, 0.5118, 0.4374, 0.3662, 0.3232],
                &[0.6867, 0.6834, 0.6656, 0.6565],
            ],
        },
        Noisy {
            target: LowDegree, edges: [4778, 4868, 4959, 5049, 5140],
            moea_go: &[0.8458, 0.8690, 0.8847, 0.8898],
            baselines: [
                &[0.5201, 0.4704, 0.3699, 0.2995, 0.2286],
                &[0.5531, 0.4785, 0.4329, 0.3937, 0.3314],
                &[0.5571, 0.5007, 0.4256, 0.3648, 0.3199],
                &[0.6887, 0.6881, 0.6548, 0.6585],
            ],
        },
    ] },
    Benchmark { network: "yeast-d2", reference: "complex-d2", noisy: [
        Noisy {
            target: Random, edges: [7835, 8607, 9417, 10249, 11043],
            moea_go: &[0.7579, 0.7607, 0.7683, 0.7633],
            baselines: [
                &[0.3159, 0.2607, 0.2102, 0.1612, 0.1229],
                &[0.2529, 0.2014, 0.1811, 0.1586, 0.1224],
                &[0.2690, 0.2423, 0.2161, 0.1767, 0.1494],
                &[0.3445, 0.3284, 0.3261, 0.3275],
            ],
        },
        Noisy {
            target: HighDegree, edges: [7572, 8150, 8729, 9308, 9886],
            moea_go: &[0.6812, 0.6728, 0.6647, 0.6658],
            baselines: [
                // The paper misprints the last row's 0.3372 as .03372.
                &[0.3335, 0.2579, 0.1964, 0.1596, 0.1255],
                &[0.2894, 0.2632, 0.2219, 0.2031, 0.1664],
                &[0.3462, 0.2579, 0.2107, 0.1754, 0.1564],
                &[0.3462, 0.3398, 0.3372, 0.3323],
            ],
        },
        Noisy {
            target: LowDegree, edges: [7113, 7234, 7354, 7474, 7595],
            moea_go: &[0.7226, 0.7425, 0.7739, 0.7911],
            baselines: [
                &[0.3555, 0.3264, 0.2791, 0.2221, 0.1740],
                &[0.2996, 0.2828, 0.2484, 0.2009, 0.2001],
                &[0.2963, 0.2774, 0.2456, 0.2016, 0.1766],
                &[0.3486, 0.3489, 0.3468, 0.3451],
            ],
        },
    ] },
];
