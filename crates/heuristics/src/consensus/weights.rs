// Printed by `cargo run --release -p coplex-calibration -- fit`.

/// The fitted weight of each of a prospect's features.
#[rustfmt::skip]
pub const MEMBER_WEIGHTS: [f64; 26] = [
    -3.285, // constant
    0.900,  // attention
    3.714,  // likeness
    0.012,  // best
    4.067,  // size
    -2.572, // overlap
    2.736,  // edges
    6.216,  // inv
    0.659,  // share
    0.390,  // affinity
    0.117,  // inside
    0.215,  // strength
    0.387,  // rank
    0.090,  // rel
    -0.503, // mx
    -0.187, // likerel
    -0.221, // rankshare
    -2.855, // go
    2.510,  // go-similarity
    1.823,  // go-term
    -0.895, // go-missing
    1.999,  // go-inv
    -0.487, // go-likeness
    0.543,  // go-rel
    -0.189, // go-attention
    0.171,  // go-overlap
];

/// The fitted weight of each of a candidate's features.
#[rustfmt::skip]
pub const COMPLEX_WEIGHTS: [f64; 52] = [
    -7.428, // constant
    -7.825, // inv
    -0.487, // ln
    0.939,  // coin
    0.334,  // stab
    0.884,  // eos
    1.990,  // eprec
    0.024,  // emin
    3.440,  // sg2
    1.036,  // low
    -0.274, // rd
    -0.523, // nd
    0.404,  // od
    -0.043, // k1
    4.034,  // bden
    0.053,  // cden
    0.643,  // shmin
    0.447,  // csh
    -3.670, // mx
    0.475,  // n2
    -0.028, // near
    2.470,  // pden
    -2.156, // lpden
    3.144,  // pm
    -0.546, // out
    1.851,  // outr
    0.615,  // lsh
    -0.414, // pcoh
    -0.037, // cosden
    -0.851, // like
    0.369,  // dsd
    -0.228, // kmin
    1.796,  // onear
    -0.021, // lext
    0.315,  // go
    2.969,  // go-tic
    -0.256, // go-tos
    0.557,  // go-tcov
    -1.194, // go-mean
    -2.474, // go-missing
    1.089,  // go-pden
    -0.519, // go-coin
    -1.068, // go-sg2
    -2.594, // go-inv
    0.889,  // go-eos
    -0.440, // go-n2
    0.238,  // go-out
    0.247,  // go-lsh
    -0.259, // go-bden
    3.599,  // pair
    -2.360, // pair-eos
    -0.140, // pair-sg2
];

/// The default cut-off.
pub(super) const MIN_CONFIDENCE: f64 = 0.15;
