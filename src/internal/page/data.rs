//! What several calls take and give.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use clap::Parser;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::command::args::InputArgs;
use crate::error::{self, Error};
use crate::input::{Draft, Store};

/// A file's contents, which are base64 in JSON.
#[derive(Clone)]
pub struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(from)?);
        bytes.map(Self).map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
pub struct NamedFile {
    pub name: String,
    pub data: Bytes,
}

/// Some words of a command, and the files that they name.
#[derive(Clone, Deserialize)]
pub struct Command {
    pub words: Vec<String>,
    pub files: BTreeMap<String, Bytes>,
}

impl Command {
    /// Reads the words as a MATCH with its flags.
    pub fn draft(self) -> error::Result<Draft> {
        #[derive(Parser)]
        #[command(no_binary_name = true)]
        struct Match {
            words: Vec<String>,
            #[command(flatten)]
            input: InputArgs,
        }
        let args =
            Match::try_parse_from(self.words).map_err(|usage| Error::input(usage.to_string()))?;
        let files = self.files.into_iter().map(|(name, data)| (name, data.0));
        let request = args.input.request_in(Store::in_memory(files), &args.words);
        Draft::open(&request?)
    }
}
