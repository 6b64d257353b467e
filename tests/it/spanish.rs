//! Every command in Spanish: no English is left, and only the words differ.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use balazos::{Answer, Language, Question};
use serde_json::Value;

use crate::catalogues::catalogue;
use crate::support::{Sandbox, assert_says};

const FILES: [(&str, &str); 4] = [
    (
        "mesa.toml",
        "table = { width = 16, depth = 20, layouts = 2 }",
    ),
    (
        "lucha.toml",
        "include = 'mesa.toml'\n\
         side = [{ force = '2 marines con pistola, duro' }, { force = '7 cultistas' }]",
    ),
    (
        "orcos.csv",
        "Nombre;Facción;Movimiento;Disparo;Salvación;Reglas;Opciones;Coste;Sombrero\n\
         Orco;Horda;6;1;2;Carga furiosa, Grito;Pistola = 1;10;rojo\n\
         Trasgo;Horda;3;0;0;;;4;\n\
         Enano;Clan;1;2;3;Esquiva 5+;;20;",
    ),
    (
        "rota.csv",
        "Nombre;Movimiento;Disparo;Salvación;Armas\nOrco;2,5;1;mucha;trabuco\n;1;1;1;",
    ),
];

/// The words of the English catalogue that are not in the Spanish one.
static ENGLISH: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let vocabulary = |language| {
        let messages = catalogue(language);
        BTreeSet::from_iter(messages.values().flat_map(|message| words(&message.text)))
    };
    let mut english = &vocabulary("en") - &vocabulary("es");
    // The name of a built-in roster, which is typed.
    english.remove("homebrew");
    english
});

/// Keys whose values are ids of several words, or are written as input is.
const TAGS: [&str; 7] = [
    "happening",
    "lowest_when",
    "highest_when",
    "force",
    "skilled_force",
    "enemy",
    "army",
];

/// The words of prose, without code: what is in backticks, commands, TOML, flags, ids and paths.
fn words(text: &str) -> Vec<String> {
    let prose = text.split('`').step_by(2).flat_map(str::lines);
    let is_command = |line: &str| {
        line.trim()
            .trim_start_matches("Uso: ")
            .starts_with("balazos ")
    };
    let prose = prose.filter(|line| !line.contains(" = ") && !is_command(line));
    let prose = prose.filter_map(|line| line.split("elige entre ").next());
    let words = prose
        .flat_map(str::split_whitespace)
        .filter(|word| !word.starts_with("--"));
    let words = words.map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()));
    let plain = words.filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic));
    plain.map(str::to_lowercase).collect()
}

/// Each line of `text` that has an English word, after that word.
fn english_in(text: &str) -> Vec<String> {
    let found = text.lines().filter_map(|line| {
        let word = words(line)
            .into_iter()
            .find(|word| ENGLISH.contains(word))?;
        Some(format!("{word}: {}", line.trim()))
    });
    found.collect()
}

/// What a reader of a page or a plot sees or hears.
fn shown(markup: &str) -> String {
    let mut text = String::new();
    for piece in markup.split('<').skip(1) {
        let (tag, content) = piece.split_once('>').unwrap_or_default();
        let is_code = |name: &&str| tag.starts_with(name);
        if !["script", "style", "code"].iter().any(is_code) {
            text += &format!("{content}\n");
        }
        for attribute in [" aria-label=\"", " title=\"", " alt=\""] {
            let value = tag
                .split_once(attribute)
                .and_then(|(_, rest)| rest.split_once('"'));
            text += &format!("{}\n", value.unwrap_or_default().0);
        }
    }
    text
}

fn without_scripts(markup: &str) -> String {
    let mut pieces = markup.split("<script");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once("</script>").unwrap().1);
    [first].into_iter().chain(rest).collect()
}

fn question(line: &str) -> Question {
    let question = Question::new(line.split(' '));
    FILES.iter().fold(question, |question, &(path, text)| {
        question.file(path, text)
    })
}

fn ask(line: &str, language: Language) -> Answer {
    let answer = question(line).language(language).ask();
    answer.unwrap_or_else(|error| panic!("{line}: {error}"))
}

/// Holds two answers to the same keys and numbers, and gathers the Spanish of their texts. A short
/// text that is the same in both is a tag or a name.
fn compare(spanish: &Value, english: &Value, texts: &mut String) {
    match (spanish, english) {
        (Value::Object(spanish), Value::Object(english)) => {
            assert_eq!(
                Vec::from_iter(spanish.keys()),
                Vec::from_iter(english.keys())
            );
            for ((key, spanish), english) in spanish.iter().zip(english.values()) {
                if !(TAGS.contains(&key.as_str()) && spanish == english) {
                    compare(spanish, english, texts);
                }
            }
        }
        (Value::Array(ours), Value::Array(theirs)) => {
            assert_eq!(ours.len(), theirs.len(), "{spanish}\n{english}");
            for (spanish, english) in ours.iter().zip(theirs) {
                compare(spanish, english, texts);
            }
        }
        (Value::String(spanish), Value::String(english)) => {
            if spanish != english || spanish.split(' ').count() > 5 {
                *texts += &format!("{spanish}\n");
            }
        }
        _ => assert_eq!(spanish, english),
    }
}

/// A CSV file's rows as objects.
fn rows(file: &[u8]) -> Value {
    let mut reader = csv::Reader::from_reader(file);
    let headings = reader.headers().unwrap().clone();
    let cell = |text: &str| text.parse::<f64>().map_or(text.into(), Value::from);
    let rows = reader.records().map(|row| {
        let row = row.unwrap();
        Value::from_iter(headings.iter().zip(row.iter().map(cell)))
    });
    rows.collect()
}

/// Asks in Spanish, and again in English: by `rerun`, if there is a study to repeat.
fn leftovers(line: &str) -> Vec<String> {
    let spanish = ask(line, Language::Spanish);
    let english = if spanish.files.is_empty() {
        ask(line, Language::English)
    } else {
        let saved = spanish.files.iter();
        let rerun = saved.fold(Question::new(["rerun", "r"]), |rerun, (name, bytes)| {
            rerun.file(format!("r/{name}"), bytes.clone())
        });
        rerun.ask().unwrap()
    };
    let mut texts = [spanish.notes, spanish.warnings, vec![spanish.text]]
        .concat()
        .join("\n");
    let [mut ours, mut theirs] =
        [spanish.json, english.json].map(|json| serde_json::from_str::<Value>(&json).unwrap());
    // A saved study leaves out what was not played, and so the warnings about it.
    for json in [&mut ours, &mut theirs] {
        json["warnings"].take();
    }
    compare(&ours, &theirs, &mut texts);
    // `list` shows a rule's other names, in both languages.
    for game in ours["games"].as_array().into_iter().flatten() {
        for rule in game["traits"].as_array().into_iter().flatten() {
            let aliases = rule["aliases"].as_array().into_iter().flatten();
            let aliases = Vec::from_iter(aliases.filter_map(Value::as_str)).join(", ");
            texts = texts.replace(&format!("  {aliases}\n"), "\n");
        }
    }
    assert!(spanish.files.keys().eq(english.files.keys()), "{line}");
    for (name, bytes) in &spanish.files {
        let text = String::from_utf8_lossy(bytes);
        match name.rsplit_once('.').unwrap() {
            ("priced", _) | (_, "png" | "toml") => {}
            (_, "csv") => compare(&rows(bytes), &rows(&english.files[name]), &mut texts),
            (_, "html" | "svg") => texts += &shown(&without_scripts(&text)),
            _ => texts += &text,
        }
    }
    english_in(&texts)
}

#[track_caller]
fn assert_none(leftovers: impl IntoIterator<Item = String>) {
    let leftovers = Vec::from_iter(BTreeSet::from_iter(leftovers));
    assert!(leftovers.is_empty(), "{}", leftovers.join("\n"));
}

fn assert_all_spanish(studies: &[&str]) {
    assert_none(
        studies
            .iter()
            .flat_map(|line| leftovers(&format!("{line} --details"))),
    );
}

#[test]
fn english_is_noticed() {
    assert_eq!(
        english_in("Ganan los orcos\nThe orcs win\n3 turns").len(),
        2
    );
}

#[test]
fn matches_and_campaigns() {
    assert_all_spanish(&[
        "run jailbreak --battles 8 --set table.layouts=1",
        "run retiarius-vs-secutor --battles 8",
        "replay high-noon --battle 1",
        "odds marine Orco --include orcos.csv --out r",
        "odds mirmillón tracio --out r",
        "campaign road-to-sonora --battles 4 --play procedure --set table.layouts=1",
    ]);
}

#[test]
fn changes_to_a_match() {
    assert_all_spanish(&[
        "compare lucha.toml --variant blandos:troops.marine.save=1 --battles 20",
        "sweep lucha.toml --vary troops.marine.save=1..2 --battles 20",
        "even lucha.toml --battles 20",
        "value lucha.toml --battles 8",
        "tune lucha.toml --only save --battles 20",
        "tactics lucha.toml --battles 8",
    ]);
}

#[test]
fn rosters() {
    assert_all_spanish(&[
        "matrix orcos.csv --include mesa.toml --no-printed --points 40 --battles 8",
        "matrix orcos.csv --include mesa.toml --by faction --points 40 --battles 8",
        "price orcos.csv --include mesa.toml --no-printed --gear --anchor Orco=10 --points 30 --battles 8",
        "army orcos.csv --include mesa.toml --points 40 --battles 8",
        "print orcos.csv",
        "print last-stand",
    ]);
}

#[test]
fn checks_and_lists() {
    let lines = [
        "check orcos.csv",
        "check kill-the-magus",
        "check the-pits",
        "check hive-purge",
        "list",
    ];
    assert_none(lines.into_iter().flat_map(leftovers));
}

#[test]
fn help_and_errors() {
    let sandbox = Sandbox::new();
    for (path, text) in FILES {
        sandbox.write(path, text);
    }
    sandbox.write("rota.toml", "[mesa\n");
    let messages = catalogue("es");
    let commands = messages
        .keys()
        .filter_map(|id| id.strip_prefix("help-about-"))
        .filter(|name| *name != "balazos");
    let helps = commands.clone().map(|name| format!("help {name}"));
    let others = [
        "--help",
        "correr",
        "run --batles 5",
        "run --seed x",
        "run --battles 5 --precision 1%",
        "sweep",
        "run marnie cultista",
        "run --set table.width=0",
        "run --set mesa=1",
        "check rota.csv",
        "check rota.toml",
        "check nada.csv",
        "rerun nada",
        "new orcos.csv",
        "new nada/nueva.csv",
        "new nueva.xlsx",
    ];
    assert_none(helps.chain(others.map(str::to_owned)).flat_map(|line| {
        let ran = sandbox.run(&Vec::from_iter(
            ["--lang", "es"].into_iter().chain(line.split(' ')),
        ));
        let text = ran.stdout + &ran.stderr;
        let unlisted = |text: String, name| text.replace(&format!("\n  {name} "), "\n");
        english_in(&commands.clone().fold(text, unlisted))
    }));
}

#[test]
fn the_flag_comes_before_the_variable_and_the_variable_before_the_locale() {
    let sandbox = Sandbox::new();
    let speaks_english = |flags: &[&str], chosen| {
        let mut command = sandbox.command(&[&["list", "nada"], flags].concat());
        let output = command
            .env("BALAZOS_LANG", chosen)
            .env("LANGUAGE", "es_MX")
            .output();
        !english_in(&String::from_utf8(output.unwrap().stderr).unwrap()).is_empty()
    };
    assert!(speaks_english(&[], "en"));
    assert!(!speaks_english(&[], "es"));
    assert!(speaks_english(&["--lang=EN"], "es"));
    assert!(!speaks_english(&["--lang", "es"], "en"));
    // Other systems take their locale from no variable.
    if cfg!(target_os = "linux") {
        assert!(!speaks_english(&[], ""));
    }
    let error = question("list nada").ask().unwrap_err();
    assert_says(&error.to_string(), "listing-unknown", &["nada"]);
}
