use coplex_ppi_graph::Protein;

/// Counts the members that one complex shares with each of many sets, touching only those it meets.
pub(crate) struct Tally {
    counts: Vec<u32>,
    met: Vec<u32>,
}

impl Tally {
    pub(crate) fn new(sets: usize) -> Self {
        Self { counts: vec![0; sets], met: Vec::new() }
    }

    /// Calls `visit(set, shared)` for each set that holds some of `members`, in order of meeting.
    #[inline]
    pub(crate) fn count<'a>(
        &mut self,
        members: &[Protein],
        holders: impl Fn(usize) -> &'a [u32],
        mut visit: impl FnMut(u32, u32),
    ) {
        for &protein in members {
            for &set in holders(protein as usize) {
                let count = &mut self.counts[set as usize];
                if *count == 0 {
                    self.met.push(set);
                }
                *count += 1;
            }
        }
        for set in self.met.drain(..) {
            visit(set, std::mem::take(&mut self.counts[set as usize]));
        }
    }
}
