//! Effects 3 and 4: holds, nets and strangling.
//!
//! A house rule says what a held fighter can do. The hold ends when either of the two changes hex,
//! or when the holder falls, is held, or loses an arm or the net.

use super::scene::Hold;
use super::{Bout, Id, ItemId};
use crate::arena::event::{Cause, Event, Sink};
use crate::arena::roll::{Roll, Test, chance_to_win};
use crate::arena::rules::Action;
use crate::arena::sheet::Stat;

/// Strangling takes this and a D10 from constitution each turn.
pub const CHOKE: i16 = 10;

impl<S: Sink> Bout<'_, S> {
    /// Takes hold with bare hands, or `with` a net or chain.
    pub(super) fn hold(&mut self, by: Id, id: Id, with: Option<ItemId>, strangling: bool) {
        if self.scene[by].holding != Some(id) {
            self.let_go(by);
            self.break_holds(id);
        }
        self.scene[by].holding = Some(id);
        let hold = Hold {
            by,
            with,
            choked: strangling.then_some(0),
        };
        self.scene[id].held = Some(hold);
        self.tell(Event::Hold { fighter: id, hold });
    }

    /// The hold that `id` has on another.
    pub(super) fn own_hold(&self, id: Id) -> Option<Hold> {
        self.scene[id]
            .holding
            .and_then(|victim| self.scene[victim].held)
    }

    /// The net or chain with which `id` holds another.
    pub(super) fn tangling(&self, id: Id) -> Option<ItemId> {
        self.own_hold(id).and_then(|hold| hold.with)
    }

    /// Ends the hold that `id` has on another, who gets any constitution back.
    pub(super) fn let_go(&mut self, id: Id) {
        if let Some(victim) = self.scene[id].holding.take() {
            self.scene[victim].held = None;
            self.tell(Event::Release { fighter: victim });
        }
    }

    /// Ends every hold that `id` has a part in.
    pub(super) fn break_holds(&mut self, id: Id) {
        self.let_go(id);
        if let Some(hold) = self.scene[id].held {
            self.let_go(hold.by);
        }
    }

    /// What frees `id`: dexterity against a net or chain, and opposed strength against hands.
    fn escape_tests(&self, id: Id, by: Id, tangled: bool) -> (Test, Option<Test>) {
        if tangled {
            (self.scene[id].test(Stat::Dexterity), None)
        } else {
            (
                self.scene[id].test(Stat::Strength),
                Some(self.scene[by].test(Stat::Strength)),
            )
        }
    }

    pub(super) fn chance_to_escape(&self, id: Id, by: Id, tangled: bool) -> f32 {
        let (test, against) = self.escape_tests(id, by, tangled);
        chance_to_win(test.skill(), against.map_or(0, Test::skill))
    }

    /// One attempt to break free, if the fighter is held and can pay.
    pub(super) fn struggle(&mut self, id: Id) -> bool {
        let Some(hold) = self.scene[id].held else {
            return false;
        };
        if !self.spend(id, Action::BreakHold) {
            return false;
        }
        let (test, against) = self.escape_tests(id, hold.by, hold.with.is_some());
        let roll = self.contest(id, test);
        let against = against.map(|test| self.contest(hold.by, test));
        self.tell(Event::Struggle {
            fighter: id,
            roll,
            against,
        });
        if roll.beats(against) {
            self.let_go(hold.by);
        }
        true
    }

    /// Disarming from a hold: opposed dexterity.
    pub(super) fn wrest(&mut self, id: Id, target: Id) {
        let rolls =
            [id, target].map(|who| self.contest(who, self.scene[who].test(Stat::Dexterity)));
        self.tell(Event::Wrest {
            fighter: id,
            target,
            rolls,
        });
        if rolls[0].beats(Some(rolls[1])) {
            self.disarm(id, target);
        }
    }

    /// A fighter that ends its turn in a stranglehold loses constitution, and dies at 0.
    pub(super) fn choke(&mut self, id: Id) {
        let Some(
            hold @ Hold {
                choked: Some(choked),
                ..
            },
        ) = self.scene[id].held
        else {
            return;
        };
        let die = self.harm(hold.by).roll(10);
        let choked = choked + CHOKE + i16::from(die);
        self.scene[id].held = Some(Hold {
            choked: Some(choked),
            ..hold
        });
        self.tell(Event::Choke { fighter: id, die });
        if choked >= self.scene[id].sheet.stats[Stat::Constitution] {
            self.scene[id].hurt_by = Some(hold.by);
            self.put_out(id, Cause::Strangling);
        }
    }

    /// Rolls a test of a characteristic.
    pub(super) fn contest(&mut self, id: Id, test: Test) -> Roll {
        let roll = test.rolled(self.dice[id.index()].wear.roll(100));
        self.note_contest(id, roll);
        roll
    }
}
