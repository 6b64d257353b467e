//! Tries to break the rounded costs: the best lists that the forecast knows fight real battles, on
//! dice and layouts that the fit never saw.

use super::fit::{CHANGES, Fit};
use super::limits::{Enemy, Remedy, propose};
use super::plan::{Plan, USUAL};
use super::rivals::{Best, Rivals};
use super::search::mean_profile;
use super::setting::Setting;
use crate::dice::Seed;
use crate::distinct::distinct;
use crate::engine::{Merge, total};
use crate::error::Result;
use crate::runner::Score;
use crate::side::{PerSide, Side};
use crate::stats::balance::{Army, Duels, Forecast};
use crate::stats::{Estimate, student};
use crate::study::estimates::share_won;
use crate::study::field::LayoutScores;
use crate::study::field::armies::PriceList;

/// The last searches try this many times as many changes as those of the fit.
pub const THOROUGH: usize = 4;
/// A faction has several lists that are about as good, and how one fares against another faction's
/// one is partly chance. So its score is the mean over this many searches.
const SEARCHES: usize = 8;
/// The strongest list is picked by battles from so many that the forecast favours.
const PICKED_FROM: usize = 5;
/// How many random armies a list meets while the strongest is picked, and then to measure that one.
const PICKING_ENEMIES: usize = 40;
const MEASURING_ENEMIES: usize = 120;
/// The battles of a faction's best list against all the others', and of those between skilled players.
const FACTION_BATTLES: usize = 2_400;
const SKILLED_BATTLES: usize = 640;
/// A faction is even with the others within this of 50%.
pub const EVEN: f64 = 0.05;

/// A list, and its score against some enemies.
#[derive(Clone, Debug)]
pub struct Scored {
    pub faction: usize,
    pub army: Army,
    pub score: Estimate,
}

/// What was found at one size of army.
pub struct AtSize {
    pub points: f64,
    /// Against random armies. `None` if the points buy no list.
    pub strongest: Option<Scored>,
    /// Each faction's best list, against the others'. Empty unless two have one.
    pub factions: Vec<Scored>,
    /// What each search found, of which `factions` shows the first.
    searches: Vec<Vec<Best>>,
}

pub struct Check {
    /// At half the usual size, at it, and at twice it.
    pub sizes: Vec<AtSize>,
    /// The factions' lists of the usual size, between skilled players. Empty if the costs were fitted
    /// for such players, or the game has none.
    pub skilled: Vec<Scored>,
    /// What the strongest list of the usual size scores at the costs that suit random armies.
    pub before_refits: Option<Estimate>,
    pub remedies: Vec<Remedy>,
    pub total: Score,
}

impl Check {
    pub fn run(setting: Setting, fit: &Fit, seed: Seed) -> Result<Self> {
        let skilled = setting.field.with_skill();
        let mut checker = Checker::new(setting, &fit.forecast, seed);
        let prices = PriceList {
            costs: &fit.to_pay,
            limits: &setting.pool.own,
        };
        let mut sizes = Vec::new();
        let mut remedies = Vec::new();
        for (at, rivals) in fit.rivals.iter().enumerate() {
            let size = checker.at_size(prices, rivals)?;
            let leader = size.factions.iter().filter(|_| at == USUAL);
            let leader = leader.max_by(|a, b| a.score.value.total_cmp(&b.score.value));
            let threats = size.strongest.iter().map(|list| (list, Enemy::Random));
            for (list, enemy) in threats.chain(leader.zip(Some(Enemy::Best(&size.factions)))) {
                remedies.extend(propose(&mut checker, prices, rivals, list, enemy)?);
            }
            sizes.push(size);
        }
        let costs = &setting.scale.ranked(&fit.plain);
        let before = checker.before_refits(PriceList { costs, ..prices }, &fit.rivals[USUAL])?;
        let mut between_skilled = Vec::new();
        if let Some(field) = &skilled {
            checker.setting.field = field;
            between_skilled = checker.between(&sizes[USUAL].searches, SKILLED_BATTLES)?;
        }
        Ok(Self {
            sizes,
            skilled: between_skilled,
            before_refits: before,
            remedies,
            total: checker.total,
        })
    }

    /// About how many battles it takes.
    pub fn battles(plan: Plan, factions: usize) -> u64 {
        let enemies = plan.scaled(PICKED_FROM * PICKING_ENEMIES + 2 * MEASURING_ENEMIES);
        3 * (enemies as u64 * plan.battles + plan.scaled(factions * FACTION_BATTLES / 2) as u64)
    }

    pub fn usual(&self) -> &AtSize {
        &self.sizes[USUAL]
    }
}

pub struct Checker<'a> {
    pub setting: Setting<'a>,
    pub forecast: &'a Forecast,
    seed: Seed,
    /// How many seeds have been taken from `seed`.
    draws: u64,
    pub total: Score,
}

impl<'a> Checker<'a> {
    pub fn new(setting: Setting<'a>, forecast: &'a Forecast, seed: Seed) -> Self {
        Self {
            setting,
            forecast,
            seed,
            draws: 0,
            total: Score::default(),
        }
    }

    pub fn fresh_seed(&mut self) -> Seed {
        self.draws += 1;
        self.seed.child(self.draws)
    }

    /// What each of so many thorough searches finds.
    pub fn search(&mut self, prices: PriceList, rivals: &Rivals, count: usize) -> Vec<Vec<Best>> {
        let changes = self.setting.plan.searched(THOROUGH * CHANGES);
        let mut dice = self.fresh_seed().dice();
        let search = |_| rivals.search(prices, self.forecast, changes, &mut dice);
        Vec::from_iter((0..count).map(search))
    }

    fn at_size(&mut self, prices: PriceList, rivals: &Rivals) -> Result<AtSize> {
        let searches = self.search(prices, rivals, SEARCHES);
        Ok(AtSize {
            points: rivals.points,
            strongest: self.strongest(prices, rivals, &searches)?,
            factions: self.between(&searches, FACTION_BATTLES)?,
            searches,
        })
    }

    /// The score of the list that the forecast takes for the strongest.
    fn before_refits(&mut self, prices: PriceList, rivals: &Rivals) -> Result<Option<Estimate>> {
        let searches = self.search(prices, rivals, 1);
        let lists = self.by_forecast(rivals, searches.iter().flatten());
        let score = |&(_, army): &(usize, &Army)| self.against_random(army, prices, rivals.points);
        lists.first().map(score).transpose()
    }

    /// The different lists that were `found`, with their factions, the strongest first.
    fn by_forecast<'b>(
        &self,
        rivals: &Rivals,
        found: impl IntoIterator<Item = &'b Best>,
    ) -> Vec<(usize, &'b Army)> {
        let lists = found.into_iter();
        let mut lists = distinct(lists.map(|best| (best.faction, &best.against_random.army)));
        let enemy = mean_profile(self.forecast, &rivals.random);
        let lead = |army| self.forecast.lead(&self.forecast.profile(army), &enemy);
        lists.sort_by(|a, b| lead(b.1).total_cmp(&lead(a.1)));
        lists
    }

    /// The best of many is flattered by its dice, so it is measured again.
    fn strongest(
        &mut self,
        prices: PriceList,
        rivals: &Rivals,
        searches: &[Vec<Best>],
    ) -> Result<Option<Scored>> {
        let lists = self.by_forecast(rivals, searches.iter().flatten());
        let enemies = self.random_armies(prices, rivals.points, PICKING_ENEMIES);
        let mut scored = Vec::new();
        for (faction, army) in lists.into_iter().take(PICKED_FROM) {
            scored.push((faction, army, self.score(army, &enemies)?.value));
        }
        let Some((faction, army, _)) = scored.into_iter().max_by(|a, b| a.2.total_cmp(&b.2)) else {
            return Ok(None);
        };
        Ok(Some(Scored {
            faction,
            army: army.clone(),
            score: self.against_random(army, prices, rivals.points)?,
        }))
    }

    pub fn against_random(
        &mut self,
        army: &Army,
        prices: PriceList,
        points: f64,
    ) -> Result<Estimate> {
        let enemies = self.random_armies(prices, points, MEASURING_ENEMIES);
        self.score(army, &enemies)
    }

    pub fn against_best<'b>(
        &mut self,
        army: &Army,
        enemies: impl Iterator<Item = &'b Scored>,
    ) -> Result<Estimate> {
        let matchups =
            Vec::from_iter(enemies.map(|enemy| PerSide([army, &enemy.army].map(Army::clone))));
        let battles = self.setting.plan.scaled(FACTION_BATTLES / matchups.len());
        let scores = self.fight_at_length(matchups, battles)?;
        Ok(share_won(&total(&scores), Side::First))
    }

    fn random_armies(&mut self, prices: PriceList, points: f64, usual: usize) -> Vec<Army> {
        let mut dice = self.fresh_seed().dice();
        let count = self.setting.plan.scaled(usual);
        Vec::from_iter((0..count).map(|_| prices.random(None, points, &mut dice)))
    }

    /// With an interval that covers which enemies were drawn.
    fn score(&mut self, army: &Army, enemies: &[Army]) -> Result<Estimate> {
        let matchups = enemies
            .iter()
            .map(|enemy| PerSide([army.clone(), enemy.clone()]));
        let seed = self.fresh_seed();
        let Setting {
            field, job, plan, ..
        } = self.setting;
        let scores = field.fight_briefly(job, &Vec::from_iter(matchups), seed, plan.battles)?;
        self.total.merge(&total(&scores));
        Ok(share_across(&scores))
    }

    /// In each search, each faction's list against the others': about the `usual` battles for a
    /// faction in all. The interval covers which lists the searches came upon.
    pub fn between(&mut self, searches: &[Vec<Best>], usual: usize) -> Result<Vec<Scored>> {
        let factions = searches[0].len();
        if factions < 2 {
            return Ok(Vec::new());
        }
        let mut pairs = Vec::new();
        for (number, search) in searches.iter().enumerate() {
            let lists = |(a, b): (usize, usize)| (number, [&search[a], &search[b]]);
            pairs.extend(Duels::pairs(search.len()).map(lists));
        }
        let matchup =
            |(_, pair): &(_, [&Best; 2])| PerSide(pair.map(|best| best.against_best.army.clone()));
        let battles = self
            .setting
            .plan
            .scaled(usual / (factions - 1) / searches.len());
        let scores = self.fight_at_length(pairs.iter().map(matchup).collect(), battles)?;
        let scored = |best: &Best| {
            let mut by_search = vec![Score::default(); searches.len()];
            for (&(number, [first, second]), score) in pairs.iter().zip(&scores) {
                if first.faction == best.faction {
                    by_search[number].merge(score);
                } else if second.faction == best.faction {
                    by_search[number].merge(&score.reversed());
                }
            }
            by_search.retain(|score| score.battles() > 0);
            Scored {
                faction: best.faction,
                army: best.against_best.army.clone(),
                score: share_across(&by_search),
            }
        };
        Ok(searches[0].iter().map(scored).collect())
    }

    /// On all the layouts.
    fn fight_at_length(
        &mut self,
        matchups: Vec<PerSide<Army>>,
        battles: usize,
    ) -> Result<Vec<Score>> {
        let seed = self.fresh_seed();
        let Setting { field, job, .. } = self.setting;
        let results = field.fight(job, &matchups, seed, battles.max(1) as u64)?;
        let scores = Vec::from_iter(results.iter().map(LayoutScores::total));
        self.total.merge(&total(&scores));
        Ok(scores)
    }
}

/// The share won in all the `parts`, with an interval that covers how much they differ.
fn share_across(parts: &[Score]) -> Estimate {
    let here = share_won(&total(parts), Side::First);
    let across = student(parts.iter().map(Score::adjusted_share));
    let margin = across.map_or(0.0, Estimate::margin).max(here.margin());
    Estimate::within(here.value, margin).clamp(0.0, 1.0)
}

/// `None` if the intervals allow both, or there are no factions.
pub fn are_even(factions: &[Scored]) -> Option<bool> {
    let even = 0.5 - EVEN..=0.5 + EVEN;
    let mut scores = factions.iter().map(|list| list.score);
    if scores
        .clone()
        .any(|score| score.low > *even.end() || score.high < *even.start())
    {
        return Some(false);
    }
    let is_inside = |score: Estimate| even.contains(&score.low) && even.contains(&score.high);
    (!factions.is_empty() && scores.all(is_inside)).then_some(true)
}
