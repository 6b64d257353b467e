//! The procedure in mirrors: what should help does not hurt, and no fixed choice beats it.
//!
//! These are quick, so they fail only on a loss that is clearly over the limit.

use super::luck::{fight, luck, mean_and_variance, score};
use super::{draft, setup};
use crate::arena::gear::ArmourKind;
use crate::arena::{Aim, Approach, Flank, Named, Piece, Setup, Sheet, Stat, Style, Weapon};
use crate::engine::Game;
use crate::side::Side;

const FIGHTERS: [&str; 7] = [
    "murmillo",
    "secutor",
    "thraex",
    "hoplomachus",
    "retiarius",
    "dimachaerus",
    "lion",
];

/// A mirror in which the first side's fighter is changed.
#[derive(Clone)]
struct Mirror(Setup);

impl Mirror {
    fn of(name: &str) -> Self {
        Self(setup(&[name, name], ""))
    }

    fn sheet(&self) -> &Sheet {
        &self.0.sides[Side::First][0].sheet
    }

    fn with(&self, edit: impl FnOnce(&mut Sheet)) -> Self {
        let mut changed = self.clone();
        edit(&mut changed.0.sides[Side::First][0].sheet);
        changed
    }

    /// Fails if it clearly scores over `limit` points less than `other`, on paired dice. It fights
    /// on only while it looks that way.
    #[track_caller]
    fn assert_within(&self, limit: f64, other: &Self) {
        let clearly_worse = |(bouts, errors): (u64, f64)| {
            let [own, theirs] =
                [self, other].map(|mirror| fight(&mirror.0, bouts, Some(Setup::USUAL_WEIGHTS)));
            let points = |one| 100.0 * (score(one) - luck(one));
            let (gain, variance) =
                mean_and_variance(own.iter().zip(&theirs).map(|(a, b)| points(a) - points(b)));
            gain + errors * (variance / bouts as f64).sqrt() < -limit
        };
        let worse = [(150, -1.0), (1000, 0.0), (8000, 3.0)]
            .into_iter()
            .all(clearly_worse);
        assert!(
            !worse,
            "{:?}\nis worse than\n{:?}",
            self.sheet(),
            other.sheet()
        );
    }
}

fn weapons() -> Vec<Weapon> {
    draft(&["lion", "lion"], "")
        .catalogue()
        .unwrap()
        .arena_weapons()
        .unwrap()
}

#[test]
fn no_higher_characteristic_or_skill_costs_anything() {
    for mirror in FIGHTERS.map(Mirror::of) {
        for stat in Stat::all() {
            mirror
                .with(|sheet| sheet.stats[stat] += 10)
                .assert_within(0.5, &mirror);
        }
    }
}

#[test]
fn no_added_armour_costs_anything() {
    let catalogue = draft(&["lion", "lion"], "").catalogue().unwrap();
    for mirror in FIGHTERS.map(Mirror::of) {
        for armour in catalogue.arena_armour().unwrap() {
            let flank = (armour.kind == ArmourKind::Limb).then_some(Flank::Left);
            mirror
                .with(|sheet| sheet.armour.push(Piece { armour, flank }))
                .assert_within(0.5, &mirror);
        }
    }
}

#[test]
fn no_weapon_is_worse_than_an_empty_hand_or_an_empty_belt() {
    let weapons = Vec::from_iter(weapons().into_iter().filter(|weapon| weapon.hands() == 1));
    for mirror in FIGHTERS
        .map(Mirror::of)
        .iter()
        .filter(|mirror| !mirror.sheet().beast)
    {
        for weapon in &weapons {
            if weapon.is_loose() {
                mirror
                    .with(|sheet| sheet.spare.push(weapon.clone()))
                    .assert_within(0.5, mirror);
            }
            for hand in 0..2 {
                let empty = mirror.with(|sheet| _ = sheet.weapons.remove(hand));
                mirror
                    .with(|sheet| sheet.weapons[hand] = weapon.clone())
                    .assert_within(0.5, &empty);
            }
        }
    }
}

#[test]
fn a_better_shield_costs_a_dodger_nothing() {
    let dodger = Mirror::of("thraex")
        .with(|sheet| (sheet.stats[Stat::Dodge], sheet.stats[Stat::Parry]) = (80, 40));
    let shields = weapons().into_iter().filter(Weapon::is_shield);
    let mirrors =
        Vec::from_iter(shields.map(|shield| dodger.with(|sheet| sheet.weapons[1] = shield)));
    for pair in mirrors.windows(2) {
        pair[1].assert_within(0.0, &pair[0]);
    }
}

#[test]
fn no_fixed_choice_beats_the_default() {
    for mirror in FIGHTERS.map(Mirror::of) {
        let styles = Style::FIXED.map(|style| mirror.with(|sheet| sheet.tactics.style = style));
        let aims =
            [Aim::Never, Aim::Always].map(|aim| mirror.with(|sheet| sheet.tactics.aim = aim));
        let rush = mirror.with(|sheet| sheet.tactics.approach = Approach::Rush);
        for other in styles.iter().chain(&aims).chain([&rush]) {
            mirror.assert_within(2.0, other);
        }
    }
}
