use std::io::{self, Write};

use coplex_formats::TableWriter;
use coplex_go_ontology::{Annotations, Filter};
use coplex_ppi_graph::{Names, Protein};
use coplex_semsim::{ProteinSimilarity, Settings, SimilarityMatrix};

use crate::AnalysisError;

/// Pairs of proteins by name, in the order in which they were given.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ProteinPairs {
    names: Names,
    selection: Selection,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Selection {
    Listed(Vec<[Protein; 2]>),
    Among(Vec<Protein>),
}

impl ProteinPairs {
    /// These pairs, repeats included.
    pub fn listed(pairs: &[(String, String)]) -> Self {
        let names = Names::from_iter(pairs.iter().flat_map(|(a, b)| [a, b]));
        let pairs = pairs.iter().filter_map(|(a, b)| Some([names.find(a)?, names.find(b)?]));
        Self { selection: Selection::Listed(pairs.collect()), names }
    }

    /// Each of these proteins with each later one. A repeated protein counts once.
    pub fn among(proteins: &[String]) -> Self {
        let names = Names::from_iter(proteins);
        let mut seen = vec![false; names.len()];
        let proteins = proteins.iter().filter_map(|name| names.find(name));
        let distinct = proteins.filter(|&p| !std::mem::replace(&mut seen[p as usize], true));
        Self { selection: Selection::Among(distinct.collect()), names }
    }

    /// The proteins of the pairs.
    pub fn names(&self) -> &Names {
        &self.names
    }
}

/// The GO similarity of some pairs of proteins, ready to print.
///
/// ```
/// use coplex_analysis::{ProteinPairs, SimilarityTable};
/// use coplex_go_ontology::{Annotations, Filter};
/// use coplex_semsim::{Measure, Settings};
///
/// let go = Annotations::read("A\tGO:0006412\nB\tGO:0006412\nB\tGO:0005840\n".as_bytes(), None)?;
/// let pairs = ProteinPairs::among(&["B", "A", "C"].map(String::from));
/// let table = SimilarityTable::new(pairs, &go, &Filter::default(), &Settings::new(Measure::Jaccard))?;
/// let mut text = Vec::new();
/// table.write(&mut text)?;
/// assert_eq!(text, b"protein_a\tprotein_b\tsimilarity\nB\tA\t0.5\nB\tC\tNA\nA\tC\tNA\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct SimilarityTable {
    names: Names,
    values: Values,
    annotated: usize,
}

#[derive(Debug)]
enum Values {
    Listed(Vec<[Protein; 2]>, Vec<Option<f64>>),
    /// The matrix is numbered by position in the list, so that rows are read in order.
    Among(Vec<Protein>, SimilarityMatrix),
}

impl SimilarityTable {
    /// Computes listed pairs one by one, and all pairs as a matrix of single precision.
    ///
    /// # Errors
    /// As for [`ProteinSimilarity::new`] and [`ProteinSimilarity::matrix`].
    pub fn new(
        ProteinPairs { names, selection }: ProteinPairs,
        annotations: &Annotations,
        filter: &Filter,
        settings: &Settings,
    ) -> Result<Self, AnalysisError> {
        let order = match &selection {
            Selection::Listed(_) => Vec::from_iter(names.iter()),
            Selection::Among(proteins) => proteins.iter().map(|&p| names.name(p)).collect(),
        };
        let similarity = ProteinSimilarity::new(annotations, order, filter, settings)?;
        let values = match selection {
            Selection::Listed(pairs) => {
                let values = similarity.of_pairs(&pairs);
                Values::Listed(pairs, values)
            }
            Selection::Among(proteins) => Values::Among(proteins, similarity.matrix()?),
        };
        Ok(Self { names, values, annotated: similarity.terms().annotated() })
    }

    /// The number of proteins with a term to compare. Pairs of the others have no value.
    pub fn annotated(&self) -> usize {
        self.annotated
    }

    /// Writes a header, then two names and a value on each line, between tabs. No value is `NA`.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let cells = self.names.iter().map(cell).collect::<io::Result<Vec<_>>>()?;
        let mut text = b"protein_a\tprotein_b\tsimilarity\n".to_vec();
        let mut row = |a: Protein, b: Protein, value: Option<&str>| {
            text.extend_from_slice(&cells[a as usize]);
            text.extend_from_slice(&cells[b as usize]);
            text.extend_from_slice(value.unwrap_or("NA").as_bytes());
            text.push(b'\n');
            if text.len() >= 1 << 17 {
                out.write_all(&text)?;
                text.clear();
            }
            io::Result::Ok(())
        };
        let mut digits = zmij::Buffer::new();
        match &self.values {
            Values::Listed(pairs, values) => {
                for (&[a, b], value) in pairs.iter().zip(values) {
                    row(a, b, value.map(|value| digits.format(value)))?;
                }
            }
            Values::Among(proteins, matrix) => {
                for (i, &a) in (0..).zip(proteins) {
                    for (j, &b) in (i + 1..).zip(&proteins[i as usize + 1..]) {
                        row(a, b, matrix.between(i, j).map(|value| digits.format(value as f32)))?;
                    }
                }
            }
        }
        out.write_all(&text)
    }
}

/// A name as a table has it, and a tab. Escaping it for each of millions of rows would be slow.
fn cell(name: &str) -> io::Result<Vec<u8>> {
    let mut cell = Vec::new();
    TableWriter::new(&mut cell, [name])?.finish()?;
    cell.pop();
    cell.push(b'\t');
    Ok(cell)
}
