use rayon::prelude::*;

use crate::{Network, NetworkError, Protein};

/// The number of edges on a shortest path between every two proteins, one byte a pair.
///
/// Breadth-first search from 64 proteins at a time (Then et al. 2014,
/// <https://doi.org/10.14778/2735496.2735507>) takes O(n m d / 64) for a diameter d.
///
/// ```
/// use coplex_ppi_graph::{Hops, Network};
///
/// let hops = Hops::new(&Network::from_edges([("A", "B"), ("B", "C"), ("D", "E")]))?;
/// assert_eq!(hops.from(0), [0, 1, 2, Hops::FAR, Hops::FAR]);
/// # Ok::<(), coplex_ppi_graph::NetworkError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Hops {
    proteins: usize,
    table: Vec<u8>,
}

impl Hops {
    /// The distance of proteins that are this far apart, farther, or not connected.
    pub const FAR: u8 = u8::MAX;
    /// The most proteins accepted; their table takes 900 MB.
    pub const MAX_PROTEINS: usize = 30_000;

    /// Measures every pair.
    ///
    /// # Errors
    /// If the network has more than [`MAX_PROTEINS`](Self::MAX_PROTEINS).
    pub fn new(network: &Network) -> Result<Self, NetworkError> {
        let proteins = network.protein_count();
        if proteins > Self::MAX_PROTEINS {
            return Err(NetworkError::TooManyProteins { proteins, limit: Self::MAX_PROTEINS });
        }
        let mut table = vec![Self::FAR; proteins * proteins];
        let batches = table.par_chunks_mut(64 * proteins.max(1)).enumerate();
        batches.for_each(|(batch, rows)| search(network, 64 * batch, rows));
        Ok(Self { proteins, table })
    }

    /// The distances from one protein to each protein.
    #[inline]
    pub fn from(&self, protein: Protein) -> &[u8] {
        &self.table[protein as usize * self.proteins..][..self.proteins]
    }
}

/// Fills the rows of the sources from `first` on. Bit `i` of a word stands for source `first + i`.
fn search(network: &Network, first: usize, rows: &mut [u8]) {
    let proteins = network.protein_count();
    let [mut seen, mut arriving, mut next] = [(); 3].map(|()| vec![0u64; proteins]);
    for source in 0..rows.len() / proteins {
        arriving[first + source] = 1 << source;
    }
    for distance in 0..Hops::FAR {
        let mut advanced = false;
        for protein in 0..proteins {
            let mut new = std::mem::take(&mut arriving[protein]) & !seen[protein];
            if new == 0 {
                continue;
            }
            advanced = true;
            seen[protein] |= new;
            network.neighbours(protein as Protein).iter().for_each(|&p| next[p as usize] |= new);
            while new != 0 {
                rows[new.trailing_zeros() as usize * proteins + protein] = distance;
                new &= new - 1;
            }
        }
        if !advanced {
            break;
        }
        std::mem::swap(&mut arriving, &mut next);
    }
}
