//! The style in which each skilled side plays.
//!
//! Against the procedure, a side tries each style and the procedure itself in a short pilot, and
//! keeps the best, as a solo player does who knows how the NPCs behave. Two skilled sides both play
//! the style that was fitted against itself. Either way it depends on the scenario alone.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use super::battle::{Battle, Ground, Large, Mode, Players, STYLES, Small, Style, USUAL_WEIGHTS};
use super::detail::Counter;
use super::setup::{Play, Setup};
use crate::dice::Seed;
use crate::engine::{BattleId, Game, Stop};
use crate::luck::{Ledger, ONE};
use crate::side::{PerSide, Side};

/// For each side a style, or `None` for the procedure.
pub type Styles<'a> = PerSide<Option<&'a Style>>;

/// How many battles each style that is still in the running has fought after each round.
const ROUNDS: [u64; 5] = [32, 80, 192, 448, 1024];
/// A larger battle has a shorter pilot, by the square of its size, and in the end none.
const USUAL_SIZE: u64 = 40;
/// The most cells that the tables of the pilot's layouts may have in all, which is 50 MB.
const MOST_PAIRS_OF_CELLS: usize = 25_000_000;
const MOST_LAYOUTS: usize = 8;
/// A style drops out once it is not likely to be this much better than the leader.
const WORTH_HAVING: f64 = 0.005;
/// In standard errors, what counts as likely.
const LIKELY: f64 = 2.0;

impl Setup {
    /// If `stop` cuts a pilot short, they mean nothing.
    pub fn styles(&self, stop: &Stop) -> Styles<'static> {
        let is_played = PerSide::from_fn(|side| self.sides[side].play != Play::Procedure);
        PerSide::from_fn(|side| match (is_played[side], is_played[!side]) {
            (false, _) => None,
            (true, true) => Some(&STYLES.even),
            (true, false) => self.remembered_pilot(side, stop),
        })
    }

    /// Battles come a few at a time, on any thread or worker, and each would need the same pilot.
    fn remembered_pilot(&self, side: Side, stop: &Stop) -> Option<&'static Style> {
        type Answer = Arc<Mutex<Option<Option<&'static Style>>>>;
        static ANSWERS: Mutex<BTreeMap<u64, Answer>> = Mutex::new(BTreeMap::new());
        let mut hasher = DefaultHasher::new();
        serde_json::to_vec(self)
            .unwrap_or_default()
            .hash(&mut hasher);
        let answer = {
            let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
            answers.entry(hasher.finish()).or_default().clone()
        };
        let mut answer = answer.lock().unwrap_or_else(PoisonError::into_inner);
        let style = answer.unwrap_or_else(|| self.pilot(side, stop));
        if !stop.is_requested() {
            *answer = Some(style);
        }
        style
    }

    /// Races the styles on the same dice, which are not those of any seed's battles.
    fn pilot(&self, side: Side, stop: &Stop) -> Option<&'static Style> {
        let size = (self.size() as u64).max(USUAL_SIZE);
        let most = ROUNDS[ROUNDS.len() - 1] * USUAL_SIZE.pow(2) / size.pow(2);
        let area = self.table.map(0).area();
        let layouts = (MOST_PAIRS_OF_CELLS / area.pow(2))
            .clamp(1, MOST_LAYOUTS)
            .min(self.layouts());
        let grounds = Vec::from_iter((0..layouts).map(|layout| self.ground(layout)));
        let seed = Seed::new(0).child(u64::MAX - 3);
        let styles = [
            Some(&STYLES.even),
            Some(&STYLES.bold),
            Some(&STYLES.wary),
            None,
        ];
        let mut runners = Vec::from(styles.map(|style| (style, Vec::new())));
        let mut fought = 0;
        for total in ROUNDS.into_iter().take_while(|&total| total <= most) {
            if runners.len() == 1 || stop.is_requested() {
                break;
            }
            for (layout, ground) in grounds.iter().enumerate() {
                let battles = (fought..total).map(|index| BattleId { seed, index });
                let battles = Vec::from_iter(battles.filter(|id| id.layout(layouts) == layout));
                for (style, scores) in &mut runners {
                    let styles = PerSide::from_fn(|its| style.filter(|_| its == side));
                    scores.extend(self.scores(ground, side, styles, &battles, stop));
                }
            }
            fought = total;
            let sum = |scores: &[f32]| scores.iter().copied().map(f64::from).sum::<f64>();
            runners.sort_by(|a, b| sum(&b.1).total_cmp(&sum(&a.1)));
            let others = runners.split_off(1);
            let close = others
                .into_iter()
                .filter(|(_, scores)| may_be_better(scores, &runners[0].1));
            runners.extend(Vec::from_iter(close));
        }
        runners[0].0
    }

    /// A side's score in each battle, with the luck taken out. Only a side whose level is above the
    /// procedure can be given a style.
    pub fn scores(
        &self,
        ground: &Ground,
        side: Side,
        styles: Styles<'_>,
        battles: &[BattleId],
        stop: &Stop,
    ) -> Vec<f32> {
        let fight = if <Small>::suits(self) {
            first_side_scores::<Small>
        } else {
            first_side_scores::<Large>
        };
        let mut scores = fight(self, ground, styles, battles, stop);
        if side == Side::Second {
            scores.iter_mut().for_each(|score| *score = 1.0 - *score);
        }
        scores
    }
}

fn first_side_scores<M: Mode>(
    setup: &Setup,
    ground: &Ground,
    styles: Styles<'_>,
    battles: &[BattleId],
    stop: &Stop,
) -> Vec<f32> {
    let mut ledger = Ledger::new(USUAL_WEIGHTS);
    // The sink of a batch run, so that the engine is not compiled once more.
    let sink: Option<Counter<'_>> = None;
    let mut battle =
        Battle::<_, M>::with_players(setup, &ground.layout, Players::skilled(styles), sink, stop);
    battle.ledger = Some(&mut ledger);
    let score = |&id: &BattleId| {
        let outcome = battle.fight(id);
        let result = outcome
            .winner
            .map_or(0.5, |side| f32::from(u8::from(side == Side::First)));
        result - outcome.luck as f32 / ONE as f32
    };
    battles.iter().map(score).collect()
}

/// Given the scores of a style and of the leader in the same battles.
fn may_be_better(scores: &[f32], leader: &[f32]) -> bool {
    let gains = || {
        scores
            .iter()
            .zip(leader)
            .map(|(own, leader)| f64::from(own - leader))
    };
    let battles = scores.len() as f64;
    let mean = gains().sum::<f64>() / battles;
    let variance = gains()
        .map(|gain| (gain - mean) * (gain - mean))
        .sum::<f64>()
        / (battles - 1.0);
    mean + LIKELY * (variance / battles).sqrt() > WORTH_HAVING
}
