//! One trait from its keys, once its number is filled in.

use std::ops::RangeInclusive;

use crate::error::{Mistakes, Result};
use crate::input::catalogue::Catalogue;
use crate::input::read::INCHES;
use crate::input::value::{Fields, Node};
use crate::skirmish::traits::{Aura, Condition, Effect, Friends, NO_DAMAGE, Reroll, Trait, When};
use crate::skirmish::{Amount, MAX_BONUS, MAX_FIGURES};
use crate::text::say;

const MAX_USES: i16 = 100;

/// How the value of an effect is written.
#[derive(Clone, Copy)]
enum Form {
    Modifier,
    /// A face of the die, from this one up.
    Face(i16),
    Choice(&'static [(&'static str, Reroll)]),
    Switch,
    Inches,
    Times,
    Dice,
}

#[rustfmt::skip]
const REROLLS: Form = Form::Choice(&[
    ("ones", Reroll::Ones), ("failures", Reroll::Failures), ("1s", Reroll::Ones), ("unos", Reroll::Ones), ("fallos", Reroll::Failures),
]);
#[rustfmt::skip]
const MELEE_REROLLS: Form = Form::Choice(&[
    ("ones", Reroll::Ones), ("best", Reroll::Failures), ("1s", Reroll::Ones), ("unos", Reroll::Ones), ("mejor", Reroll::Failures),
]);

/// All but `critical`, which takes two keys.
const EFFECTS: [(&str, Effect, Form); 20] = [
    ("movement", Effect::Movement, Form::Modifier),
    ("shooting", Effect::Shooting, Form::Modifier),
    ("save", Effect::Save, Form::Modifier),
    ("melee", Effect::Melee, Form::Modifier),
    ("courage", Effect::Courage, Form::Modifier),
    ("evasion", Effect::Evasion, Form::Modifier),
    ("piercing", Effect::Piercing, Form::Modifier),
    ("damage", Effect::Damage, Form::Dice),
    ("reroll_hit", Effect::RerollHit, REROLLS),
    ("reroll_save", Effect::RerollSave, REROLLS),
    ("reroll_melee", Effect::RerollMelee, MELEE_REROLLS),
    ("overheats_on", Effect::OverheatsOn, Form::Face(1)),
    ("invulnerable", Effect::Invulnerable, Form::Face(2)),
    ("ward", Effect::Ward, Form::Face(2)),
    ("revives_on", Effect::RevivesOn, Form::Face(2)),
    ("tough", Effect::Tough, Form::Switch),
    ("picks_target", Effect::PicksTarget, Form::Switch),
    ("indirect", Effect::Indirect, Form::Switch),
    ("scouts", Effect::Scouts, Form::Inches),
    ("uses", Effect::Uses, Form::Times),
];

#[rustfmt::skip]
const CRITICALS: [(&str, Effect); 4] = [
    ("no-save", Effect::NoSaveOn), ("extra-hit", Effect::ExtraHitOn),
    ("sin salvación", Effect::NoSaveOn), ("impacto extra", Effect::ExtraHitOn),
];
#[rustfmt::skip]
const WHENS: [(&str, When); 10] = [
    ("charging", When::Charging), ("charged", When::Charged), ("aimed", When::Aimed), ("in-cover", When::InCover), ("wounded", When::Wounded),
    ("cargando", When::Charging), ("cargado", When::Charged), ("apuntando", When::Aimed), ("en cobertura", When::InCover), ("herido", When::Wounded),
];
const AFFECTS: [(&str, bool); 4] = [
    ("friends", false),
    ("enemies", true),
    ("amigos", false),
    ("enemigos", true),
];

/// Keys that mean nothing without another.
const NEEDS: [(&str, &str); 5] = [
    ("critical_on", "critical"),
    ("friends", "friends_within"),
    ("friends_within", "friends"),
    ("affects", "aura"),
    ("only", "aura"),
];

pub fn read(name: &str, label: &str, fields: &Fields, catalogue: &Catalogue) -> Result<Trait> {
    for (key, needed) in NEEDS {
        if let (Some(node), None) = (fields.some(key), fields.some(needed)) {
            let error = node.error(say!("input-key-needs", key, needed));
            return Err(error.help(say!("input-key-needs-help", needed)));
        }
    }
    let tag = |key| {
        fields
            .some(key)
            .map(|node| Ok(catalogue.tag(&node.name()?)))
            .transpose()
    };
    let (affects, only) = (choice(fields, "affects", &AFFECTS)?, tag("only")?);
    let count = fields
        .some("friends")
        .map(|node| node.without(&["+"]).int(1..=MAX_FIGURES as u16));
    let friends = count.transpose()?.zip(inches(fields, "friends_within")?);
    let rule = Trait {
        name: name.to_owned(),
        label: label.to_owned(),
        title: Default::default(),
        effects: effects(fields)?,
        damage: fields.some("damage").map_or(Ok(Amount::ONE), damage)?,
        condition: Condition {
            when: choice(fields, "when", &WHENS)?,
            within: inches(fields, "within")?,
            beyond: inches(fields, "beyond")?,
            against: tag("against")?,
            friends: friends.map(|(count, within)| Friends { count, within }),
        },
        aura: inches(fields, "aura")?.map(|radius| Aura {
            radius,
            affects_enemies: affects.unwrap_or(false),
            only,
        }),
    };
    check_limits(&rule, fields).map(|()| rule)
}

fn effects(fields: &Fields) -> Result<Vec<(Effect, i16)>> {
    let face = |node: &Node, faces: RangeInclusive<i16>| {
        let face = node.without(&["+", "+"]).int(faces);
        face.map_err(|error| error.help(say!("input-face-help")))
    };
    let read = |node: &Node, form| -> Result<i16> {
        Ok(match form {
            Form::Modifier => node.int(-MAX_BONUS..=MAX_BONUS)?.into(),
            Form::Face(least) => face(node, least..=6)?,
            Form::Choice(options) => node.choice(options)? as i16,
            Form::Switch => node.flag()?.into(),
            Form::Inches => node.without(&INCHES).int(0..=u8::MAX)?.into(),
            Form::Times => node.int(1..=MAX_USES)?,
            Form::Dice => match damage(node)? {
                Amount::ZERO => NO_DAMAGE,
                amount => amount.twice_mean(),
            },
        })
    };
    let mut effects = Vec::new();
    let mut mistakes = Mistakes::default();
    for (key, effect, form) in EFFECTS {
        let Some(node) = fields.some(key) else {
            continue;
        };
        let value = mistakes.keep_or_default(read(node, form));
        effects.extend((value != 0).then_some((effect, value)));
    }
    if let Some(effect) = choice(fields, "critical", &CRITICALS)? {
        let on = fields.some("critical_on").map(|node| face(node, 1..=6));
        effects.push((effect, on.unwrap_or(Ok(6))?));
    }
    mistakes.or(effects)
}

pub fn damage(node: &Node) -> Result<Amount> {
    if node.int(0..=0_u8).is_ok() {
        return Ok(Amount::ZERO);
    }
    (node.amount()).map_err(|error| error.help(say!("input-no-damage-help")))
}

fn check_limits(rule: &Trait, fields: &Fields) -> Result<()> {
    if let (Some(within), Some(beyond)) = (rule.condition.within, rule.condition.beyond)
        && within <= beyond
    {
        let message = say!("input-empty-range", within, beyond);
        let error = fields.need("within")?.error(message);
        return Err(error.help(say!("input-empty-range-help")));
    }
    let is_limited = rule.aura.is_some() || rule.condition != Condition::default();
    match ["scouts", "uses"]
        .into_iter()
        .find_map(|key| fields.some(key))
    {
        Some(node) if is_limited => Err(node
            .error(say!("input-takes-no-condition", key = node.key))
            .help(say!("input-takes-no-condition-help"))),
        _ => Ok(()),
    }
}

fn choice<T: Clone>(fields: &Fields, key: &str, options: &[(&str, T)]) -> Result<Option<T>> {
    fields
        .some(key)
        .map(|node| node.choice(options))
        .transpose()
}

fn inches(fields: &Fields, key: &str) -> Result<Option<u8>> {
    (fields
        .some(key)
        .map(|node| node.without(&INCHES).int(1..=u8::MAX)))
    .transpose()
}
