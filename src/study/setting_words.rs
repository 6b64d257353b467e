//! Settings, as `--vary` and `--variant` give them, in a reader's words.

use crate::input::{Catalogue, Draft, split_outside};
use crate::scenario::Rules;
use crate::text::{list, say};

/// Knows what a match's game calls its troops and their attributes.
#[derive(Default)]
pub struct SettingWords {
    is_western: bool,
    catalogue: Option<Catalogue>,
}

impl SettingWords {
    pub fn of(draft: &Draft) -> Self {
        Self {
            is_western: draft.rules() == Rules::SixBalazos,
            // The settings themselves may be what completes the draft.
            catalogue: draft.catalogue().ok(),
        }
    }

    /// `marine save` for `troops.marine.save`.
    pub fn path(&self, path: &str) -> String {
        match &path_keys(path)[..] {
            ["side", side, rest @ ..] => say!("match-path-side", side, key = self.keys(rest)),
            ["mission", "kind"] => say!("match-path-mission"),
            ["mission", key] => say!("match-path-mission-key", key = self.key(key)),
            ["traits", name, "x"] => say!("match-path-trait", name),
            ["table", "terrain"] => self.key("terrain"),
            ["troops" | "weapons" | "traits", owner, rest @ ..] if !rest.is_empty() => {
                say!(
                    "match-path-of",
                    owner = self.troop(owner),
                    key = self.keys(rest)
                )
            }
            ["house_rules", rest @ ..] if !rest.is_empty() => self.keys(rest),
            keys => self.keys(keys),
        }
    }

    /// Some `PATH=VALUE`s: `20 cultist on side 2 and marine save set to 4`.
    pub fn settings<S: AsRef<str>>(&self, settings: &[S]) -> String {
        let each = settings.iter().filter_map(|one| self.setting(one.as_ref()));
        list(&Vec::from_iter(each))
    }

    fn setting(&self, setting: &str) -> Option<String> {
        let path = split_outside(setting, '=')[0];
        let value = setting.get(path.len() + 1..)?.trim();
        Some(match path_keys(path)[..] {
            ["side", side, troop, "count"] => {
                let troop = self.troop(troop);
                say!("match-setting-count", count = value, troop, side)
            }
            ["table", "terrain"] => say!("match-setting-terrain", value = unquoted(value)),
            [section, owner, "traits"] if section != "side" => traits(&self.troop(owner), value),
            _ => say!("match-setting", path = self.path(path), value),
        })
    }

    /// Keys that each belong to the one before.
    fn keys(&self, keys: &[&str]) -> String {
        let words = keys.iter().map(|key| self.key(key));
        let whole = words.reduce(|owner, key| say!("match-path-of", owner, key));
        whole.unwrap_or_default()
    }

    /// A key that is no troop, and that the messages do not name, stays as it was typed.
    fn key(&self, key: &str) -> String {
        let words = self.troop(key).replace('_', " ");
        say!("match-key", key, words, western = self.is_western)
    }

    fn troop(&self, name: &str) -> String {
        let catalogue = self.catalogue.as_ref();
        catalogue.map_or_else(|| name.to_owned(), |all| all.troop_title(name))
    }
}

fn traits(owner: &str, value: &str) -> String {
    let items = split_outside(value.trim_matches(['[', ']']), ',');
    let mut names = Vec::from_iter(items.into_iter().map(unquoted));
    names.retain(|name| !["", "none"].contains(name));
    if names.is_empty() {
        say!("match-setting-no-traits", owner)
    } else {
        say!("match-setting-traits", traits = names.join(" + "), owner)
    }
}

fn path_keys(path: &str) -> Vec<&str> {
    split_outside(path, '.').into_iter().map(unquoted).collect()
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\''])
}
