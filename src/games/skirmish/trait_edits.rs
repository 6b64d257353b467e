//! The traits that `value` and `tune` take from a troop, give to it, or change the number of.

use crate::error::Result;
use crate::games::menu::Gear;
use crate::input::{Catalogue, TRAITS, fold};
use crate::side::Side;
use crate::skirmish::traits::{Effect, Trait, When, labels};
use crate::skirmish::{Setup, Troop};
use crate::text::say;

/// What is offered unasked in a match that has traits: one for each roll of a shot, and three
/// ways to outlast a wound.
const USUAL: [&str; 6] = [
    "twin-linked",
    "piercing",
    "damage",
    "ward",
    "revives",
    "tough",
];
/// Among those asked for, every trait that could matter.
const ALL: &str = "all";

/// `asked` are the traits to offer in place of the [`USUAL`] ones.
pub fn edits(
    catalogue: &Catalogue,
    setup: &Setup,
    side: Side,
    troop: &Troop,
    asked: &[String],
) -> Result<Vec<Gear>> {
    let own = labels(&troop.traits);
    let mut gear = Vec::from_iter(own.iter().map(|&label| edit(catalogue, &own, label, true)));
    let read = |phrase: &str| catalogue.skirmish_traits(phrase).ok();

    let mut offers = Vec::from_iter(
        own.iter()
            .flat_map(|label| steps(label))
            .filter_map(|step| read(&step)),
    );
    let (all, named): (Vec<_>, Vec<_>) = asked.iter().partition(|word| fold(word) == ALL);
    let unasked = match &all[..] {
        [_, ..] => catalogue
            .section(TRAITS)
            .iter()
            .map(|item| &*item.name)
            .collect(),
        [] if named.is_empty() && setup.has_traits() => USUAL.to_vec(),
        [] => Vec::new(),
    };
    let is_new = |name: &&str| {
        labels(troop.all_traits())
            .iter()
            .all(|label| stem(label) != *name)
    };
    let unasked = unasked.into_iter().filter(is_new).filter_map(read);
    offers.extend(unasked.filter(|rules| could_matter(rules, setup, side, troop)));
    for phrase in named {
        offers.push(catalogue.skirmish_traits(phrase)?);
    }
    for label in offers.iter().flat_map(labels) {
        if gear.iter().all(|other| other.name != label) {
            gear.push(edit(catalogue, &own, label, false));
        }
    }
    Ok(gear)
}

/// The name in a label such as `ward(5)`.
fn stem(label: &str) -> &str {
    label.rsplit_once('(').map_or(label, |(stem, _)| stem)
}

/// The labels with its number one less and one more, if it has a whole number.
fn steps(label: &str) -> Vec<String> {
    let number = label[stem(label).len()..]
        .trim_matches(['(', ')'])
        .parse::<i32>();
    let near = number
        .into_iter()
        .flat_map(|number| [number - 1, number + 1]);
    near.filter(|&number| number != 0)
        .map(|number| format!("{}({number})", stem(label)))
        .collect()
}

/// Takes a trait away, or gives it in place of any other of its name.
fn edit(catalogue: &Catalogue, own: &[&str], label: &str, removes: bool) -> Gear {
    let goes = |other: &&str| {
        if removes {
            *other == label
        } else {
            stem(other) == stem(label)
        }
    };
    let (gone, mut kept): (Vec<&str>, Vec<&str>) = own.iter().copied().partition(goes);
    kept.extend((!removes).then_some(label));
    Gear {
        name: label.to_owned(),
        words: Some(catalogue.gear_title(label)),
        removes,
        is_trait: true,
        slot: format!("trait {}", stem(label)),
        keys: vec![(TRAITS.to_owned(), kept.into())],
        remark: Some(match gone.first() {
            Some(old) if !removes => say!("game-in-place-of", gear = catalogue.gear_title(old)),
            _ => say!("game-trait"),
        }),
        ..Gear::default()
    }
}

/// False if the two forces alone show that these would change nothing for the troop.
fn could_matter(rules: &[Trait], setup: &Setup, side: Side, troop: &Troop) -> bool {
    let any = |of: Side, test: &dyn Fn(&Troop) -> bool| {
        (setup.sides[of].entries.iter()).any(|entry| entry.count > 0 && test(&entry.troop))
    };
    let matters = |rule: &Trait| {
        let has_use = |&(effect, _): &(Effect, i16)| match effect {
            Effect::Damage => any(!side, &|enemy| enemy.lives > 1),
            Effect::Tough => troop.lives > 1,
            _ => true,
        };
        let reaches = rule.aura.as_ref().is_none_or(|aura| {
            let affected = if aura.affects_enemies { !side } else { side };
            aura.only
                .as_ref()
                .is_none_or(|tag| any(affected, &|other| other.is(tag)))
        });
        reaches
            && rule.effects.iter().any(has_use)
            && (rule.condition.when != Some(When::Wounded) || troop.lives > 1)
            && (rule.condition.against.as_ref())
                .is_none_or(|tag| any(!side, &|enemy| enemy.is(tag)))
    };
    let mut given = troop.clone();
    given.traits.extend_from_slice(rules);
    rules.iter().any(matters) && setup.idle_traits(&given) == setup.idle_traits(troop)
}
