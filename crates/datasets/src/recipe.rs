//! From the bytes of originals to a dataset's content.

use std::error::Error;
use std::io::{self, BufWriter, Cursor, Write};

use coplex_formats::{Input, NetworkOptions};
use coplex_ppi_graph::{Catalogue, Network};

use crate::tomoc::{self, Outsiders};
use crate::{Kind, sso};

pub(crate) type Cooked<T> = Result<T, Box<dyn Error>>;

/// How a dataset is made from its originals.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Recipe {
    /// Two names a line; later columns are not weights.
    Edges(Part),
    WeightedEdges,
    LargestComponent,
    /// A database's network file, whose clean form is the file itself.
    Download,
    /// Names between spaces, perhaps after the line's number.
    Complexes(Part),
    /// A table of named complexes, whose clean form is the file itself.
    ComplexTable,
    Text(Kind, Part),
    TomocNetwork,
    TomocReference(Outsiders),
    SsoChains,
    SsoBinary,
    SsoProteins,
    SsoTerms,
}

/// The part of an original that is read.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Part {
    Whole,
    Rar(&'static str),
}

pub(crate) enum Content {
    Network(Network),
    Complexes(Catalogue),
    Proteins(Vec<String>),
    Terms(Vec<(String, String)>),
    Text(Input),
}

impl Recipe {
    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Edges(_)
            | Self::WeightedEdges
            | Self::LargestComponent
            | Self::Download
            | Self::TomocNetwork
            | Self::SsoChains
            | Self::SsoBinary => Kind::Network,
            Self::Complexes(_) | Self::ComplexTable | Self::TomocReference(_) => Kind::Reference,
            Self::SsoProteins => Kind::Proteins,
            Self::SsoTerms => Kind::Terms,
            Self::Text(kind, _) => kind,
        }
    }

    /// The recipe for the dataset's clean text.
    pub(crate) fn for_text(self) -> Self {
        match self {
            Self::Download | Self::ComplexTable => Self::Text(self.kind(), Part::Whole),
            _ => self,
        }
    }

    pub(crate) fn cook(self, mut files: Vec<Vec<u8>>) -> Cooked<Content> {
        let first = files.remove(0);
        let text = str::from_utf8;
        Ok(match self {
            Self::Edges(part) => Content::Network(edges(text(&part.of(first)?)?)),
            Self::LargestComponent => Content::Network(largest_component(&edges(text(&first)?))),
            Self::WeightedEdges | Self::Download => {
                let text = Input::new(Cursor::new(first))?;
                Content::Network(coplex_formats::parse_network(text, &NetworkOptions::default())?.0)
            }
            Self::Complexes(part) => Content::Complexes(complexes(text(&part.of(first)?)?)),
            Self::ComplexTable => Content::Complexes(coplex_formats::parse_complexes(&first[..])?),
            Self::Text(_, part) => Content::Text(Input::new(Cursor::new(part.of(first)?))?),
            Self::TomocNetwork => Content::Network(tomoc::network(&first)?),
            Self::TomocReference(outsiders) => {
                Content::Complexes(tomoc::reference(&first, &files[0], outsiders)?)
            }
            Self::SsoChains => {
                let proteins = sso::proteins(text(&first)?, text(&files[0])?);
                Content::Network(sso::chains(text(&files[1])?, &proteins))
            }
            Self::SsoBinary => Content::Network(sso::binary(text(&first)?)),
            Self::SsoProteins => Content::Proteins(sso::proteins(text(&first)?, text(&files[0])?)),
            Self::SsoTerms => Content::Terms(sso::terms(text(&first)?)),
        })
    }
}

impl Part {
    fn of(self, file: Vec<u8>) -> Cooked<Vec<u8>> {
        match self {
            Self::Whole => Ok(file),
            #[cfg(feature = "rar")]
            Self::Rar(member) => rars::ArchiveReader::read_owned(file)?
                .read_member(member.as_bytes(), None)?
                .ok_or_else(|| format!("the archive lacks {member}").into()),
            #[cfg(not(feature = "rar"))]
            Self::Rar(member) => Err(format!("unpacking {member} needs the rar feature").into()),
        }
    }
}

impl Content {
    pub(crate) fn write(self, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        match self {
            Self::Network(network) => coplex_formats::write_edge_list(&mut out, &network),
            Self::Complexes(complexes) => coplex_formats::write_complexes(&mut out, &complexes),
            Self::Proteins(names) => names.iter().try_for_each(|name| writeln!(out, "{name}")),
            Self::Terms(pairs) => pairs.iter().try_for_each(|(a, b)| writeln!(out, "{a}\t{b}")),
            Self::Text(mut text) => io::copy(&mut text, &mut out).map(drop),
        }?;
        out.flush()
    }
}

fn edges(text: &str) -> Network {
    let rows = text.lines().map(str::split_ascii_whitespace);
    Network::from_edges(rows.filter_map(|mut words| words.next().zip(words.next())))
}

fn largest_component(network: &Network) -> Network {
    let components = network.components();
    let largest = components.iter().max_by_key(|members| members.len()).unwrap_or_default();
    network.induced(|protein| largest.binary_search(&protein).is_ok())
}

fn complexes(text: &str) -> Catalogue {
    let rows = text.lines().filter(|line| !line.trim().is_empty());
    rows.map(|line| {
        let mut words = line.split_ascii_whitespace().peekable();
        words.next_if(|word| word.parse::<u32>().is_ok());
        words
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_leading_number_is_not_a_member() {
        let read = complexes("1 A B \r\n\r\n2 C 1\r\nD\tE");
        assert_eq!(read, Catalogue::from_iter([["A", "B"], ["C", "1"], ["D", "E"]]));
    }

    #[test]
    fn the_largest_component_ignores_loops_and_later_columns() {
        let network = edges("A\tB\t0\t0\r\nC D\nD E\nF F\n");
        assert_eq!(largest_component(&network), Network::from_edges([("C", "D"), ("D", "E")]));
    }
}
