//! Each event in words, with every die and modifier, for a player to check against the book.

use super::Narrator;
use crate::side::Side;
use crate::skirmish::event::{Ending, Event, Gait, Id, Reason, Shot, Stance};
use crate::skirmish::rolls::{Luck, POWER_TARGET, RECOVERY_TARGET, Roll, Save, ToHit, power_bonus};
use crate::skirmish::table::{Cell, Pos, inches};
use crate::skirmish::traits::Effect;

fn cell(at: Pos) -> String {
    format!("[{}, {}]", at.x, at.y)
}

/// `by` is the trait that had it rolled again, or twice.
fn die(roll: Roll, by: Option<(&str, i16)>) -> String {
    let dice = Roll {
        rerolled: None,
        ..roll
    }
    .rolled()
    .map(|die| die.to_string());
    let dice = Vec::from_iter(dice).join(", ");
    let mut how = Vec::from_iter(match (roll.hampered, roll.twice) {
        (false, false) => None,
        (true, false) => Some(format!("worse of {dice}")),
        (false, true) => Some(format!("better of {dice}")),
        (true, true) => Some(format!("better of the worse in each pair of {dice}")),
    });
    how.extend(roll.rerolled.map(|first| format!("a {first} rolled again")));
    let by = by.filter(|_| roll.twice || roll.rerolled.is_some());
    how.extend(by.map(|(label, _)| format!("for {label}")));
    if how.is_empty() {
        roll.die.to_string()
    } else {
        format!("{} ({})", roll.die, how.join(", "))
    }
}

/// Such as `die 4 +1 Shooting -1 range = 4`. The first modifier is shown even if it is 0.
fn sum(roll: Roll, by: Option<(&str, i16)>, modifiers: &[(i32, &str)]) -> String {
    let shown = modifiers
        .iter()
        .enumerate()
        .filter(|&(index, &(value, _))| index == 0 || value != 0);
    let terms: String = shown
        .map(|(_, (value, name))| format!(" {value:+} {name}"))
        .collect();
    format!(
        "die {}{terms} = {}",
        die(roll, by),
        total(roll.die, modifiers)
    )
}

fn total(die: u8, modifiers: &[(i32, &str)]) -> i32 {
    i32::from(die) + modifiers.iter().map(|(value, _)| value).sum::<i32>()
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
                either(cancelled, "cancelled", "it stands")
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
            Event::Escape { .. } => "leaves the table".to_owned(),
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
                    Reason::WorthLess => "is worth less",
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
            Event::LifeLost { figure, lives } => format!(
                "{} loses {}{}: {lives} left",
                self.name(figure),
                either(self.known[figure].lives == lives + 1, "a life", "lives"),
                self.because(&[Effect::Tough])
            ),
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
        let mut modifiers = vec![
            (to_hit.shooting.into(), "Shooting"),
            (to_hit.aim.into(), "aimed"),
            (-i32::from(to_hit.range), "range"),
        ];
        modifiers.extend(self.modifiers(None, Effect::Shooting, Some(Effect::Evasion)));
        let needs = self.setup.house_rules.hit_target;
        let by_six = total(roll.die, &modifiers) < needs.into();
        let result = either(hit, either(by_six, "a natural 6 hits", "hit"), "miss");
        format!(
            "{}, needs {needs}: {result}",
            sum(roll, self.best(None, Effect::RerollHit), &modifiers)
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
            "{fires} {}{} at {target}, {range}: {}",
            shot.weapon,
            self.because(&[Effect::PicksTarget, Effect::Indirect, Effect::Uses]),
            self.to_hit(shot.to_hit, shot.roll, shot.hit)
        )
    }

    fn tell_save(&self, figure: Id, roll: Roll, save: Save, saved: bool) -> String {
        let rules = &self.setup.house_rules;
        let cover = if save.cover { rules.cover_bonus } else { 0 };
        let mut modifiers = vec![(save.save.into(), "Save"), (cover.into(), "cover")];
        modifiers.extend(self.modifiers(None, Effect::Save, Some(Effect::Piercing)));
        let result = match self.best(None, Effect::Invulnerable) {
            Some((label, _)) if saved && total(roll.die, &modifiers) < rules.save_target.into() => {
                format!("saved by {label}")
            }
            _ => either(
                saved,
                "saved",
                either(roll.die == 1, "a natural 1 fails", "failed"),
            )
            .to_owned(),
        };
        let roll = sum(roll, self.best(None, Effect::RerollSave), &modifiers);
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
            let id = fighters[n];
            let mut modifiers = self.modifiers(Some(id), Effect::Melee, None);
            modifiers.insert(0, (i32::from(bonuses[n]) - total(0, &modifiers), "melee"));
            format!(
                "{} {}",
                self.name(id),
                sum(
                    rolls[n],
                    self.best(Some(id), Effect::RerollMelee),
                    &modifiers
                )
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
            Ending::Survived => "it has held out to the last turn",
            Ending::Escaped => "enough have escaped",
            Ending::TooFewLeft => "too few of the enemy are left to escape",
            Ending::TargetOut => "the target is out",
            Ending::OutOfTime => "the enemy has run out of time",
            Ending::Markers => either(
                winner.is_some(),
                "it controls more markers",
                "neither side controls more markers",
            ),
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
