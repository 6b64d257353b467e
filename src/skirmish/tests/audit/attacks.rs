//! Shots, melees and powers, die by die, down to the lives that they take.

use serde_json::{Value, json};

use super::{Audit, assert_rerolled, id, pos, small, standing_die};
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::table::Pos;
use crate::skirmish::tests::umpire::{Doing, Role, Shot, State, inches};
use crate::skirmish::traits::{Effect, Reroll};
use crate::skirmish::{Amount, BlastRoll};

/// Whether a figure that is out is dead, as opposed to gravely wounded.
type Dead = bool;

fn can_come_to(amount: Amount, total: u8) -> bool {
    (amount.dice + amount.plus..=amount.dice * amount.faces + amount.plus).contains(&total)
}

fn in_arc(line: Pos, axis: Pos) -> bool {
    let angle = |line: Pos| f64::from(line.y).atan2(line.x.into());
    (angle(line) - angle(axis)).cos() > 0.5_f64.sqrt() - 1e-9
}

impl Audit<'_, '_> {
    /// The weapon of the next shot in the log, which must be one that the figure can still fire.
    fn next_weapon(&self, id: Id) -> usize {
        let shot = self.log.events[self.read..]
            .iter()
            .find(|event| event["type"] == "shot");
        let is_fired = |&weapon: &usize| {
            shot.unwrap()["weapon"] == self.umpire.pieces[id].troop.weapons[weapon].name
        };
        self.umpire
            .guns(id)
            .find(is_fired)
            .expect("the weapon is used up")
    }

    /// A whole shooting action.
    pub(super) fn shoot(&mut self, id: Id, stance: Stance) {
        if !self.umpire.pieces[id].troop.fires_all {
            return self.burst(id, self.next_weapon(id), stance);
        }
        for weapon in Vec::from_iter(self.umpire.guns(id)) {
            if self.can_go_on(id) && !self.choices(id, weapon, stance, None).is_empty() {
                self.burst(id, weapon, stance);
            }
        }
    }

    /// A hero's extra shot or a watcher's, which is one whatever the weapon.
    pub(super) fn single_shot(&mut self, id: Id, stance: Stance) {
        let weapon = self.next_weapon(id);
        self.shot(&self.choices(id, weapon, stance, None));
        self.umpire.pieces[id].fired.push(weapon);
    }

    fn burst(&mut self, id: Id, weapon: usize, stance: Stance) {
        let amount = self.umpire.fire(id, weapon).shots;
        let count = match amount.dice {
            0 => amount.plus,
            _ => small(&self.expect("shots", id)["count"]),
        };
        assert!(can_come_to(amount, count));
        let axis = self.shot(&self.choices(id, weapon, stance, None));
        for _ in 1..count {
            let choices = self
                .can_go_on(id)
                .then(|| self.choices(id, weapon, stance, Some(axis)));
            if let Some(choices) = choices.filter(|choices| !choices.is_empty()) {
                self.shot(&choices);
            }
        }
        self.umpire.pieces[id].fired.push(weapon);
    }

    /// The shots that tie as a weapon's first choice. A watcher fires at whoever moves.
    fn choices(&self, id: Id, weapon: usize, stance: Stance, axis: Option<Pos>) -> Vec<Shot> {
        let (umpire, from) = (&self.umpire, self.umpire.at(id));
        let mut shots = Vec::from_iter(umpire.shots(id, from, weapon, stance));
        shots.retain(|shot| axis.is_none_or(|axis| in_arc(umpire.at(shot.target) - from, axis)));
        let first = shots.iter().map(|&shot| umpire.priority(shot)).min();
        shots.retain(|&shot| stance == Stance::Watching || Some(umpire.priority(shot)) == first);
        shots
    }

    /// One shot, which must be among `choices`. Gives the line to its target.
    fn shot(&mut self, choices: &[Shot]) -> Pos {
        self.last_attack = self.turn;
        let chosen = choices
            .iter()
            .find(|shot| self.peek()["target"] == shot.target);
        let shot = *chosen.unwrap_or_else(|| panic!("the shot is none of {choices:?}"));
        let (id, event) = (shot.id, self.expect("shot", shot.id));
        assert_eq!(event["stance"], json!(shot.stance));
        assert_eq!(
            event["weapon"],
            self.umpire.pieces[id].troop.weapons[shot.weapon].name
        );
        let (die, hit) = self.roll_to_hit(shot, event);
        let (shooter, line) = (
            self.umpire.shooter(shot),
            self.umpire.at(shot.target) - shot.from,
        );
        let overheats = i16::from(die) <= self.umpire.most(shooter, Effect::OverheatsOn);
        if self.umpire.pieces[id].player && self.umpire.fire(id, shot.weapon).reloads {
            self.umpire.pieces[id].empty = self.expect("ammunition", id)["die"] == die;
        }
        self.blast(shot, hit.then_some(die));
        if overheats && !self.is_over() {
            self.expect("overheat", id);
            self.lose_unsaved_life(self.umpire.alone(id));
        }
        line
    }

    /// Whether the figure rolls a die again, given whether it has failed.
    fn rerolls(&self, role: Role, effect: Effect, die: u8, failed: bool) -> bool {
        match self.umpire.most(role, effect) {
            0 => false,
            value if value == Reroll::Ones as i16 => die == 1,
            _ => failed,
        }
    }

    fn roll_to_hit(&self, shot: Shot, event: &Value) -> (u8, bool) {
        let umpire = &self.umpire;
        let again = |die| {
            self.rerolls(
                umpire.shooter(shot),
                Effect::RerollHit,
                die,
                !umpire.hits(shot, die),
            )
        };
        let die = standing_die(
            &event["roll"],
            umpire.pieces[shot.id].arm_wound,
            false,
            again,
        );
        let hit = umpire.hits(shot, die);
        assert_eq!(event["hit"], hit);
        (die, hit)
    }

    /// All are hit at one moment, so nobody falls until the last has rolled. `hit` has the die.
    fn blast(&mut self, shot: Shot, hit: Option<u8>) {
        let each = self.umpire.setup.house_rules.blast_roll == BlastRoll::Each;
        let critical = [Effect::NoSaveOn, Effect::ExtraHitOn].map(|effect| {
            hit.is_some_and(|die| self.umpire.passes(self.umpire.shooter(shot), effect, die))
        });
        let (mut fallen, mut told) = (Vec::new(), Vec::new());
        for target in self.umpire.caught(shot) {
            let (line, is_target) = (Shot { target, ..shot }, target == shot.target);
            let mut hit = hit.is_some();
            if each && !is_target {
                let roll = self.expect("blast_roll", shot.id);
                assert_eq!(roll["target"], target);
                hit = self.roll_to_hit(line, roll).1;
            }
            let [no_save, extra_hit] = critical.map(|critical| critical && is_target);
            if no_save || extra_hit {
                let event = self.expect("critical", shot.id);
                assert!(event["no_save"] == no_save && event["extra_hit"] == extra_hit);
            }
            let mut hits = 0..u8::from(hit) + u8::from(extra_hit);
            let out = hits.find_map(|_| {
                if !no_save && self.save(line) {
                    None
                } else {
                    self.wound(line)
                }
            });
            fallen.extend(out.map(|dead| (target, dead)));
            told.extend(std::iter::from_fn(|| self.take("out")));
        }
        assert_eq!(told.len(), fallen.len());
        for (victim, dead) in fallen {
            let out = told.iter().find(|out| out["figure"] == victim);
            self.put_out(out.expect("it is out"), dead);
        }
    }

    fn save(&mut self, shot: Shot) -> bool {
        let (event, umpire) = (self.expect("save", shot.target), &self.umpire);
        let (die, victim) = (small(&event["die"]), umpire.victim(shot));
        let again = |die| self.rerolls(victim, Effect::RerollSave, die, !umpire.saves(shot, die));
        assert_rerolled(event.get("rerolled").map(small).as_slice(), die, again);
        assert_eq!(event["cover"], victim.in_cover);
        assert_eq!(event["saved"], umpire.saves(shot, die));
        event["saved"] == true
    }

    fn wound(&mut self, shot: Shot) -> Option<Dead> {
        let id = shot.target;
        let points = self.damage(self.umpire.shooter(shot), id);
        let points = self.ward(self.umpire.victim(shot), points);
        let piece = &self.umpire.pieces[id];
        if !piece.player || points < piece.lives {
            return self.lose_lives(id, points).then_some(true);
        }
        self.lose_lives(id, piece.lives - 1);
        let (die, piece) = (
            small(&self.expect("luck", id)["die"]),
            &mut self.umpire.pieces[id],
        );
        piece.arm_wound |= die == 3;
        piece.leg_wound |= die == 4;
        piece.terrified |= die == 5;
        (die <= 2).then_some(die == 1)
    }

    fn damage(&mut self, attacker: Role, victim: Id) -> u8 {
        let amounts = self.umpire.damage(attacker);
        if amounts.contains(&Amount::ONE) {
            return 1;
        }
        let points = small(&self.expect("damage", victim)["points"]);
        assert!(amounts.iter().any(|&amount| can_come_to(amount, points)));
        points
    }

    /// The points that get past.
    fn ward(&mut self, role: Role, points: u8) -> u8 {
        if !self.umpire.has(role, Effect::Ward) {
            return points;
        }
        let gets_past = |_: &u8| {
            let roll = self.expect("ward", role.id);
            assert_eq!(
                roll["cancelled"],
                self.umpire.passes(role, Effect::Ward, small(&roll["die"]))
            );
            roll["cancelled"] == false
        };
        (0..points).filter(gets_past).count() as u8
    }

    /// Says whether that was all that it had.
    fn lose_lives(&mut self, id: Id, points: u8) -> bool {
        let lives = self.umpire.pieces[id].lives.saturating_sub(points);
        self.umpire.pieces[id].lives = lives;
        if points > 0 && lives > 0 {
            assert_eq!(self.expect("life_lost", id)["lives"], lives);
        }
        lives == 0
    }

    fn lose_unsaved_life(&mut self, role: Role) {
        let points = self.ward(role, 1);
        if self.lose_lives(role.id, points) {
            self.die(role.id);
        }
    }

    fn die(&mut self, id: Id) {
        let out = self.expect("out", id);
        self.put_out(out, true);
    }

    fn put_out(&mut self, out: &Value, dead: Dead) {
        let (id, at) = (id(&out["figure"]), pos(&out["at"]));
        assert!(at == self.umpire.at(id) && out["dead"] == dead);
        let piece = &mut self.umpire.pieces[id];
        (piece.state, piece.lives) = (State::Out { at, dead }, 0);
    }

    pub(super) fn melee(&mut self, id: Id, target: Id) {
        self.last_attack = self.turn;
        let (event, umpire) = (self.expect("melee", id), &self.umpire);
        assert!(
            umpire
                .enemies(id)
                .any(|(enemy, at)| enemy == target && umpire.contact(umpire.at(id), at))
        );
        let roles = umpire.fighters(id, umpire.at(id), target);
        let bonuses = roles.map(|role| umpire.melee_bonus(role));
        let dice = [0, 1].map(|n| {
            let (role, piece) = (roles[n], &umpire.pieces[roles[n].id]);
            let twice = self.is_all_out(role.id)
                || umpire.most(role, Effect::RerollMelee) == Reroll::Failures as i16;
            let hampered = piece.arm_wound || piece.leg_wound || piece.terrified;
            let again = |die| self.rerolls(role, Effect::RerollMelee, die, false);
            i32::from(standing_die(&event["rolls"][n], hampered, twice, again))
        });
        let won =
            dice == [6, 1] || (dice != [1, 6] && dice[0] + bonuses[0] >= dice[1] + bonuses[1]);
        assert!(event["bonuses"] == json!(bonuses) && event["won"] == won);
        let (winner, loser) = (roles[usize::from(!won)], roles[usize::from(won)]);
        let is_out = if umpire.has(loser, Effect::Tough) || umpire.damage(winner) == [Amount::ZERO]
        {
            let points = self.damage(winner, loser.id);
            let points = self.ward(loser, points);
            self.lose_lives(loser.id, points)
        } else {
            self.ward(loser, 1) == 1
        };
        if is_out {
            self.die(loser.id);
        }
    }

    /// Under the procedure it takes the nearest enemy; one that `is_played` may take any.
    pub(super) fn power(&mut self, psyker: Id, is_played: bool) {
        self.last_attack = self.turn;
        let (event, umpire) = (self.expect("power", psyker), &self.umpire);
        let (target, from) = (id(&event["target"]), umpire.at(psyker));
        let range = inches(from, umpire.at(target));
        let wanted = umpire.plays_mission(psyker) && umpire.mission_target() == Some(target);
        assert!(
            wanted
                || is_played
                || umpire
                    .enemies(psyker)
                    .all(|(_, at)| inches(from, at) >= range)
        );
        assert!(umpire.pieces[psyker].troop.psyker && range < 25.0);
        let hit = small(&event["die"]) >= if range < 10.0 { 5 } else { 6 };
        assert_eq!(event["hit"], hit);
        if hit {
            self.lose_unsaved_life(umpire.role(
                target,
                umpire.at(target),
                Doing::Nothing,
                Some((psyker, from)),
            ));
        }
    }
}
