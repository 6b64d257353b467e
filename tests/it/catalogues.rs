//! Holds the catalogues of `locales/` to each other, and to the code that says their messages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::support::{Sandbox, repository_file, says};

/// The files whose messages only the program says, and never the web page.
const PROGRAMS_OWN: [&str; 2] = ["cli.ftl", "help.ftl"];

pub type Catalogue = BTreeMap<String, Message>;

#[derive(Default)]
pub struct Message {
    file: String,
    /// The text of all its variants, without what is filled in.
    pub text: String,
    attributes: BTreeMap<String, String>,
    /// With those of the messages that it refers to.
    arguments: BTreeSet<String>,
    references: BTreeSet<String>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) -> String {
        let parts = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => (*value).to_owned(),
            PatternElement::Placeable { expression } => self.read_placeable(expression),
        });
        parts.collect()
    }

    fn read_placeable(&mut self, expression: &Expression<&str>) -> String {
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = inline {
            self.arguments.insert(id.name.to_owned());
        }
        if let InlineExpression::MessageReference { id, .. } = inline {
            self.references.insert(id.name.to_owned());
        }
        let texts = variants.iter().map(|variant| self.read(&variant.value));
        format!(" {} ", Vec::from_iter(texts).join(" "))
    }
}

pub fn catalogue(language: &str) -> Catalogue {
    let mut messages = Catalogue::new();
    for (path, source) in files_under(&format!("locales/{language}")) {
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(entry) = entry else {
                continue;
            };
            let mut message = Message {
                file: path.file_name().unwrap().display().to_string(),
                ..Message::default()
            };
            message.text = message.read(&entry.value.expect(entry.id.name));
            for attribute in &entry.attributes {
                let text = message.read(&attribute.value);
                message
                    .attributes
                    .insert(attribute.id.name.to_owned(), text);
            }
            let earlier = messages.insert(entry.id.name.to_owned(), message);
            assert!(earlier.is_none(), "{} is defined twice", entry.id.name);
        }
    }
    for id in Vec::from_iter(messages.keys().cloned()) {
        let arguments = arguments_of(&id, &messages);
        messages.get_mut(&id).unwrap().arguments = arguments;
    }
    messages
}

fn arguments_of(id: &str, messages: &Catalogue) -> BTreeSet<String> {
    let message = messages.get(id).expect(id);
    let others = message.references.iter();
    let inherited = others.flat_map(|other| arguments_of(other, messages));
    inherited.chain(message.arguments.clone()).collect()
}

fn files_under(folder: &str) -> Vec<(PathBuf, String)> {
    fn walk(path: &Path) -> Vec<(PathBuf, String)> {
        match fs::read_dir(path) {
            Ok(entries) => entries
                .flat_map(|entry| walk(&entry.unwrap().path()))
                .collect(),
            Err(_) => Vec::from_iter(fs::read_to_string(path).map(|text| (path.to_owned(), text))),
        }
    }
    walk(Path::new(&repository_file(folder)))
}

/// The product's code, without its comments and its tests.
fn code() -> String {
    let mut code = String::new();
    for (path, source) in files_under("src") {
        let inside = path.strip_prefix(repository_file("src")).unwrap();
        if inside
            .iter()
            .any(|part| part == "tests" || part == "tests.rs")
        {
            continue;
        }
        let lines = source.lines().take_while(|line| *line != "mod tests {");
        code.extend(lines.filter(|line| !line.trim_start().starts_with("//")));
    }
    code
}

/// The id and the names of the arguments, from the code that follows a `say!(`.
fn call(code: &str) -> (&str, BTreeSet<String>) {
    let (id, rest) = code.split_once('"').unwrap().1.split_once('"').unwrap();
    let mut arguments = BTreeSet::new();
    let mut depth = 0;
    let mut in_text = false;
    let mut previous = ' ';
    for (at, letter) in rest.char_indices() {
        match letter {
            '"' if previous != '\\' => in_text = !in_text,
            _ if in_text || previous == '\'' => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = rest[at + 1..].trim_start().split(|c| !is_in_name(c)).next();
                arguments.extend(name.filter(|name| !name.is_empty()).map(str::to_owned));
            }
            _ => {}
        }
        previous = letter;
    }
    (id, arguments)
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || letter == '-'
}

/// `TwoHands`, `two_hands`, `two hands` and `two-hands` are one name.
fn folded(name: &str) -> String {
    name.replace(['-', '_', ' '], "").to_lowercase()
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn both_languages_have_the_same_ids_attributes_and_arguments() {
    let outline = |language| {
        BTreeSet::from_iter(catalogue(language).iter().map(|(id, message)| {
            let attributes = message.attributes.keys();
            format!(
                "{} {id} {attributes:?} {:?}",
                message.file, message.arguments
            )
        }))
    };
    assert_none(outline("en").symmetric_difference(&outline("es")).cloned());
}

#[test]
fn every_message_is_said_with_its_arguments() {
    let messages = catalogue("en");
    let code = code();
    let calls = code
        .split("say!(")
        .filter(|rest| rest.trim_start().starts_with('"'));
    let calls = Vec::from_iter(calls.map(call));
    assert!(calls.len() > 1000);
    assert_none(calls.into_iter().filter_map(|(id, given)| {
        let wanted = messages.get(id).map(|message| &message.arguments);
        (wanted != Some(&given)).then(|| format!("{id} takes {wanted:?}, and is given {given:?}"))
    }));
}

/// An id that is put together has its prefix in the code, and ends in one or two of the names that
/// the code or the built-in files have.
#[test]
fn every_message_is_used() {
    let messages = catalogue("en");
    let code = code();
    let literals = BTreeSet::from_iter(code.split('"'));
    let prefixes = literals
        .iter()
        .filter_map(|text| Some(text.split_once("-{")?.0));
    let prefixes = BTreeSet::from_iter(prefixes);
    let configs = String::from_iter(files_under("configs").into_iter().map(|(_, text)| text));
    let names = [&code, &configs].map(|text| text.split(|letter| !is_in_name(letter)));
    let tags = literals.iter().filter_map(|text| text.split('(').next());
    let names = BTreeSet::from_iter(names.into_iter().flatten().chain(tags).map(folded));
    let is_name = |name: &str| names.contains(&folded(name));
    let is_put_together = |id: &str| {
        let mut endings = prefixes
            .iter()
            .filter_map(|prefix| id.strip_prefix(prefix)?.strip_prefix('-'));
        endings.any(|ending| {
            let mut hyphens = ending.match_indices('-');
            is_name(ending)
                || hyphens.any(|(at, _)| is_name(&ending[..at]) && is_name(&ending[at..]))
        })
    };
    let spanish = catalogue("es");
    let all = messages.values().chain(spanish.values());
    let referred = BTreeSet::from_iter(all.flat_map(|message| &message.references));
    let unused = messages.keys().filter(|id| {
        let is_said = literals.contains(id.as_str()) || referred.contains(id);
        !is_said && !id.starts_with("help-") && !is_put_together(id)
    });
    assert_none(unused.cloned());
}

#[test]
fn every_message_of_the_help_is_shown() {
    let messages = catalogue("en");
    let sandbox = Sandbox::new();
    let mut help = String::new();
    for command in messages
        .keys()
        .filter_map(|id| id.strip_prefix("help-about-"))
    {
        help += &match command {
            "balazos" => sandbox.ok(&["--help"]).stdout,
            command => sandbox.ok(&["help", command]).stdout,
        };
    }
    let ids = messages.keys().filter(|id| id.starts_with("help-"));
    assert_none(ids.filter(|id| !says(&help, id)).cloned());
}

/// The page turns each pair of backticks into quotation marks.
#[test]
fn the_page_is_told_no_flag_command_or_stray_backtick() {
    for language in ["en", "es"] {
        assert_none(catalogue(language).iter().filter_map(|(id, message)| {
            let text = message.attributes.get("page").unwrap_or(&message.text);
            let after = |mark| {
                text.split(mark)
                    .skip(1)
                    .any(|rest| rest.starts_with(char::is_alphabetic))
            };
            let is_for_a_terminal = after("--") || after("`balazos ") || after(" balazos ");
            let is_shown = !PROGRAMS_OWN.contains(&message.file.as_str());
            let mut texts = message.attributes.values().chain([&message.text]);
            let has_stray = texts.any(|text| text.matches('`').count() % 2 == 1);
            (has_stray || (is_shown && is_for_a_terminal)).then(|| format!("{id} = {text}"))
        }));
    }
}
