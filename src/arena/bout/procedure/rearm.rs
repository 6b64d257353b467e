//! Choosing what to draw, pick up, pull out and put on.

use crate::arena::bout::{Bout, Id, ItemId, Place};
use crate::arena::event::{Gait, Sink};
use crate::arena::gear::Piece;
use crate::arena::hex::Hex;
use crate::arena::rules::Action;
use crate::arena::sheet::Stat;

/// How far an unarmed fighter goes for a weapon.
const FETCH: i16 = 8;
/// How far anyone goes for other gear, while no enemy can reach it this turn.
const DETOUR: i16 = 2;
/// In action points a round: a shield's free defence, and the extra action with a net.
const FREE_DEFENCE: f32 = 0.35;
const NET: f32 = 0.2;
/// What a hex of reach adds to a weapon.
const REACH: f32 = 0.05;

type Hands = [Option<ItemId>; 2];

/// A weapon that a fighter would be better off with.
#[derive(Clone, Copy)]
struct Offer {
    item: ItemId,
    /// What it must drop for it.
    in_the_way: Hands,
    /// The harm that it would do by the end of the duel, beyond what it would do now.
    gain: f32,
}

impl<S: Sink> Bout<'_, S> {
    /// `None` if there is nothing worth having; otherwise whether it could act to get it.
    pub(super) fn rearm(&mut self, id: Id, enemy: Id) -> Option<bool> {
        let fighter = &self.scene[id];
        let at_leisure = self.scene.distance(id, enemy) > self.rules.house.action_points.into();
        let armed = self.scene.main_weapon(id).is_loose();
        let has_room = fighter.stance.free_hands > 0 || !armed;
        let is_better =
            |item| self.scene.punch(id, item) > self.scene.punch(id, fighter.stance.main);
        let to_draw = (has_room && fighter.lodged.is_some())
            || (fighter.spares > 0 && (has_room || self.belt(id).any(is_better)));
        let to_fetch = (has_room || (at_leisure && !self.joined)) && self.scene.lying > 0;
        let is_busy = fighter.sheet.beast || fighter.holding.is_some();
        if (!to_draw && !to_fetch && self.scene.armour.is_empty()) || is_busy {
            return None;
        }
        let most = match armed {
            _ if !self.can_walk(id) => 0,
            true if at_leisure => DETOUR,
            true => 0,
            false => FETCH,
        };
        let [near, far] = self.best_offers(id, enemy, most, at_leisure);
        if let Some(far) = far.filter(|far| near.is_none_or(|near| far.gain > near.gain))
            && let Place::Floor(hex) = self.scene[far.item].place
            && self.plan_errand(id, hex, most)
        {
            return Some(self.walk(id, usize::MAX, Gait::Errand));
        }
        if let Some(Offer {
            item, in_the_way, ..
        }) = near
        {
            let acted = match self.scene[item].place {
                Place::Stuck { .. } => self.pull_out(id, item),
                _ => self.take(id, item, in_the_way),
            };
            return acted.then_some(true);
        }
        at_leisure
            .then(|| self.fetch_armour(id, most.min(DETOUR)))
            .flatten()
    }

    pub(super) fn belt(&self, id: Id) -> impl Iterator<Item = ItemId> + '_ {
        self.scene.items_in(Place::Belt(id))
    }

    /// The best weapon that it can have where it stands, and the best within `most` hexes.
    fn best_offers(&self, id: Id, enemy: Id, most: i16, at_leisure: bool) -> [Option<Offer>; 2] {
        let (fighter, costs) = (&self.scene[id], &self.rules.costs);
        let (mut best, mut outlook) = ([None::<Offer>; 2], None);
        for item in self.scene.item_ids() {
            let (walk, points) = match self.scene[item].place {
                Place::Belt(owner) if owner == id => (0, f32::from(costs[Action::Draw])),
                Place::Floor(hex)
                    if hex == fighter.at
                        || (hex.distance(fighter.at) <= most && self.floor.is_free(hex)) =>
                {
                    (hex.distance(fighter.at), costs[Action::PickUp].into())
                }
                Place::Stuck { .. } if self.grip_on(item) == Some(id) => {
                    let chance = fighter.test(Stat::Strength).chance().max(0.01);
                    (0, f32::from(costs[Action::PullOut]) / chance)
                }
                _ => continue,
            };
            let Some((power, in_the_way)) = self.best_grip(id, enemy, item) else {
                continue;
            };
            let &mut (now, horizon) = outlook.get_or_insert_with(|| {
                (
                    self.power(id, enemy, fighter.hands),
                    self.horizon(id, enemy) + 1.0,
                )
            });
            // An enemy has to follow whoever walks off, and points are cheap while none is near.
            let points = points + 0.5 * f32::from(walk * i16::from(costs[Action::Step]));
            let points = if at_leisure { 0.2 * points } else { points };
            // However long it takes, that is better than never doing any harm.
            let gain =
                power * (horizon - points).max(0.2 * horizon / (1.0 + points)) - now * horizon;
            let best = &mut best[usize::from(walk > 0)];
            let offer = Offer {
                item,
                in_the_way,
                gain,
            };
            // Of two as good, it leaves the one at its belt for later.
            let rank = |Offer { item, gain, .. }| {
                let item = &self.scene[item];
                (
                    gain,
                    item.place != Place::Belt(id),
                    item.durability,
                    item.kind,
                )
            };
            if gain > 0.0 && best.is_none_or(|best| rank(offer) > rank(best)) {
                *best = Some(offer);
            }
        }
        best
    }

    /// The most power that it can have with a weapon in hand, and what it must drop for that.
    fn best_grip(&self, id: Id, enemy: Id, item: ItemId) -> Option<(f32, Hands)> {
        let (fighter, weapon) = (&self.scene[id], self.scene[item].weapon);
        if !weapon.is_loose() || fighter.usable_hands().count() < weapon.hands() {
            return None;
        }
        let grips = fighter.usable_hands().filter_map(|hand| {
            let (own, other) = (
                fighter.hands[hand as usize],
                fighter.hands[1 - hand as usize],
            );
            let other = other.filter(|_| other != own);
            let (kept, in_the_way) = if weapon.hands() == 2 {
                (None, [own, other])
            } else {
                (other, [own, None])
            };
            let has_room =
                in_the_way == [None; 2] || !matches!(self.scene[item].place, Place::Stuck { .. });
            has_room.then(|| (self.power(id, enemy, [Some(item), kept]), in_the_way))
        });
        grips.reduce(|a, b| {
            if (b.0, b.1 == [None; 2]) > (a.0, a.1 == [None; 2]) {
                b
            } else {
                a
            }
        })
    }

    /// The harm that an action point does with these in its hands, counting their other uses.
    fn power(&self, id: Id, enemy: Id, [right, left]: Hands) -> f32 {
        let held = [right, left.filter(|_| left != right)]
            .into_iter()
            .flatten();
        let rate = |item| self.rate(id, enemy, item, false);
        let all = held
            .clone()
            .chain(self.scene[id].natural.into_iter().flatten());
        let best = all.map(rate).fold(0.0, f32::max);
        let defences = held
            .clone()
            .map(|item| self.scene[item].weapon.defences)
            .max()
            .unwrap_or(0);
        let reach = held
            .clone()
            .map(|item| self.scene[item].weapon.reach)
            .max()
            .unwrap_or(1);
        let extra = match [right, left] {
            [Some(a), Some(b)] if a != b && defences == 0 => self
                .rate(id, enemy, a, true)
                .min(self.rate(id, enemy, b, true))
                .max(NET * best),
            _ => 0.0,
        };
        best * (1.0 + REACH * f32::from(reach - 1))
            + (extra + FREE_DEFENCE * f32::from(defences) * best)
                / f32::from(self.rules.house.action_points)
    }

    /// Puts on, or goes toward, the nearest piece that would protect it better and can be put on in
    /// one turn.
    fn fetch_armour(&mut self, id: Id, most: i16) -> Option<bool> {
        let (at, cover, costs) = (
            self.scene[id].at,
            self.suits[id.index()].cover,
            &self.rules.costs,
        );
        let wanted = |&(_, &(hex, piece)): &(usize, &(Hex, &Piece))| {
            let cost = costs[Action::PickUp] + costs[Action::don(piece.armour.kind)];
            let is_near = hex == at || (hex.distance(at) <= most && self.floor.is_free(hex));
            is_near && cover.with(piece) != cover && cost <= self.rules.house.action_points
        };
        let pieces = self.scene.armour.iter().enumerate().filter(wanted);
        let (index, &(hex, _)) = pieces.min_by_key(|(_, (hex, _))| hex.distance(at))?;
        if hex == at {
            return Some(self.don(id, index));
        }
        self.plan_errand(id, hex, most)
            .then(|| self.walk(id, usize::MAX, Gait::Errand))
    }

    /// Plans a route of at most so many steps.
    fn plan_errand(&mut self, id: Id, goal: Hex, most: i16) -> bool {
        let (from, dice) = (self.scene[id].at, &mut self.dice[id.index()].tie_breaks);
        let found = self
            .route
            .straight(&self.floor, from, goal, dice, |hex| hex == goal)
            || self
                .route
                .search(&self.floor, from, dice, |hex| hex == goal);
        found && self.route.steps.len() <= most as usize
    }
}
