//! When one troop is another with only good things added, whatever the procedure makes of them.

use crate::skirmish::keys;
use crate::skirmish::traits::{Effect, Trait};
use crate::skirmish::{Fire, Troop, Weapon};

pub fn no_worse(own: &Troop, other: &Troop) -> bool {
    let mut spare = Vec::from_iter(&own.weapons);
    let mut is_matched = |theirs: &Weapon| {
        let same = spare.iter().position(|ours| *ours == theirs);
        let found = same.or_else(|| spare.iter().position(|ours| weapon_no_worse(ours, theirs)));
        found.map(|at| spare.swap_remove(at)).is_some()
    };
    keys::TROOP
        .iter()
        .all(|key| key.level(own) >= key.level(other))
        && (other.mount.is_none() || own.mount == other.mount)
        && traits_no_worse(&own.traits, &other.traits)
        && other.weapons.iter().all(&mut is_matched)
        && spare
            .iter()
            .all(|extra| weapon_no_worse(extra, &Weapon::default()))
}

fn weapon_no_worse(own: &Weapon, other: &Weapon) -> bool {
    let shoots_no_worse = match (own.fire, other.fire) {
        (Some(own), Some(other)) => fire_no_worse(own, other),
        (own, other) => other.is_none() && own.is_none_or(|fire| !fire.fixed),
    };
    shoots_no_worse && own.melee >= other.melee && traits_no_worse(&own.traits, &other.traits)
}

/// A larger blast can hit friends, so it is not simply better.
fn fire_no_worse(own: Fire, other: Fire) -> bool {
    let virtues = |fire: Fire| [fire.ignores_cover, fire.aims, !fire.fixed, !fire.reloads];
    own.range_limit() >= other.range_limit()
        && own.range_step >= other.range_step
        && own.shots.twice_mean() >= other.shots.twice_mean()
        && (own.blast, own.blast_out_of_sight) == (other.blast, other.blast_out_of_sight)
        && virtues(own)
            .iter()
            .zip(virtues(other))
            .all(|(own, other)| *own >= other)
}

fn traits_no_worse(own: &[Trait], other: &[Trait]) -> bool {
    let only_in = |these: &[Trait], those: &[Trait], helps: bool| {
        let mut rules = these.iter().filter(|rule| !those.contains(rule));
        rules.all(|rule| {
            rule.effects
                .iter()
                .all(|&effect| helps_its_side(rule, effect) == helps)
        })
    };
    only_in(own, other, true) && only_in(other, own, false)
}

fn helps_its_side(rule: &Trait, (effect, value): (Effect, i16)) -> bool {
    let helps = value > 0 && !matches!(effect, Effect::OverheatsOn | Effect::Uses);
    helps != rule.aura.as_ref().is_some_and(|aura| aura.affects_enemies)
}
