//! Each event in words, with every die and modifier, for a player to check against the book.

use super::Narrator;
use crate::side::Side;
use crate::skirmish::event::{Ending, Event, Gait, Id, Reason, Shot, Stance};
use crate::skirmish::rolls::{Luck, POWER_TARGET, RECOVERY_TARGET, Roll, Save, ToHit, power_bonus};
use crate::skirmish::table::{Cell, Pos, inches};

fn cell(at: Pos) -> String {
    format!("[{}, {}]", at.x, at.y)
}

fn die(roll: Roll) -> String {
    let how = match (roll.hampered, roll.twice) {
        (false, false) => return roll.die.to_string(),
        (true, false) => "worse",
        (false, true) => "better",
        (true, true) => "better of the worse in each pair",
    };
    let dice: Vec<String> = roll.rolled().map(|die| die.to_string()).collect();
    format!("{} ({how} of {})", roll.die, dice.join(", "))
}

/// Such as `die 4 +1 Shooting -1 range = 4`. The first modifier is shown even if it is 0.
fn sum(roll: Roll, modifiers: &[(i32, &str)]) -> String {
    let shown = modifiers
        .iter()
        .enumerate()
        .filter(|&(index, &(value, _))| index == 0 || value != 0);
    let terms: String = shown
        .map(|(_, (value, name))| format!(" {value:+} {name}"))
        .collect();
    let total = i32::from(roll.die) + modifiers.iter().map(|(value, _)| value).sum::<i32>();
    format!("die {}{terms} = {total}", die(roll))
}

fn either(condition: bool, yes: &'static str, no: &'static str) -> &'static str {
    if condition { yes } else { no }
}

impl Narrator<'_> {
    fn name(&self, figure: Id) -> &str {
        &self.figures[figure].name
    }

    fn side(&self, side: Side) -> &str {
        &self.setup.sides[side].name
    }

    fn d2(&self, a: Id, b: Id) -> u16 {
        self.known[a].at.d2(self.known[b].at)
    }

    /// Rounded down, so that 24.97 does not read as the 25 that it is under.
    fn range(&self, a: Id, b: Id) -> String {
        format!("{:.1}\"", (inches(self.d2(a, b)) * 10.0).floor() / 10.0)
    }

    pub(super) fn tell(&self, event: Event<'_>) -> String {
        match event {
            Event::Deploy { figure, at } => {
                format!("{} deploys at {}", self.name(figure), cell(at.pos()))
            }
            Event::Turn {
                side,
                die,
                bonus,
                target,
                rolling,
            } => {
                let bonus = either(bonus > 0, " +1 after the NPCs' turn", "");
                let roll = format!(
                    "initiative die {die}{bonus}; {} on {target}+",
                    self.side(rolling)
                );
                format!("Turn {}: {} ({roll})", self.turn, self.side(side))
            }
            Event::Reinforcements {
                figure,
                die,
                target,
                arrive,
            } => {
                let result = either(
                    arrive,
                    "they arrive",
                    either(die >= target, "no room, so they wait", "not yet"),
                );
                format!(
                    "Reinforcements with {}: die {die}, needs {target}: {result}",
                    self.name(figure)
                )
            }
            Event::AllOutCharge => {
                "All-out charge! Movement and melee are rolled twice this turn".to_owned()
            }
            Event::Activate { figure } => {
                format!("{} at {}", self.name(figure), cell(self.known[figure].at))
            }
            Event::Hero { figure } => {
                format!("{} is a hero: one more charge or shot", self.name(figure))
            }
            Event::MoveDice {
                rolls,
                bonus,
                walk,
                run,
                ..
            } => {
                format!(
                    "movement dice {} and {}, {bonus:+} each: may walk {walk}\" or run {run}\"",
                    die(rolls[0]),
                    die(rolls[1])
                )
            }
            Event::Nerve {
                target,
                die,
                charges,
                ..
            } => {
                let result = either(charges, "charges", "holds back");
                format!(
                    "can reach {}, at a disadvantage: die {die}, needs 1 or 2: {result}",
                    self.name(target)
                )
            }
            Event::PassOver { target, reason, .. } => {
                let why = match reason {
                    Reason::OutOfSight => "is out of sight",
                    Reason::Blocked => "is behind another figure",
                    Reason::OutsideArc => "is outside the arc",
                    Reason::InCover => "is in cover",
                    Reason::BetterInMelee => "is better in melee",
                    Reason::OutOfReach => "cannot be reached",
                };
                format!("{} is nearer, but {why}", self.name(target))
            }
            Event::Move { gait, path, .. } => tell_move(gait, path),
            Event::Shot(shot) => self.tell_shot(&shot),
            Event::BlastRoll {
                figure,
                target,
                to_hit,
                roll,
                hit,
            } => {
                format!(
                    "{} is in the blast, at {}: {}",
                    self.name(target),
                    self.range(figure, target),
                    self.to_hit(to_hit, roll, hit)
                )
            }
            Event::Save {
                figure,
                die,
                save,
                saved,
            } => self.tell_save(figure, die, save, saved),
            Event::Luck {
                figure,
                die,
                result,
            } => format!(
                "{} rolls for luck: die {die}: {}",
                self.name(figure),
                tell_luck(result)
            ),
            Event::Ammunition { die, empty, .. } => {
                format!(
                    "ammunition die {die}: {}",
                    either(empty, "a double, so the gun is empty", "still loaded")
                )
            }
            Event::Reload { .. } => "reloads".to_owned(),
            Event::Melee {
                figure,
                target,
                rolls,
                bonuses,
                won,
            } => self.tell_melee([figure, target], rolls, bonuses, won),
            Event::Power {
                figure,
                target,
                die,
                hit,
            } => {
                let roll = sum(
                    Roll::plain(die),
                    &[(power_bonus(self.d2(figure, target)).into(), "for range")],
                );
                let (target, range) = (self.name(target), self.range(figure, target));
                format!(
                    "uses a psychic power on {target} at {range}: {roll}, needs {POWER_TARGET}: {}",
                    either(hit, "it works", "it fails")
                )
            }
            Event::LifeLost { figure, lives } => {
                format!("{} loses a life: {lives} left", self.name(figure))
            }
            Event::Out { figure, by, .. } => {
                let friendly = self.figures[figure].side == self.figures[by].side;
                format!(
                    "{} is out{}",
                    self.name(figure),
                    either(friendly, ", to friendly fire", "")
                )
            }
            Event::Watch { target, .. } => format!("watches the arc towards {}", self.name(target)),
            Event::Cower { .. } => "is terrified, and loses the activation".to_owned(),
            Event::Idle { .. } => "can do nothing".to_owned(),
            Event::RecoverEquipment {
                from, attributes, ..
            } => format!("takes the weapons of {}: now {attributes}", self.name(from)),
            Event::Survival {
                figure,
                die,
                survives,
            } => {
                let result = either(survives, "survives", "dies");
                format!(
                    "{} was gravely wounded: die {die}, needs {RECOVERY_TARGET}: {result}",
                    self.name(figure)
                )
            }
            Event::End { winner, ending } => self.tell_end(winner, ending),
        }
    }

    fn to_hit(&self, to_hit: ToHit, roll: Roll, hit: bool) -> String {
        let modifiers = [
            (to_hit.shooting.into(), "Shooting"),
            (to_hit.aim.into(), "aimed"),
            (-i32::from(to_hit.range), "range"),
        ];
        let roll = sum(roll, &modifiers);
        format!(
            "{roll}, needs {}: {}",
            self.setup.house_rules.hit_target,
            either(hit, "hit", "miss")
        )
    }

    fn tell_shot(&self, shot: &Shot<'_>) -> String {
        let fires = match shot.stance {
            Stance::Aimed if shot.fire.aims => "aims and fires".to_owned(),
            Stance::Watching => format!("{}, watching, fires", self.name(shot.figure)),
            _ => "fires".to_owned(),
        };
        let (target, range) = (self.name(shot.target), self.range(shot.figure, shot.target));
        format!(
            "{fires} {} at {target}, {range}: {}",
            shot.weapon,
            self.to_hit(shot.to_hit, shot.roll, shot.hit)
        )
    }

    fn tell_save(
        &self,
        figure: Id,
        die: u8,
        Save { save, cover, .. }: Save,
        saved: bool,
    ) -> String {
        let rules = &self.setup.house_rules;
        let cover = if cover { rules.cover_bonus } else { 0 };
        let roll = sum(
            Roll::plain(die),
            &[(save.into(), "Save"), (cover.into(), "cover")],
        );
        let result = either(
            saved,
            "saved",
            either(die == 1, "a natural 1 fails", "failed"),
        );
        format!(
            "{} rolls to save: {roll}, needs {}: {result}",
            self.name(figure),
            rules.save_target
        )
    }

    fn tell_melee(
        &self,
        fighters: [Id; 2],
        rolls: [Roll; 2],
        bonuses: [i8; 2],
        won: bool,
    ) -> String {
        let [charger, charged] = [0, 1].map(|n| {
            format!(
                "{} {}",
                self.name(fighters[n]),
                sum(rolls[n], &[(bonuses[n].into(), "melee")])
            )
        });
        let why = if rolls[0].die.abs_diff(rolls[1].die) == 5 {
            " (a 6 beats a 1)"
        } else {
            either(
                rolls[0].die as i8 + bonuses[0] == rolls[1].die as i8 + bonuses[1],
                " (the charger wins ties)",
                "",
            )
        };
        format!(
            "melee: {charger}, against {charged}: {} wins{why}",
            self.name(fighters[usize::from(!won)])
        )
    }

    fn tell_end(&self, winner: Option<Side>, ending: Ending) -> String {
        let why = match ending {
            Ending::WipedOut => "no enemy is left",
            Ending::LeaderKilled => "the enemy leader is dead",
            Ending::Stalemate => "nothing can change any more",
            Ending::TurnLimit => "the turns have run out",
        };
        match winner {
            Some(side) => format!("Victory for {}: {why}", self.side(side)),
            None => format!("A draw: {why}"),
        }
    }
}

fn tell_move(gait: Gait, path: &[Cell]) -> String {
    let verb = match gait {
        Gait::Walk => "walks",
        Gait::Run => "runs",
        Gait::Charge => "charges",
        Gait::GetRound => "has no way forward, and runs round",
    };
    let end = path.last().map(|end| cell(end.pos())).unwrap_or_default();
    format!(
        "{verb} {} {} to {end}",
        path.len(),
        either(path.len() == 1, "cell", "cells")
    )
}

fn tell_luck(result: Luck) -> &'static str {
    match result {
        Luck::Dead => "dies like a hero",
        Luck::GravelyWounded => "gravely wounded",
        Luck::ArmWound => "wounded in the arm",
        Luck::LegWound => "wounded in the leg",
        Luck::Terrified => "terrified",
        Luck::Scratch => "only a scratch",
    }
}
