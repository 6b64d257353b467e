//! Tells a battle: the sink behind `replay`.

mod attacks;
pub mod cast;
mod dice;
mod ending;
mod traits;
mod words;

use std::mem::discriminant;

use serde::Serialize;

use super::battle::{Battle, Ground};
use super::event::{Event, Id, Sink};
use super::mission::Mission;
use super::rolls::Luck;
use super::setup::{BlastRoll, Setup};
use super::table::{Cell, Pos};
use crate::engine::{BattleId, Game, Stop};
use crate::replay::{self, Board, Level, Log, Mark, Objectives, Replay};
use crate::text::say;

/// Fights one battle as [`Game::fight`] would, and tells it.
pub fn replay(setup: &Setup, id: BattleId, stop: &Stop) -> Replay {
    let ground = Ground::new(setup, id.layout(setup.layouts()));
    replay_on(setup, &ground, id, stop)
}

pub fn replay_on(setup: &Setup, ground: &Ground, id: BattleId, stop: &Stop) -> Replay {
    let map = ground.layout.map();
    let objectives = setup.objectives(map, setup.swaps_zones() && id.swaps_ends());
    let mut battle = Battle::<_>::until(
        stop,
        setup,
        &ground.layout,
        Narrator::new(setup, objectives),
    );
    let outcome = battle.fight(id);
    let Narrator {
        figures,
        log,
        objectives,
        cause,
        ..
    } = battle.sink;
    Replay {
        outcome,
        decided_by: cause.filter(|_| setup.mission != Mission::Annihilate),
        board: Board::Square {
            rows: map.rows(),
            objectives,
        },
        figures,
        events: log.into_events(),
    }
}

/// What the narrator has to remember of a figure.
#[derive(Clone, Debug, Default)]
struct Known {
    at: Pos,
    is_standing: bool,
    lives: u8,
    conditions: Vec<Condition>,
}

/// What is shown beside a figure's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Condition {
    Lives(u8),
    Revived,
    ArmWound,
    LegWound,
    Terrified,
    Empty,
    Watching,
}

impl Condition {
    fn in_words(self) -> String {
        match self {
            Self::Lives(lives) => say!("narrate-status-lives", lives),
            Self::Revived => say!("narrate-status-revived"),
            Self::ArmWound => say!("narrate-status-arm"),
            Self::LegWound => say!("narrate-status-leg"),
            Self::Terrified => say!("narrate-status-terrified"),
            Self::Empty => say!("narrate-status-empty"),
            Self::Watching => say!("narrate-status-watching"),
        }
    }
}

/// An event as programs read it.
#[derive(Serialize)]
struct Facts<'a> {
    #[serde(flatten)]
    event: Event<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    traits: Vec<traits::Cited>,
}

struct Narrator<'a> {
    setup: &'a Setup,
    figures: Vec<replay::Figure>,
    known: Vec<Known>,
    objectives: Objectives,
    turn: u32,
    /// Of the end, once it has come.
    cause: Option<String>,
    cited: Vec<traits::Cited>,
    log: Log,
}

impl Sink for Narrator<'_> {
    const THOROUGH: bool = true;

    fn record(&mut self, event: Event<'_>) {
        let level = match event {
            Event::Applies {
                figure,
                rule,
                effect,
                value,
            } => {
                return self.cited.push(traits::Cited {
                    figure,
                    label: rule.label.clone(),
                    name: rule.title().to_owned(),
                    effect,
                    value,
                });
            }
            Event::Turn { .. } => {
                self.turn += 1;
                Level::Turn
            }
            Event::End { winner, ending } => {
                self.cause = Some(ending::cause(winner, ending));
                Level::Turn
            }
            Event::Deploy { .. }
            | Event::Reinforcements { .. }
            | Event::AllOutCharge
            | Event::Revival { .. }
            | Event::Morale { .. }
            | Event::Standoff
            | Event::Activate { .. }
            | Event::Hero { .. }
            | Event::Survival { .. } => Level::Activation,
            _ => Level::Roll,
        };
        if matches!(event, Event::Survival { .. } | Event::End { .. }) {
            self.log.reach_the_end();
        }
        if self.log.is_full() {
            self.cited.clear();
            let marks = self.mark(event);
            return self.log.leave_out(self.turn, marks);
        }
        let text = self.tell(event);
        let marks = self.mark(event);
        let traits = std::mem::take(&mut self.cited);
        let facts = replay::facts(Facts { event, traits });
        self.log.push(replay::Event {
            turn: self.turn,
            level,
            facts,
            text,
            marks,
        });
    }
}

impl<'a> Narrator<'a> {
    fn new(setup: &'a Setup, objectives: Objectives) -> Self {
        let mut figures = cast::figures(setup);
        if let Some(target) = objectives.target {
            figures[target].profile += &format!("; {}", say!("narrate-role-target"));
        }
        Self {
            setup,
            known: Vec::from_iter(setup.figures().map(|(_, entry)| Known {
                lives: entry.troop.lives,
                ..Known::default()
            })),
            figures,
            objectives,
            turn: 0,
            cause: None,
            cited: Vec::new(),
            log: Log::default(),
        }
    }

    /// What the event draws, keeping track of where figures are and what ails them.
    fn mark(&mut self, event: Event<'_>) -> Vec<Mark> {
        let place = |cell: Cell| cell.pos().into();
        match event {
            Event::Deploy { figure, at } => {
                self.stand(figure, at);
                vec![Mark::Enter {
                    figure,
                    at: place(at),
                }]
            }
            Event::Activate { figure } => {
                let mut marks = self.lose(figure, Condition::Watching);
                marks.push(Mark::Activate { figure });
                marks
            }
            Event::Move { figure, path, .. } => {
                self.known[figure].at =
                    path.last().map_or(self.known[figure].at, |&end| end.into());
                vec![Mark::Move {
                    figure,
                    path: path.iter().map(|step| place(step.cell())).collect(),
                }]
            }
            Event::Shot(shot) => {
                let mut marks = self.lose(shot.figure, Condition::Watching);
                marks.push(Mark::Shot {
                    figure: shot.figure,
                    target: shot.target,
                    hit: shot.hit,
                });
                if shot.fire.blast > 0
                    && (shot.hit || self.setup.house_rules.blast_roll == BlastRoll::Each)
                {
                    marks.push(Mark::Blast {
                        at: self.known[shot.target].at.into(),
                        radius: shot.fire.blast.saturating_add(1),
                    });
                }
                marks
            }
            Event::Melee {
                figure,
                target,
                won,
                ..
            } => vec![Mark::Strike {
                figure,
                target,
                hit: won,
            }],
            Event::Power {
                figure,
                target,
                hit,
                ..
            } => vec![Mark::Power {
                figure,
                target,
                hit,
            }],
            Event::Out { figure, .. } => self.take_off(figure, Mark::Out { figure }),
            Event::Escape { figure } => self.take_off(figure, Mark::Escape { figure }),
            Event::Morale {
                figure,
                flees: true,
                ..
            } => self.take_off(figure, Mark::Flee { figure }),
            Event::Revival {
                figure,
                at: Some(at),
                ..
            } => {
                self.stand(figure, at);
                self.known[figure].lives = 1;
                self.known[figure]
                    .conditions
                    .retain(|old| !matches!(old, Condition::Lives(_) | Condition::Watching));
                let mut marks = vec![Mark::Revive {
                    figure,
                    at: place(at),
                }];
                marks.extend(self.gain(figure, Condition::Revived));
                marks
            }
            Event::LifeLost { figure, lives } => {
                self.known[figure].lives = lives;
                self.gain(figure, Condition::Lives(lives))
            }
            Event::Luck {
                figure,
                result: Luck::ArmWound,
                ..
            } => self.gain(figure, Condition::ArmWound),
            Event::Luck {
                figure,
                result: Luck::LegWound,
                ..
            } => self.gain(figure, Condition::LegWound),
            Event::Luck {
                figure,
                result: Luck::Terrified,
                ..
            } => self.gain(figure, Condition::Terrified),
            Event::Ammunition {
                figure,
                empty: true,
                ..
            } => self.gain(figure, Condition::Empty),
            Event::Watch { figure, .. } => self.gain(figure, Condition::Watching),
            Event::Cower { figure } => self.lose(figure, Condition::Terrified),
            Event::Reload { figure } | Event::RecoverEquipment { figure, .. } => {
                self.lose(figure, Condition::Empty)
            }
            _ => Vec::new(),
        }
    }

    fn stand(&mut self, figure: Id, at: Cell) {
        (self.known[figure].at, self.known[figure].is_standing) = (at.pos(), true);
    }

    fn take_off(&mut self, figure: Id, mark: Mark) -> Vec<Mark> {
        self.known[figure].is_standing = false;
        vec![mark]
    }

    fn gain(&mut self, figure: Id, condition: Condition) -> Vec<Mark> {
        self.replace(figure, condition, Some(condition))
    }

    fn lose(&mut self, figure: Id, condition: Condition) -> Vec<Mark> {
        self.replace(figure, condition, None)
    }

    /// Replaces any condition of the same kind as `old`, and marks the change if there is one.
    fn replace(&mut self, figure: Id, old: Condition, new: Option<Condition>) -> Vec<Mark> {
        let conditions = &mut self.known[figure].conditions;
        let before = conditions.clone();
        conditions.retain(|condition| discriminant(condition) != discriminant(&old));
        conditions.extend(new);
        if *conditions == before {
            return Vec::new();
        }
        let words = conditions.iter().map(|condition| condition.in_words());
        let text = Vec::from_iter(words).join(", ");
        vec![Mark::Status { figure, text }]
    }
}
