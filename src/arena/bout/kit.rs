//! Weapons changing hands: picked up, dropped, knocked away, stuck and broken. Also donning armour.

use super::floor::Tile;
use super::{Bout, Id, ItemId, Place};
use crate::arena::body::{Cover, Flank, Limb};
use crate::arena::event::{Event, Sink};
use crate::arena::gear::Weapon;
use crate::arena::hex::Direction;
use crate::arena::rules::Action;
use crate::arena::sheet::Stat;
use crate::arena::worth::Suit;

impl<S: Sink> Bout<'_, S> {
    /// Takes a weapon from the floor of its own hex, or from its belt, and drops what is `in_the_way`.
    pub(super) fn take(&mut self, id: Id, item: ItemId, in_the_way: [Option<ItemId>; 2]) -> bool {
        let drawn = self.scene[item].place == Place::Belt(id);
        if !self.spend(id, if drawn { Action::Draw } else { Action::PickUp }) {
            return false;
        }
        for old in in_the_way.into_iter().flatten() {
            if self.scene[old].weapon.is_loose() {
                self.drop_weapon(id, old);
            } else {
                // A cestus stays on, and from now on is only armour.
                self.part_with(id, old, Place::Wielded);
            }
        }
        self.wield(id, item);
        self.tell(match drawn {
            true => Event::Draw { fighter: id, item },
            false => Event::PickUp { fighter: id, item },
        });
        true
    }

    /// Puts a weapon in a free hand, or in both.
    fn wield(&mut self, id: Id, item: ItemId) {
        let (fighter, weapon) = (&self.scene[id], self.scene[item].weapon);
        let free = fighter
            .usable_hands()
            .filter(|&hand| fighter.hands[hand as usize].is_none());
        let hand = free.min_by_key(|&hand| (hand == Flank::Right) != weapon.is_main());
        match hand {
            Some(hand) if weapon.hands() == 1 => self.scene[id].hands[hand as usize] = Some(item),
            _ => self.scene[id].hands = [Some(item); 2],
        }
        self.set_place(item, Place::Wielded);
        self.scene.refit(id);
    }

    /// Keeps the counts that depend on where a weapon is.
    fn set_place(&mut self, item: ItemId, place: Place) {
        match std::mem::replace(&mut self.scene[item].place, place) {
            Place::Floor(_) => self.scene.lying -= 1,
            Place::Belt(owner) => self.scene[owner].spares -= 1,
            Place::Stuck { victim, owner, .. } => {
                self.scene[victim].impaled -= 1;
                if let Some(owner) = owner {
                    self.scene[owner].lodged.take_if(|lodged| *lodged == item);
                }
            }
            Place::Wielded | Place::Broken => {}
        }
        match place {
            Place::Floor(_) => self.scene.lying += 1,
            Place::Stuck { victim, owner, .. } => {
                self.scene[victim].impaled += 1;
                if let Some(owner) = owner {
                    self.scene[owner].lodged = Some(item);
                }
            }
            Place::Wielded | Place::Belt(_) | Place::Broken => {}
        }
    }

    /// Takes a weapon out of a fighter's hands, which ends any hold made with it.
    pub(super) fn part_with(&mut self, id: Id, item: ItemId, place: Place) {
        for hand in &mut self.scene[id].hands {
            hand.take_if(|held| *held == item);
        }
        self.set_place(item, place);
        self.scene.refit(id);
        if self.tangling(id) == Some(item) {
            self.let_go(id);
        }
    }

    pub(super) fn drop_weapon(&mut self, id: Id, item: ItemId) {
        self.part_with(id, item, Place::Floor(self.scene[id].at));
        self.tell(Event::Drop { fighter: id, item });
    }

    pub(super) fn break_weapon(&mut self, id: Id, item: ItemId) {
        self.part_with(id, item, Place::Broken);
        self.tell(Event::Break { fighter: id, item });
    }

    /// Leaves on the floor what a fallen fighter held, and what was stuck in it.
    pub(super) fn shed_weapons(&mut self, id: Id) {
        let floor = Place::Floor(self.scene[id].at);
        for item in self.scene[id].in_hand() {
            if self.scene[item].weapon.is_loose() {
                self.part_with(id, item, floor);
            }
        }
        while let Some(item) = self.stuck_in(id) {
            self.free_weapon(id, item);
        }
    }

    /// Sends a fighter's main weapon 1D6 hexes in a random direction, up to the wall.
    pub(super) fn disarm(&mut self, attacker: Id, id: Id) {
        let item = self.scene[id].stance.main;
        if !self.scene[item].weapon.is_loose() {
            return;
        }
        let dice = self.harm(attacker);
        let (die, side) = (dice.d6(), Direction::ALL[dice.below(6)]);
        let mut at = self.scene[id].at;
        for _ in 0..die {
            if self.floor.tile(at.step(side)) != Tile::Wall {
                at = at.step(side);
            }
        }
        self.part_with(id, item, Place::Floor(at));
        self.tell(Event::Disarmed {
            fighter: id,
            item,
            die,
        });
    }

    /// After a parry, rolls the damage of `by` against the durability of the weapon of `id`.
    pub(super) fn wear(&mut self, id: Id, item: ItemId, by: ItemId) {
        let durability = self.scene[item].durability;
        let Some(damage) = self.scene[by].weapon.damage.filter(|_| durability > 0) else {
            return;
        };
        let rolled = damage.roll(&mut self.dice[id.index()].wear);
        let lost = Weapon::wear(rolled.total(), durability);
        self.scene[item].durability -= lost;
        self.tell(Event::Wear {
            fighter: id,
            item,
            by,
            rolled,
            lost,
        });
        if lost == durability {
            self.break_weapon(id, item);
        }
    }

    /// Effect 1: the weapon stays in the wound.
    pub(super) fn impale(&mut self, attacker: Id, victim: Id, item: ItemId, limb: Option<Limb>) {
        let owner = Some(attacker).filter(|_| self.scene[item].place == Place::Wielded);
        self.part_with(
            attacker,
            item,
            Place::Stuck {
                victim,
                owner,
                limb,
            },
        );
        self.tell(Event::Impale {
            fighter: victim,
            item,
        });
    }

    /// A weapon that is stuck in `id`.
    pub(super) fn stuck_in(&self, id: Id) -> Option<ItemId> {
        if self.scene[id].impaled == 0 {
            return None;
        }
        let is_in = |&item: &ItemId| matches!(self.scene[item].place, Place::Stuck { victim, .. } if victim == id);
        self.scene.item_ids().find(is_in)
    }

    /// The fighter that still has hold of a stuck weapon: its owner, near enough and with a hand
    /// to spare.
    pub(super) fn grip_on(&self, item: ItemId) -> Option<Id> {
        let Place::Stuck { victim, owner, .. } = self.scene[item].place else {
            return None;
        };
        let weapon = self.scene[item].weapon;
        owner.filter(|&owner| {
            !self.scene[owner].out
                && usize::from(self.scene[owner].stance.free_hands) >= weapon.hands()
                && self.scene.distance(owner, victim) <= weapon.reach.into()
        })
    }

    /// Tries a strength test to pull out a stuck weapon, which leaves a bleeding wound.
    pub(super) fn pull_out(&mut self, id: Id, item: ItemId) -> bool {
        let Place::Stuck { victim, .. } = self.scene[item].place else {
            return false;
        };
        if !self.spend(id, Action::PullOut) {
            return false;
        }
        let roll = self.contest(id, self.scene[id].test(Stat::Strength));
        if roll.succeeds() {
            self.free_weapon(victim, item);
        }
        self.tell(Event::PullOut {
            fighter: id,
            victim,
            item,
            roll,
        });
        if roll.succeeds() {
            self.start_bleeding(victim);
        }
        true
    }

    /// A severed limb lets go of whatever was stuck in it.
    pub(super) fn free_weapons_in(&mut self, id: Id, severed: Limb) {
        for item in self.scene.item_ids() {
            if matches!(self.scene[item].place, Place::Stuck { victim, limb, .. } if (victim, limb) == (id, Some(severed)))
            {
                self.free_weapon(id, item);
            }
        }
    }

    fn free_weapon(&mut self, victim: Id, item: ItemId) {
        match self.grip_on(item) {
            Some(owner) => self.wield(owner, item),
            None => self.set_place(item, Place::Floor(self.scene[victim].at)),
        }
    }

    /// Rating a suit takes as long as several bouts, so the first few that come up are kept.
    fn suit_for(&mut self, id: Id, cover: Cover) -> Suit {
        const MOST_KEPT: usize = 256;
        let known = self
            .donned
            .iter()
            .find(|(wearer, suit)| *wearer == id && suit.cover == cover);
        if let Some((_, suit)) = known {
            return suit.clone();
        }
        let suit = Suit::new(
            self.scene[id].sheet,
            cover,
            &self.ground.weapons,
            self.rules,
        );
        if self.donned.len() < MOST_KEPT {
            self.donned.push((id, suit.clone()));
        }
        suit
    }

    /// Picks up and puts on the piece of armour with this index.
    pub(super) fn don(&mut self, id: Id, index: usize) -> bool {
        let (_, piece) = self.scene.armour[index];
        let cost =
            self.rules.costs[Action::PickUp] + self.rules.costs[Action::don(piece.armour.kind)];
        let Some(left) = self.scene[id].budget.points.checked_sub(cost) else {
            return false;
        };
        self.scene[id].budget.points = left;
        self.scene.armour.remove(index);
        let cover = self.suits[id.index()].cover.with(piece);
        self.suits[id.index()] = self.suit_for(id, cover);
        self.tell(Event::Don { fighter: id, piece });
        true
    }
}
