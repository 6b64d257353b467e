//! The keys that `run --json` has in every game.

use serde::Serialize;

use super::findings::{Outcome, Rate, SideOutcome};
use crate::side::Side;

#[derive(Serialize)]
pub struct Json<'a> {
    name: &'a str,
    rules: &'static str,
    battles: u64,
    draws: u64,
    draw_rate: f64,
    draw_ci_low: f64,
    draw_ci_high: f64,
    layouts: usize,
    sides: [SideJson<'a>; 2],
    mean_turns: f64,
    median_turns: u32,
    p90_turns: u32,
    mean_activations: f64,
    median_activations: u32,
    p90_activations: u32,
    acting_first: [ActingFirst; 2],
}

#[derive(Serialize)]
struct SideJson<'a> {
    name: &'a str,
    force: &'a str,
    figures: usize,
    player: bool,
    wins: u64,
    #[serde(flatten)]
    counted: WinRate,
    mean_survivors: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    adjusted: Option<WinRate>,
}

#[derive(Serialize)]
struct WinRate {
    win_rate: f64,
    ci_low: f64,
    ci_high: f64,
    across_layouts_ci_low: Option<f64>,
    across_layouts_ci_high: Option<f64>,
}

#[derive(Serialize)]
struct ActingFirst {
    share: f64,
    win_rate_when_first: Option<f64>,
    win_rate_when_second: Option<f64>,
    difference: Option<f64>,
    ci_low: Option<f64>,
    ci_high: Option<f64>,
}

impl<'a> Json<'a> {
    pub fn of(found: &'a Outcome) -> Self {
        let scenario = &found.fought.scenario;
        let tally = &found.fought.tally;
        let side = |side: Side| SideJson {
            name: &scenario.sides[side].name,
            force: &scenario.sides[side].force,
            figures: scenario.sides[side].figures,
            player: scenario.player_side() == Some(side),
            wins: found.sides[side].wins.count,
            counted: WinRate::of(found.sides[side].wins),
            mean_survivors: tally.survivors[side].mean(),
            adjusted: found.sides[side].adjusted.map(WinRate::of),
        };
        Self {
            name: &scenario.name,
            rules: scenario.rules.key(),
            battles: tally.battles(),
            draws: found.draws.count,
            draw_rate: found.draws.here.value,
            draw_ci_low: found.draws.here.low,
            draw_ci_high: found.draws.here.high,
            layouts: tally.layouts.len(),
            sides: Side::BOTH.map(side),
            mean_turns: tally.turns.mean(),
            median_turns: tally.turns.percentile(50),
            p90_turns: tally.turns.percentile(90),
            mean_activations: tally.activations.mean(),
            median_activations: tally.activations.percentile(50),
            p90_activations: tally.activations.percentile(90),
            acting_first: found.sides.0.each_ref().map(ActingFirst::of),
        }
    }
}

impl WinRate {
    fn of(rate: Rate) -> Self {
        Self {
            win_rate: rate.here.value,
            ci_low: rate.here.low,
            ci_high: rate.here.high,
            across_layouts_ci_low: rate.across_layouts.map(|rate| rate.low),
            across_layouts_ci_high: rate.across_layouts.map(|rate| rate.high),
        }
    }
}

impl ActingFirst {
    fn of(side: &SideOutcome) -> Self {
        Self {
            share: side.starts.value,
            win_rate_when_first: side.when_first.map(|rate| rate.value),
            win_rate_when_second: side.when_second.map(|rate| rate.value),
            difference: side.gain.map(|gain| gain.value),
            ci_low: side.gain.map(|gain| gain.low),
            ci_high: side.gain.map(|gain| gain.high),
        }
    }
}
