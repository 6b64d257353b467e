//! Any command, on files in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use crate::command::words::{self, Asked};
use crate::command::{Caller, Command, Output, Remark, Save};
use crate::engine::Stop;
use crate::error::{Error, Result};
use crate::input::Store;
use crate::report::terminal::Style;
use crate::report::{Record, json};
use crate::runner::{Link, Progress, Remote, Runner};
use crate::text::{Language, Voice, say};

/// The words of a `balazos` command, and the files that they name. It never touches the disk.
///
/// Any study can be asked, and so can `rerun`, `check` and `list`.
///
/// ```
/// let answer = balazos::Question::new(["run", "2 orc", "marine", "--include", "orcs.csv", "--battles", "50"])
///     .file("orcs.csv", "name,movement,shooting,save\norc,2,1,2")
///     .on_progress(|fought, expected| eprintln!("{fought} of {expected}"))
///     .ask()?;
/// assert!(answer.text.starts_with("2 orc vs marine"));
/// assert!(answer.files.contains_key("report.html"));
/// # Ok::<(), balazos::Error>(())
/// ```
pub struct Question {
    words: Vec<String>,
    files: Vec<(String, Vec<u8>)>,
    progress: Arc<dyn Progress>,
    stop: Arc<Stop>,
    voice: Voice,
    link: Option<Arc<dyn Link>>,
}

impl Question {
    /// `words` are what would follow `balazos`, without a shell's quotes.
    pub fn new(words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            words: words.into_iter().map(Into::into).collect(),
            files: Vec::new(),
            progress: Arc::new(()),
            stop: Arc::default(),
            voice: Voice::default(),
            link: None,
        }
    }

    /// Adds a file that the words, or another file, can name by this path.
    pub fn file(mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) -> Self {
        self.files.push((path.into(), contents.into()));
        self
    }

    /// Chooses the language of the answer and of any error, unless the words have `--lang`. It is
    /// English by default, whatever the system's is.
    pub fn language(self, language: Language) -> Self {
        self.spoken_in(Voice::of(language))
    }

    pub(crate) fn spoken_in(mut self, voice: Voice) -> Self {
        self.voice = voice;
        self
    }

    /// Has `watch` told the battles fought so far and the number expected, which a search revises
    /// as it goes. The threads that fight call it often, one at a time.
    pub fn on_progress(self, watch: impl FnMut(u64, u64) + Send + 'static) -> Self {
        self.watched_by(Watcher(Mutex::new((0, 0, watch))))
    }

    pub(crate) fn watched_by(mut self, progress: impl Progress + 'static) -> Self {
        self.progress = Arc::new(progress);
        self
    }

    /// Has the workers at the other end of `link` fight its battles, in place of threads.
    pub(crate) fn fought_through(mut self, link: Arc<dyn Link>) -> Self {
        self.link = Some(link);
        self
    }

    /// Lets `cancel` stop the work.
    pub fn until(mut self, cancel: &Cancel) -> Self {
        self.stop = cancel.0.clone();
        self
    }

    /// Does the work. It is an error wherever the command would fail; `--help` is an answer.
    pub fn ask(self) -> Result<Answer> {
        let language = words::language_in(&self.words).unwrap_or(self.voice.language);
        let voice = Voice {
            language,
            ..self.voice
        };
        voice.speak(|| self.answer())
    }

    fn answer(self) -> Result<Answer> {
        let words = std::iter::once("balazos".to_owned()).chain(self.words);
        let words = Vec::from_iter(words.map(OsString::from));
        let program = Program {
            store: Store::in_memory(self.files),
            progress: self.progress,
            stop: self.stop,
            link: self.link,
            answer: RefCell::default(),
        };
        match words::read::<Command>(&words)? {
            Asked::Command(command) => command.execute(&program)?,
            Asked::Help(help) if help.use_stderr() => {
                return Err(Error::input(say!("usage-no-command")));
            }
            Asked::Help(help) => program.answer.borrow_mut().text = help.to_string(),
        }
        Ok(program.answer.into_inner())
    }
}

/// Stops a [`Question`], from another thread or from its progress callback. As after Ctrl-C, the
/// answer covers the battles that were finished, and says that it is partial.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Stop>);

impl Cancel {
    /// It cannot be taken back.
    pub fn cancel(&self) {
        self.0.request();
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.is_requested()
    }
}

/// What the command would have printed and written.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Answer {
    /// Its standard output, without colour.
    pub text: String,
    /// What it prints with `--json`.
    pub json: String,
    /// How the input was read.
    pub notes: Vec<String>,
    /// Reasons to distrust the result.
    pub warnings: Vec<String>,
    /// The report's files by name, wherever the command would write a folder.
    pub files: BTreeMap<String, Vec<u8>>,
}

/// Gathers the answer for a program that asks a question.
struct Program {
    store: Store,
    progress: Arc<dyn Progress>,
    stop: Arc<Stop>,
    link: Option<Arc<dyn Link>>,
    answer: RefCell<Answer>,
}

impl Caller for Program {
    fn store(&self) -> Store {
        self.store.clone()
    }

    fn runner(&self, threads: Option<NonZeroUsize>, _quiet: bool) -> Runner {
        let runner = match &self.link {
            Some(link) => Runner::of(Remote(link.clone())),
            None => Runner::new(threads),
        };
        runner
            .with_progress(self.progress.clone())
            .with_stop(self.stop.clone())
    }

    fn tell(&self, remark: Remark, text: &str) {
        match remark {
            Remark::Note => self.answer.borrow_mut().notes.push(text.to_owned()),
            Remark::Warning => self.answer.borrow_mut().warnings.push(text.to_owned()),
            Remark::Status => {}
        }
    }

    fn print(&self, output: Output) -> Result<()> {
        let answer = &mut *self.answer.borrow_mut();
        answer.text += &output.printed(Style { colour: false });
        answer.json += &json::text(&(output.json)());
        Ok(())
    }

    fn reserve(&self, _: Option<&Path>, _: &str, _: &Record, _: &str) -> Result<Save<'_>> {
        Ok(Box::new(|files, _| {
            self.answer.borrow_mut().files = files;
            Ok(None)
        }))
    }
}

/// The battles fought, those expected, and who to tell.
struct Watcher<F>(Mutex<(u64, u64, F)>);

impl<F: FnMut(u64, u64) + Send> Progress for Watcher<F> {
    fn expect(&self, battles: u64) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).1 = battles;
        self.advance(0);
    }

    fn advance(&self, battles: u64) {
        let (fought, expected, watch) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *fought += battles;
        watch(*fought, (*expected).max(*fought));
    }
}
