//! Damage, hit locations, lost limbs, bleeding, and the critical and fumble tables.

use super::{Bout, Id, ItemId};
use crate::arena::body::{Limb, Rerolls};
use crate::arena::event::{Cause, Event, Sink, Wound};
use crate::arena::gear::{Damage, Effect, Weapon};
use crate::arena::rules::{LostLimb, Mishap};

/// A hit, before its dice are rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub damage: Damage,
    pub edged: bool,
    pub maximum: bool,
    pub doubled: bool,
    pub ignores_armour: bool,
    /// For an attack with one of the ground's weapons, its index there.
    pub kind: Option<usize>,
}

impl Blow {
    /// Against the floor or a wall.
    pub const SLAM: Self = Self::plain(Damage::d6s(1), false);

    const fn plain(damage: Damage, edged: bool) -> Self {
        Self {
            damage,
            edged,
            maximum: false,
            doubled: false,
            ignores_armour: false,
            kind: None,
        }
    }

    /// What `weapon` does with this effect of a special, if that does damage at all.
    pub fn of(weapon: &Weapon, effect: Option<Effect>) -> Option<Self> {
        let damage = weapon
            .damage
            .filter(|_| effect.is_none_or(Effect::does_damage))?;
        Some(Self {
            maximum: effect.is_some(),
            ..Self::plain(damage, weapon.edged)
        })
    }

    /// The blow after a row of the critical table.
    pub fn with(self, critical: &[Mishap]) -> Self {
        Self {
            maximum: self.maximum || critical.contains(&Mishap::MaxDamage),
            doubled: critical.contains(&Mishap::DoubleDamage),
            ignores_armour: critical.contains(&Mishap::IgnoreArmour),
            ..self
        }
    }

    /// Its damage before armour, when its dice come to `total`.
    pub fn strength(self, total: i16) -> i16 {
        let damage = if self.maximum {
            self.damage.maximum()
        } else {
            total
        };
        damage << u8::from(self.doubled)
    }
}

impl<'a, S: Sink> Bout<'a, S> {
    pub(super) fn rerolls(&self, by: Id, id: Id) -> Rerolls {
        let (attacker, target) = (&self.scene[by], &self.scene[id]);
        let rerolls = if by == id {
            Rerolls::default()
        } else {
            Rerolls::new(
                attacker.prone,
                target.sheet.beast,
                target.arc_to(attacker.at),
            )
        };
        rerolls.and_severed(target.severed)
    }

    /// The first row to come up of those that the target's suit is rated on, and then the die and the row that count.
    fn roll_location(&mut self, by: Id, id: Id) -> (usize, u8, usize) {
        let (rerolls, table) = (self.rerolls(by, id), &self.rules.locations);
        let mut first = None;
        loop {
            let die = self.harm(by).roll(table.die());
            let row = table.row_for(die);
            first =
                first
                    .or(Some(row)
                        .filter(|_| self.suits[id.index()].rerolls.allows(&table.rows()[row])));
            if rerolls.allows(&table.rows()[row]) {
                return (first.unwrap_or(row), die, row);
            }
            self.tell(Event::Reroll { die, row });
        }
    }

    /// Lands a blow on the row that was aimed at, or on a rolled one, and gives the limb, if any.
    pub(super) fn wound(&mut self, by: Id, id: Id, blow: Blow, aim: Option<u8>) -> Option<Limb> {
        let (first_row, location_die, row) = match aim {
            Some(row) => (row.into(), None, row.into()),
            None => {
                let (first, die, row) = self.roll_location(by, id);
                (first, Some(die), row)
            }
        };
        let location = &self.rules.locations.rows()[row];
        let rolled = blow.damage.roll(self.harm(by));
        let protection = self.suits[id.index()].cover.on(location);
        let (faces, least) = self.rules.house.locations.partial_cover();
        let partial = protection.is_partial() && !blow.ignores_armour;
        let cover_die = partial.then(|| self.dice[id.index()].wear.roll(faces));
        let absorbed = match cover_die {
            _ if blow.ignores_armour => 0,
            Some(die) if die >= least => protection.at_best,
            _ => protection.always,
        };
        self.note_wound(by, id, blow, first_row, rolled.total());
        let damage = blow.strength(rolled.total());
        let loss = location.loss(damage, absorbed);
        self.disable(id, row, loss);
        let fighter = &mut self.scene[id];
        if loss > 0 {
            fighter.endurance -= loss;
            fighter.penalties.add(&location.penalties);
            fighter.hurt_by = Some(by).filter(|&by| by != id).or(fighter.hurt_by);
        }
        self.tell(Event::Wound(Wound {
            fighter: id,
            by,
            row,
            location_die,
            rolled: Some(rolled).filter(|_| !blow.maximum),
            doubled: blow.doubled,
            damage,
            ignores_armour: blow.ignores_armour,
            cover_die,
            absorbed,
            loss,
        }));
        if let Some(limb) = location.maims(loss) {
            self.maim(id, limb, blow.edged);
        }
        self.check_endurance(id, Cause::Wounds);
        if blow.edged && location.bleeds(loss) {
            self.start_bleeding(id);
        }
        location.limb()
    }

    /// A lost arm drops what it holds and is useless; a lost leg leaves the fighter prone for good.
    fn maim(&mut self, id: Id, limb: Limb, severed: bool) {
        if self.scene[id].has_lost(limb) {
            return;
        }
        self.scene[id].lost_limbs |= limb.bit();
        self.scene[id].severed |= if severed { limb.bit() } else { 0 };
        self.tell(Event::Maim {
            fighter: id,
            limb,
            severed,
        });
        if self.scene[id].endurance <= 0 {
            return;
        }
        if severed {
            self.free_weapons_in(id, limb);
        }
        match limb {
            _ if self.rules.house.lost_limb == LostLimb::Out => self.put_out(id, Cause::Wounds),
            Limb::Arm(hand) => {
                if let Some(item) = self.scene[id].hands[hand as usize] {
                    self.drop_weapon(id, item);
                }
                self.scene.refit(id);
                self.let_go(id);
            }
            Limb::Leg(_) => self.knock_down(id),
        }
    }

    /// Effect 6: one more wound that takes 1 endurance a turn.
    pub(super) fn start_bleeding(&mut self, id: Id) {
        if !self.scene[id].out {
            self.scene[id].bleeding = self.scene[id].bleeding.saturating_add(1);
            self.tell(Event::StartBleeding { fighter: id });
        }
    }

    /// Bleeds at the start of the fighter's turn.
    pub(super) fn bleed(&mut self, id: Id) {
        let fighter = &mut self.scene[id];
        if fighter.bleeding > 0 {
            fighter.endurance -= i16::from(fighter.bleeding);
            self.tell(Event::Bleed { fighter: id });
            self.check_endurance(id, Cause::Bleeding);
        }
    }

    pub(super) fn check_endurance(&mut self, id: Id, cause: Cause) {
        if self.scene[id].endurance <= 0 {
            self.put_out(id, cause);
        } else {
            self.reweigh(id);
        }
    }

    pub(super) fn put_out(&mut self, id: Id, cause: Cause) {
        if self.scene[id].out {
            return;
        }
        self.scene[id].out = true;
        self.reweigh(id);
        self.standing[self.scene[id].side] -= 1;
        self.floor.set_occupied(self.scene[id].at, false);
        if !self.is_over() {
            self.shed_weapons(id);
        }
        self.tell(Event::Out { fighter: id, cause });
        self.break_holds(id);
    }

    /// Rolls on the fumble table, or else on the critical table.
    pub(super) fn roll_mishaps(&mut self, id: Id, fumble: bool) -> &'a [Mishap] {
        let table = if fumble {
            &self.rules.fumbles
        } else {
            &self.rules.criticals
        };
        let (die, row) = table.roll(&mut self.dice[id.index()].wear);
        let die = Some(die).filter(|_| table.rows().len() > 1);
        self.tell(Event::Mishaps {
            fighter: id,
            fumble,
            die,
            row,
        });
        row
    }

    /// Applies a row of either table to a fighter that was using `item`.
    pub(super) fn suffer(&mut self, id: Id, item: ItemId, mishaps: &[Mishap]) {
        for mishap in mishaps {
            let (fighter, weapon) = (
                &mut self.scene.fighters[id.index()],
                self.scene.items[usize::from(item.0)],
            );
            let in_hand = fighter.hands.contains(&Some(item));
            match mishap {
                _ if fighter.out => return,
                Mishap::DropWeapon if in_hand && weapon.weapon.is_loose() => {
                    self.drop_weapon(id, item)
                }
                Mishap::BreakWeapon if in_hand && weapon.durability > 0 => {
                    self.break_weapon(id, item)
                }
                Mishap::LosePoints => {
                    (fighter.budget.points, fighter.budget.extra_used) = (0, true)
                }
                Mishap::HurtSelf => {
                    if let Some(blow) = Blow::of(weapon.weapon, None) {
                        self.wound(id, id, blow, None);
                    }
                }
                Mishap::Fall => self.knock_down(id),
                Mishap::Bleed => self.start_bleeding(id),
                Mishap::Out => self.put_out(id, Cause::Mishap),
                _ => {}
            }
        }
    }
}
