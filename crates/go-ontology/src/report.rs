use std::fmt;

use crate::GoError;

/// What became of the rows of an annotation file. Displays as one line.
///
/// A row that lists several terms counts once for each.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadReport {
    /// The release of the ontology.
    pub ontology_version: Option<String>,
    /// The release of the annotations.
    pub annotations_version: Option<String>,
    /// Rows read, without comments and blank lines.
    pub rows: usize,
    /// Rows that gave an annotation.
    pub kept: usize,
    /// Kept rows that named a term by an alternative id.
    pub alternative_ids: usize,
    /// Kept rows that were moved from an obsolete term to its replacement.
    pub replaced: usize,
    /// Kept rows with a qualifier or evidence code that GAF 2.2 does not list.
    pub unfamiliar: usize,
    /// Rows left out as titles or column headings, above the first annotation.
    pub headings: usize,
    /// Rows left out because they say `NOT`.
    pub negated: usize,
    /// Rows left out because their evidence is `ND` or they give no term.
    pub no_data: usize,
    /// Rows left out because their term is obsolete and has no single replacement.
    pub obsolete: usize,
    /// Rows left out because the ontology lacks their term.
    pub unknown_terms: usize,
    /// Rows left out because they break the format.
    pub damaged: usize,
    /// The line and the flaw of the first few damaged rows.
    pub first_damaged: Vec<(usize, String)>,
}

impl LoadReport {
    /// For callers who would rather fail than skip a damaged row.
    ///
    /// # Errors
    /// The first damaged row, if there is one.
    pub fn require_undamaged(&self) -> Result<(), GoError> {
        match self.first_damaged.first().cloned() {
            Some((line, cause)) => Err(GoError::Malformed { line, cause }),
            None => Ok(()),
        }
    }
}

impl fmt::Display for LoadReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "kept {} of {} annotation rows", self.kept, self.rows)?;
        let kept = [
            (self.alternative_ids, "by an alternative id"),
            (self.replaced, "moved to a replacement term"),
            (self.unfamiliar, "with an unfamiliar qualifier or evidence code"),
        ];
        write_counts(f, ", ", &kept)?;
        let left_out = [
            (self.headings, "of headings"),
            (self.negated, "negated"),
            (self.no_data, "without data"),
            (self.obsolete, "with an obsolete term"),
            (self.unknown_terms, "with a term that the ontology lacks"),
            (self.damaged, "damaged"),
        ];
        write_counts(f, "; left out ", &left_out)?;
        for (line, cause) in &self.first_damaged {
            write!(f, " (line {line}: {cause})")?;
        }
        let releases =
            [("annotations", &self.annotations_version), ("ontology", &self.ontology_version)];
        for (file, version) in releases {
            if let Some(version) = version {
                write!(f, "; {file} {version}")?;
            }
        }
        Ok(())
    }
}

fn write_counts(f: &mut fmt::Formatter<'_>, lead: &str, counts: &[(usize, &str)]) -> fmt::Result {
    for (position, (count, label)) in counts.iter().filter(|(count, _)| *count > 0).enumerate() {
        write!(f, "{}{count} {label}", if position == 0 { lead } else { ", " })?;
    }
    Ok(())
}
