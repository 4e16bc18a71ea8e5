//! GraphML, for Cytoscape and networkx.

use std::fmt::{self, Write as _};
use std::io::{self, BufWriter, Write};

use coplex_ppi_graph::{Catalogue, Network};

use super::distinct_labels;
use crate::join_members;

const PROLOGUE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="name" for="node" attr.name="name" attr.type="string"/>
  <key id="complexes" for="node" attr.name="complexes" attr.type="string"/>
  <key id="complex_count" for="node" attr.name="complex_count" attr.type="int"/>
  <key id="weight" for="edge" attr.name="weight" attr.type="double"/>
  <key id="within" for="edge" attr.name="within" attr.type="string"/>
  <graph id="network" edgedefault="undirected">
"#;

/// Writes a network with its proteins' memberships, which may overlap.
///
/// A node has a `name`, the `complexes` that it is in and their `complex_count`. An edge has a
/// `weight` and the complexes that it lies `within`. Complexes are named as by
/// [`write_gmt`](crate::write_gmt) and listed as by [`join_members`]. Members that the network
/// lacks are left out.
///
/// # Errors
/// If the writer fails.
pub fn write_graphml(out: impl Write, network: &Network, complexes: &Catalogue) -> io::Result<()> {
    let labels = distinct_labels(complexes);
    let holders = complexes.cut_to(network.names()).transposed(network.protein_count());
    let label = |complex: &u32| &labels[*complex as usize];
    let mut out = BufWriter::new(out);
    out.write_all(PROLOGUE.as_bytes())?;
    // A node's id has to be an XML name token, which a protein's name need not be.
    for (protein, (name, held)) in network.names().iter().zip(holders.iter()).enumerate() {
        let (name, count) = (Data("name", name), held.len());
        let list = Data("complexes", &join_members(held.iter().map(label)));
        writeln!(
            out,
            r#"    <node id="n{protein}">{name}{list}<data key="complex_count">{count}</data></node>"#
        )?;
    }
    for (a, b, weight) in network.weighted_edges() {
        let shared =
            holders[a as usize].iter().filter(|c| holders[b as usize].binary_search(c).is_ok());
        let list = Data("within", &join_members(shared.map(label)));
        writeln!(
            out,
            r#"    <edge source="n{a}" target="n{b}"><data key="weight">{weight:?}</data>{list}</edge>"#
        )?;
    }
    out.write_all(b"  </graph>\n</graphml>\n")?;
    out.flush()
}

/// An element with this key and text, or nothing if the text is empty.
struct Data<'a>(&'a str, &'a str);

impl fmt::Display for Data<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(key, text) = self;
        if text.is_empty() {
            return Ok(());
        }
        write!(f, r#"<data key="{key}">"#)?;
        for character in text.chars() {
            match character {
                '&' => f.write_str("&amp;"),
                '<' => f.write_str("&lt;"),
                '>' => f.write_str("&gt;"),
                '\t' | '\n' | '\r' => write!(f, "&#{};", u32::from(character)),
                // XML 1.0 has no way to write these.
                '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
                _ => f.write_char(character),
            }?;
        }
        f.write_str("</data>")
    }
}
