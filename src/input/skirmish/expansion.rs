//! From a trait's name and number to all that it gives: its own effects, the traits that it lists,
//! and tags.

use super::definition;
use crate::error::{Error, Result};
use crate::input::catalogue::{Catalogue, Item};
use crate::input::mention::{Mention, Number, label, without_remarks};
use crate::input::names::{hint, quoted};
use crate::input::origin::Origin;
use crate::input::schema::traits::{EFFECTS, LIMITS};
use crate::input::schema::{TRAITS, TROOPS, schema};
use crate::input::value::{Fields, Node, Value};
use crate::skirmish::traits::Trait;
use crate::text::say;

/// The most traits on one figure, with its weapons' and those that other traits list.
pub const MAX_TRAITS: usize = 32;

/// What some traits give to whoever has them.
#[derive(Default)]
pub struct Given {
    pub traits: Vec<Trait>,
    pub tags: Vec<String>,
}

impl Catalogue {
    /// What the one trait named in `phrase` gives.
    pub(super) fn expand(&self, phrase: &Node) -> Result<Given> {
        let mut expansion = Expansion::new(self);
        expansion.add_named(phrase, None, &Fields::default())?;
        Ok(expansion.given)
    }

    /// What a trait gives with its default number, or else with one that suits it.
    pub(super) fn example(&self, item: &Item) -> Result<Given> {
        let with = |number: Option<i32>| {
            let mention = Mention {
                item,
                number: number.map(Number::Whole),
                number_in_remark: false,
            };
            let mut expansion = Expansion::new(self);
            expansion.add(mention, None, None, &Fields::default())?;
            Ok(expansion.given)
        };
        if takes_number(&item.fields) && item.fields.some("x").is_none() {
            with(Some(2)).or_else(|error| {
                [1, 255]
                    .into_iter()
                    .find_map(|x| with(Some(x)).ok())
                    .ok_or(error)
            })
        } else {
            with(None)
        }
    }

    /// The trait that an unknown phrase is most likely a slip for.
    pub(super) fn trait_hint(&self, phrase: &str) -> Option<String> {
        let (bare, _) = without_remarks(phrase);
        hint(
            bare.trim_end_matches(|c: char| !c.is_alphabetic()),
            self.spellings(TRAITS),
        )
    }

    fn unknown_trait(&self, phrase: &str, origin: &Origin) -> Error {
        let key = schema(self.rules())
            .section(TROOPS)
            .and_then(|troops| troops.column(phrase));
        let help = match (key, self.trait_hint(phrase)) {
            (Some(key), _) => say!("input-trait-is-key", key),
            (_, Some(likely)) => likely,
            _ => say!("input-unknown-trait-help"),
        };
        origin
            .error(say!(
                "input-unknown-item",
                noun = "trait",
                name = quoted(phrase)
            ))
            .help(help)
    }
}

/// The sign of a value that is `"X"` or `"-X"`.
fn sign_of_x(node: &Node) -> Option<i32> {
    let is_tag = matches!(&*node.key, "against" | "only");
    let is_switch = matches!(&*node.key, "tough" | "picks_target" | "indirect");
    let is_key = EFFECTS
        .iter()
        .chain(&LIMITS)
        .any(|column| column.key == &*node.key);
    match node.text().ok()?.trim_matches(['+', '"']) {
        _ if is_tag || is_switch || !(is_key || &*node.key == "critical_on") => None,
        "X" | "x" => Some(1),
        "-X" | "-x" => Some(-1),
        _ => None,
    }
}

/// A trait's title with its number, marked as what it is: `+1`, `5+` or `6"`.
pub fn trait_title(item: &Item, number: Option<impl ToString>) -> String {
    let title = item.title();
    let Some(number) = number.map(|number| number.to_string()) else {
        return title.to_owned();
    };
    let mut fields = item.fields.iter();
    let key = fields.find(|node| sign_of_x(node) == Some(1));
    match key.map_or("", |node| &node.key) {
        "movement" | "shooting" | "save" | "melee" | "courage" if !number.starts_with('-') => {
            format!("{title} +{number}")
        }
        "critical_on" | "invulnerable" | "ward" | "revives_on" => format!("{title} {number}+"),
        "aura" | "within" | "beyond" | "friends_within" | "scouts" => {
            format!("{title} {number}\"")
        }
        _ => format!("{title} {number}"),
    }
}

pub fn takes_number(fields: &Fields) -> bool {
    let passes_it_on = |node: &Node| node.value.to_string().contains("(X)");
    fields.iter().any(|node| sign_of_x(node).is_some())
        || fields.get(TRAITS).is_some_and(passes_it_on)
}

struct Expansion<'a> {
    catalogue: &'a Catalogue,
    /// The traits being read, each listed by the one before.
    open: Vec<&'a str>,
    given: Given,
}

impl<'a> Expansion<'a> {
    fn new(catalogue: &'a Catalogue) -> Self {
        Self {
            catalogue,
            open: Vec::new(),
            given: Given::default(),
        }
    }

    fn add_named(&mut self, phrase: &Node, label: Option<&str>, limits: &Fields) -> Result<()> {
        let text = phrase.text()?;
        let mention = (self.catalogue.mention(&text))
            .ok_or_else(|| self.catalogue.unknown_trait(&text, &phrase.origin))?;
        self.add(mention, Some(&phrase.origin), label, limits)
    }

    /// A trait that another lists has that one's `outer` label, and its condition and aura (`limits`).
    fn add(
        &mut self,
        mention: Mention<'a>,
        used: Option<&Origin>,
        outer: Option<&str>,
        limits: &Fields,
    ) -> Result<()> {
        let (item, origin) = (mention.item, used.unwrap_or(&mention.item.origin));
        if self.open.contains(&&*item.name) {
            let chain = self.open.join(" -> ");
            let error = origin.error(say!("input-circular-trait", chain, name = item.name));
            return Err(error.help(say!("input-circular-trait-help")));
        }
        if self.open.len().max(self.given.traits.len()) >= MAX_TRAITS {
            return Err(origin.error(say!("input-trait-too-deep", limit = MAX_TRAITS)));
        }
        let (mut fields, x) = filled(mention, used)?;
        for limit in limits.iter() {
            if fields.some(&limit.key).is_some() {
                let message = say!(
                    "input-trait-has-own",
                    name = quoted(&item.name),
                    key = limit.key
                );
                return Err(limit.error(message).help(say!("input-trait-has-own-help")));
            }
            fields.set(limit.clone());
        }
        let label = outer.map_or_else(|| label(&item.name, x.as_ref()), str::to_owned);
        let name = [&self.open[..], &[&item.name]].concat().join("\n");
        let rule = definition::read(&name, &label, &fields, self.catalogue)?;
        let listed = fields
            .get(TRAITS)
            .map(|node| self.catalogue.trait_phrases(node));
        let listed = listed.transpose()?.unwrap_or_default();
        let tags = self.catalogue.tags(&fields)?;
        let mut limits = fields.clone();
        limits.retain(|node| {
            node.unless_none().is_some() && LIMITS.iter().any(|limit| limit.key == &*node.key)
        });

        // A modifier of 0 is an effect, so that a sweep can start from it.
        let has_effect = EFFECTS
            .iter()
            .any(|effect| fields.some(effect.key).is_some());
        if !has_effect && listed.is_empty() && (tags.is_empty() || !limits.is_empty()) {
            let error = item
                .origin
                .error(say!("input-no-effect", name = quoted(&item.name)));
            return Err(error.help(say!("input-no-effect-help")));
        }
        self.given.tags.extend(tags);
        self.given
            .traits
            .extend((has_effect || listed.is_empty()).then_some(rule));
        self.open.push(&item.name);
        for phrase in listed {
            let number = format!("({})", x.as_deref().unwrap_or("X"));
            let phrase = phrase.holding(phrase.text()?.replace("(X)", &number));
            self.add_named(&phrase, Some(&label), &limits)?;
        }
        self.open.pop();
        if outer.is_none() {
            for rule in &mut self.given.traits {
                rule.title = Some(trait_title(item, x.as_ref())).into();
            }
        }
        Ok(())
    }
}

/// A trait's keys with its number in place of each `"X"`, and that number. A number that does not
/// suit is blamed on where it was `used`.
fn filled(mention: Mention<'_>, used: Option<&Origin>) -> Result<(Fields, Option<String>)> {
    let Mention { item, number, .. } = mention;
    let (name, origin) = (quoted(&item.name), used.unwrap_or(&item.origin));
    let default = item.fields.some("x");
    let (x, source) = match (takes_number(&item.fields), number, default) {
        (false, None, None) => return Ok((item.fields.clone(), None)),
        (false, _, Some(default)) => {
            let error = default.error(say!("input-unused-default", name));
            return Err(error.help(say!("input-unused-default-help")));
        }
        (false, Some(_), _) => {
            let error = origin.error(say!("input-takes-no-number", name));
            return Err(error.help(say!("input-takes-no-number-help")));
        }
        (true, Some(number), _) => (number.to_string(), used),
        (true, None, Some(default)) if !mention.number_in_remark => {
            (default.without(&["+", "\""]).text()?, Some(&default.origin))
        }
        (true, None, _) => {
            let error = origin.error(say!("input-needs-number", name));
            return Err(error.help(say!("input-needs-number-help", name = item.name)));
        }
    };
    // Other games print armour piercing as what it does to the save.
    let pierces = item.fields.get("piercing").and_then(sign_of_x).is_some();
    let x = if pierces {
        x.trim_start_matches('-').to_owned()
    } else {
        x
    };
    let fill = |node: &Node| {
        let Some(sign) = sign_of_x(node) else {
            return node.clone();
        };
        let value: Value = (x.parse::<i64>()).map_or_else(
            |_| x.as_str().into(),
            |x| x.saturating_mul(sign.into()).into(),
        );
        Node::new(&node.key, value, source.unwrap_or(&node.origin))
    };
    Ok((item.fields.iter().map(fill).collect(), Some(x)))
}
