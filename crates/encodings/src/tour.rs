use coplex_moea::{Context, Problem, Sampler, Scratch, Sense};
use coplex_ppi_graph::{ComplexSet, Marks, Protein};

use crate::{DiceDistance, Encoding};

/// A closed tour through every protein, cut into complexes at its long steps (Zheng et al. 2017,
/// <https://doi.org/10.3390/app7040412>).
///
/// As a [`Problem`] it minimises the tour's length, which needs no decoding. Both take O(n).
///
/// ```
/// use coplex_encodings::{DiceDistance, Encoding, Tour};
/// use coplex_ppi_graph::Network;
///
/// let distance = DiceDistance::new(&Network::from_edges([("A", "B"), ("C", "D")]))?;
/// let tour = Tour::new(&distance, 0.65);
/// assert_eq!(tour.length(&[1, 2, 3, 0]), 2.0);
/// assert_eq!(tour.complexes(&vec![1, 2, 3, 0]).to_vecs(), [[2, 3], [0, 1]]);
/// # Ok::<(), coplex_encodings::TooManyPairs>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Tour<'a> {
    distance: &'a DiceDistance,
    longest_step: f64,
}

impl<'a> Tour<'a> {
    /// Tours that are cut wherever a step is longer than `longest_step`.
    pub fn new(distance: &'a DiceDistance, longest_step: f64) -> Self {
        Self { distance, longest_step }
    }

    /// The sum of the steps, the one back to the start included.
    pub fn length(&self, tour: &[Protein]) -> f64 {
        let (Some(&first), Some(&last)) = (tour.first(), tour.last()) else { return 0.0 };
        self.distance.along(tour) + self.distance.between(last, first)
    }

    /// The stretches of two or more proteins between long steps, each in the order of the tour.
    pub fn stretches(&self, tour: &[Protein]) -> Vec<Vec<Protein>> {
        let short = |&a: &Protein, &b: &Protein| self.distance.between(a, b) <= self.longest_step;
        let mut stretches: Vec<_> = tour.chunk_by(short).map(<[Protein]>::to_vec).collect();
        if stretches.len() > 1 && short(&tour[tour.len() - 1], &tour[0]) {
            stretches.rotate_left(1);
            let wrapped = stretches.split_off(stretches.len() - 2).concat();
            stretches.push(wrapped);
        }
        stretches.retain(|stretch| stretch.len() >= 2);
        stretches
    }
}

impl Encoding for Tour<'_> {
    type Genome = Vec<Protein>;

    fn decode(&self, genome: &Vec<Protein>, out: &mut ComplexSet, _: &mut Scratch) {
        out.clear();
        out.extend(self.stretches(genome));
    }
}

impl Problem for Tour<'_> {
    type Genome = Vec<Protein>;
    type Phenotype = ();

    fn senses(&self) -> &[Sense] {
        &[Sense::Minimise]
    }

    fn evaluate(&self, tour: &Vec<Protein>, (): &mut (), scores: &mut [f64], _: &mut Context) {
        scores[0] = self.length(tour);
    }
}

impl Sampler<Vec<Protein>> for Tour<'_> {
    fn sample(&self, _: usize, out: &mut Vec<Protein>, cx: &mut Context) {
        out.clear();
        out.extend(0..self.distance.protein_count() as Protein);
        cx.rng.shuffle(out);
    }
}

/// Samples a [`Tour`] that starts at a random protein and always steps to the nearest one not yet
/// visited, the lowest-numbered on a tie. O(near pairs).
#[derive(Debug, Clone, Copy)]
pub struct NearestNeighbour<'a>(pub &'a DiceDistance);

impl Sampler<Vec<Protein>> for NearestNeighbour<'_> {
    fn sample(&self, _: usize, out: &mut Vec<Protein>, cx: &mut Context) {
        let (proteins, visited) = (self.0.protein_count(), cx.scratch.get::<Marks>());
        visited.reset(proteins);
        out.clear();
        let mut in_order = 0..proteins as Protein;
        let mut next = (proteins > 0).then(|| cx.rng.below(proteins) as Protein);
        while let Some(protein) = next {
            visited.insert(protein);
            out.push(protein);
            let near = self.0.nearest_first(protein).iter().copied();
            next = near.chain(&mut in_order).find(|&other| !visited.contains(other));
        }
    }
}
