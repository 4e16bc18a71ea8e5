//! The paper's figures, each the mean of 10 runs.

/// Precision, recall and F1.
pub(crate) type Triple = [f64; 3];

/// A network with its reference.
pub(crate) struct Benchmark {
    pub(crate) network: &'static str,
    pub(crate) reference: &'static str,
    /// Table 1's number of predicted complexes.
    pub(crate) predicted: Option<f64>,
    /// Table 5, at each of the [`THRESHOLDS`]. Table 1 repeats the middle one.
    pub(crate) scores: [Triple; 3],
    /// Table 3 or 4: the F1 of each baseline, by our label for it.
    pub(crate) baselines: &'static [(&'static str, f64)],
}

/// The Jaccard indices at which Table 5 calls a pair a match.
pub(crate) const THRESHOLDS: [f64; 3] = [0.1, 0.2, 0.3];

/// Which baselines have migration, and which MOCD is which, follows the order of the paper's prose.
#[rustfmt::skip]
pub(crate) const BENCHMARKS: [Benchmark; 4] = [
    Benchmark {
        network: "yeast-d1", reference: "complex-d1", predicted: Some(153.0),
        scores: [[0.9815, 0.9859, 0.9836], [0.8752, 0.8962, 0.8854], [0.7593, 0.8256, 0.7907]],
        baselines: &[
            ("ea-cs", 0.7571), ("ea-ex", 0.7180), ("ea-rc", 0.7046),
            ("ea-nc", 0.6924), ("ea-id", 0.6776), ("ea-q", 0.6977),
            ("ea-cs:mutation=migration", 0.7722), ("ea-ex:mutation=migration", 0.7237),
            ("ea-rc:mutation=migration", 0.6601), ("ea-nc:mutation=migration", 0.6800),
            ("ea-id:mutation=migration", 0.6767), ("ea-q:mutation=migration", 0.6620),
            ("mocd-bandyopadhyay", 0.7745), ("mocd-attea", 0.7774),
        ],
    },
    Benchmark {
        network: "yeast-d2", reference: "complex-d2", predicted: Some(208.4),
        scores: [[0.9209, 0.9860, 0.9522], [0.7884, 0.9053, 0.8427], [0.6388, 0.7880, 0.7052]],
        baselines: &[
            ("ea-cs", 0.5424), ("ea-ex", 0.5381), ("ea-rc", 0.5372),
            ("ea-nc", 0.5330), ("ea-id", 0.5120), ("ea-q", 0.5405),
            ("ea-cs:mutation=migration", 0.5496), ("ea-ex:mutation=migration", 0.5290),
            ("ea-rc:mutation=migration", 0.5183), ("ea-nc:mutation=migration", 0.5391),
            ("ea-id:mutation=migration", 0.5148), ("ea-q:mutation=migration", 0.5238),
            ("mocd-bandyopadhyay", 0.5823), ("mocd-attea", 0.5714),
        ],
    },
    Benchmark {
        network: "collins", reference: "cyc2008-tomoc", predicted: Some(307.8),
        scores: [[0.9415, 0.9429, 0.9422], [0.8694, 0.8690, 0.8690], [0.7822, 0.7709, 0.7763]],
        baselines: &[
            ("ea-q", 0.6777), ("ea-q:mutation=migration", 0.6486),
            ("mocd-bandyopadhyay", 0.7153), ("mocd-attea", 0.7165),
        ],
    },
    Benchmark {
        network: "collins", reference: "mips-tomoc", predicted: None,
        scores: [[0.9285, 0.9557, 0.9418], [0.8549, 0.8927, 0.8733], [0.7680, 0.7726, 0.7702]],
        baselines: &[
            ("ea-q", 0.5263), ("ea-q:mutation=migration", 0.5246),
            ("mocd-bandyopadhyay", 0.5655), ("mocd-attea", 0.5622),
        ],
    },
];

/// A network of Tables 2 and 6 to 8, which are scored against CYC2008.
pub(crate) struct Screen {
    /// The nearest that we have: the paper's own files for these tables are not published.
    pub(crate) network: &'static str,
    /// TOMOC's row of Table 2.
    pub(crate) tomoc: Triple,
    /// Its other rows, which the paper copies from the FMvPCI study.
    pub(crate) rivals: [(&'static str, Triple); 8],
    /// Table 6: coverage, observed coherence, random coherence and their difference.
    pub(crate) coherence: [f64; 4],
}

#[rustfmt::skip]
pub(crate) const SCREENS: [Screen; 3] = [
    Screen {
        network: "collins-weighted", tomoc: [0.686, 0.806, 0.741],
        rivals: [
            ("ClusterONE", [0.62, 0.35, 0.45]), ("PEWCC", [0.74, 0.32, 0.45]),
            ("EGCPI", [0.78, 0.36, 0.49]), ("GMFTP", [0.73, 0.35, 0.48]),
            ("LADOC", [0.65, 0.41, 0.51]), ("CACO", [0.92, 0.40, 0.56]),
            ("AdaPPI", [0.82, 0.35, 0.49]), ("FMvPCI", [0.72, 0.53, 0.61]),
        ],
        coherence: [0.8597, 0.7299, 0.4644, 0.2655],
    },
    Screen {
        network: "gavin-weighted", tomoc: [0.540, 0.629, 0.580],
        rivals: [
            ("ClusterONE", [0.63, 0.28, 0.39]), ("PEWCC", [0.58, 0.31, 0.40]),
            ("EGCPI", [0.73, 0.28, 0.40]), ("GMFTP", [0.77, 0.31, 0.44]),
            ("LADOC", [0.49, 0.37, 0.42]), ("CACO", [0.84, 0.42, 0.56]),
            ("AdaPPI", [0.48, 0.53, 0.50]), ("FMvPCI", [0.61, 0.58, 0.59]),
        ],
        coherence: [0.8755, 0.6276, 0.4596, 0.1681],
    },
    Screen {
        network: "krogan-core-weighted", tomoc: [0.400, 0.512, 0.449],
        rivals: [
            ("ClusterONE", [0.60, 0.32, 0.42]), ("PEWCC", [0.62, 0.33, 0.43]),
            ("EGCPI", [0.62, 0.33, 0.43]), ("GMFTP", [0.51, 0.37, 0.43]),
            ("LADOC", [0.45, 0.43, 0.44]), ("CACO", [0.83, 0.28, 0.42]),
            ("AdaPPI", [0.73, 0.29, 0.42]), ("FMvPCI", [0.42, 0.54, 0.47]),
        ],
        coherence: [0.8751, 0.5703, 0.4357, 0.1346],
    },
];
