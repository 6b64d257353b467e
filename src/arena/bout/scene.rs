//! The state of a bout: the fighters and their weapons.

use std::ops::{Index, IndexMut};

use crate::arena::body::{Flank, Limb};
use crate::arena::gear::{Piece, Weapon};
use crate::arena::ground::Ground;
use crate::arena::hex::{Arc, Direction, Hex};
use crate::arena::named::Named;
use crate::arena::roll::{Modifier, Test};
use crate::arena::rules::HouseRules;
use crate::arena::setup::Setup;
use crate::arena::sheet::{Sheet, Stat, Stats};
use crate::side::Side;

/// The most natural weapons that a fighter has.
pub const MAX_NATURAL: usize = 3;

/// A fighter, counted through both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemId(pub u16);

/// One weapon, wherever it is.
#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    pub weapon: &'a Weapon,
    /// Its index among the ground's weapons.
    pub kind: usize,
    pub durability: u8,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In a hand, or part of a body.
    Wielded,
    Belt(Id),
    Floor(Hex),
    /// In `victim`. It has no owner if it was thrown.
    Stuck {
        victim: Id,
        owner: Option<Id>,
        limb: Option<Limb>,
    },
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub by: Id,
    /// The net or chain; `None` for bare hands.
    pub with: Option<ItemId>,
    /// The constitution lost so far, if it is a stranglehold.
    pub choked: Option<i16>,
}

/// What a fighter has left to spend this round.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    pub points: u8,
    pub paid_defences: u8,
    pub shield_defences: u8,
    pub extra_used: bool,
    pub acted: bool,
}

/// What its hands come to, worked out again whenever they change.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    /// Its best weapon in hand or, unarmed, its first natural one.
    pub main: ItemId,
    pub armed: bool,
    /// The other of two weapons, which makes the extra attack.
    pub second: Option<ItemId>,
    pub shield: Option<ItemId>,
    pub free_hands: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Fighter<'a> {
    pub sheet: &'a Sheet,
    pub side: Side,
    pub out: bool,
    pub endurance: i16,
    pub penalties: Stats,
    pub at: Hex,
    pub facing: Direction,
    pub budget: Budget,
    /// The points that its style gives to defence, if that is a fixed number.
    pub keep_back: Option<u8>,
    /// By [`Flank`]. A two-handed weapon is in both.
    pub hands: [Option<ItemId>; 2],
    pub natural: [Option<ItemId>; MAX_NATURAL],
    pub stance: Stance,
    /// How many weapons it has at its belt.
    pub spares: u8,
    /// The weapon that it last left in an enemy, while it stays there.
    pub lodged: Option<ItemId>,
    pub prone: bool,
    /// A [`Limb::bit`] for each one severed or crippled.
    pub lost_limbs: u8,
    /// Those of them that are severed.
    pub severed: u8,
    pub bleeding: u8,
    /// How many weapons are stuck in it.
    pub impaled: u8,
    pub held: Option<Hold>,
    pub holding: Option<Id>,
    /// The enemy that last did it harm.
    pub hurt_by: Option<Id>,
}

impl Fighter<'_> {
    /// Its number for a roll on `stat`.
    pub fn test(&self, stat: Stat) -> Test {
        Test::new(stat, self.sheet.stats[stat], self.penalties[stat])
            .with(Modifier::Prone, self.prone)
            .with(Modifier::Impaled, self.impaled > 0)
            .with(Modifier::Held, self.held.is_some() && stat.is_skill())
    }

    /// What it adds to its roll for the order of a round.
    pub fn initiative(&self, house: &HouseRules) -> i16 {
        let current = |&stat| self.sheet.stats[stat] + self.penalties[stat];
        house.order.iter().map(current).sum()
    }

    pub fn has_lost(&self, limb: Limb) -> bool {
        self.lost_limbs & limb.bit() != 0
    }

    pub fn is_severed(&self, limb: Limb) -> bool {
        self.severed & limb.bit() != 0
    }

    /// Whether it is prone for good.
    pub fn is_lame(&self) -> bool {
        self.has_lost(Limb::Leg(Flank::Right)) || self.has_lost(Limb::Leg(Flank::Left))
    }

    /// The hands that can hold something.
    pub fn usable_hands(&self) -> impl Iterator<Item = Flank> + '_ {
        Flank::all().filter(|&hand| !self.sheet.beast && !self.has_lost(Limb::Arm(hand)))
    }

    /// Each weapon in hand, once.
    pub fn in_hand(&self) -> impl Iterator<Item = ItemId> + Clone + use<> {
        let [right, left] = self.hands;
        right.into_iter().chain(left.filter(|_| left != right))
    }

    /// Where `hex` lies from its point of view.
    pub fn arc_to(&self, hex: Hex) -> Arc {
        self.facing.arc(hex - self.at)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Scene<'a> {
    pub fighters: Vec<Fighter<'a>>,
    pub items: Vec<Item<'a>>,
    /// The armour that still lies on the floor.
    pub armour: Vec<(Hex, &'a Piece)>,
    /// How many of the items lie on the floor.
    pub lying: usize,
    /// How many of the fighters are the first side's.
    first_side: u8,
}

impl<'a> Scene<'a> {
    /// Everyone armed and whole, but not yet placed.
    pub fn new(setup: &'a Setup, ground: &Ground) -> Self {
        let mut scene = Self::default();
        for (side, entry, _) in setup.fighters() {
            scene.add_fighter(setup, ground, side, &entry.sheet);
        }
        for (at, weapon) in &setup.table.weapons {
            scene.add_item(ground, weapon, Place::Floor(*at));
        }
        scene.first_side = setup.count(Side::First) as u8;
        scene.lying = setup.table.weapons.len();
        scene.armour = setup
            .table
            .armour
            .iter()
            .map(|(at, piece)| (*at, piece))
            .collect();
        scene
    }

    fn add_item(&mut self, ground: &Ground, weapon: &'a Weapon, place: Place) -> ItemId {
        let (kind, durability) = (ground.kind(weapon), weapon.durability);
        self.items.push(Item {
            weapon,
            kind,
            durability,
            place,
        });
        ItemId(self.items.len() as u16 - 1)
    }

    fn add_fighter(&mut self, setup: &'a Setup, ground: &Ground, side: Side, sheet: &'a Sheet) {
        let id = Id(self.fighters.len() as u8);
        let first_natural = ItemId(self.items.len() as u16);
        let mut natural = [None; MAX_NATURAL];
        for (slot, weapon) in natural.iter_mut().zip(sheet.natural(&setup.rules.fists)) {
            *slot = Some(self.add_item(ground, weapon, Place::Wielded));
        }
        let mut hands = [None; 2];
        for (weapon, hand) in sheet.in_hand() {
            let item = Some(self.add_item(ground, weapon, Place::Wielded));
            match weapon.hands() {
                2 => hands = [item; 2],
                _ => hands[hand as usize] = item,
            }
        }
        for weapon in &sheet.spare {
            self.add_item(ground, weapon, Place::Belt(id));
        }
        self.fighters.push(Fighter {
            sheet,
            side,
            out: false,
            endurance: sheet.endurance,
            penalties: Stats::default(),
            at: Hex::CENTRE,
            facing: Direction::default(),
            budget: Budget::default(),
            keep_back: setup
                .rules
                .house
                .keep_back
                .get(sheet.tactics.style as usize)
                .copied(),
            hands,
            natural,
            stance: Stance {
                main: first_natural,
                armed: false,
                second: None,
                shield: None,
                free_hands: 0,
            },
            spares: sheet.spare.len() as u8,
            lodged: None,
            prone: false,
            lost_limbs: 0,
            severed: 0,
            bleeding: 0,
            impaled: 0,
            held: None,
            holding: None,
            hurt_by: None,
        });
        self.refit(id);
    }

    /// Goes back to `start` without allocating.
    pub fn reset(&mut self, start: &Self) {
        self.fighters.clone_from(&start.fighters);
        self.items.clone_from(&start.items);
        self.armour.clone_from(&start.armour);
        self.lying = start.lying;
    }

    /// Brings a fighter's [`Stance`] up to date with its hands.
    pub fn refit(&mut self, id: Id) {
        let (scene, fighter) = (&*self, &self[id]);
        let is = |test: fn(&Weapon) -> bool| move |item: &ItemId| test(scene[*item].weapon);
        let mains = fighter.in_hand().filter(is(Weapon::is_main));
        let best = mains.reduce(|a, b| {
            if self.punch(id, b) > self.punch(id, a) {
                b
            } else {
                a
            }
        });
        let other = |item: &ItemId| best.is_some_and(|best| best != *item);
        let free = fighter
            .usable_hands()
            .filter(|&hand| fighter.hands[hand as usize].is_none());
        let stance = Stance {
            main: best.or(fighter.natural[0]).unwrap_or(fighter.stance.main),
            armed: best.is_some(),
            second: fighter
                .in_hand()
                .filter(other)
                .find(is(|weapon| !weapon.is_shield())),
            shield: fighter
                .in_hand()
                .filter(is(Weapon::is_shield))
                .max_by_key(|&item| self[item].weapon.defences),
            free_hands: free.count() as u8,
        };
        self[id].stance = stance;
    }

    /// A rough rank for a weapon in this fighter's hands: skill times damage.
    pub fn punch(&self, id: Id, item: ItemId) -> i32 {
        let weapon = self[item].weapon;
        i32::from(self[id].sheet.stats[weapon.skill]) * i32::from(weapon.double_mean())
    }

    /// The weapon that a fighter mainly fights with.
    pub fn main_weapon(&self, id: Id) -> &'a Weapon {
        self[self[id].stance.main].weapon
    }

    pub fn distance(&self, a: Id, b: Id) -> i16 {
        self[a].at.distance(self[b].at)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.fighters.len() as u8).map(Id)
    }

    pub fn item_ids(&self) -> impl Iterator<Item = ItemId> + use<> {
        (0..self.items.len() as u16).map(ItemId)
    }

    /// The items in `place`.
    pub fn items_in(&self, place: Place) -> impl Iterator<Item = ItemId> + '_ {
        self.item_ids()
            .filter(move |&item| self[item].place == place)
    }

    /// The enemies of `id` that are still in the bout.
    pub fn enemies(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        let ids = match self[id].side {
            Side::First => self.first_side..self.fighters.len() as u8,
            Side::Second => 0..self.first_side,
        };
        ids.map(Id).filter(|&other| !self[other].out)
    }

    /// Whether no fighter but `mover` stands between two hexes.
    pub fn is_clear(&self, mover: Id, from: Hex, to: Hex) -> bool {
        let blocks = |id: Id| id != mover && !self[id].out && self[id].at.is_between(from, to);
        self.fighters.len() == 2 || from.distance(to) == 1 || !self.ids().any(blocks)
    }
}

impl<'a> Index<Id> for Scene<'a> {
    type Output = Fighter<'a>;

    fn index(&self, id: Id) -> &Fighter<'a> {
        &self.fighters[usize::from(id.0)]
    }
}

impl<'a> IndexMut<Id> for Scene<'a> {
    fn index_mut(&mut self, id: Id) -> &mut Fighter<'a> {
        &mut self.fighters[usize::from(id.0)]
    }
}

impl<'a> Index<ItemId> for Scene<'a> {
    type Output = Item<'a>;

    fn index(&self, id: ItemId) -> &Item<'a> {
        &self.items[usize::from(id.0)]
    }
}

impl<'a> IndexMut<ItemId> for Scene<'a> {
    fn index_mut(&mut self, id: ItemId) -> &mut Item<'a> {
        &mut self.items[usize::from(id.0)]
    }
}

impl Id {
    pub fn index(self) -> usize {
        self.0.into()
    }
}
