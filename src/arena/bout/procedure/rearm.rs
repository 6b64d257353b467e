//! Choosing what to draw, pick up and put on.

use crate::arena::bout::{Bout, Id, ItemId, Place};
use crate::arena::event::{Gait, Sink};
use crate::arena::gear::Piece;
use crate::arena::hex::Hex;
use crate::arena::rules::Action;

/// How far an unarmed fighter goes for a weapon.
const FETCH: usize = 8;
/// How far anyone goes for other gear, while no enemy can reach it this turn.
const DETOUR: usize = 2;

impl<S: Sink> Bout<'_, S> {
    /// `None` if there is nothing worth having; otherwise whether it could act to get it.
    pub(super) fn rearm(&mut self, id: Id, enemy: Id) -> Option<bool> {
        let fighter = &self.scene[id];
        let wants_weapon = (fighter.stance.free_hands > 0 || !fighter.stance.armed)
            && (self.scene.lying > 0 || fighter.spares > 0);
        if (!wants_weapon && self.scene.armour.is_empty())
            || fighter.sheet.beast
            || fighter.holding.is_some()
        {
            return None;
        }
        let at = fighter.at;
        let to_hand = self.scene.items_in(Place::Floor(at)).chain(self.belt(id));
        let wanted = to_hand.filter(|&item| self.wants(id, item));
        let rank = |&item: &ItemId| {
            (
                self.scene[item].place == Place::Floor(at),
                self.scene.punch(id, item),
            )
        };
        if let Some(item) = wanted.max_by_key(rank) {
            return self.take(id, item).then_some(true);
        }
        let at_leisure = self.scene.distance(id, enemy) > self.rules.house.action_points.into();
        let underfoot = |&(hex, piece): &(Hex, &Piece)| hex == at && self.wants_piece(id, piece);
        if let Some(index) = self
            .scene
            .armour
            .iter()
            .position(underfoot)
            .filter(|_| at_leisure)
        {
            return Some(self.don(id, index));
        }
        (self.can_walk(id) && self.plan_errand(id, at_leisure))
            .then(|| self.walk(id, usize::MAX, Gait::Errand))
    }

    pub(super) fn belt(&self, id: Id) -> impl Iterator<Item = ItemId> + '_ {
        self.scene.items_in(Place::Belt(id))
    }

    /// An unarmed fighter will drop its shield for a weapon. Otherwise only a free hand takes
    /// anything, and none is filled while its weapon is stuck in an enemy at arm's length.
    fn wants(&self, id: Id, item: ItemId) -> bool {
        let (fighter, weapon) = (&self.scene[id], self.scene[item].weapon);
        let stance = fighter.stance;
        if !weapon.is_loose()
            || fighter
                .lodged
                .is_some_and(|item| self.grip_on(item).is_some())
        {
            false
        } else if weapon.is_main() && !stance.armed {
            fighter.usable_hands().count() >= weapon.hands()
        } else {
            let hands = weapon.hands() + usize::from(!stance.armed);
            usize::from(stance.free_hands) >= hands
                && !(weapon.is_shield() && stance.shield.is_some())
        }
    }

    /// Whether a piece would protect it better, and can be put on in one turn.
    fn wants_piece(&self, id: Id, piece: &Piece) -> bool {
        let (cover, costs) = (self.suits[id.index()].cover, &self.rules.costs);
        let cost = costs[Action::PickUp] + costs[Action::don(piece.armour.kind)];
        cover.with(piece) != cover && cost <= self.rules.house.action_points
    }

    /// Plans a route to the nearest thing worth fetching.
    fn plan_errand(&mut self, id: Id, at_leisure: bool) -> bool {
        let (from, armed) = (self.scene[id].at, self.scene[id].stance.armed);
        let most = if armed { DETOUR } else { FETCH };
        let mut goals = std::mem::take(&mut self.goals);
        goals.clear();
        let weapons = self
            .scene
            .item_ids()
            .filter_map(|item| match self.scene[item].place {
                Place::Floor(hex) if armed || self.scene[item].weapon.is_main() => {
                    Some(hex).filter(|_| self.wants(id, item))
                }
                _ => None,
            });
        let armour = self
            .scene
            .armour
            .iter()
            .filter(|(_, piece)| armed && self.wants_piece(id, piece));
        if !armed || at_leisure {
            let near = |hex: &Hex| from.distance(*hex) as usize <= most && self.floor.is_free(*hex);
            goals.extend(weapons.chain(armour.map(|&(hex, _)| hex)).filter(near));
        }
        let dice = &mut self.dice[id.index()].tie_breaks;
        let found = !goals.is_empty()
            && self
                .route
                .search(&self.floor, from, dice, |hex| goals.contains(&hex));
        self.goals = goals;
        found && self.route.steps.len() <= most
    }
}
