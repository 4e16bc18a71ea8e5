//! coplex's JSON result.

use std::io::Read;

use serde::Deserialize;

use super::Collector;
use crate::unpack::read_whole;
use crate::{FormatError, Taxon};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Versioned {
    format_version: u64,
}

#[derive(Deserialize)]
struct Document {
    complexes: Vec<Complex>,
}

#[derive(Deserialize)]
struct Complex {
    id: Option<Id>,
    members: Vec<Member>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a string or a whole number")]
enum Id {
    Text(String),
    Number(u64),
}

#[derive(Deserialize)]
struct Member {
    name: String,
}

pub(super) fn read(text: &mut dyn Read) -> Result<Collector, FormatError> {
    let text = read_whole(text)?;
    // The version comes first, since another may have another shape.
    let Versioned { format_version } = serde_json::from_slice(&text).map_err(malformed)?;
    if format_version != VERSION {
        let cause = format!(
            "the result has format version {format_version}, and only {VERSION} can be read"
        );
        return Err(FormatError::whole(cause));
    }
    let Document { complexes } = serde_json::from_slice(&text).map_err(malformed)?;
    let mut collector = Collector::new(Taxon::All);
    for Complex { id, members } in complexes {
        let label = id.map(|id| match id {
            Id::Text(text) => text,
            Id::Number(number) => number.to_string(),
        });
        let names: Vec<_> = members.into_iter().map(|member| member.name).collect();
        collector.add(label.as_deref(), &names, None)?;
    }
    Ok(collector)
}

fn malformed(error: serde_json::Error) -> FormatError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    FormatError::at(error.line() as u64, format!("not a coplex JSON result: {cause:.120}"))
}
