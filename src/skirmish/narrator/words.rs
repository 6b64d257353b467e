//! Each event in words, with every die and modifier, for a player to check against the book.

use super::Narrator;
use super::dice::{die, sum};
use crate::side::Side;
use crate::skirmish::Play;
use crate::skirmish::event::{Event, Gait, Id, Motive, Reason};
use crate::skirmish::rolls::{Luck, POWER_TARGET, RECOVERY_TARGET, Roll, power_bonus};
use crate::skirmish::table::{Pos, Waypoint, inches};
use crate::skirmish::traits::Effect;
use crate::text::{localised, say};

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
        let inches = (inches(self.d2(a, b)) * 10.0).floor() / 10.0;
        localised(&format!("{inches:.1}")) + "\""
    }

    pub(super) fn tell(&self, event: Event<'_>) -> String {
        match event {
            Event::Deploy { figure, at } => say!(
                "narrate-deploy",
                name = self.name(figure),
                at = cell(at.pos())
            ),
            Event::Turn {
                side,
                die,
                bonus,
                target,
                rolling,
            } => say!(
                "narrate-turn",
                turn = self.turn.to_string(),
                side = self.side(side),
                die,
                bonus = bonus > 0,
                rolling = self.side(rolling),
                target,
            ),
            Event::Reinforcements {
                figure,
                die,
                target,
                arrive,
            } => {
                let result = if arrive {
                    "arrive"
                } else if die >= target {
                    "crowded"
                } else {
                    "later"
                };
                say!(
                    "narrate-reinforcements",
                    name = self.name(figure),
                    die,
                    target,
                    result
                )
            }
            Event::AllOutCharge => say!("narrate-all-out-charge"),
            Event::Activate { figure } => say!(
                "narrate-activate",
                name = self.name(figure),
                at = cell(self.known[figure].at)
            ),
            Event::Hero { figure } => say!("narrate-hero", name = self.name(figure)),
            Event::MoveDice {
                rolls,
                bonus,
                walk,
                run,
                charge,
                ..
            } => {
                let [first, second] = rolls.map(|roll| die(roll, None));
                let bonus = format!("{bonus:+}");
                let rules = self.modifiers(None, Effect::Movement, None).into_iter();
                let rules: String = rules
                    .map(|(value, name)| format!(" ({value:+} {name})"))
                    .collect();
                match charge {
                    None => say!("narrate-pace", first, second, bonus, rules, walk, run),
                    Some(charge) => say!(
                        "narrate-pace-and-charge",
                        first,
                        second,
                        bonus,
                        rules,
                        walk,
                        run,
                        charge
                    ),
                }
            }
            Event::Applies { .. } => String::new(),
            Event::Shots { amount, count, .. } => {
                say!("narrate-shots", dice = amount.to_string(), count)
            }
            Event::Critical {
                target,
                no_save,
                extra_hit,
                ..
            } => {
                let rules = self.because(&[Effect::NoSaveOn, Effect::ExtraHitOn]);
                let name = self.name(target);
                if extra_hit {
                    say!("narrate-critical-twice", rules, name, no_save)
                } else {
                    say!("narrate-critical-no-save", rules, name)
                }
            }
            Event::Overheat { figure } => {
                let rules = self.because(&[Effect::OverheatsOn]);
                say!("narrate-overheat", name = self.name(figure), rules)
            }
            Event::Damage {
                figure,
                amount,
                points,
            } => say!(
                "narrate-damage",
                name = self.name(figure),
                points,
                rolled = amount.dice > 0,
                dice = amount.to_string(),
                rules = self.because(&[Effect::Damage]),
            ),
            Event::Ward {
                figure,
                die,
                cancelled,
            } => {
                let roll = self.against_threshold(die, Effect::Ward);
                say!("narrate-ward", name = self.name(figure), roll, cancelled)
            }
            Event::Revival {
                figure,
                die,
                passes,
                at,
            } => {
                let name = self.name(figure);
                let roll = self.against_threshold(die, Effect::RevivesOn);
                match at {
                    Some(at) => say!("narrate-gets-up", name, roll, at = cell(at.pos())),
                    None => say!("narrate-stays-down", name, roll, passes),
                }
            }
            Event::Morale { figure, die, flees } => {
                let courage = self.modifiers(None, Effect::Courage, None);
                let roll = sum(Roll::plain(die), None, &courage);
                let needs = self.setup.house_rules.morale.unwrap_or_default();
                say!(
                    "narrate-morale",
                    name = self.name(figure),
                    roll,
                    needs,
                    flees
                )
            }
            Event::Escape { .. } => say!("narrate-escape"),
            Event::Standoff => say!("narrate-standoff"),
            Event::Nerve {
                target,
                die,
                charges,
                ..
            } => say!("narrate-nerve", target = self.name(target), die, charges),
            Event::PassOver { target, reason, .. } => tell_reason(self.name(target), reason),
            Event::Choice { motive, .. } => tell_motive(motive),
            Event::Move { gait, path, .. } => tell_move(gait, path),
            Event::Shot(shot) => self.tell_shot(&shot),
            Event::BlastRoll {
                figure,
                target,
                to_hit,
                roll,
                hit,
            } => say!(
                "narrate-blast",
                name = self.name(target),
                range = self.range(figure, target),
                roll = self.to_hit(to_hit, roll, hit),
            ),
            Event::Save {
                figure,
                die,
                rerolled,
                save,
                saved,
            } => {
                let roll = Roll {
                    rerolled,
                    ..Roll::plain(die)
                };
                self.tell_save(figure, roll, save, saved)
            }
            Event::Luck {
                figure,
                die,
                result,
            } => say!(
                "narrate-luck",
                name = self.name(figure),
                die,
                result = tell_luck(result)
            ),
            Event::Ammunition { die, empty, .. } => say!("narrate-ammunition", die, empty),
            Event::Reload { .. } => say!("narrate-reload"),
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
                let bonus = power_bonus(self.d2(figure, target)).into();
                let nearness = (bonus, say!("narrate-for-nearness"));
                say!(
                    "narrate-power",
                    target = self.name(target),
                    range = self.range(figure, target),
                    roll = sum(Roll::plain(die), None, &[nearness]),
                    needs = POWER_TARGET,
                    hit,
                )
            }
            Event::LifeLost { figure, lives } => say!(
                "narrate-life-lost",
                name = self.name(figure),
                lost = self.known[figure].lives - lives,
                rules = self.because(&[Effect::Tough]),
                lives,
            ),
            Event::Out { figure, by, .. } => {
                let friendly = figure != by && self.figures[figure].side == self.figures[by].side;
                say!("narrate-out", name = self.name(figure), friendly)
            }
            Event::Watch { target, .. } => say!("narrate-watch", target = self.name(target)),
            Event::Cower { .. } => say!("narrate-cower"),
            Event::Idle { figure } => {
                let played = self.setup.figures().nth(figure);
                let chooses = played
                    .is_some_and(|(side, entry)| self.setup.play(side, entry) != Play::Procedure);
                say!("narrate-idle", chooses)
            }
            Event::RecoverEquipment {
                from, attributes, ..
            } => {
                let attributes = attributes.in_words(self.setup.rulebook);
                say!(
                    "narrate-recover-equipment",
                    from = self.name(from),
                    attributes
                )
            }
            Event::Survival {
                figure,
                die,
                survives,
            } => {
                let name = self.name(figure);
                say!(
                    "narrate-survival",
                    name,
                    die,
                    needs = RECOVERY_TARGET,
                    survives
                )
            }
            Event::End { winner, ending } => self.tell_end(winner, ending),
        }
    }
}

fn tell_reason(name: &str, reason: Reason) -> String {
    match reason {
        Reason::OutOfSight => say!("narrate-nearer-out-of-sight", name),
        Reason::Blocked => say!("narrate-nearer-blocked", name),
        Reason::OutsideArc => say!("narrate-nearer-outside-arc", name),
        Reason::InCover => say!("narrate-nearer-in-cover", name),
        Reason::BetterInMelee => say!("narrate-nearer-better-in-melee", name),
        Reason::OutOfReach => say!("narrate-nearer-out-of-reach", name),
        Reason::CannotBeHit => say!("narrate-nearer-cannot-be-hit", name),
        Reason::WorthLess => say!("narrate-nearer-worth-less", name),
    }
}

fn tell_motive(motive: Motive) -> String {
    match motive {
        Motive::Safety => say!("narrate-wants-safety"),
        Motive::Shot => say!("narrate-wants-shot"),
        Motive::NextAttack => say!("narrate-wants-next-attack"),
        Motive::ClosingIn => say!("narrate-wants-closing-in"),
        Motive::Mission => say!("narrate-wants-mission"),
        Motive::Friends => say!("narrate-wants-friends"),
        Motive::NoBetterPlace => say!("narrate-no-better-place"),
        Motive::LookingAhead => say!("narrate-looking-ahead"),
    }
}

fn tell_move(gait: Gait, path: &[Waypoint]) -> String {
    let cells = path.len();
    let to = path.last().map(|end| cell(end.cell().pos()));
    let to = to.unwrap_or_default();
    match gait {
        Gait::Walk => say!("narrate-walk", cells, to),
        Gait::Run => say!("narrate-run", cells, to),
        Gait::Charge => say!("narrate-charge", cells, to),
        Gait::GetRound => say!("narrate-get-round", cells, to),
    }
}

fn tell_luck(result: Luck) -> String {
    match result {
        Luck::Dead => say!("narrate-luck-dead"),
        Luck::GravelyWounded => say!("narrate-luck-gravely-wounded"),
        Luck::ArmWound => say!("narrate-luck-arm"),
        Luck::LegWound => say!("narrate-luck-leg"),
        Luck::Terrified => say!("narrate-luck-terrified"),
        Luck::Scratch => say!("narrate-luck-scratch"),
    }
}
