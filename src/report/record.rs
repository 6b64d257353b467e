//! The `[study]` table of `study.toml`: what was asked, and the headlines of the answer.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Headline};
use crate::engine::ENGINE_VERSION;
use crate::error::{Error, Result};
use crate::stats::Estimator;
use crate::text::say;

const PREAMBLE: &str = "# Written by balazos. `balazos rerun` on this folder repeats the study.\n";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub format: u32,
    pub command: String,
    /// The release that wrote it.
    pub version: String,
    pub engine_version: u32,
    #[serde(with = "wide_integer")]
    pub seed: u64,
    /// As given on the command line, if it was.
    pub battles: Option<u64>,
    pub precision: Option<f64>,
    /// `None` if the study offers no choice.
    pub estimate: Option<Estimator>,
    #[serde(default, skip_serializing_if = "toml::Table::is_empty")]
    pub options: toml::Table,
    /// `None` until the study has been fought.
    pub result: Option<SavedResult>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedResult {
    pub battles_fought: u64,
    pub partial: bool,
    pub headlines: Vec<Headline>,
    /// A fingerprint of each file written, to tell it later from one that the user made or edited.
    pub files: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct Document<T> {
    study: T,
}

#[derive(Deserialize)]
struct Version {
    format: u32,
    engine_version: Option<i64>,
}

impl Record {
    pub fn new(command: &str, seed: u64) -> Self {
        Self {
            format: FORMAT,
            command: command.to_owned(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
            engine_version: ENGINE_VERSION,
            seed,
            battles: None,
            precision: None,
            estimate: None,
            options: toml::Table::new(),
            result: None,
        }
    }

    pub fn is_partial(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.partial)
    }

    pub fn credit(&self) -> String {
        say!("report-credit", version = self.version)
    }

    /// The whole of `study.toml`, given its input as TOML.
    pub fn to_toml(&self, input: &str) -> Result<String> {
        let study = toml::to_string(&Document { study: self }).map_err(|error| {
            Error::fault(say!("report-cannot-record", error = error.to_string()))
        })?;
        Ok(format!("{PREAMBLE}\n{}\n\n{study}", input.trim_end()))
    }

    /// The engine that wrote a record of any release. Errors call the file `origin`.
    pub fn engine_of(origin: &str, text: &str) -> Result<i64> {
        // A newer file may well have keys that this release would call mistakes.
        let study: Version = study_table(origin, text)?;
        if study.format > FORMAT {
            let message = say!(
                "report-newer-format",
                origin,
                format = study.format,
                most = FORMAT
            );
            return Err(Error::input(message).help(say!("report-newer-format-help")));
        }
        Ok(study.engine_version.unwrap_or(ENGINE_VERSION.into()))
    }

    /// Reads a record that is up to date. Errors call the file `origin`.
    pub fn from_toml(origin: &str, text: &str) -> Result<Self> {
        study_table(origin, text)
    }
}

fn study_table<T: DeserializeOwned>(origin: &str, text: &str) -> Result<T> {
    let document: Document<T> = toml::from_str(text).map_err(|error| {
        Error::input(say!(
            "report-not-a-record",
            origin,
            error = error.to_string()
        ))
        .help(say!("report-not-a-record-help"))
    })?;
    Ok(document.study)
}

/// TOML's integers stop at 2^63, so a larger one is written as text.
mod wide_integer {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(number: &u64, to: S) -> Result<S::Ok, S::Error> {
        match i64::try_from(*number) {
            Ok(number) => to.serialize_i64(number),
            Err(_) => to.collect_str(number),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
        let number = match toml::Value::deserialize(from)? {
            toml::Value::Integer(number) => number.try_into().ok(),
            toml::Value::String(digits) => digits.parse().ok(),
            _ => None,
        };
        number.ok_or_else(|| D::Error::custom("expected a whole number, 0 or more"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_seed_survives_the_file() {
        for seed in [0, i64::MAX as u64, u64::MAX] {
            let record = Record::new("run", seed);
            let text = record.to_toml("name = 'x'").unwrap();
            assert_eq!(Record::from_toml("study.toml", &text).unwrap(), record);
        }
    }
}
