//! Where no cost stops a list, looks for the limit that does.

use super::check::{Checker, EVEN, Scored, THOROUGH};
use super::fit::CHANGES;
use super::rivals::Rivals;
use super::search::{ListSearch, Rated, mean_profile};
use crate::distinct::distinct;
use crate::error::Result;
use crate::stats::Estimate;
use crate::stats::balance::{Army, Profile};
use crate::study::field::armies::{Limits, PriceList};
use crate::study::lists::TOO_STRONG;

const MOST_LIMITS: usize = 3;
/// A limit leaves a list so many quarters of what it took.
const QUARTERS: [usize; 3] = [3, 2, 1];
/// The limits aim this far under the score that is allowed, since the forecast may be off.
const MARGIN: f64 = 0.03;
/// Limits that take less than this off a score are not worth a line in the book.
const LEAST_GAIN: f64 = 0.025;

/// The `most` figures of a troop that a list may have, or of those that take one `option`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limit {
    pub troop: usize,
    pub option: Option<usize>,
    pub most: usize,
}

impl Limit {
    fn added_to(self, limits: &Limits) -> Limits {
        let mut limits = limits.clone();
        let troop = &mut limits.troops[self.troop];
        match self.option {
            Some(option) => troop.options[option].limit.max = Some(self.most),
            None => troop.count.max = Some(self.most),
        }
        limits
    }

    /// Each that would make this list take less of something, but not give it up.
    fn all_against(army: &Army, limits: &Limits) -> Vec<Self> {
        let taken = army.0.iter().flat_map(|&(kit, _)| {
            let options = kit.taken().map(Some).chain([None]);
            options.map(move |option| (kit.troop, option))
        });
        let mut all = Vec::new();
        for (troop, option) in distinct(taken) {
            let own = army.0.iter().filter(|(kit, _)| kit.troop == troop);
            let own = own.filter(|(kit, _)| option.is_none_or(|option| kit.has(option)));
            let figures: usize = own.map(|&(_, count)| count).sum();
            let fewest = option.map_or(limits.min(troop).max(1), |_| 1);
            let allowed = QUARTERS.map(|quarters| figures * quarters / 4).into_iter();
            all.extend(allowed.filter(|&most| most >= fewest).map(|most| Self {
                troop,
                option,
                most,
            }));
        }
        distinct(all)
    }
}

/// Whom a list is too strong for.
#[derive(Clone, Copy)]
pub enum Enemy<'a> {
    Random,
    /// The other factions' best lists, among these.
    Best(&'a [Scored]),
}

impl Enemy<'_> {
    fn allowed(self) -> f64 {
        match self {
            Self::Random => TOO_STRONG,
            Self::Best(_) => 0.5 + EVEN,
        }
    }
}

/// Limits for one faction at one size of army, and what they did in real battles.
pub struct Remedy {
    pub points: f64,
    pub limits: Vec<Limit>,
    pub is_against_random: bool,
    pub before: Estimate,
    /// The faction's strongest list within them.
    pub after: Scored,
}

/// `None` unless the `list` is clearly too strong, and some limits make its faction weaker.
pub fn propose(
    checker: &mut Checker,
    prices: PriceList,
    rivals: &Rivals,
    list: &Scored,
    enemy: Enemy,
) -> Result<Option<Remedy>> {
    if list.score.low <= enemy.allowed() {
        return Ok(None);
    }
    let is_other = |other: &&Scored| other.faction != list.faction;
    let enemies = match enemy {
        Enemy::Random => Vec::from_iter(&rivals.random),
        Enemy::Best(lists) => lists
            .iter()
            .filter(is_other)
            .map(|list| &list.army)
            .collect(),
    };
    let profile = mean_profile(checker.forecast, enemies);
    let too_much = log_odds(list.score.value) - log_odds(enemy.allowed() - MARGIN);
    let (chosen, limits, army) = choose(checker, prices, rivals, list, &profile, too_much);
    if chosen.is_empty() {
        return Ok(None);
    }
    let score = match enemy {
        Enemy::Random => {
            let limits = &limits;
            checker.against_random(&army, PriceList { limits, ..prices }, rivals.points)?
        }
        Enemy::Best(lists) => checker.against_best(&army, lists.iter().filter(is_other))?,
    };
    Ok(
        (score.value <= list.score.value - LEAST_GAIN).then_some(Remedy {
            points: rivals.points,
            limits: chosen,
            is_against_random: matches!(enemy, Enemy::Random),
            before: list.score,
            after: Scored {
                faction: list.faction,
                army,
                score,
            },
        }),
    )
}

/// One limit after another, until the forecast takes `too_much` off the log-odds of the faction's
/// best list. Each is the mildest that is enough, or else the one that does most. Gives them, all
/// the limits with them, and the best list that is left.
fn choose(
    checker: &mut Checker,
    prices: PriceList,
    rivals: &Rivals,
    list: &Scored,
    enemy: &Profile,
    too_much: f64,
) -> (Vec<Limit>, Limits, Army) {
    let forecast = checker.forecast;
    let mut dice = checker.fresh_seed().dice();
    let mut limits = prices.limits.clone();
    let mut chosen: Vec<Limit> = Vec::new();
    let mut best = Rated {
        army: list.army.clone(),
        log_odds: forecast.log_odds(&forecast.profile(&list.army), enemy),
    };
    let enough = best.log_odds - too_much;
    for _ in 0..MOST_LIMITS {
        let best_within = |limit: Limit| {
            let limits = &limit.added_to(&limits);
            let search = ListSearch {
                builder: rivals.builder(PriceList { limits, ..prices }, list.faction),
                forecast,
                enemy,
                changes: checker.setting.plan.searched(THOROUGH * CHANGES / 2),
            };
            let known = rivals.lists_of(list.faction).chain([&best.army]);
            Some((limit, search.peaks(known, &mut dice).into_iter().next()?))
        };
        let candidates = Limit::all_against(&best.army, &limits).into_iter();
        let mut tried = Vec::from_iter(candidates.filter_map(best_within));
        tried.sort_by(|a, b| a.1.log_odds.total_cmp(&b.1.log_odds));
        let mildest = tried.iter().rfind(|(_, left)| left.log_odds <= enough);
        let Some((limit, left)) = mildest.or(tried.first()).cloned() else {
            break;
        };
        chosen.retain(|other| (other.troop, other.option) != (limit.troop, limit.option));
        chosen.push(limit);
        limits = limit.added_to(&limits);
        best = left;
        if best.log_odds <= enough {
            break;
        }
    }
    (chosen, limits, best.army)
}

fn log_odds(score: f64) -> f64 {
    let score = score.clamp(0.01, 0.99);
    libm::log(score / (1.0 - score))
}
