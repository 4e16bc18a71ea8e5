use coplex_moea::Rng;

use crate::Encoding;

/// An encoding in which each gene names another gene, and linked genes form a complex.
pub trait Links: Encoding<Genome = Vec<u32>> {
    /// The length of a genome.
    fn genes(&self) -> usize;

    /// A uniform value for a gene. One that can link to nothing names itself.
    fn draw(&self, gene: u32, rng: &mut Rng) -> u32;

    /// Whether [`draw`](Self::draw) can give this value.
    fn allows(&self, gene: u32, value: u32) -> bool;

    /// Whether a genome has the right length and only allowed values.
    fn is_valid(&self, genome: &[u32]) -> bool {
        genome.len() == self.genes()
            && (0..).zip(genome).all(|(gene, &value)| self.allows(gene, value))
    }
}

pub(crate) fn draw_genome(links: &impl Links, out: &mut Vec<u32>, rng: &mut Rng) {
    out.clear();
    out.extend((0..links.genes() as u32).map(|gene| links.draw(gene, rng)));
}

/// The groups of genes that a [`Links`] genome connects. It holds only buffers, so reuse it.
///
/// ```
/// let mut groups = coplex_encodings::Groups::default();
/// assert_eq!(groups.find(&[2, 3, 0, 1, 0]), 2);
/// assert_eq!(groups.labels, [0, 1, 0, 1, 0]);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Groups {
    /// The group of each gene. Groups are numbered in the order of their first genes.
    pub labels: Vec<u32>,
    ahead: Vec<u32>,
    walk: Vec<u32>,
}

const UNSEEN: u32 = u32::MAX;

impl Groups {
    /// Labels every gene in O(genes), and returns the number of groups.
    pub fn find(&mut self, genome: &[u32]) -> usize {
        self.labels.clear();
        self.labels.resize(genome.len(), UNSEEN);
        // Most genes are a few links from their group's cycle. Leaping there without a branch
        // leaves only about one walk for each group.
        self.ahead.clear();
        self.ahead.extend(genome.iter().map(|&next| genome[next as usize]));
        let (labels, ahead, mut groups) = (&mut self.labels[..], &mut self.ahead[..], 0);
        for gene in 0..genome.len() {
            ahead[gene] = ahead[ahead[ahead[gene] as usize] as usize];
        }
        for start in 0..genome.len() {
            let mut gene = ahead[ahead[start] as usize] as usize;
            if labels[gene] == UNSEEN {
                // Each gene has one successor, so a walk ends in its own cycle or in a known group.
                while labels[gene] == UNSEEN {
                    labels[gene] = groups;
                    self.walk.push(gene as u32);
                    gene = genome[gene] as usize;
                }
                let reached = labels[gene];
                groups += u32::from(reached == groups);
                self.walk.drain(..).for_each(|walked| labels[walked as usize] = reached);
            }
            labels[start] = labels[gene];
        }
        groups as usize
    }
}
