//! Gives the commands and their arguments their help, which `locales/*/help.ftl` has by name.

use std::fmt::Write;

use clap::{Arg, Command};

use crate::text::{has_message, label, message, say};

/// The commands under the job that each mainly serves, as in the manual.
const JOBS: [(&str, &[&str]); 5] = [
    ("compare", &["run", "replay", "odds", "compare", "tactics"]),
    ("invent", &["value", "tune"]),
    ("balance", &["price", "matrix", "army", "print"]),
    ("solo", &["even", "sweep", "campaign"]),
    (
        "tools",
        &["new", "check", "list", "rerun", "bench", "completions"],
    ),
];

/// The program with all its help, in the current voice.
pub fn described(mut program: Command) -> Command {
    // This adds clap's own `--help` and `help`, and gives each command the global flags.
    program.build();
    let jobs = jobs(&program);
    let program = describe(program);
    let template = template(
        &program,
        &format!("{jobs}{}\n{{options}}", heading(&program, "options")),
    );
    program.help_template(template)
}

fn describe(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let after = format!("help-after-{name}");
    let command = command
        .about(message(&format!("help-about-{name}"), &[]))
        .long_about(None)
        .after_help(if has_message(&after) {
            message(&after, &[])
        } else {
            String::new()
        })
        .mut_args(|argument| describe_argument(&name, argument))
        .mut_subcommands(describe);
    let template = template(&command, "{all-args}");
    command.help_template(template)
}

fn describe_argument(command: &str, mut argument: Arg) -> Arg {
    if argument.is_hide_set() {
        return argument;
    }
    let name = slug(argument.get_id().as_str());
    let ids = [
        format!("help-argument-{command}-{name}"),
        format!("help-argument-{name}"),
    ];
    let id = ids.iter().find(|id| has_message(id));
    let mut text = id.map(|id| message(id, &[])).unwrap_or_default();
    if argument.get_action().takes_values() {
        if let [value] = argument.get_default_values() {
            text = say!("help-default", text, value = value.to_string_lossy());
        }
        let placeholder = argument.get_value_names().and_then(<[_]>::first);
        if let Some(word) = placeholder.and_then(|name| value_name(name)) {
            argument = argument.value_name(word);
        }
        argument = argument.hide_default_value(true).hide_possible_values(true);
    }
    let section = match argument.get_help_heading() {
        Some(section) => section,
        None if argument.is_positional() => "arguments",
        None => "options",
    };
    let section = label(&format!("help-heading-{section}"));
    argument.help(text).long_help(None).help_heading(section)
}

/// The layout of a page of help, around the `body` that lists what can be given.
fn template(command: &Command, body: &str) -> String {
    let heading = heading(command, "usage");
    let usage = usage(command);
    format!("{{about}}\n\n{heading} {usage}\n\n{body}{{after-help}}")
}

/// Such as `balazos sweep [OPTIONS] --vary <PATH=VALUES> [MATCH]...`.
fn usage(command: &Command) -> String {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let mut words = vec![name.to_owned()];
    if command.has_subcommands() {
        words.push(format!("<{}>", say!("help-value-command")));
    }
    words.push(format!("[{}]", say!("help-value-options")));
    let needed = command.get_opts().filter(|flag| flag.is_required_set());
    words.extend(needed.chain(command.get_positionals()).map(Arg::to_string));
    words.join(" ")
}

/// Lists the commands by job, which clap cannot.
fn jobs(program: &Command) -> String {
    let style = program.get_styles().get_literal();
    let mut text = String::new();
    for (job, names) in JOBS {
        let _ = writeln!(text, "{}", heading(program, job));
        for name in names
            .iter()
            .filter(|name| program.find_subcommand(name).is_some())
        {
            let about = message(&format!("help-about-{name}"), &[]);
            let _ = writeln!(text, "  {style}{name:<11}{style:#}  {about}");
        }
        text.push('\n');
    }
    text
}

fn heading(command: &Command, name: &str) -> String {
    let style = command.get_styles().get_header();
    let words = message(&format!("help-heading-{name}"), &[]);
    format!("{style}{words}:{style:#}")
}

/// `None` for one that is the same in every language, such as `N` or `1|2`.
fn value_name(english: &str) -> Option<&'static str> {
    label(&format!("help-value-{}", slug(english)))
}

/// `PATH=VALUE` is `path-value`.
fn slug(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphabetic());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    words.join("-").to_lowercase()
}
