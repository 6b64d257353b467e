//! Tells a bout: the sink behind `replay`.

mod blows;
mod dice;
mod lines;
mod state;

use super::bout::{Bout, Id, Manoeuvre, Place, Scene};
use super::event::{Event, Gait, Sink};
use super::ground::Ground;
use super::hex::{Direction, Hex};
use super::setup::Setup;
use crate::engine::{BattleId, Stop};
use crate::replay::{self, Board, Figure, Level, Log, Mark, Replay};
use crate::text::say;
use lines::Teller;
use state::State;

/// Fights one bout as a run would, and tells it.
pub fn replay(setup: &Setup, battle: BattleId, stop: &Stop) -> Replay {
    let ground = Ground::new(setup);
    let mut bout = Bout::new(setup, &ground, Narrator::new(setup)).until(stop);
    let outcome = bout.fight(battle);
    let Narrator { figures, log, .. } = bout.sink;
    let pits = setup.table.pits.iter().map(|&pit| pit.into()).collect();
    Replay {
        decided_by: None,
        outcome,
        board: Board::Hex {
            radius: setup.table.radius,
            pits,
        },
        figures,
        events: log.into_events(),
    }
}

/// A fighter as the map last showed it.
struct Shown {
    at: Hex,
    facing: Option<Direction>,
    state: Option<State>,
}

struct Narrator<'a> {
    setup: &'a Setup,
    figures: Vec<Figure>,
    log: Log,
    round: u32,
    /// One for each fighter that has entered.
    shown: Vec<Shown>,
    floor: Vec<(Hex, String)>,
    /// The walk that the last line tells of, and its length.
    walk: Option<(Id, Gait, usize)>,
}

impl Sink for Narrator<'_> {
    fn tell(&mut self, scene: &Scene, event: Event) {
        if let Event::Round { number } = event {
            self.round = number;
        }
        let mut marks = self.continue_walk(event);
        marks.extend(self.own_mark(scene, event));
        if matches!(event, Event::End) {
            self.log.reach_the_end();
        }
        if self.log.is_full() {
            // The last line marks all that has changed by then.
            return self.log.leave_out(self.round, marks);
        }
        self.mark_fighters(scene, &mut marks);
        self.mark_floor(scene, &mut marks);
        let steps = self.walk.map_or(0, |(_, _, steps)| steps);
        let teller = Teller {
            rules: &self.setup.rules,
            scene,
            figures: &self.figures,
            steps,
        };
        let (text, facts) = teller.line(event);
        let level = match event {
            Event::Round { .. } | Event::End => Level::Turn,
            Event::Enter { .. } | Event::Initiative { .. } | Event::Activate { .. } => {
                Level::Activation
            }
            _ => Level::Roll,
        };
        self.log.push(replay::Event {
            turn: self.round,
            level,
            facts: replay::facts(facts),
            text,
            marks,
        });
    }
}

impl<'a> Narrator<'a> {
    fn new(setup: &'a Setup) -> Self {
        let labels: Vec<&str> = setup
            .fighters()
            .map(|(_, entry, _)| entry.label())
            .collect();
        let figures = setup.fighters().zip(replay::names(&labels));
        let figures = figures.map(|((side, entry, _), (name, badge))| Figure {
            name,
            side,
            badge,
            profile: entry.sheet.profile(),
        });
        Self {
            setup,
            figures: figures.collect(),
            log: Log::default(),
            round: 0,
            shown: Vec::new(),
            floor: Vec::new(),
            walk: None,
        }
    }

    /// The steps of one walk share a line: takes the last one back, and gives its marks.
    fn continue_walk(&mut self, event: Event) -> Vec<Mark> {
        let Event::Step { fighter, gait } = event else {
            self.walk = None;
            return Vec::new();
        };
        let before = self
            .walk
            .filter(|&(who, how, _)| (who, how) == (fighter, gait));
        self.walk = Some((fighter, gait, before.map_or(1, |(_, _, steps)| steps + 1)));
        before.map(|_| self.log.take_back()).unwrap_or_default()
    }

    fn own_mark(&mut self, scene: &Scene, event: Event) -> Option<Mark> {
        Some(match event {
            Event::Enter { fighter } => {
                let at = scene[fighter].at;
                self.shown.push(Shown {
                    at,
                    facing: None,
                    state: None,
                });
                Mark::Enter {
                    figure: fighter.index(),
                    at: at.into(),
                }
            }
            Event::Activate { fighter } => Mark::Activate {
                figure: fighter.index(),
            },
            Event::Attack(clash) => {
                let (figure, target) = (clash.attacker.index(), clash.target.index());
                let hit = blows::lands(clash, scene, &self.setup.rules);
                match clash.attack.manoeuvre {
                    Manoeuvre::Throw => Mark::Shot {
                        figure,
                        target,
                        hit,
                    },
                    _ => Mark::Strike {
                        figure,
                        target,
                        hit,
                    },
                }
            }
            Event::Wound(wound) => Mark::Wound {
                figure: wound.fighter.index(),
                text: match (
                    wound.loss,
                    self.setup.rules.locations.rows()[wound.row].label(),
                ) {
                    (0, location) => say!("bout-no-harm", location),
                    (loss, location) => format!("{location} -{loss}"),
                },
            },
            Event::Out { fighter, .. } => Mark::Out {
                figure: fighter.index(),
            },
            _ => return None,
        })
    }

    /// Marks whatever has changed of each fighter's hex, facing and state.
    fn mark_fighters(&mut self, scene: &Scene, marks: &mut Vec<Mark>) {
        for (id, shown) in scene.ids().zip(&mut self.shown) {
            let (fighter, figure) = (&scene[id], id.index());
            if std::mem::replace(&mut shown.at, fighter.at) != fighter.at {
                match marks.first_mut() {
                    Some(Mark::Move {
                        figure: walker,
                        path,
                    }) if *walker == figure => path.push(fighter.at.into()),
                    _ => marks.push(Mark::Move {
                        figure,
                        path: vec![fighter.at.into()],
                    }),
                }
            }
            if shown.facing.replace(fighter.facing) != Some(fighter.facing) {
                marks.push(Mark::Face {
                    figure,
                    toward: fighter.facing.offset().into(),
                });
            }
            let state = State::of(scene, id);
            if shown.state.as_ref() != Some(&state) {
                let text = state.in_words(scene);
                marks.push(Mark::Status { figure, text });
                marks.push(Mark::Health {
                    figure,
                    left: state.endurance,
                    full: state.full,
                    ailments: state.ailments_in_words().join(", "),
                });
                shown.state = Some(state);
            }
        }
    }

    fn mark_floor(&mut self, scene: &Scene, marks: &mut Vec<Mark>) {
        let weapons = scene.items.iter().filter_map(|item| match item.place {
            Place::Floor(at) => Some((at, item.weapon.title().to_owned())),
            _ => None,
        });
        let armour = scene.armour.iter().map(|(at, piece)| (*at, piece.title()));
        let floor: Vec<_> = weapons.chain(armour).collect();
        let lying = |floor: &[(Hex, String)], at: Hex| -> Vec<String> {
            floor
                .iter()
                .filter(|item| item.0 == at)
                .map(|item| item.1.clone())
                .collect()
        };
        let mut seen = Vec::new();
        for &(at, _) in self.floor.iter().chain(&floor) {
            if !seen.contains(&at) && lying(&floor, at) != lying(&self.floor, at) {
                seen.push(at);
                marks.push(Mark::Floor {
                    at: at.into(),
                    items: lying(&floor, at),
                });
            }
        }
        self.floor = floor;
    }
}
