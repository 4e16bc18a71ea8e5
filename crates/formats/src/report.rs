use std::collections::BTreeMap;
use std::fmt;

/// Why a row of a network file gave no edge of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DropReason {
    /// The pair was given before, in either direction. The largest weight is kept.
    Repeated,
    /// A protein interacts with itself.
    SelfLoop,
}

impl fmt::Display for DropReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Repeated => "repeated",
            Self::SelfLoop => "self-interacting",
        })
    }
}

/// What became of the rows of a network file. It prints as one line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadReport {
    /// Rows of data: those kept and those dropped.
    pub rows: usize,
    /// Rows that became an edge.
    pub kept: usize,
    /// The other rows, by reason. No count is zero.
    pub dropped: BTreeMap<DropReason, usize>,
}

impl ReadReport {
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
        for (index, (reason, count)) in self.dropped.iter().enumerate() {
            write!(f, "{} {count} {reason}", if index == 0 { "; dropped:" } else { "," })?;
        }
        Ok(())
    }
}
