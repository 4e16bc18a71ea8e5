/// Why an ontology or its annotations cannot be read or used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GoError {
    /// The reader failed.
    #[error("line {line}: {cause}")]
    Io {
        /// The line being read, from 1.
        line: usize,
        /// The reader's error.
        cause: std::io::Error,
    },
    /// A line breaks the rules of its format.
    #[error("line {line}: {cause}")]
    Malformed {
        /// The line, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The file has no current term.
    #[error("no [Term] stanza with a current term: this is not an OBO ontology")]
    NoTerms,
    /// A term is its own ancestor.
    #[error("line {line}: the ontology has a cycle: {cycle}")]
    Cycle {
        /// Where the first term of the cycle is defined.
        line: usize,
        /// The terms and the relations between them.
        cycle: String,
    },
    /// No row is in a known annotation format.
    #[error(
        "no annotations: expected a tab-separated GAF 2, SGD's slim table, or rows of a protein \
         and then its GO ids"
    )]
    NoAnnotations,
    /// The annotations use none of the ontology's terms.
    #[error("line {line}: the ontology has neither {example} nor any other term annotated here")]
    ForeignTerms {
        /// The first line with such a term.
        line: usize,
        /// That term's id.
        example: String,
    },
    /// No protein is named in the annotations.
    #[error(
        "no protein is named in the annotations: the proteins have names such as {}, and the \
         annotations such as {}",
        proteins.join(", "),
        genes.join(", ")
    )]
    NoOverlap {
        /// Some of the names that were sought.
        proteins: Vec<String>,
        /// Some of the names on offer.
        genes: Vec<String>,
    },
    /// A word names no aspect or evidence code.
    #[error("unknown {kind} {name:?}: choose from {choices}")]
    UnknownName {
        /// What the word should have named.
        kind: &'static str,
        /// The word.
        name: String,
        /// The words that are known.
        choices: String,
    },
}

/// The start of a piece of a user's text, short enough for a one-line message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).flat_map(char::escape_debug).collect()
}
