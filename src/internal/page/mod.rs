//! The library as the web page calls it: JSON in and out. `web/src/engine/protocol.ts` is the other
//! end.

mod ask;
mod data;
mod edit;
mod files;
mod identify;
mod offered;
mod outline;
mod picture;
mod roster;

use std::sync::{Arc, OnceLock};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Diagnostic, Error, ErrorKind, Place, Result};
use crate::report::json;
pub use crate::runner::Link;
use crate::runner::Worker;
use crate::text::{Language, Medium, Voice};
pub use ask::Standing;

/// The page, as a study sees it.
pub trait Host: Link {
    /// Shows how far the study has come. It is called for every order.
    fn show(&self, standing: Standing);
}

/// Every call, by its name. Each is a function from its arguments to its result.
fn dispatch(call: &str, args: Value, host: Arc<dyn Host>) -> Result<Value> {
    match call {
        "ask" => with(args, |command| ask::ask(command, host)),
        "outline" => with(args, outline::outline),
        "written" => with(args, edit::written),
        "edit" => with(args, edit::edit),
        "offered" => with(args, offered::offered),
        "titles" => with(args, offered::titles),
        "scenarios" => with(args, offered::scenarios),
        "identify" => with(args, identify::identify),

        "showRoster" => with(args, roster::show),
        "editRoster" => with(args, roster::edit),
        "useCosts" => with(args, roster::use_costs),
        "shareRoster" => with(args, roster::share),
        "writeRoster" => with(args, roster::write),
        "builtIn" => with(args, files::built_in),
        _ => Err(Error::fault(format!("the engine has no call \"{call}\""))),
    }
}

fn with<A: DeserializeOwned, R: Serialize>(
    args: Value,
    call: impl FnOnce(A) -> Result<R>,
) -> Result<Value> {
    let args = serde_json::from_value(args).map_err(malformed)?;
    call(args).map(json::value)
}

fn malformed(error: serde_json::Error) -> Error {
    Error::fault(error.to_string())
}

#[derive(Deserialize)]
struct Request {
    call: String,
    language: Language,
    args: Value,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Value {
        value: Value,
    },
    Failure {
        error: String,
        mistakes: Vec<Mistake>,
        interrupted: bool,
    },
}

/// With the place that an editor can go to.
#[derive(Serialize)]
struct Mistake {
    text: String,
    /// Without its place or the line at fault.
    plain: String,
    place: Option<Place>,
}

/// Answers a request in its language, and in the page's words, which name no flags.
pub fn serve(request: &str, host: Arc<dyn Host>) -> String {
    let reply = match serde_json::from_str::<Request>(request) {
        Ok(request) => {
            let voice = Voice {
                language: request.language,
                medium: Medium::Page,
            };
            voice.speak(|| Reply::of(dispatch(&request.call, request.args, host)))
        }
        Err(error) => Reply::of(Err(malformed(error))),
    };
    json::value(reply).to_string()
}

/// Carries out a parcel of a study's orders. The layouts are kept from call to call, within the
/// first call's `budget` of bytes.
pub fn fight(parcel: &[u8], budget: usize) -> Vec<u8> {
    static WORKER: OnceLock<Worker> = OnceLock::new();
    let worker = WORKER.get_or_init(|| Worker::within(budget));
    worker.carry_out_parcel(parcel)
}

impl Reply {
    fn of(result: Result<Value>) -> Self {
        let error = match result {
            Ok(value) => return Self::Value { value },
            Err(error) => error,
        };
        let mistakes = error.diagnostics().iter().map(|mistake| Mistake {
            text: mistake.to_string(),
            plain: Diagnostic {
                place: None,
                ..mistake.clone()
            }
            .to_string(),
            place: mistake.place.clone(),
        });
        let notes = error.notes().iter().map(|note| Mistake {
            text: note.clone(),
            plain: note.clone(),
            place: None,
        });
        Self::Failure {
            error: error.to_string(),
            mistakes: mistakes.chain(notes).collect(),
            interrupted: error.kind() == ErrorKind::Interrupted,
        }
    }
}
