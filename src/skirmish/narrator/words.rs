//! Each event in words, with every die and modifier, for a player to check against the book.

use super::Narrator;
use super::dice::{die, either, sum};
use crate::side::Side;
use crate::skirmish::Play;
use crate::skirmish::event::{Event, Gait, Id, Motive, Reason};
use crate::skirmish::rolls::{Luck, POWER_TARGET, RECOVERY_TARGET, Roll, power_bonus};
use crate::skirmish::table::{Pos, Waypoint, inches};
use crate::skirmish::traits::Effect;

pub(super) fn cell(at: Pos) -> String {
    format!("[{}, {}]", at.x, at.y)
}

impl Narrator<'_> {
    pub(super) fn name(&self, figure: Id) -> &str {
        &self.figures[figure].name
    }

    pub(super) fn side(&self, side: Side) -> &str {
        &self.setup.sides[side].name
    }

    fn d2(&self, a: Id, b: Id) -> u16 {
        self.known[a].at.d2(self.known[b].at)
    }

    /// Rounded down, so that 24.97 does not read as the 25 that it is under.
    pub(super) fn range(&self, a: Id, b: Id) -> String {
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
                charge,
                ..
            } => {
                let [first, second] = rolls.map(|roll| die(roll, None));
                let traits = self.modifiers(None, Effect::Movement, None).into_iter();
                let traits: String = traits
                    .map(|(value, label)| format!(" ({value:+} {label})"))
                    .collect();
                let pace = format!("movement dice {first} and {second}, {bonus:+} each");
                match charge {
                    None => format!("{pace}{traits}: may walk {walk}\" or run {run}\""),
                    Some(charge) => format!(
                        "{pace}: may walk {walk}\", run {run}\" or charge {charge}\"{traits}"
                    ),
                }
            }
            Event::Applies { .. } => String::new(),
            Event::Shots { amount, count, .. } => format!("rolls {amount} for its shots: {count}"),
            Event::Critical {
                target,
                no_save,
                extra_hit,
                ..
            } => format!(
                "a critical hit{}: {} {}",
                self.because(&[Effect::NoSaveOn, Effect::ExtraHitOn]),
                self.name(target),
                either(
                    extra_hit,
                    either(no_save, "is hit twice, with no save", "is hit twice"),
                    "has no save"
                )
            ),
            Event::Overheat { figure } => {
                format!(
                    "the weapon of {} overheats{}",
                    self.name(figure),
                    self.because(&[Effect::OverheatsOn])
                )
            }
            Event::Damage {
                figure,
                amount,
                points,
            } => {
                let dice = if amount.dice > 0 {
                    format!(", rolled on {amount}")
                } else {
                    String::new()
                };
                format!(
                    "{} takes {points} damage{dice}{}",
                    self.name(figure),
                    self.because(&[Effect::Damage])
                )
            }
            Event::Ward {
                figure,
                die,
                cancelled,
            } => format!(
                "{} rolls against a point of damage: {}: {}",
                self.name(figure),
                self.against_threshold(die, Effect::Ward),
                either(cancelled, "cancelled", "failed")
            ),
            Event::Revival {
                figure,
                die,
                passes,
                at,
            } => {
                let result = match at {
                    Some(at) => format!("stands up at {}", cell(at.pos())),
                    None => either(passes, "no room, so it stays down", "stays down").to_owned(),
                };
                let roll = self.against_threshold(die, Effect::RevivesOn);
                format!("{} rolls to get up: {roll}: {result}", self.name(figure))
            }
            Event::Morale { figure, die, flees } => format!(
                "{} tests its morale: {}, needs {}: {}",
                self.name(figure),
                sum(
                    Roll::plain(die),
                    None,
                    &self.modifiers(None, Effect::Courage, None)
                ),
                self.setup.house_rules.morale.unwrap_or_default(),
                either(flees, "it flees", "it stays")
            ),
            Event::Escape { .. } => "reaches an exit, and escapes".to_owned(),
            Event::Standoff => {
                "A standoff: everybody follows the procedure until somebody attacks".to_owned()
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
                    Reason::CannotBeHit => "cannot be hit",
                    Reason::WorthLess => "is not the best target",
                };
                format!("{} is nearer, but {why}", self.name(target))
            }
            Event::Choice { motive, .. } => tell_motive(motive).to_owned(),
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
                rerolled,
                save,
                saved,
            } => self.tell_save(
                figure,
                Roll {
                    rerolled,
                    ..Roll::plain(die)
                },
                save,
                saved,
            ),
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
                    None,
                    &[(power_bonus(self.d2(figure, target)).into(), "for range")],
                );
                let (target, range) = (self.name(target), self.range(figure, target));
                format!(
                    "uses a psychic power on {target} at {range}: {roll}, needs {POWER_TARGET}: {}",
                    either(hit, "it works", "it fails")
                )
            }
            Event::LifeLost { figure, lives } => {
                let lost = match self.known[figure].lives - lives {
                    1 => "a life".to_owned(),
                    lost => format!("{lost} lives"),
                };
                format!(
                    "{} loses {lost}{}: {lives} left",
                    self.name(figure),
                    self.because(&[Effect::Tough])
                )
            }
            Event::Out { figure, by, .. } => {
                let friendly = figure != by && self.figures[figure].side == self.figures[by].side;
                format!(
                    "{} is out{}",
                    self.name(figure),
                    either(friendly, ", to friendly fire", "")
                )
            }
            Event::Watch { target, .. } => format!("watches the arc towards {}", self.name(target)),
            Event::Cower { .. } => "is terrified, and loses the activation".to_owned(),
            Event::Idle { figure } => {
                let played = self.setup.figures().nth(figure);
                let chooses = played
                    .is_some_and(|(side, entry)| self.setup.play(side, entry) != Play::Procedure);
                either(chooses, "stays where it is", "can do nothing").to_owned()
            }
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
}

fn tell_motive(motive: Motive) -> &'static str {
    match motive {
        Motive::Safety => "wants a safer place",
        Motive::Shot => "wants a place to shoot from",
        Motive::NextAttack => "wants a better attack next turn",
        Motive::ClosingIn => "wants to close in",
        Motive::Mission => "plays for the mission",
        Motive::Friends => "wants to be near its friends",
        Motive::NoBetterPlace => "sees no better place",
        Motive::LookingAhead => "has looked ahead, and this did best",
    }
}

fn tell_move(gait: Gait, path: &[Waypoint]) -> String {
    let verb = match gait {
        Gait::Walk => "walks",
        Gait::Run => "runs",
        Gait::Charge => "charges",
        Gait::GetRound => "has no way forward, and runs round",
    };
    let end = path
        .last()
        .map(|end| cell(end.cell().pos()))
        .unwrap_or_default();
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
