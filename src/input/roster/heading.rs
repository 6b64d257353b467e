//! Recognising a row of headings, and what its table lists.

use super::{armies, rules};
use crate::input::names::fold;
use crate::input::schema::traits::{EFFECTS, LIMITS};
use crate::input::schema::{Column, Section, TRAITS, TROOPS, WEAPONS, schema};
use crate::scenario::Rules;

pub const NAME: &str = "name";

const PROSE: [&str; 12] = [
    "note",
    "nota",
    "comment",
    "comentario",
    "description",
    "descripcion",
    "page",
    "pagina",
    "source",
    "fuente",
    "type",
    "id",
];

const TROOP_WORDS: &str = "troop troops tropa tropas unit units unidad unidades model miniatura personaje gladiator gladiador luchador";

/// Whether a title, such as `Troops and weapons`, has a word for troops.
pub fn says_troops(title: &str) -> bool {
    (fold(title).split('-')).any(|word| TROOP_WORDS.split(' ').any(|troops| troops == word))
}

/// Whether a folded word stands for the section, and so may head its names or title its sheet.
fn is_word_for(word: &str, section: &Section) -> bool {
    let others = match section.key {
        TROOPS => TROOP_WORDS,
        WEAPONS => {
            "arma armas melee-weapons ranged-weapons armas-cuerpo-a-cuerpo armas-a-distancia"
        }
        TRAITS => return rules::says_traits(word),
        _ => "armadura armaduras",
    };
    word == section.key || word == section.noun || others.split(' ').any(|other| other == word)
}

/// `name`, `troop-name` or `nombre-de-la-tropa`.
fn says_name(heading: &str, section: &Section) -> bool {
    let filler = |word: &&str| is_word_for(word, section) || ["de", "del", "la"].contains(word);
    let mut rest = heading.split('-').filter(|word| !filler(word));
    matches!((rest.next(), rest.next()), (Some(NAME | "nombre"), None))
}

/// Whether a [`plain`] heading says that its column holds the names of troops or gear.
pub fn heads_names(word: &str, rules: Rules) -> bool {
    (schema(rules).sections.iter())
        .any(|section| says_name(word, section) || is_word_for(word, section))
}

/// Whether a heading, such as Notes or Page, is not meant to be read by the program.
pub fn is_prose(cell: &str) -> bool {
    let word = plain(cell);
    word.is_empty() || PROSE.contains(&word.strip_suffix('s').unwrap_or(&word))
}

pub struct Heading {
    pub section: &'static Section,
    /// The key of each column, where it has one.
    pub keys: Vec<Option<&'static str>>,
}

impl Heading {
    /// Reads `row` as headings, if it has a column of names and another that the game knows.
    /// Where they would suit troops and gear alike, the `title` of the sheet decides.
    pub fn find(row: &[String], rules: Rules, title: &str) -> Option<Self> {
        Self::likeliest(row, rules, title).filter(|heading| heading.column(NAME).is_some())
    }

    /// The reading that knows most columns, even if it lacks the names.
    pub fn likeliest(row: &[String], rules: Rules, title: &str) -> Option<Self> {
        let words: Vec<String> = row.iter().map(|cell| plain(cell)).collect();
        if let Some(limits) = armies::limits_heading(&words, rules) {
            return Some(limits);
        }
        let sections = schema(rules).sections;
        // Nearly every row fails this test, which is much quicker than reading it.
        if !words.iter().any(|word| heads_names(word, rules)) {
            return None;
        }
        let readings = sections.iter().map(|section| Self::read(&words, section));
        let (traits, readings): (Vec<_>, Vec<_>) =
            readings.partition(|heading| heading.section.key == TRAITS);
        let titled = |heading: &Self| heading.is_named_in(title);
        let named = |heading: &Self| heading.column(NAME).is_some();
        let loose = |heading: &Self| {
            heading
                .column("based_on")
                .map_or(heading.all_known(), |_| 0)
        };
        // Reversed, since `max_by_key` takes the last of equals and the troops should win a tie.
        let best = (readings.into_iter().rev()).max_by_key(|heading| {
            (
                heading.known(),
                named(heading),
                titled(heading),
                loose(heading),
            )
        })?;
        let names_others = (sections.iter().filter(|section| section.key != TRAITS))
            .any(|section| Self::read(&words, section).column(NAME).is_some());
        let traits = traits.into_iter().find(|traits| {
            traits.has_any(&EFFECTS)
                && if names_others {
                    traits.displaces(&best, title)
                } else {
                    named(traits)
                }
        });
        // A troop's own row may well have words such as Special and Tough.
        let has_number = words.iter().any(|word| word.parse::<f64>().is_ok());
        let is_known = best.known() >= 2 || (best.all_known() >= 3 && !has_number);
        (traits.filter(|_| !has_number)).or(is_known.then_some(best))
    }

    /// Whether this reading as traits is better than the `other`, where the names are only called
    /// names. Traits share keys with troops and weapons, so it takes a title or a condition to tell.
    fn displaces(&self, other: &Self, title: &str) -> bool {
        let title = fold(title);
        let required = other.section.required;
        let is_complete =
            !required.is_empty() && required.iter().all(|key| other.column(key).is_some());
        let knows_all = (self.keys.iter().zip(&other.keys))
            .all(|(own, other)| own.is_some() || other.is_none_or(rules::is_of_armies));
        let is_told = self.all_known() > other.all_known()
            && (rules::says_traits(&title) || self.has_any(&LIMITS));
        knows_all && !is_complete && (is_told || matches!(&*title, TRAITS | "rasgos"))
    }

    fn has_any(&self, columns: &[Column]) -> bool {
        columns
            .iter()
            .any(|column| self.column(column.key).is_some())
    }

    fn read(words: &[String], section: &'static Section) -> Self {
        // "Weapon" heads the names of a table of weapons only where nothing says "name".
        let by_noun = words.iter().position(|word| is_word_for(word, section));
        let by_noun = by_noun.filter(|_| !words.iter().any(|word| says_name(word, section)));
        let key = |(index, word): (usize, &String)| {
            if says_name(word, section) || by_noun == Some(index) {
                Some(NAME)
            } else {
                section
                    .column(word)
                    .or_else(|| rules::column(word, section))
            }
        };
        let mut keys: Vec<_> = words.iter().enumerate().map(key).collect();
        // A short heading may stand for something else where its key has a column already.
        for (index, word) in words.iter().enumerate() {
            if keys[index].is_none() {
                keys[index] = rules::short(word, section).filter(|key| !keys.contains(&Some(key)));
            }
        }
        Self { section, keys }
    }

    /// Whether `text` has a word for what the table lists.
    pub fn is_named_in(&self, text: &str) -> bool {
        (fold(text).split('-')).any(|word| is_word_for(word, self.section))
    }

    /// How many columns it knows, other than the loose ones of [`rules`].
    pub fn known(&self) -> usize {
        self.keys
            .iter()
            .flatten()
            .filter(|key| !rules::is_loose(key, self.section))
            .count()
    }

    fn all_known(&self) -> usize {
        self.keys.iter().flatten().count()
    }

    pub fn column(&self, key: &str) -> Option<usize> {
        self.keys.iter().position(|other| *other == Some(key))
    }
}

/// A heading without its decoration: `Save (+):` is `save`.
pub fn plain(cell: &str) -> String {
    let before_unit = cell.split(['(', '[']).next().unwrap_or_default();
    fold(
        before_unit
            .trim_matches(|c: char| c.is_whitespace() || ":.*?¿#'\u{feff}\u{200b}".contains(c)),
    )
}
