//! Changing any method's parameters by name, through their serde form.

use std::fmt;
use std::str::FromStr;

use serde_json::{Map, Value};

use crate::DetectError;

/// One parameter and its value, written `KEY=VALUE`.
///
/// A nested parameter has a dotted key such as `search.population`. The last part is enough where
/// only one parameter ends in it. Letter case and `-` for `_` make no difference to the key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setting {
    key: String,
    value: String,
}

impl Setting {
    /// The setting of `key` to `value`.
    pub fn new(key: &str, value: impl fmt::Display) -> Self {
        Self { key: key.to_owned(), value: value.to_string() }
    }

    /// The parameter's name.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The value as text.
    pub fn value(&self) -> &str {
        &self.value
    }

    /// Changes the one parameter of `method` that the key names.
    pub(crate) fn apply(
        &self,
        method: &str,
        parameters: &mut Map<String, Value>,
    ) -> Result<(), DetectError> {
        let key = self.key.to_lowercase().replace('-', "_");
        let keys: Vec<_> = flatten(parameters).into_iter().map(|setting| setting.key).collect();
        let ending: Vec<_> =
            keys.iter().filter(|full| full.ends_with(&format!(".{key}"))).cloned().collect();
        let full = match &ending[..] {
            _ if keys.contains(&key) => &key,
            [only] => only,
            [] => return Err(unknown(&format!("{method} parameter"), &self.key, &keys)),
            several => return Err(self.error(format!("it could mean {}", several.join(" or ")))),
        };
        let mut path = full.split('.');
        let top = &mut parameters[path.next().unwrap_or_default()];
        let slot = path.fold(top, |group, field| &mut group[field]);
        *slot = match serde_json::from_str(&self.value) {
            Ok(value) => value,
            Err(_) if self.value == "auto" => Value::Null,
            // JSON lacks spellings such as `.5`, and text needs no quotes here.
            Err(_) => match self.value.parse::<f64>() {
                Ok(number) if number.is_finite() => number.into(),
                _ => self.value.to_lowercase().into(),
            },
        };
        Ok(())
    }

    pub(crate) fn error(&self, cause: impl fmt::Display) -> DetectError {
        // Serde names Rust's types, which mean nothing to whoever typed the setting.
        let cause = cause.to_string().replace("f64", "a number").replace("usize", "a whole number");
        DetectError::Setting { setting: self.to_string(), cause }
    }
}

impl FromStr for Setting {
    type Err = DetectError;

    fn from_str(text: &str) -> Result<Self, DetectError> {
        let cause = || DetectError::Setting {
            setting: text.to_owned(),
            cause: "write KEY=VALUE".to_owned(),
        };
        text.split_once('=')
            .map(|(key, value)| Self::new(key.trim(), value.trim()))
            .ok_or_else(cause)
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.key, self.value)
    }
}

/// Every parameter under its dotted key.
pub(crate) fn flatten(parameters: &Map<String, Value>) -> Vec<Setting> {
    let settings = |(key, value): (&String, &Value)| match value {
        Value::Object(group) => flatten(group)
            .iter()
            .map(|inner| Setting::new(&format!("{key}.{}", inner.key), &inner.value))
            .collect(),
        Value::String(text) => vec![Setting::new(key, text)],
        Value::Null => vec![Setting::new(key, "auto")],
        other => vec![Setting::new(key, other)],
    };
    parameters.iter().flat_map(settings).collect()
}

/// The error for a name that is not among the known ones, with the nearest as a hint.
pub(crate) fn unknown(kind: &str, name: &str, known: &[String]) -> DetectError {
    let lower = name.to_lowercase();
    let likeness = |known: &str| {
        let spellings = [known, known.rsplit('.').next().unwrap_or(known)];
        spellings.map(|spelling| strsim::jaro(&lower, spelling)).into_iter().fold(0.0, f64::max)
    };
    let hint = match known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.75 => format!("did you mean `{nearest}`?"),
        _ => format!("choose from {}", known.join(", ")),
    };
    DetectError::Unknown { kind: kind.to_owned(), name: name.to_owned(), hint }
}
