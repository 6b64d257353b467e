//! One activation: that what a figure did was legal and, where the procedure decides, its choice.

use super::{Audit, id, pos, small, standing_die};
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::table::{Pos, step_length};
use crate::skirmish::tactics::{Charge, Move, Tactics};
use crate::skirmish::tests::umpire::{Doing, State, inches};
use crate::skirmish::{Play, Rulebook};

/// In inches.
#[derive(Clone, Copy)]
struct Pace {
    walk: u8,
    run: u8,
    charge: u8,
}

/// An enemy in reach. The least is the one to charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Opponent {
    stronger: bool,
    d2: u16,
    id: Id,
}

impl Audit<'_, '_> {
    pub(super) fn activate(&mut self, id: Id) {
        if std::mem::take(&mut self.umpire.pieces[id].terrified) {
            self.expect("cower", id);
            return;
        }
        self.act(id, false);
        if self.umpire.pieces[id].troop.hero && self.can_go_on(id) {
            self.expect("hero", id);
            self.act(id, true);
        }
        if let Some(event) = self.take("recover_equipment") {
            self.recover_equipment(id, super::id(&event["from"]));
        }
    }

    /// Whether a player chooses for it, who is bound by the rules alone.
    fn is_played(&self, id: Id) -> bool {
        let piece = &self.umpire.pieces[id];
        !self.standoff && self.umpire.setup.play(piece.side, piece.entry) != Play::Procedure
    }

    fn tactics(&self, id: Id) -> Tactics {
        let piece = &self.umpire.pieces[id];
        if self.standoff {
            Tactics::default()
        } else {
            self.umpire.setup.orders(piece.side, piece.entry)
        }
    }

    /// A player or a mission may come before every step of the procedure.
    fn has_free_choice(&self, id: Id) -> bool {
        self.is_played(id) || self.umpire.plays_mission(id)
    }

    fn is_rooted(&self, id: Id) -> bool {
        self.umpire.pieces[id].troop.is_fixed()
    }

    fn roll_movement(&mut self, id: Id) -> Pace {
        let (event, piece) = (self.expect("move_dice", id), &self.umpire.pieces[id]);
        let dice = [0, 1].map(|n| {
            standing_die(
                &event["rolls"][n],
                piece.leg_wound,
                self.is_all_out(id),
                |_| false,
            )
        });
        let walks =
            |doing| dice.map(|die| (i32::from(die) + self.umpire.pace(id, doing)).max(0) as u8);
        let ([walk, second], charge) = (
            walks(Doing::Nothing),
            walks(Doing::MovingToCharge).iter().sum(),
        );
        let told = [
            &event["walk"],
            &event["run"],
            event.get("charge").unwrap_or(&event["run"]),
        ];
        assert_eq!(told.map(small), [walk, walk + second, charge]);
        Pace {
            walk,
            run: walk + second,
            charge,
        }
    }

    /// `extra` is a hero's second action.
    fn act(&mut self, id: Id, extra: bool) {
        let pace = self.roll_movement(id);
        let (next, at) = (self.peek(), self.umpire.at(id));
        let kind = next["gait"].as_str().or(next["type"].as_str()).unwrap();
        match kind {
            "nerve" | "charge" | "melee" => return self.charge(id, pace),
            "escape" => return assert!(!self.travel(id, "", 0)),
            _ => {}
        }
        if self.is_all_out(id) && !extra && !self.is_rooted(id) {
            assert!(self.opponents(id, pace).is_empty(), "all must charge");
            assert!(["run", "get_round", "idle"].contains(&kind), "all must run");
        }
        let due = |opponent: &Opponent| {
            self.must_charge(id) || !(opponent.stronger || self.tactics(id).charge == Charge::Never)
        };
        assert!(
            self.has_free_choice(id)
                || !self.may_charge(id)
                || !self.opponents(id, pace).iter().any(due),
            "it should have charged"
        );
        assert!(!extra || ["shot", "idle"].contains(&kind));
        match kind {
            "power" => self.power(id, self.is_played(id)),
            "reload" => {
                self.expect("reload", id);
                assert!(std::mem::take(&mut self.umpire.pieces[id].empty));
            }
            "shot" if extra => self.single_shot(id, Stance::Unaimed),
            "shot" | "shots" => self.stand_and_shoot(id, pace),
            "walk" | "run" | "get_round" => self.advance(id, kind, pace),
            _ => {
                let may_watch = self.umpire.pieces[id].player || self.is_played(id);
                assert!(self.take("idle").is_some() || (self.take("watch").is_some() && may_watch));
                let stance = if extra {
                    Stance::Unaimed
                } else {
                    Stance::Aimed
                };
                assert!(
                    self.has_free_choice(id)
                        || (self.is_all_out(id) && !extra)
                        || !self.umpire.can_fire(id, stance, at),
                    "it should have fired"
                );
            }
        }
    }

    fn stand_and_shoot(&mut self, id: Id, pace: Pace) {
        let first = self.log.events[self.read..]
            .iter()
            .find(|event| event["type"] == "shot");
        if first.unwrap()["stance"] == "aimed" {
            return self.shoot(id, Stance::Aimed);
        }
        assert!(
            self.has_free_choice(id) || self.tactics(id).movement == Move::Kite,
            "it should have aimed"
        );
        self.shoot(id, Stance::Unaimed);
        if self.can_go_on(id) && (self.peek()["gait"] == "walk" || self.peek()["type"] == "escape")
        {
            self.travel(id, "walk", pace.walk);
        }
    }

    fn advance(&mut self, id: Id, gait: &str, pace: Pace) {
        let (umpire, tactic) = (&self.umpire, self.tactics(id).movement);
        let rushes = self.is_all_out(id) || (tactic == Move::Rush && gait == "run");
        let mut stops = Vec::new();
        if !self.has_free_choice(id) && (rushes || tactic != Move::Cover) {
            assert!(rushes || tactic != Move::Hold, "it should have held");
            assert!(
                rushes || !umpire.can_fire(id, Stance::Aimed, umpire.at(id)),
                "it should have aimed"
            );
            if !umpire.flies(id) {
                stops = umpire.advances(id, pace.walk, pace.run, !rushes);
                stops.retain(|stop| {
                    gait == stop
                        .map_or("get_round", |(_, fires)| if fires { "walk" } else { "run" })
                });
                assert!(!stops.is_empty(), "{gait} is the wrong move");
            }
        }
        if self.travel(id, gait, if gait == "walk" { pace.walk } else { pace.run }) {
            let at = self.umpire.at(id);
            let is_here = |stop: &Option<(Pos, bool)>| stop.is_none_or(|(stop, _)| stop == at);
            assert!(
                stops.is_empty() || stops.iter().any(is_here),
                "{at:?} is none of {stops:?}"
            );
            assert!(
                !self.umpire.in_contact(id, at),
                "only a charge ends in contact"
            );
            let fires = if self.is_played(id) {
                ["shot", "shots"]
                    .map(Into::into)
                    .contains(&self.peek()["type"])
            } else {
                self.umpire.can_fire(id, Stance::Unaimed, at)
            };
            if gait == "walk" && fires {
                self.shoot(id, Stance::Unaimed);
            }
        }
    }

    /// A move, with any shots at it on the way. Says whether the figure may go on.
    fn travel(&mut self, id: Id, gait: &str, allowed: u8) -> bool {
        let mut spent = 0;
        while self.peek()["gait"] == gait && self.can_go_on(id) {
            assert!(!self.is_rooted(id), "it may not move");
            for next in self.expect("move", id)["path"]
                .as_array()
                .unwrap()
                .iter()
                .map(pos)
            {
                let (umpire, at, flies) = (&self.umpire, self.umpire.at(id), self.umpire.flies(id));
                assert!((1..=2).contains(&at.d2(next)), "steps go to a neighbour");
                assert!(!umpire.is_exit(id, at), "it should have left");
                assert!(flies || umpire.enemies(id).all(|(_, enemy)| enemy != next));
                assert!(flies || gait == "charge" || !umpire.in_contact(id, next));
                spent += if flies {
                    step_length(next - at)
                } else {
                    umpire.map.step_cost(at, next).unwrap()
                };
                self.umpire.pieces[id].state = State::Standing(next);
            }
            assert!(spent <= 2 * allowed, "beyond its dice");
            while self.peek()["stance"] == "watching" && self.can_go_on(id) {
                assert_eq!(self.peek()["target"], id);
                self.single_shot(super::id(&self.peek()["figure"]), Stance::Watching);
            }
        }
        if self.can_go_on(id)
            && (spent > 0 || self.peek()["type"] == "escape")
            && self.umpire.is_exit(id, self.umpire.at(id))
        {
            self.expect("escape", id);
            self.umpire.pieces[id].state = State::Escaped;
        }
        self.can_go_on(id)
    }

    fn has_no_alternative(&self, id: Id) -> bool {
        self.umpire.guns(id).next().is_none() || self.is_all_out(id)
    }

    fn must_charge(&self, id: Id) -> bool {
        self.has_no_alternative(id) || self.tactics(id).charge == Charge::Always
    }

    fn may_charge(&self, id: Id) -> bool {
        let setup = self.umpire.setup;
        setup.rulebook == Rulebook::FarFuture
            && !self.is_rooted(id)
            && (setup.leader() != Some(id) || self.is_played(id) || self.has_no_alternative(id))
    }

    /// The enemies in reach of a figure on foot.
    fn opponents(&self, id: Id, pace: Pace) -> Vec<Opponent> {
        let umpire = &self.umpire;
        let opponent = |(enemy, at): (Id, Pos)| {
            let cell = umpire.reaches(id, at, pace.charge)?;
            let [own, theirs] = umpire
                .fighters(id, cell, enemy)
                .map(|role| umpire.melee_bonus(role));
            Some(Opponent {
                stronger: theirs > own,
                d2: at.d2(umpire.at(id)),
                id: enemy,
            })
        };
        umpire
            .enemies(id)
            .filter(|_| !umpire.flies(id))
            .filter_map(opponent)
            .collect()
    }

    fn charge(&mut self, figure: Id, pace: Pace) {
        let (must, tactic) = (self.must_charge(figure), self.tactics(figure).charge);
        assert!(self.may_charge(figure) && (must || tactic != Charge::Never));
        let nerve = self.take("nerve");
        assert!(nerve.is_none_or(|roll| small(&roll["die"]) <= 2
            && !must
            && matches!(tactic, Charge::Procedure | Charge::AllOut)));
        let opponents = self.opponents(figure, pace);
        if !self.travel(figure, "charge", pace.charge) || self.peek()["type"] != "melee" {
            return;
        }
        let target = id(&self.peek()["target"]);
        if !self.umpire.flies(figure) {
            let chosen = opponents
                .iter()
                .find(|one| one.id == target)
                .expect("it is out of reach");
            assert_eq!(
                nerve.is_some(),
                chosen.stronger && !must && !self.is_played(figure)
            );
            let is_first = opponents
                .iter()
                .all(|other| (chosen.stronger, chosen.d2) <= (other.stronger, other.d2));
            assert!(
                is_first || self.has_free_choice(figure),
                "{chosen:?} is not the first of {opponents:?}"
            );
        }
        self.melee(figure, target);
    }

    fn recover_equipment(&mut self, id: Id, from: Id) {
        let umpire = &mut *self.umpire;
        assert!(
            matches!(umpire.pieces[from].state, State::Out { at, dead: true } if inches(at, umpire.at(id)) <= 1.0)
        );
        assert!(umpire.pieces[from].troop.has_heavy_weapon() && !umpire.awaits_revival(from));
        let [piece, dead] = umpire.pieces.get_disjoint_mut([id, from]).unwrap();
        assert!(piece.player && dead.player && !piece.troop.has_heavy_weapon());
        piece.troop.weapons = std::mem::take(&mut dead.troop.weapons);
        piece.troop.attributes = piece.troop.heavy_version.unwrap_or(piece.troop.attributes);
        (piece.fired, piece.empty) = (dead.fired.clone(), false);
    }
}
