//! `matrix --by faction`: each faction's best list, and which of its troops the good lists take.

use super::findings::{Kind, List, TroopUse};
use super::{Entries, Matrix, Terms, every_pair};
use crate::dice::Seed;
use crate::error::{Error, Result};
use crate::input::{Draft, tidy_sum};
use crate::stats::Estimate;
use crate::study::Job;
use crate::study::field::armies::describe;
use crate::study::lists::{Found, Market, Search, USUAL_SEARCH};
use crate::study::sampling::USUAL_GAIN;

/// The battles of the search, for each that a pairing is to have.
const SEARCH_PAIRINGS: u64 = 160;
/// Those of each list that reaches the end of the search are this share of the search's.
const FINAL_SHARE: u64 = 100;

pub(super) fn entries(matrix: &Matrix, draft: &Draft, job: &Job, seed: Seed) -> Result<Entries> {
    let market = Market::open(draft, &matrix.troops, &[], matrix.points, job)?;
    let factions = Vec::from_iter(0..market.limits.factions.len());
    if factions.len() < 2 {
        let error = Error::input("this takes two factions or more, and there is one");
        return Err(error.help("give the roster a column called faction"));
    }
    let usual = job.battles_worth(USUAL_SEARCH * USUAL_GAIN, USUAL_GAIN);
    let asked = job
        .effort
        .map(|effort| job.expected(effort).saturating_mul(SEARCH_PAIRINGS));
    let battles = asked.map_or(usual, |asked| asked.min(10 * usual));
    let troops = market.field.troops.len() as u64;
    job.runner
        .expect(battles + (6 * factions.len() as u64 + troops) * battles / FINAL_SHARE);
    let mut search = Search::new(&market.field, market.prices(), market.points, job, seed);
    let (found, enemies) = search.best_against_strongest(&factions, battles)?;
    let found = search.measure(&found, &enemies, battles / FINAL_SHARE)?;
    let battles = search.total.battles();
    job.runner.end_part(battles);

    let (mut armies, mut uses) = (Vec::new(), Vec::new());
    for &faction in &factions {
        let own = Vec::from_iter(found.iter().filter(|list| list.faction == faction));
        let best = own.first().ok_or_else(|| {
            let message = format!(
                "no legal list of {} was found",
                market.faction_name(faction)
            );
            Error::input(message)
                .help("check its troops' min and max, or leave them out with --without")
        })?;
        for &troop in &market.limits.factions[faction].troops {
            let best_if = |has: bool| own.iter().find(|list| (list.army.count(troop) > 0) == has);
            let [with, without] =
                [true, false].map(|has| best_if(has).map(|list| behind(list, best)));
            uses.push(TroopUse {
                faction,
                troop,
                with,
                without,
            });
        }
        armies.push(best.army.clone());
    }
    let lists = armies.iter().map(|army| List {
        force: describe(army, &market.field.troops),
        points: Some(tidy_sum(army.points(&market.costs))),
    });
    Ok(Entries {
        names: factions
            .iter()
            .map(|&faction| market.faction_name(faction))
            .collect(),
        kind: Kind::Factions {
            lists: lists.collect(),
            uses,
            battles,
        },
        armies: every_pair(&armies),
        terms: Some(Terms::Points {
            points: market.points,
            costs: market.costs,
        }),
        field: market.field,
        suited: None,
    })
}

/// A list's score less that of the best.
fn behind(list: &Found, best: &Found) -> Estimate {
    let margin = if list.army == best.army {
        0.0
    } else {
        libm::hypot(list.share().margin(), best.share().margin())
    };
    Estimate::within(list.share().value - best.share().value, margin)
}
