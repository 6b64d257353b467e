//! `army`: the strongest legal lists for so many points.

mod report;
mod wording;

use serde::{Deserialize, Serialize};

use super::field::{Selection, check_points};
use super::lists::{Found, Market, Search, USUAL_SEARCH, varied};
use super::sampling::{Effort, USUAL_GAIN};
use super::{Job, Study};
use crate::dice::Seed;
use crate::distinct::distinct;
use crate::error::Result;
use crate::input::{Draft, fold};
use crate::report::Report;
use crate::runner::Score;
use crate::stats::balance::Army;
use crate::text::say;

/// The battles that confirm each list. The search grows and shrinks with them.
const USUAL_BATTLES: u64 = 8_192;
/// How many lists are confirmed, besides the best of each faction.
const SHOWN: usize = 6;
const RANDOM_ENEMIES: usize = 96;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BestLists {
    pub points: Option<f64>,
    pub faction: Option<String>,
    /// A force, or `random`.
    pub against: Option<String>,
    pub troops: Selection,
}

pub enum Enemy {
    Force,
    Random,
    Strongest,
}

pub struct Findings {
    market: Market,
    enemy: Enemy,
    /// What the lists met.
    enemies: Vec<Army>,
    /// Best first.
    lists: Vec<Found>,
    /// False if the study was interrupted, and the scores are the search's own.
    is_confirmed: bool,
    /// The same lists, in any order, if they were made to meet the strongest.
    against_random: Vec<Found>,
    total: Score,
}

impl Study for BestLists {
    const COMMAND: &'static str = "army";
    type Input = Draft;
    type Findings = Findings;

    fn check(&self) -> Result<()> {
        check_points(self.points)
    }

    fn find(&self, draft: &Draft, job: &Job) -> Result<Findings> {
        let catalogue = draft.catalogue()?;
        let (enemy, entries) = match &self.against {
            None => (Enemy::Strongest, Vec::new()),
            Some(word) if fold(word) == "random" && catalogue.entries_of(word).is_err() => {
                (Enemy::Random, Vec::new())
            }
            Some(force) => (Enemy::Force, catalogue.entries_of(force)?),
        };
        let its_points = catalogue
            .total(&entries)?
            .points
            .filter(|&points| points > 0.0);
        let mut market = Market::open(
            draft,
            &self.troops,
            &entries,
            self.points.or(its_points),
            job,
        )?;
        let force = market.field.enlist(&say!("army-force-to-beat"), &entries)?;
        let factions = match &self.faction {
            Some(word) => vec![market.faction(word)?],
            None => (0..market.limits.factions.len()).collect(),
        };

        let usual =
            job.battles_worth(USUAL_BATTLES * USUAL_GAIN, USUAL_GAIN) / market.field.thinning();
        let battles = job.expected(job.effort.unwrap_or(Effort::Battles(usual)));
        let searching = battles.saturating_mul(USUAL_SEARCH / USUAL_BATTLES);
        job.runner
            .expect(searching.saturating_add(battles.saturating_mul(3 * SHOWN as u64)));
        let mut search = Search::new(
            &market.field,
            market.prices(),
            market.points,
            job,
            Seed::new(job.seed),
        );
        let (found, mut enemies) = match enemy {
            Enemy::Strongest => search.best_against_strongest(&factions, searching)?,
            Enemy::Random => (
                search.best_against_random(&factions, &[], searching)?,
                search.random_armies(RANDOM_ENEMIES / 3),
            ),
            Enemy::Force => (
                search.best_against(std::slice::from_ref(&force), &factions, &[], searching)?,
                vec![force],
            ),
        };
        let mut confirm = || {
            let shown = shown(&search.measure(&found, &enemies, battles / 4)?, &market);
            let random = search.random_armies(RANDOM_ENEMIES);
            let mut against_random = Vec::new();
            match enemy {
                Enemy::Strongest => {
                    against_random = search.measure(&shown, &random, battles / 2)?
                }
                Enemy::Random => enemies = random,
                Enemy::Force => {}
            }
            Ok((search.measure(&shown, &enemies, battles)?, against_random))
        };
        let confirmed: Result<_> = confirm();
        let is_confirmed = confirmed.is_ok();
        let (mut lists, against_random) = match confirmed {
            Err(_) if job.runner.interrupted() => (shown(&found, &market), Vec::new()),
            confirmed => confirmed?,
        };
        lists.sort_by(|a, b| b.win_rate().value.total_cmp(&a.win_rate().value));
        let total = search.total;
        Ok(Findings {
            market,
            enemy,
            enemies,
            lists,
            is_confirmed,
            against_random,
            total,
        })
    }

    fn report(&self, _: &Draft, findings: Findings) -> Report {
        report::write(&findings)
    }
}

/// The best two, the best of those that are unlike each other, and the best of each faction.
fn shown(ranked: &[Found], market: &Market) -> Vec<Found> {
    let unlike = varied(ranked, &market.costs).into_iter().take(SHOWN - 1);
    let factions = 0..market.limits.factions.len();
    let by_faction =
        factions.filter_map(|faction| ranked.iter().find(|list| list.faction == faction));
    let chosen = distinct(
        ranked
            .iter()
            .take(2)
            .chain(unlike)
            .chain(by_faction)
            .map(|list| &list.army),
    );
    let first = |army: &Army| ranked.iter().find(|list| list.army == *army).cloned();
    chosen.into_iter().filter_map(first).collect()
}
