//! The paper's figures that are at hand.

/// The paper's name for each method, and ours. Its expression table is three cycles of one time course.
pub(crate) const METHODS: [(&str, &str); 5] = [
    ("MP-AHSA", "mp-ahsa"),
    ("ClusterONE", "clusterone"),
    ("MCL", "mcl"),
    ("SE-DMTG", "se-dmtg"),
    ("MPC-C", "mpc-c-like:cycles=3"),
];

pub(crate) const REFERENCES: [&str; 2] = ["standard-1", "standard-2"];

/// F, Frac, ACC, MMR and Jaccard against each of the [`REFERENCES`].
type Scores = [[f64; 5]; 2];

pub(crate) struct Benchmark {
    pub(crate) network: &'static str,
    /// The complexes of each of the [`METHODS`]: the significant ones of Table 7 and Additional
    /// file 18, divided by their share.
    pub(crate) counts: [u16; 5],
    /// Their scores in Additional files 15 to 17, whose legends swap Frac, ACC and MMR.
    pub(crate) scores: Option<[Scores; 5]>,
}

#[rustfmt::skip]
pub(crate) const BENCHMARKS: [Benchmark; 6] = [
    Benchmark { network: "string-mpahsa", counts: [269, 207, 147, 170, 223], scores: Some([
        [[0.646, 0.740, 0.329, 0.293, 0.428], [0.567, 0.619, 0.313, 0.209, 0.378]],
        [[0.682, 0.798, 0.362, 0.264, 0.439], [0.610, 0.659, 0.344, 0.196, 0.386]],
        [[0.657, 0.685, 0.390, 0.210, 0.434], [0.569, 0.592, 0.366, 0.156, 0.382]],
        [[0.628, 0.673, 0.328, 0.247, 0.415], [0.546, 0.588, 0.305, 0.177, 0.363]],
        [[0.598, 0.655, 0.323, 0.271, 0.408], [0.546, 0.555, 0.314, 0.187, 0.364]],
    ]) },
    Benchmark { network: "dip-mpahsa", counts: [890, 353, 581, 817, 1642], scores: Some([
        [[0.650, 0.687, 0.28, 0.29, 0.38], [0.581, 0.573, 0.26, 0.20, 0.34]],
        [[0.431, 0.370, 0.24, 0.10, 0.28], [0.352, 0.253, 0.23, 0.07, 0.25]],
        [[0.307, 0.339, 0.26, 0.08, 0.22], [0.248, 0.202, 0.24, 0.06, 0.20]],
        [[0.618, 0.618, 0.26, 0.26, 0.36], [0.516, 0.469, 0.25, 0.17, 0.31]],
        [[0.673, 0.619, 0.27, 0.34, 0.37], [0.598, 0.484, 0.25, 0.23, 0.33]],
    ]) },
    Benchmark { network: "biogrid-mpahsa", counts: [535, 268, 84, 1408, 2153], scores: Some([
        [[0.37, 0.31, 0.21, 0.12, 0.24], [0.32, 0.23, 0.18, 0.08, 0.21]],
        [[0.26, 0.17, 0.19, 0.05, 0.19], [0.21, 0.12, 0.17, 0.03, 0.16]],
        [[0.10, 0.05, 0.22, 0.01, 0.08], [0.06, 0.03, 0.21, 0.01, 0.07]],
        [[0.35, 0.25, 0.19, 0.09, 0.22], [0.30, 0.19, 0.17, 0.06, 0.20]],
        [[0.34, 0.21, 0.20, 0.10, 0.23], [0.27, 0.14, 0.20, 0.06, 0.20]],
    ]) },
    Benchmark { network: "collins", counts: [276, 203, 158, 167, 274], scores: None },
    Benchmark { network: "gavin", counts: [368, 258, 220, 230, 398], scores: None },
    Benchmark { network: "krogan-core", counts: [510, 240, 370, 361, 456], scores: None },
];

/// The complexes of further methods on three of the networks, derived in the same way.
#[rustfmt::skip]
pub(crate) const FURTHER_COUNTS: [(&str, [(&str, u16); 5]); 3] = [
    ("collins", [("ipca", 342), ("coach", 251), ("cmc", 177), ("spici", 121), ("gcc-v", 213)]),
    ("gavin", [("ipca", 464), ("coach", 361), ("cmc", 294), ("spici", 189), ("gcc-v", 292)]),
    ("krogan-core", [("ipca", 582), ("coach", 345), ("cmc", 264), ("spici", 224), ("gcc-v", 312)]),
];
