//! The exact odds of one attack, from every roll of the dice through the rules that a bout uses.

use super::body::Rerolls;
use super::bout::Blow;
use super::gear::Weapon;
use super::hex::Arc;
use super::roll::{Grade, Modifier, Test};
use super::rules::{LostLimb, Mishap, Rules};
use super::sheet::{Sheet, Stat};

/// One attack between two unhurt fighters on their feet.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    pub rules: &'a Rules,
    pub attacker: &'a Sheet,
    pub weapon: &'a Weapon,
    pub thrown: bool,
    pub target: &'a Sheet,
    /// [`Stat::Parry`] or [`Stat::Dodge`].
    pub defence: Option<Stat>,
    pub from_behind: bool,
    /// The row of the location table that a called shot is aimed at.
    pub aim: Option<usize>,
}

/// Chances for each attack made, whether it hits or not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    /// The modified skill.
    pub skill: i16,
    /// It wins the opposed test and has some effect.
    pub hit: f64,
    /// It does so with a special or a critical.
    pub special: f64,
    pub critical: f64,
    /// The mean endurance lost.
    pub damage: f64,
    /// It takes some endurance.
    pub wound: f64,
    /// It severs or cripples a limb.
    pub maim: f64,
    /// It takes all the target's endurance.
    pub out: f64,
}

impl Situation<'_> {
    pub fn odds(&self) -> Odds {
        let stat = if self.thrown {
            Stat::Throw
        } else {
            self.attacker.skill_with(self.weapon)
        };
        let test = Test::new(stat, self.attacker.stats[stat], 0)
            .with(Modifier::FromBehind, self.from_behind)
            .with(Modifier::CalledShot, self.aim.is_some());
        let [ordinary, special, critical] = [Grade::Success, Grade::Special, Grade::Critical]
            .map(|grade| self.chance_of(test, grade));
        let mut odds = Odds {
            skill: test.skill(),
            hit: special + critical,
            special: special + critical,
            critical,
            ..Odds::default()
        };
        let effect = self
            .weapon
            .damaging_effect()
            .or(self.weapon.effects.first().copied());
        if let Some(blow) = Blow::of(self.weapon, None) {
            odds.hit += ordinary;
            self.add(&mut odds, blow, ordinary);
        }
        if let Some(blow) = Blow::of(self.weapon, effect) {
            self.add(&mut odds, blow, special);
            let table = &self.rules.criticals;
            for (row, mishaps) in table.rows().iter().enumerate() {
                let (chance, out_before) = (critical * table.chance(row), odds.out);
                self.add(&mut odds, blow.with(mishaps), chance);
                if mishaps.contains(&Mishap::Out) {
                    odds.out = out_before + chance;
                }
            }
        }
        odds
    }

    /// The row at which a called shot takes the most endurance, of those that the house rules allow.
    pub fn best_aim(&self) -> Option<usize> {
        let (blow, rows) = (Blow::of(self.weapon, None)?, self.rules.locations.rows());
        let allowed = |&row: &usize| {
            self.can_reach(row) && self.rules.house.called_shots.allows(rows[row].part())
        };
        let damage = |row| {
            let mut odds = Odds::default();
            Self {
                aim: Some(row),
                ..*self
            }
            .add(&mut odds, blow, 1.0);
            (row, odds.damage)
        };
        let damages = (0..rows.len()).filter(allowed).map(damage);
        damages
            .reduce(|a, b| if b.1 > a.1 { b } else { a })
            .map(|(row, _)| row)
    }

    /// Whether a blow can land on this row.
    fn can_reach(&self, row: usize) -> bool {
        let arc = if self.from_behind {
            Arc::Rear
        } else {
            Arc::Front
        };
        Rerolls::new(false, self.target.beast, arc).allows(&self.rules.locations.rows()[row])
    }

    /// The chance of winning the opposed test with a roll of this grade.
    fn chance_of(&self, test: Test, grade: Grade) -> f64 {
        let defence = self
            .defence
            .map(|stat| Test::new(stat, self.target.stats[stat], 0));
        let rolls = (1..=100).map(|die| test.rolled(die));
        let graded = rolls.filter(|roll| roll.grade(self.rules.house.rounding) == grade);
        let wins = graded.flat_map(|roll| {
            (1..=100).filter(move |&die| roll.beats(defence.map(|test| test.rolled(die))))
        });
        wins.count() as f64 / 10_000.0
    }

    /// Adds what `blow` does, which lands with this `chance`.
    fn add(&self, odds: &mut Odds, blow: Blow, chance: f64) {
        let (table, cover) = (&self.rules.locations, self.target.cover());
        let weight = |row: usize| match self.aim {
            Some(aim) => f64::from(u8::from(aim == row)),
            None => f64::from(u8::from(self.can_reach(row))) * table.chance(row),
        };
        let whole: f64 = (0..table.rows().len()).map(weight).sum();
        for (row, location) in table.rows().iter().enumerate() {
            for (absorbed, covered) in cover.on(location).chances(self.rules.house.locations) {
                for (total, rolled) in blow.damage.chances() {
                    let loss = location.loss(
                        blow.strength(total),
                        if blow.ignores_armour { 0 } else { absorbed },
                    );
                    let chance = chance * weight(row) / whole * covered * rolled;
                    let share = |happens: bool| f64::from(u8::from(happens)) * chance;
                    let maims = location.maims(loss).is_some();
                    odds.damage += chance * f64::from(loss);
                    odds.wound += share(loss > 0);
                    odds.maim += share(maims);
                    odds.out += share(
                        loss >= self.target.endurance
                            || (maims && self.rules.house.lost_limb == LostLimb::Out),
                    );
                }
            }
        }
    }
}
