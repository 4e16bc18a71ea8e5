use std::collections::BTreeMap;
use std::fmt;

/// Why a row gave no edge or complex of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DropReason {
    /// The pair was given before, in either direction. The largest weight is kept.
    Repeated,
    /// A protein interacts with itself.
    SelfLoop,
    /// The score is below the cutoff, or absent when there is a cutoff.
    LowScore,
    /// The interaction is genetic, regulatory or only a shared location.
    NotPhysical,
    /// A partner is a small molecule or a nucleic acid.
    NotProtein,
    /// The row records that there is no interaction.
    Negative,
    /// A partner is not of the species that was kept.
    OtherSpecies,
    /// A name is missing.
    Unnamed,
    /// A partner is not on the list of proteins.
    Unlisted,
}

impl fmt::Display for DropReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Repeated => "repeated",
            Self::SelfLoop => "self-interacting",
            Self::LowScore => "below the score cutoff",
            Self::NotPhysical => "not physical",
            Self::NotProtein => "not between proteins",
            Self::Negative => "negative",
            Self::OtherSpecies => "of another species",
            Self::Unnamed => "without a name",
            Self::Unlisted => "outside the protein list",
        })
    }
}

/// What became of the rows of a file. It prints as one line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadReport {
    /// Rows of data: those kept and those dropped.
    pub rows: usize,
    /// Rows that became an edge or a complex.
    pub kept: usize,
    /// The other rows, by reason. No count is zero.
    pub dropped: BTreeMap<DropReason, usize>,
    /// The NCBI taxon that was kept, if the file names species and one was chosen.
    pub taxon: Option<u32>,
}

impl ReadReport {
    /// Sets the rows kept, once all others are counted.
    pub(crate) fn close(&mut self, kept: usize) {
        self.kept = kept;
        self.rows = kept + self.dropped.values().sum::<usize>();
    }

    pub(crate) fn count(&mut self, reason: DropReason, rows: usize) {
        if rows > 0 {
            *self.dropped.entry(reason).or_default() += rows;
        }
    }
}

impl fmt::Display for ReadReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = if self.rows == 1 { "row" } else { "rows" };
        write!(f, "{} {rows} read, {} kept", self.rows, self.kept)?;
        if let Some(taxon) = self.taxon {
            write!(f, " (taxon {taxon})")?;
        }
        for (index, (reason, count)) in self.dropped.iter().enumerate() {
            write!(f, "{} {count} {reason}", if index == 0 { "; dropped:" } else { "," })?;
        }
        Ok(())
    }
}
