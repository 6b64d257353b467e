//! Screens ever larger plans, and picks the shortlist.

use std::collections::{BTreeMap, BTreeSet};

use super::Question;
use super::plan::{EditSet, Move, Tuned};
use crate::error::Result;
use crate::runner::Tally;
use crate::study::race::Race;
use crate::study::variants::{Stages, Variants};

/// The screening stage. All rounds share it, so that their results are paired.
const SCREEN: u64 = 0;
const SCREEN_BATTLES: u64 = 4_096;
/// Of the plans of two moves or more, this many of each size are tried.
const BEAM: usize = 48;
/// Larger plans are not tried once this many are on target.
const ENOUGH: usize = 3;
pub const SHORTLIST: usize = 6;

struct Trial {
    tuned: Tuned,
    tally: Tally,
    /// Above the goal, in log-odds.
    gap: f64,
    distance: f64,
    /// It does not clearly move the odds. Such a plan seems to hit the target whenever the dice
    /// flatter the unchanged match, and must not crowd out those that do something.
    is_idle: bool,
}

pub struct Screened {
    /// The most promising plans. Their screening results are dropped, since they are flattered.
    pub shortlist: Vec<Tuned>,
    pub tried: usize,
}

struct Screen<'a> {
    question: &'a Question,
    race: Race<EditSet, Trial>,
    /// What each move that does anything adds to the log-odds on its own.
    effects: BTreeMap<Move, f64>,
}

pub fn screen(question: &Question, moves: &[Move], stages: &mut Stages) -> Result<Screened> {
    let mut screen = Screen {
        question,
        race: Race::default(),
        effects: BTreeMap::new(),
    };
    screen.singles(moves, stages)?;
    for size in 2..=question.most_changes {
        let plans = screen.promising(size);
        if screen.hits().count() >= ENOUGH || plans.is_empty() {
            break;
        }
        for trial in screen.try_out(plans, stages)? {
            screen.race.enter(trial.tuned.plan.clone(), trial);
        }
    }
    let rank = |plan: &_, trial: &Trial| (trial.is_idle, question.standing(plan, trial.distance));
    let ranking = screen.race.into_ranking(rank);
    let tried = ranking.len();
    let shortlist = ranking.into_iter().take(SHORTLIST);
    Ok(Screened {
        tried,
        shortlist: shortlist.map(|(_, trial)| trial.tuned).collect(),
    })
}

impl Screen<'_> {
    /// Tries the match unchanged and with each move, and forgets the moves that do nothing.
    fn singles(&mut self, moves: &[Move], stages: &mut Stages) -> Result<()> {
        let Question {
            unchanged, subject, ..
        } = self.question;
        let single = |&each: &Move| {
            let tuned = EditSet::default()
                .and(each, &subject.menu)?
                .carry_out(&unchanged.draft, subject)?;
            Some((each, tuned))
        };
        let (moves, singles): (Vec<_>, Vec<_>) = moves.iter().filter_map(single).unzip();
        let mut trials = self.try_out([vec![unchanged.clone()], singles].concat(), stages)?;
        let before = trials.remove(0);
        for (each, trial) in moves.into_iter().zip(trials) {
            if trial.tally != before.tally {
                self.effects.insert(each, trial.gap - before.gap);
                self.race.enter(trial.tuned.plan.clone(), trial);
            }
        }
        Ok(())
    }

    fn try_out(&self, plans: Vec<Tuned>, stages: &mut Stages) -> Result<Vec<Trial>> {
        let mut variants = Variants::default();
        let mut add = |tuned: &Tuned| self.question.add(&mut variants, tuned);
        let numbers: Vec<_> = plans.iter().map(&mut add).collect();
        let unchanged = add(&self.question.unchanged);
        for &variant in &numbers {
            variants.link(&[unchanged, variant]);
        }
        let results = stages.screen(&variants, SCREEN, SCREEN_BATTLES)?;
        let goal = self.question.goal;
        let trial = |(tuned, variant)| Trial {
            tuned,
            tally: results.tally(variant).counted(),
            gap: goal.gap(variant, results.score(variant)).value(),
            distance: goal.distance(results.score(variant)),
            is_idle: results
                .difference(unchanged, variant, goal.side)
                .contains(0.0),
        };
        Ok(plans.into_iter().zip(numbers).map(trial).collect())
    }

    fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.race.iter().map(|(_, trial)| trial)
    }

    fn hits(&self) -> impl Iterator<Item = &Trial> {
        self.trials()
            .filter(|trial| !trial.is_idle && trial.distance <= self.question.tolerance)
    }

    /// The plans of `size` moves that should come nearest, if log-odds add up. A plan that only
    /// pads one that is on target is not among the smallest, and is left out.
    fn promising(&self, size: usize) -> Vec<Tuned> {
        let (draft, subject) = (&self.question.unchanged.draft, &self.question.subject);
        let mut guesses = Vec::new();
        for parent in self
            .trials()
            .filter(|trial| trial.tuned.plan.size() + 1 == size)
        {
            guesses.extend(self.effects.iter().filter_map(|(&next, effect)| {
                Some((
                    (parent.gap + effect).abs(),
                    parent.tuned.plan.and(next, &subject.menu)?,
                ))
            }));
        }
        guesses.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut seen = BTreeSet::new();
        let is_new = |tuned: &Tuned| {
            let tried = self.trials().map(|trial| &trial.tuned);
            let mut tried = tried.chain([&self.question.unchanged]);
            tried.all(|old| old.scenario.setup != tuned.scenario.setup)
        };
        guesses
            .iter()
            .map(|(_, plan)| plan)
            .filter(|&plan| {
                seen.insert(plan) && !self.hits().any(|hit| plan.includes(&hit.tuned.plan))
            })
            .filter_map(|plan| plan.carry_out(draft, subject))
            .filter(is_new)
            .take(BEAM)
            .collect()
    }
}
