//! The library as the web page calls it: JSON in and out, with files in base64.
//! `web/src/engine/protocol.ts` is the other end.

use std::collections::BTreeMap;
use std::error::Error;

use balazos::Question;
use balazos::internal::page::{self, Contents};
use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[wasm_bindgen]
extern "C" {
    /// Tells the worker how far a study has come.
    #[wasm_bindgen(js_name = onStanding)]
    fn on_standing(json: &str);
}

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "camelCase")]
enum Request {
    Ask(Command),
    Outline(Command),
    Read { name: String, data: String },
    Write { contents: Contents },
    BuiltIn { name: String },
}

#[derive(Deserialize)]
struct Command {
    words: Vec<String>,
    files: BTreeMap<String, String>,
}

impl Command {
    fn files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let decode = |(name, data): (&String, _)| Ok((name.clone(), BASE64.decode(data)?));
        self.files.iter().map(decode).collect()
    }
}

#[wasm_bindgen(start)]
fn start() {
    // Otherwise a panic would say only "unreachable".
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(&panic.to_string())
    }));
}

/// Gives `{"value": ...}` or `{"error": "...", "mistakes": [...]}`. If it throws, this instance is
/// of no more use.
#[wasm_bindgen]
pub fn call(request: &str) -> String {
    match serve(request) {
        Ok(value) => json!({ "value": value }),
        Err(error) => match error.downcast_ref() {
            Some(error) => page::failure(error),
            None => json!({ "error": error.to_string() }),
        },
    }
    .to_string()
}

fn serve(request: &str) -> Result<Value> {
    Ok(match serde_json::from_str(request)? {
        Request::Ask(command) => ask(&command)?,
        Request::Outline(command) => page::outline(&command.words, command.files()?)?,
        Request::Read { name, data } => json!(Contents::read(&name, BASE64.decode(data)?)?),
        Request::Write { contents } => BASE64.encode(contents.write()?).into(),
        Request::BuiltIn { name } => {
            let (name, bytes) = page::built_in(&name)?;
            json!({ "name": name, "data": BASE64.encode(bytes) })
        }
    })
}

fn ask(command: &Command) -> Result<Value> {
    let mut question = Question::new(&command.words);
    for (name, bytes) in command.files()? {
        question = question.file(name, bytes);
    }
    let answer = page::watch(question, |standing| {
        on_standing(&json!(standing).to_string())
    })
    .ask()?;
    let files = (answer.files.into_iter()).map(|(name, bytes)| (name, BASE64.encode(bytes)));
    Ok(json!({
        "text": answer.text,
        "json": answer.json,
        "notes": answer.notes,
        "warnings": answer.warnings,
        "files": Value::from_iter(files),
    }))
}
