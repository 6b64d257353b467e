//! Random traits, missions and tactics on top of a random scenario.

use super::{one_in, pick};
use crate::dice::Dice;
use crate::side::Side;
use crate::skirmish::table::Pos;
use crate::skirmish::tactics::{Charge, Deploy, Move, Objective, Tactics};
use crate::skirmish::traits::{Aura, Condition, Effect, Friends, NO_DAMAGE, Trait, When};
use crate::skirmish::{Amount, MAX_BONUS, Mission, Setup};

pub const CHARGES: [Charge; 4] = [
    Charge::Procedure,
    Charge::Never,
    Charge::Advantage,
    Charge::Always,
];
pub const MOVES: [Move; 5] = [
    Move::Advance,
    Move::Hold,
    Move::Cover,
    Move::Kite,
    Move::Rush,
];

const EFFECTS: [Effect; Effect::COUNT] = {
    use Effect::*;
    [
        Movement,
        Shooting,
        Save,
        Melee,
        Courage,
        Evasion,
        Piercing,
        Damage,
        RerollHit,
        RerollSave,
        RerollMelee,
        NoSaveOn,
        ExtraHitOn,
        OverheatsOn,
        Invulnerable,
        Ward,
        RevivesOn,
        Tough,
        PicksTarget,
        Indirect,
        Scouts,
        Uses,
    ]
};
/// Troops take their names and their tags from these.
const KINDS: [&str; 3] = ["beast", "machine", "mob"];

fn kind(dice: &mut Dice) -> String {
    pick(dice, &KINDS).to_owned()
}

fn distance(dice: &mut Dice) -> u8 {
    pick(dice, &[1, 2, 3, 5, 8, 12, 255])
}

fn amount(dice: &mut Dice) -> Amount {
    let (dice, faces, plus) = pick(
        dice,
        &[
            (0, 0, 1),
            (0, 0, 2),
            (0, 0, 4),
            (1, 3, 0),
            (1, 3, 1),
            (2, 6, 0),
            (4, 6, 9),
        ],
    );
    Amount { dice, faces, plus }
}

/// Its numbers are left to [`instance`], but for the usual signs of its modifiers.
fn definition(dice: &mut Dice, number: usize) -> Trait {
    let mut effects =
        Vec::from_iter((0..dice.roll(3)).map(|_| (pick(dice, &EFFECTS), pick(dice, &[1, 1, -1]))));
    effects.sort_unstable();
    effects.dedup_by_key(|(effect, _)| *effect);
    let is_fixed = effects.iter().any(|&(effect, _)| effect >= Effect::Scouts);
    let moments = [
        When::Charging,
        When::Charged,
        When::Aimed,
        When::InCover,
        When::Wounded,
    ];
    let condition = Condition {
        when: one_in(dice, 2).then(|| pick(dice, &moments)),
        within: one_in(dice, 6).then(|| distance(dice)),
        beyond: one_in(dice, 6).then(|| distance(dice)),
        against: one_in(dice, 5).then(|| kind(dice)),
        friends: one_in(dice, 4).then(|| Friends {
            count: dice.roll(2).into(),
            within: distance(dice),
        }),
    };
    Trait {
        name: format!("trait-{number}"),
        label: format!("trait-{number}"),
        title: Default::default(),
        effects,
        damage: Amount::ONE,
        condition: if is_fixed || one_in(dice, 3) {
            Condition::default()
        } else {
            condition
        },
        aura: (!is_fixed && one_in(dice, 3)).then(|| Aura {
            radius: distance(dice),
            affects_enemies: one_in(dice, 3),
            only: one_in(dice, 3).then(|| kind(dice)),
        }),
    }
}

fn instance(dice: &mut Dice, definition: &Trait) -> Trait {
    use Effect::*;
    let mut rule = definition.clone();
    for (effect, value) in &mut rule.effects {
        *value = match effect {
            Movement | Shooting | Save | Melee | Courage | Evasion | Piercing => {
                *value * pick(dice, &[-1, 1, 1, 2, 2, 3, 4, MAX_BONUS.into()])
            }
            Damage if one_in(dice, 4) => {
                rule.damage = Amount::ZERO;
                NO_DAMAGE
            }
            Damage => {
                rule.damage = amount(dice);
                rule.damage.twice_mean()
            }
            RerollHit | RerollSave | RerollMelee | Uses => dice.roll(2).into(),
            NoSaveOn | ExtraHitOn | OverheatsOn | RevivesOn => dice.d6().into(),
            Invulnerable | Ward => (1 + dice.roll(5)).into(),
            Tough | PicksTarget | Indirect => 1,
            Scouts => distance(dice).into(),
        };
    }
    rule
}

fn tactics(dice: &mut Dice) -> Tactics {
    use Deploy::*;
    Tactics {
        charge: pick(dice, &CHARGES),
        movement: pick(dice, &MOVES),
        deploy: pick(
            dice,
            &[Random, Front, Back, Together, Spread, Cover, Behind, Line],
        ),
        objective: pick(dice, &[Objective::Play, Objective::Play, Objective::Ignore]),
    }
}

fn mission(dice: &mut Dice, setup: &Setup) -> Mission {
    let (side, map) = (pick(dice, &Side::BOTH), setup.table.map(0));
    let cells: Vec<Pos> = map.cells().collect();
    let places = Vec::from_iter((0..dice.below(4)).map(|_| pick(dice, &cells)));
    match dice.below(8) {
        0 => Mission::Survive { side },
        1 | 2 => Mission::Escape {
            side,
            figures: one_in(dice, 2).then(|| 1 + dice.below(setup.sides[side].figures())),
            exits: places,
        },
        3 => Mission::Assassinate {
            side,
            target: dice.below(setup.sides[!side].figures()),
        },
        4 => Mission::Hold {
            markers: places,
            radius: distance(dice),
        },
        _ => Mission::Annihilate,
    }
}

pub fn scenario(dice: &mut Dice) -> Setup {
    let mut setup = super::scenario(dice);
    // So few that figures often share one, or get it twice.
    let library = Vec::from_iter((0..dice.below(8)).map(|number| definition(dice, number)));
    let traits = |dice: &mut Dice, most: usize| {
        let count = dice.below(most.min(library.len()) + 1);
        let one = |_| {
            let number = dice.below(library.len());
            instance(dice, &library[number])
        };
        Vec::from_iter((0..count).map(one))
    };
    let has_tactics = !one_in(dice, 3);
    for entry in setup
        .sides
        .0
        .iter_mut()
        .flat_map(|force| &mut force.entries)
    {
        let troop = &mut entry.troop;
        (troop.name, troop.tags) = (
            kind(dice),
            Vec::from_iter(one_in(dice, 2).then(|| kind(dice))),
        );
        troop.traits = traits(dice, 4);
        for weapon in &mut troop.weapons {
            weapon.traits = traits(dice, 2);
            if let Some(fire) = weapon.fire.as_mut().filter(|_| one_in(dice, 6)) {
                fire.shots = amount(dice);
            }
        }
        if has_tactics && !one_in(dice, 4) {
            entry.tactics = tactics(dice);
        }
    }
    setup.house_rules.six_always_hits = one_in(dice, 4);
    setup.house_rules.morale = one_in(dice, 3).then(|| pick(dice, &[1, 2, 3, 4, 5, 7]));
    setup.mission = mission(dice, &setup);
    if setup.mission != Mission::Annihilate {
        setup.max_turns = pick(dice, &[1, 4, 8, 12, 30]);
    }
    setup
}
