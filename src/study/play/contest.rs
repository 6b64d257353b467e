//! One side's plans, each against the same opponents.

use super::{BattlePlan, Choices};
use crate::error::Result;
use crate::input::Draft;
use crate::side::Side;
use crate::stats::{Contrast, Estimate};
use crate::study::variants::{Results, Variants};
use crate::text::say;

/// A match in which the other side's play is settled.
pub struct Opponent {
    /// How often it is met. A contest's shares add up to 1.
    pub share: f64,
    pub name: String,
    pub draft: Draft,
}

pub struct Contest<'a> {
    pub choices: &'a Choices,
    /// Whose plans they are.
    pub name: String,
    pub opponents: Vec<Opponent>,
}

impl<'a> Contest<'a> {
    /// Against the other side as `draft` has it.
    pub fn as_written(choices: &'a Choices, draft: &Draft) -> Result<Self> {
        let names = draft.resolve()?.names();
        Ok(Self {
            choices,
            name: names[choices.side].clone(),
            opponents: vec![Opponent {
                share: 1.0,
                name: names[!choices.side].clone(),
                draft: draft.clone(),
            }],
        })
    }

    /// Adds the plan's match with each opponent.
    pub fn enter(&self, variants: &mut Variants, plan: &BattlePlan) -> Result<Mix> {
        let settings = self.choices.settings(plan);
        let edit = format!("{}: {}", self.name, self.choices.describe(plan));
        let add = |opponent: &Opponent| {
            let name = say!("match-against", edit, enemy = opponent.name);
            let scenario = opponent.draft.with(&settings)?.resolve()?;
            Ok((opponent.share, variants.add(&name, scenario)))
        };
        self.opponents
            .iter()
            .map(add)
            .collect::<Result<_>>()
            .map(Mix)
    }
}

/// Variants, each with how often it is played.
#[derive(Clone)]
pub struct Mix(pub Vec<(f64, usize)>);

impl Mix {
    /// Makes it possible to estimate the two, and the gain from one to the other.
    pub fn link(&self, other: &Self, variants: &mut Variants) {
        let all = self.0.iter().chain(&other.0);
        variants.link(&Vec::from_iter(all.map(|&(_, variant)| variant)));
    }

    /// Wins and half the draws, so that what one side gains the other loses.
    pub fn score(&self, results: &Results, side: Side) -> f64 {
        (1.0 + self.lead(results, side).value()) / 2.0
    }

    /// How much higher its score is than that of `other`.
    pub fn gain(&self, other: &Self, results: &Results, side: Side) -> Estimate {
        let lead = self.lead(results, side) - other.lead(results, side);
        results
            .estimate(&lead)
            .map(|lead| lead / 2.0)
            .clamp(-1.0, 1.0)
    }

    pub fn win_rate(&self, results: &Results, side: Side) -> Estimate {
        if let [(_, only)] = self.0[..] {
            return results.win_rate(only, side);
        }
        let rate = self.mean(|variant| Contrast::win_rate(variant, results.score(variant), side));
        results.estimate(&rate).clamp(0.0, 1.0)
    }

    pub fn draw_rate(&self, results: &Results) -> f64 {
        let each = self.0.iter();
        each.map(|&(share, variant)| share * results.score(variant).draw_rate())
            .sum()
    }

    fn lead(&self, results: &Results, side: Side) -> Contrast {
        self.mean(|variant| Contrast::lead(variant, results.score(variant), side))
    }

    fn mean(&self, figure: impl Fn(usize) -> Contrast) -> Contrast {
        Contrast::weighted(
            self.0
                .iter()
                .map(|&(share, variant)| (share, figure(variant))),
        )
    }
}
