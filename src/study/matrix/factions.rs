//! `matrix --by faction`: each faction's best list, and which of its troops the good lists take.

use super::findings::{Kind, List, TroopUse};
use super::{Entries, Matrix, SkilledEntries, Terms, every_pair};
use crate::dice::Seed;
use crate::error::{Error, Result};
use crate::input::{Draft, tidy_sum};
use crate::stats::Estimate;
use crate::study::Job;
use crate::study::field::Field;
use crate::study::field::armies::{describe, in_words};
use crate::study::lists::{
    Contest, Fielded, Found, Market, Search, USUAL_SEARCH, armies, first_of_each_faction, varied,
};
use crate::study::sampling::USUAL_GAIN;
use crate::text::say;

/// The battles of the search, for each that a pairing is to have.
const SEARCH_PAIRINGS: u64 = 160;
/// How many times the factions answer each other's lists, and how many lists each enters a time.
const ROUNDS: u64 = 3;
const ENTERED: usize = 2;
/// Those of each list that reaches the end of the search are this share of the search's.
const FINAL_SHARE: u64 = 100;
/// The search for skilled play has this many times fewer battles than the procedure's.
const SKILLED_SHARE: u64 = 8;
/// With fewer than this for each faction, it only chooses among the lists already found.
const FEWEST_TO_SEARCH: u64 = 8_000;
/// How many of the best lists that it finds for a faction meet the others'.
const SKILLED_FINALISTS: usize = 4;

pub(super) fn entries(matrix: &Matrix, draft: &Draft, job: &Job, seed: Seed) -> Result<Entries> {
    let market = Market::open(draft, &matrix.troops, &[], matrix.points, job)?;
    let factions = Vec::from_iter(0..market.limits.factions.len());
    if factions.len() < 2 {
        let error = Error::input(say!("matrix-one-faction"));
        return Err(error.help(say!("field-add-factions")));
    }
    let usual = job.battles_worth(USUAL_SEARCH * USUAL_GAIN, USUAL_GAIN) / market.field.thinning();
    let asked = job
        .effort
        .map(|effort| job.expected(effort).saturating_mul(SEARCH_PAIRINGS));
    let battles = asked.map_or(usual, |asked| asked.min(10 * usual));
    let troops = market.field.troops.len() as u64;
    job.runner
        .expect(battles + (6 * factions.len() as u64 + troops) * battles / FINAL_SHARE);
    let mut search = Search::new(&market.field, market.prices(), market.points, job, seed);
    let first = search.best_against_random(&factions, &[], battles / 5)?;
    let has_no_list = |&&faction: &&usize| first.iter().all(|list| list.faction != faction);
    if let Some(&faction) = factions.iter().find(has_no_list) {
        let message = say!("matrix-no-list", faction = market.faction_title(faction));
        return Err(Error::input(message).help(say!("matrix-no-list-help")));
    }
    let (fielded, found) = answer_each_other(&market, &mut search, first, battles)?;
    let mut fought = search.total.battles();
    job.runner.end_part(fought);

    let mut uses = Vec::new();
    for best in &first_of_each_faction(&found, 1) {
        let faction = best.faction;
        let own = Vec::from_iter(found.iter().filter(|list| list.faction == faction));
        for &troop in &market.limits.factions[faction].troops {
            let best_if = |has: bool| own.iter().find(|list| (list.army.count(troop) > 0) == has);
            let [with, without] =
                [true, false].map(|has| best_if(has).map(|list| behind(list, best)));
            uses.push(TroopUse {
                faction,
                troop,
                with,
                without,
                is_whole: matrix
                    .unplayed
                    .of([&*market.field.troops[troop].name])
                    .is_empty(),
                is_in_skilled_list: None,
            });
        }
    }
    let armies = |fielded: &[Fielded]| armies(fielded.iter().map(|each| &each.list));
    let described = |fielded: &[Fielded]| {
        Vec::from_iter(fielded.iter().map(|each| List {
            force: describe(&each.list.army, &market.field.troops),
            in_words: in_words(&each.list.army, &market.field.troops),
            points: Some(tidy_sum(each.list.army.points(&market.costs))),
            gain_by_mixing: each.gain_by_mixing,
        }))
    };
    let mut skilled = None;
    if let Some(field) = market.field.with_skill() {
        let (best, spent) = skilled_lists(&market, &field, &found, job, seed, battles)?;
        fought += spent;
        for each in &mut uses {
            each.is_in_skilled_list = Some(best[each.faction].list.army.count(each.troop) > 0);
        }
        skilled = Some(SkilledEntries {
            field,
            lists: described(&best),
            armies: armies(&best),
        });
    }
    let left_out = |&faction: &usize| {
        let troops = market.limits.factions[faction].troops.iter();
        let names = troops.flat_map(|&troop| {
            let troop = &market.field.troops[troop];
            let options = troop.options.iter().map(|option| &*option.name);
            [&*troop.name].into_iter().chain(options)
        });
        matrix.unplayed.of(names)
    };
    Ok(Entries {
        left_out: factions.iter().map(left_out).collect(),
        skilled,
        names: factions
            .iter()
            .map(|&faction| market.faction_name(faction))
            .collect(),
        titles: Vec::from_iter(factions.iter().map(|&at| market.faction_title(at))),
        kind: Kind::Factions {
            lists: described(&fielded),
            uses,
            battles: fought,
        },
        armies: every_pair(&armies(&fielded)),
        terms: Some(Terms::Points {
            points: market.points,
            costs: market.costs,
        }),
        field: market.field,
        suited: None,
    })
}

/// The list that each faction fields, and its good lists with that one first, measured against what
/// the others would bring. Those `found` against random armies have had a fifth of the `battles`.
fn answer_each_other(
    market: &Market,
    search: &mut Search,
    mut found: Vec<Found>,
    battles: u64,
) -> Result<(Vec<Fielded>, Vec<Found>)> {
    let entered = |found: &[Found]| first_of_each_faction(varied(found, &market.costs), ENTERED);
    let mut contest = Contest::default();
    let round = battles * 3 / 5 / ROUNDS;
    for _ in 0..ROUNDS {
        contest.enter(search, &entered(&found), round / 6)?;
        let known = [contest.lists(), &found].concat();
        found = search.best_against_rivals(&contest.rivals(), &known, round * 5 / 6)?;
    }
    contest.enter(search, &entered(&found), battles / 5)?;
    let fielded = contest.fielded();
    let is_fielded = |list: &Found| fielded.iter().any(|each| each.list.is_same_list(list));
    found.retain(|list| !is_fielded(list));
    found.extend(fielded.iter().map(|each| each.list.clone()));
    found = search.measure_against_rivals(&found, &contest.rivals(), battles / FINAL_SHARE)?;
    found.sort_by_key(|list| (list.faction, !is_fielded(list)));
    Ok((fielded, found))
}

/// Each faction's best list in the skilled `field`, and the battles that it took. The search starts
/// from the lists `found` in so many `battles` of the procedure, and is first against the best of those.
fn skilled_lists(
    market: &Market,
    field: &Field,
    found: &[Found],
    job: &Job,
    seed: Seed,
    battles: u64,
) -> Result<(Vec<Fielded>, u64)> {
    let best = first_of_each_faction(found, 1);
    let battles = battles / SKILLED_SHARE;
    job.runner.expect(battles + battles / 2);
    let seed = seed.child(u64::MAX);
    let mut search = Search::new(field, market.prices(), market.points, job, seed);
    let ranked = if battles >= FEWEST_TO_SEARCH * best.len() as u64 {
        search.best_against_rivals(&best, found, battles)?
    } else {
        search.measure_against_rivals(found, &best, battles.div_ceil(found.len() as u64).max(1))?
    };
    let mut contest = Contest::default();
    let finalists = first_of_each_faction(&ranked, SKILLED_FINALISTS);
    contest.enter(&mut search, &[finalists, best].concat(), battles / 2)?;
    let fought = search.total.battles();
    job.runner.end_part(fought);
    Ok((contest.fielded(), fought))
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
