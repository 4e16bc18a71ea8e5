use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::GoError;

macro_rules! evidence_codes {
    ($($(#[$doc:meta])* $variant:ident = $code:literal,)*) => {
        /// The kind of evidence behind an annotation.
        ///
        /// Displays as its code, such as `IEA`, and parses from it in any letter case.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Evidence {
            $($(#[$doc])* #[serde(alias = $code)] $variant,)*
        }

        const CODES: &[(Evidence, &str)] = &[$((Evidence::$variant, $code)),*];

        impl Evidence {
            #[inline]
            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $($code => Some(Self::$variant),)*
                    _ => CODES.iter().find(|code| code.1.eq_ignore_ascii_case(name)).map(|code| code.0),
                }
            }
        }
    };
}

evidence_codes! {
    /// Experiment.
    Exp = "EXP",
    /// Direct assay.
    Ida = "IDA",
    /// Physical interaction.
    Ipi = "IPI",
    /// Mutant phenotype.
    Imp = "IMP",
    /// Genetic interaction.
    Igi = "IGI",
    /// Expression pattern.
    Iep = "IEP",
    /// High-throughput experiment.
    Htp = "HTP",
    /// High-throughput direct assay.
    Hda = "HDA",
    /// High-throughput mutant phenotype.
    Hmp = "HMP",
    /// High-throughput genetic interaction.
    Hgi = "HGI",
    /// High-throughput expression pattern.
    Hep = "HEP",
    /// Biological aspect of an ancestor.
    Iba = "IBA",
    /// Biological aspect of a descendant.
    Ibd = "IBD",
    /// Key residues.
    Ikr = "IKR",
    /// Rapid divergence.
    Ird = "IRD",
    /// Sequence or structural similarity.
    Iss = "ISS",
    /// Sequence orthology.
    Iso = "ISO",
    /// Sequence alignment.
    Isa = "ISA",
    /// Sequence model.
    Ism = "ISM",
    /// Genomic context.
    Igc = "IGC",
    /// Reviewed computational analysis.
    Rca = "RCA",
    /// Traceable author statement.
    Tas = "TAS",
    /// Non-traceable author statement.
    Nas = "NAS",
    /// A curator's inference.
    Ic = "IC",
    /// No data: such rows are never loaded.
    Nd = "ND",
    /// Electronic annotation, not reviewed.
    Iea = "IEA",
    /// The file gives no code, or one that is not listed here.
    Unstated = "unstated",
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(CODES[*self as usize].1)
    }
}

impl FromStr for Evidence {
    type Err = GoError;

    fn from_str(name: &str) -> Result<Self, GoError> {
        Self::named(name).ok_or_else(|| GoError::UnknownName {
            kind: "evidence code",
            name: name.to_owned(),
            choices: CODES.iter().map(|&(_, code)| code).collect::<Vec<_>>().join(", "),
        })
    }
}
