//! The paper's figures, each the mean of 5 runs.

/// The thresholds of the cut.
pub(crate) const THRESHOLDS: [f64; 8] = [0.05, 0.055, 0.06, 0.065, 0.07, 0.075, 0.08, 0.085];

/// A figure at each of the [`THRESHOLDS`], for SSO and then for PSO.
type ByFlight = [[f64; 8]; 2];

pub(crate) struct Species {
    pub(crate) network: &'static str,
    /// Table 3: the proteins that have GO terms.
    pub(crate) proteins: usize,
    /// Table 5.
    pub(crate) modules: ByFlight,
    /// Table 6: the proteins filtered out.
    pub(crate) dropped: ByFlight,
    /// Table 7.
    pub(crate) cohesion: ByFlight,
    /// The range of the separation over the thresholds, in the authors' spreadsheets.
    pub(crate) separation: [[f64; 2]; 2],
}

#[rustfmt::skip]
pub(crate) const SPECIES: [Species; 4] = [
    Species {
        network: "sso-fly", proteins: 269, separation: [[19.5, 20.4], [19.7, 21.1]],
        modules: [
            [33.0, 30.0, 23.6, 26.8, 19.8, 18.4, 15.6, 13.2],
            [25.8, 27.0, 22.6, 18.0, 16.2, 14.4, 15.4, 11.6],
        ],
        dropped: [
            [9.8, 5.6, 5.2, 5.2, 2.0, 1.6, 1.4, 0.8],
            [10.0, 9.0, 6.0, 4.4, 3.4, 4.4, 1.4, 1.4],
        ],
        cohesion: [
            [1.0448, 1.0906, 1.0516, 1.0634, 1.0778, 1.2486, 1.0658, 1.1094],
            [1.0842, 1.0688, 1.0666, 1.071, 1.0852, 1.093, 1.098, 1.105],
        ],
    },
    Species {
        network: "sso-mouse", proteins: 1447, separation: [[22.8, 23.9], [23.7, 24.1]],
        modules: [
            [122.4, 114.0, 96.6, 82.2, 68.8, 59.0, 53.2, 36.8],
            [94.8, 92.2, 82.6, 72.4, 66.0, 60.8, 46.4, 41.8],
        ],
        dropped: [
            [45.0, 30.4, 22.4, 23.2, 10.4, 11.0, 10.4, 3.6],
            [280.2, 172.6, 95.0, 56.0, 45.6, 17.8, 12.0, 6.4],
        ],
        cohesion: [
            [1.028, 1.0298, 1.0296, 1.0326, 1.0306, 1.0274, 1.03, 1.0342],
            [1.0288, 1.0278, 1.0334, 1.031, 1.0356, 1.0296, 1.0334, 1.0362],
        ],
    },
    Species {
        network: "sso-yeast", proteins: 2325, separation: [[5.0, 5.2], [5.0, 5.1]],
        modules: [
            [168.6, 160.0, 139.8, 127.0, 106.6, 96.8, 79.4, 70.2],
            [174.2, 163.8, 139.8, 129.6, 110.8, 101.8, 79.2, 74.6],
        ],
        dropped: [
            [77.8, 56.2, 35.4, 35.4, 23.2, 19.4, 13.2, 10.4],
            [342.4, 205.2, 102.0, 64.0, 35.8, 33.8, 18.0, 13.8],
        ],
        cohesion: [
            [1.016, 1.0256, 1.0182, 1.0236, 1.0246, 1.025, 1.029, 1.022],
            [1.0178, 1.0172, 1.0248, 1.025, 1.0238, 1.0254, 1.0244, 1.0282],
        ],
    },
    Species {
        network: "sso-human", proteins: 3394, separation: [[22.7, 23.1], [22.6, 23.1]],
        modules: [
            [223.0, 198.8, 193.6, 165.4, 142.0, 125.0, 108.0, 90.4],
            [223.4, 202.8, 187.4, 161.2, 147.0, 126.0, 109.0, 96.8],
        ],
        dropped: [
            [142.4, 106.0, 84.8, 54.6, 42.0, 33.8, 22.2, 17.8],
            [706.0, 432.8, 270.0, 234.4, 157.0, 100.8, 70.2, 48.2],
        ],
        cohesion: [
            [1.027, 1.0242, 1.0278, 1.0276, 1.0308, 1.0276, 1.0302, 1.0302],
            [1.0272, 1.0276, 1.0274, 1.031, 1.0312, 1.0288, 1.0296, 1.0408],
        ],
    },
];
