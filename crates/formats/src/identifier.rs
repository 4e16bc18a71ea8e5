use crate::choice::choice;

choice! {
    /// A kind of protein name, for files that hold several.
    Identifier {
        /// Ordered locus names, such as `YAL001C`.
        Systematic = "systematic",
        /// Gene symbols, such as `TFC3`.
        Symbol = "symbol",
        /// UniProt accessions, without isoform or chain.
        Uniprot = "uniprot",
        /// Entrez Gene numbers.
        Entrez = "entrez",
    }
}

/// The UniProt accession that `name` is, or is an isoform or a chain of.
pub(crate) fn accession(name: &str) -> Option<&str> {
    let accession = name.split('-').next()?;
    let bytes = accession.as_bytes();
    let shaped = matches!(bytes, [b'A'..=b'Z', b'0'..=b'9', .., b'0'..=b'9'])
        && matches!(bytes.len(), 6 | 10)
        && bytes.iter().all(u8::is_ascii_alphanumeric);
    shaped.then_some(accession)
}

/// The taxon and the protein of a STRING name such as `4932.YAL001C`.
#[inline]
pub(crate) fn split_string_name(name: &str) -> (Option<u32>, &str) {
    let digits = name.bytes().take_while(u8::is_ascii_digit).count();
    match (name[..digits].parse(), name[digits..].strip_prefix('.')) {
        (Ok(taxon), Some(protein)) if !protein.is_empty() => (Some(taxon), protein),
        _ => (None, name),
    }
}
