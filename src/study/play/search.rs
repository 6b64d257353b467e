//! A side's best reply, by a climb in which each step is a race on paired dice.

use super::{BattlePlan, Contest, Mix, Piece};
use crate::distinct::distinct;
use crate::error::Result;
use crate::scenario::Scenario;
use crate::stats::Estimate;
use crate::study::Job;
use crate::study::race::Race;
use crate::study::variants::{Results, Stages, Variants};

pub const POINT: f64 = 0.01;
/// The counted battles of each figure that is published.
pub const USUAL_BATTLES: u64 = 65_536;
/// What a piece of advice must gain to be given.
const WORTH_SAYING: f64 = POINT / 2.0;
/// A race's last round has this many times fewer battles than a published figure.
const SHARE_OF_PUBLISHED: u64 = 7;
/// But no fewer than this, unless that figure has, and never more than the next.
const FEWEST_BATTLES: u64 = 1024;
const MOST_BATTLES: u64 = 100_000;
const MOST_STEPS: usize = 4;
/// The first round is spread more thinly over more pieces than this.
const USUAL_PIECES: usize = 32;
/// How many pieces reach the second round alone, how many of those in pairs, and how many plans reach
/// the third.
const ALONE: usize = 5;
const PAIRED: usize = 4;
const FINALISTS: usize = 2;
/// Beyond the screening stages of any study that searches.
const FIRST_STAGE: u64 = 1000;

pub struct ReplySearch<'a> {
    pub stages: Stages<'a>,
    job: &'a Job<'a>,
    /// Of each plan in a last round.
    pub battles: u64,
    stage: u64,
}

impl<'a> ReplySearch<'a> {
    /// Sized for matches like `scenario`, of which `usual` counted battles would be published.
    pub fn new(job: &'a Job<'a>, scenario: Scenario, usual: u64) -> Self {
        let (stages, mut like) = (Stages::new(job), Variants::default());
        like.add("", scenario);
        let published = job.expected(stages.effort(&like, usual));
        let fewest = FEWEST_BATTLES.min(published);
        Self {
            stages,
            job,
            battles: (published / SHARE_OF_PUBLISHED).clamp(fewest, MOST_BATTLES),
            stage: FIRST_STAGE,
        }
    }

    /// The best plan that it can climb to from `start`, which it keeps unless another clearly gains.
    pub fn best_reply(&mut self, contest: &Contest, start: &BattlePlan) -> Result<BattlePlan> {
        let mut plan = start.clone();
        for _ in 0..MOST_STEPS {
            match self.step(contest, &plan)? {
                Some(better) => plan = better,
                None => break,
            }
        }
        if plan == *start {
            return Ok(plan);
        }
        self.shorten(contest, plan)
    }

    /// What each of `others` gains over `plan`, on dice that have not been used.
    pub fn gains(
        &mut self,
        contest: &Contest,
        plan: &BattlePlan,
        others: &[BattlePlan],
    ) -> Result<Vec<Estimate>> {
        let (mut variants, mixes) = self.enter(contest, others)?;
        let before = contest.enter(&mut variants, plan)?;
        mixes
            .iter()
            .for_each(|mix| mix.link(&before, &mut variants));
        let results = self.fight(&variants, self.battles / contest.opponents.len() as u64)?;
        let gain = |mix: &Mix| mix.gain(&before, &results, contest.choices.side);
        Ok(mixes.iter().map(gain).collect())
    }

    /// Fights as a last round does, and always on the same dice, so that calls can be compared.
    pub fn survey(&mut self, variants: &Variants) -> Result<Results> {
        self.stages.search_with(variants, FIRST_STAGE, self.battles)
    }

    /// A clearly better plan: every single change, then the best of them alone and together, and then
    /// the best of those against `plan`.
    fn step(&mut self, contest: &Contest, plan: &BattlePlan) -> Result<Option<BattlePlan>> {
        let mut pieces = contest.choices.pieces.clone();
        pieces.retain(|piece| !plan.pieces().contains(piece));
        if pieces.is_empty() {
            return Ok(None);
        }
        let mut singles = Vec::from_iter(pieces.iter().map(|&piece| plan.with(&[piece])));
        singles.push(plan.clone());
        let battles =
            self.battles / 6 * USUAL_PIECES as u64 / pieces.len().max(USUAL_PIECES) as u64;
        let mut scores = self.scores(contest, &singles, battles)?;
        let before = scores.pop().unwrap_or_default();
        let gaining = scores.iter().filter(|&&score| score > before).count();
        let race = Race::from_iter(pieces.into_iter().zip(scores));
        let ranked = Vec::from_iter(race.best_first(|_, &score| score).into_iter().copied());

        let plans = combinations(plan, &ranked, gaining);
        let scores = self.scores(contest, &plans, self.battles / 4)?;
        let race = Race::from_iter(plans.into_iter().zip(scores));
        let ranked = race.best_first(|plan, &score| net(plan, score));
        let finalists = Vec::from_iter(ranked.into_iter().take(FINALISTS).cloned());

        let gains = self.gains(contest, plan, &finalists)?;
        let clear = finalists.into_iter().zip(gains);
        let race = Race::from_iter(clear.filter(|&(_, gain)| is_worth_saying(gain)));
        let ranked = race.best_first(|plan, gain| net(plan, gain.value));
        Ok(ranked.into_iter().next().cloned())
    }

    /// Drops the pieces that do not clearly gain. Two may stand in for each other, so only the weaker
    /// half go at a time.
    fn shorten(&mut self, contest: &Contest, mut plan: BattlePlan) -> Result<BattlePlan> {
        while plan.pieces().len() > 1 {
            let pieces = plan.pieces().to_vec();
            let shorter =
                Vec::from_iter(pieces.iter().map(|&one| plan.without(|piece| piece == one)));
            let gains = self.gains(contest, &plan, &shorter)?;
            let mut weak = Vec::from_iter(gains.into_iter().map(|gain| -gain).zip(pieces));
            weak.retain(|&(worth, _)| !is_worth_saying(worth));
            if weak.is_empty() {
                break;
            }
            weak.sort_by(|a, b| a.0.value.total_cmp(&b.0.value));
            weak.truncate(weak.len().div_ceil(2));
            plan = plan.without(|piece| weak.iter().any(|&(_, other)| other == piece));
        }
        Ok(plan)
    }

    fn scores(
        &mut self,
        contest: &Contest,
        plans: &[BattlePlan],
        battles: u64,
    ) -> Result<Vec<f64>> {
        let (variants, mixes) = self.enter(contest, plans)?;
        let results = self.fight(&variants, battles / contest.opponents.len() as u64)?;
        Ok(Vec::from_iter(
            mixes
                .iter()
                .map(|mix| mix.score(&results, contest.choices.side)),
        ))
    }

    fn enter(&self, contest: &Contest, plans: &[BattlePlan]) -> Result<(Variants, Vec<Mix>)> {
        let (mut variants, mut mixes) = (Variants::default(), Vec::new());
        for plan in plans {
            self.job.runner.carry_on()?;
            mixes.push(contest.enter(&mut variants, plan)?);
        }
        Ok((variants, mixes))
    }

    fn fight(&mut self, variants: &Variants, battles: u64) -> Result<Results> {
        self.stage += 1;
        self.stages
            .search_with(variants, self.stage, battles.max(1))
    }
}

fn is_worth_saying(gain: Estimate) -> bool {
    gain.low > 0.0 && gain.value >= WORTH_SAYING
}

/// A score or gain, less what the plan's pieces must earn to be worth saying.
fn net(plan: &BattlePlan, score: f64) -> f64 {
    score - WORTH_SAYING * plan.pieces().len() as f64
}

/// `plan` with the best of the `ranked` pieces: alone, in pairs, and with more and more of those that
/// were `gaining`.
fn combinations(plan: &BattlePlan, ranked: &[Piece], gaining: usize) -> Vec<BattlePlan> {
    let mut plans = Vec::from_iter(ranked.iter().take(ALONE).map(|&piece| plan.with(&[piece])));
    for (place, &piece) in ranked.iter().enumerate().take(PAIRED) {
        let partners = ranked[..place].iter().filter(|other| !other.rivals(piece));
        plans.extend(partners.map(|&other| plan.with(&[piece, other])));
    }
    let mut bundle: Vec<Piece> = Vec::new();
    for &piece in &ranked[..gaining] {
        if !bundle.iter().any(|other| other.rivals(piece)) {
            bundle.push(piece);
            plans.push(plan.with(&bundle));
        }
    }
    distinct(plans)
}
