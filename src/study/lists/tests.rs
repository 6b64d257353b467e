use std::collections::HashSet;

use crate::dice::Seed;
use crate::stats::balance::{Army, Kit};
use crate::study::field::armies::tests::roster;
use crate::study::field::armies::{Builder, PriceList};

/// Small rosters that have every kind of limit between them, each with its points.
const ROSTERS: [(f64, &str); 4] = [
    (
        20.0,
        "[troops]
        a = { based_on = 'cultist', cost = 5, options = 'pistol = 1 or flamer = 2 (max 1), slow = -1 (all)' }",
    ),
    (
        30.0,
        "[troops]
        boss = { based_on = 'marine', cost = 8, min = 1, max = 2 }
        boy = { based_on = 'cultist', cost = 3, squad = 3, options = 'flamer = 2 (1 per 3)' }
        mek = { based_on = 'cultist', cost = 2, max = '1 per 2 boy' }",
    ),
    (
        24.0,
        "limits = { hq = 1, vehicle = '0-1' }
        [troops]
        chief = { based_on = 'marine', cost = 9, tags = 'hq' }
        seer = { based_on = 'marine', cost = 6, tags = 'hq', options = 'hero = 3' }
        rank = { based_on = 'cultist', cost = 4, options = 'vehicle = 2' }",
    ),
    (
        25.0,
        "[troops]
        walker = { based_on = 'dreadnought', cost = 9, options = 'gun = -2, flamer = 1, grenades = 1 (replaces heavy-gun), machine-gun = 2 (extra)' }",
    ),
];

/// Every army of these kits within the points, legal or not.
fn every_army(kits: &[Kit], points: f64, prices: PriceList) -> Vec<Army> {
    let Some((&kit, others)) = kits.split_first() else {
        return vec![Army::default()];
    };
    let cost = prices.costs.of(kit);
    let with = |count: usize| {
        let rests = every_army(others, points - count as f64 * cost, prices);
        rests.into_iter().map(move |rest| rest.plus(kit, count))
    };
    (0..=(points / cost) as usize).flat_map(with).collect()
}

/// Each option none, once or twice, if the limits allow it.
fn every_kit(troop: usize, prices: PriceList) -> Vec<Kit> {
    let mut kits = vec![Kit::bare(troop)];
    for option in 0..prices.limits.troops[troop].options.len() {
        let copies = |kit: Kit| [kit, kit.with(option), kit.with(option).with_another(option)];
        kits = kits.into_iter().flat_map(copies).collect();
    }
    kits.retain(|&kit| prices.limits.kit_fault(kit, prices.costs).is_none());
    assert_eq!(kits.len(), prices.kits(troop, 8).len());
    kits
}

#[test]
fn the_search_reaches_every_legal_list_and_no_other() {
    for (points, text) in ROSTERS {
        let (costs, limits) = &roster(text);
        let prices = PriceList { costs, limits };
        let faction = &limits.factions[0];
        let kits = Vec::from_iter(
            faction
                .troops
                .iter()
                .flat_map(|&troop| every_kit(troop, prices)),
        );
        let all = every_army(&kits, points, prices).into_iter();
        let legal: HashSet<Army> = all
            .filter(|army| army.figures() > 0 && prices.is_legal(army))
            .collect();
        assert!(legal.len() > 20, "{text}");

        let builder = Builder {
            prices,
            faction,
            points,
        };
        let mut dice = Seed::new(1).dice();
        let mut lists = builder.starts(20, &mut dice);
        lists.extend((0..50).map(|_| prices.random(None, points, &mut dice)));
        let mut found = HashSet::from_iter(lists.iter().cloned());
        for step in 0..300 * legal.len() {
            let changed = builder.changed(&lists[step % lists.len()], &mut dice);
            lists.extend(changed.filter(|army| found.insert(army.clone())));
            if step > 2000 && found.len() >= legal.len() {
                break;
            }
        }
        let differ = Vec::from_iter(found.symmetric_difference(&legal));
        assert!(differ.is_empty(), "{text}\n{differ:?}");
    }
}

#[test]
fn a_search_starts_from_the_lists_that_break_prices() {
    let (costs, limits) = &roster(
        "[troops]
        body = { based_on = 'cultist', cost = 5, options = 'slow = -1, hero = 3, tough = 2' }
        medic = { based_on = 'cultist', cost = 20 }",
    );
    let builder = Builder {
        prices: PriceList { costs, limits },
        faction: &limits.factions[0],
        points: 100.0,
    };
    let starts = builder.starts(40, &mut Seed::new(1).dice());
    let body = Kit::bare(0);
    for wanted in [
        Army(vec![(body.with(0), 25)]),
        Army(vec![(body.with(1).with(2), 10)]),
        Army(vec![(body, 16), (Kit::bare(1), 1)]),
    ] {
        assert!(starts.contains(&wanted), "{wanted:?}");
    }
}
