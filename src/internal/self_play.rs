//! What `examples/fit_skilled` needs of the engine.

use std::sync::Arc;

use strum::VariantNames;

use crate::dice::Seed;
use crate::engine::{BattleId, Game, Stop};
use crate::error::{Error, Result};
use crate::input::Draft;
use crate::side::{PerSide, Side};
use crate::skirmish::{self, Ground, Play, Setup, Styles, Task};
use crate::stats::Z95;

/// The groups of a style's weights that count only for a side with that part in a mission.
pub const TASKS: &[&str] = Task::VARIANTS;

/// The weights of one style of skilled play.
#[derive(serde::Deserialize)]
pub struct Style(skirmish::Style);

/// A skirmish in which either side may be given a style.
pub struct Match {
    setup: Setup,
    grounds: Arc<[Ground]>,
}

impl Match {
    /// From the text of a scenario. It shares the layouts of any of the `others` that has its table.
    pub fn new(text: &str, others: &[Self]) -> Result<Self> {
        let scenario = Draft::from_text("match.toml", text)?.resolve()?;
        let skirmish = scenario.setup.skirmish();
        let mut setup = skirmish
            .ok_or_else(|| Error::input("only a skirmish has styles"))?
            .clone();
        for force in &mut setup.sides.0 {
            force.play = Play::Skilled;
        }
        let grounds = match others.iter().find(|other| other.setup.table == setup.table) {
            Some(other) => other.grounds.clone(),
            None => (0..setup.layouts())
                .map(|layout| setup.ground(layout))
                .collect(),
        };
        Ok(Self { setup, grounds })
    }

    /// One of [`TASKS`], if there is a mission.
    pub fn task(&self, side: Side) -> Option<&'static str> {
        Task::of(&self.setup.mission, side).map(|task| TASKS[task as usize])
    }

    /// A side's mean score, with the luck taken out, when it plays in its `own` style and the enemy
    /// in theirs. `None` is the procedure. All the `battles` are on one layout, which the `seed` picks.
    pub fn score(
        &self,
        side: Side,
        [own, theirs]: [Option<&Style>; 2],
        seed: u64,
        battles: u64,
    ) -> f64 {
        let styles =
            PerSide::from_fn(|its| if its == side { own } else { theirs }.map(|style| &style.0));
        mean(&self.scores(side, styles, seed, battles))
    }

    /// What a side gains over the procedure by being skilled, and the margin of that at 95%.
    pub fn gain_of_skill(&self, side: Side, battles: u64) -> (f64, f64) {
        let mut alone = self.setup.clone();
        alone.sides[!side].play = Play::Procedure;
        let layouts = self.grounds.len() as u64;
        let all = |styles| {
            (0..layouts).flat_map(move |seed| self.scores(side, styles, seed, battles / layouts))
        };
        let pairs = all(alone.styles(Stop::never())).zip(all(PerSide([None; 2])));
        let gains = Vec::from_iter(pairs.map(|(skilled, procedure)| skilled - procedure));
        let gain = mean(&gains);
        let squares = Vec::from_iter(gains.iter().map(|each| (each - gain) * (each - gain)));
        (gain, Z95 * (mean(&squares) / gains.len() as f64).sqrt())
    }

    fn scores(&self, side: Side, styles: Styles<'_>, seed: u64, battles: u64) -> Vec<f64> {
        let ground = &self.grounds[seed as usize % self.grounds.len()];
        let seed = Seed::new(seed);
        let battles = Vec::from_iter((0..battles).map(|index| BattleId { seed, index }));
        let scores = self
            .setup
            .scores(ground, side, styles, &battles, Stop::never());
        scores.into_iter().map(f64::from).collect()
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
