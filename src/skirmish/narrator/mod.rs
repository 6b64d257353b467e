//! Tells a battle: the sink behind `replay`.

mod attacks;
pub mod cast;
mod dice;
mod ending;
mod traits;
mod words;

use serde_json::json;

use super::battle::{Battle, Ground};
use super::event::{Event, Id, Sink};
use super::mission::Mission;
use super::rolls::Luck;
use super::setup::{BlastRoll, Setup};
use super::table::{Cell, Pos};
use crate::engine::{BattleId, Game, Stop};
use crate::replay::{self, Board, Level, Log, Mark, Objectives, Replay};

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
    conditions: Vec<String>,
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
                let label = rule.label.clone();
                return self.cited.push(traits::Cited {
                    figure,
                    label,
                    effect,
                    value,
                });
            }
            Event::Turn { .. } => {
                self.turn += 1;
                Level::Turn
            }
            Event::End { winner, ending } => {
                self.cause = Some(self.cause(winner, ending).to_owned());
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
        let serde_json::Value::Object(mut facts) = json!(event) else {
            unreachable!("a tagged enum serialises as an object");
        };
        if !self.cited.is_empty() {
            let traits = self.cited.drain(..).map(|cited| {
                json!({ "figure": cited.figure, "trait": cited.label, "effect": cited.effect })
            });
            facts.insert("traits".to_owned(), traits.collect());
        }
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
            figures[target].profile += "; the target";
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
                let mut marks = self.condition(figure, "watching", None);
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
                let mut marks = self.condition(shot.figure, "watching", None);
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
                    .retain(|old| !old.starts_with("lives") && old != "watching");
                let mut marks = vec![Mark::Revive {
                    figure,
                    at: place(at),
                }];
                marks.extend(self.gain(figure, "revived"));
                marks
            }
            Event::LifeLost { figure, lives } => {
                self.known[figure].lives = lives;
                self.condition(figure, "lives", Some(&format!("lives: {lives}")))
            }
            Event::Luck {
                figure,
                result: Luck::ArmWound,
                ..
            } => self.gain(figure, "arm wound"),
            Event::Luck {
                figure,
                result: Luck::LegWound,
                ..
            } => self.gain(figure, "leg wound"),
            Event::Luck {
                figure,
                result: Luck::Terrified,
                ..
            } => self.gain(figure, "terrified"),
            Event::Ammunition {
                figure,
                empty: true,
                ..
            } => self.gain(figure, "empty"),
            Event::Watch { figure, .. } => self.gain(figure, "watching"),
            Event::Cower { figure } => self.condition(figure, "terrified", None),
            Event::Reload { figure } | Event::RecoverEquipment { figure, .. } => {
                self.condition(figure, "empty", None)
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

    fn gain(&mut self, figure: Id, condition: &str) -> Vec<Mark> {
        self.condition(figure, condition, Some(condition))
    }

    /// Replaces the condition that starts with `old`, and marks the change if there is one.
    fn condition(&mut self, figure: Id, old: &str, new: Option<&str>) -> Vec<Mark> {
        let conditions = &mut self.known[figure].conditions;
        let before = conditions.join(", ");
        conditions.retain(|condition| !condition.starts_with(old));
        conditions.extend(new.map(str::to_owned));
        let text = conditions.join(", ");
        if text == before {
            Vec::new()
        } else {
            vec![Mark::Status { figure, text }]
        }
    }
}
