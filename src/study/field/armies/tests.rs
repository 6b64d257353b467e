use super::*;
use crate::input::Draft;

const COSTS: [f64; 5] = [20.0, 5.5, 7.0, 33.0, 90.0];

/// The costs and limits of the homebrew troops in a TOML text, in the order written.
pub fn roster(text: &str) -> (Costs, Limits) {
    let catalogue = Draft::from_text("r.toml", text)
        .unwrap()
        .catalogue()
        .unwrap();
    let troops = Vec::from_iter(catalogue.troops().iter().filter(|troop| !troop.printed));
    let limits = catalogue.limits(troops.iter().map(|&troop| (troop, catalogue.offers(troop))));
    let options = limits.troops.iter().map(|troop| {
        let costs = troop.options.iter().map(|offer| offer.cost.unwrap());
        costs.collect()
    });
    let costs = Costs {
        troops: troops
            .iter()
            .map(|troop| troop.cost.unwrap_or(1.0))
            .collect(),
        options: options.collect(),
    };
    (costs, limits)
}

fn unlimited(troops: usize, room: usize) -> Limits {
    let troop = |number| format!("troops.t{number}.based_on = 'marine'\n");
    let (_, mut limits) = roster(&String::from_iter((0..troops).map(troop)));
    limits.room = room;
    limits
}

/// Two factions. The first needs one leader, and its rank and file have three options of which the
/// first two are of a group. The second may have two of its dearest troop.
const LIMITED: &str = "[troops]
leader = { based_on = 'marine', faction = 'A', cost = 20, min = 1, max = 1 }
rank = { based_on = 'marine', faction = 'A', cost = 5.5, options = 'tough = 2 or slow = -1, hero = 6' }
light = { based_on = 'marine', faction = 'B', cost = 7 }
heavy = { based_on = 'marine', faction = 'B', cost = 33 }
tank = { based_on = 'marine', faction = 'B', cost = 90, max = 2 }";

/// The rules of [`LIMITED`], written out.
fn is_legal(army: &Army) -> bool {
    let [leaders, rank, others @ ..] = [0, 1, 2, 3, 4].map(|troop| army.count(troop));
    let is_first = leaders == 1 && others == [0; 3];
    let is_second = leaders + rank == 0 && others[2] <= 2;
    let fits = |&(kit, count): &(Kit, usize)| {
        count > 0 && kit.options & 0b11 != 0b11 && (kit.troop == 1 || kit.options == 0)
    };
    (is_first || is_second) && army.0.iter().all(fits)
}

#[test]
fn mixed_armies_are_mixed_equal_and_near_the_size() {
    let (costs, limits) = (&Costs::bare(COSTS.into()), &unlimited(5, 100));
    let mut dice = Seed::new(1).dice();
    let drawn = Vec::from_iter(
        (0..300).filter_map(|_| PriceList { costs, limits }.mixed(160.0, &mut dice)),
    );
    assert!(drawn.len() > 280);
    for PerSide([army, rival]) in &drawn {
        let points = army.points(costs);
        assert!(gap(points, 160.0) <= NEAR_SIZE, "{army:?}");
        assert!(gap(points, rival.points(costs)) <= EQUAL);
        assert!(army.0.len() > 1 && rival.0.len() > 1);
    }
}

#[test]
fn random_armies_are_legal_and_take_every_kit() {
    let ((costs, limits), mut dice) = (&roster(LIMITED), Seed::new(3).dice());
    let (prices, mut kits) = (PriceList { costs, limits }, Vec::new());
    for troop in (0..5).cycle().take(500) {
        let near = prices.near_balance(troop, None, 320.0, 0.3, &mut dice);
        for army in near.0.iter().chain(
            prices
                .mixed(160.0, &mut dice)
                .iter()
                .flat_map(|armies| &armies.0),
        ) {
            assert!(is_legal(army), "{army:?}");
            kits.extend(army.0.iter().map(|(kit, _)| kit.options));
        }
    }
    kits.sort_unstable();
    kits.dedup();
    assert_eq!(kits, [0b000, 0b001, 0b010, 0b100, 0b101, 0b110]);
}

#[test]
fn a_match_up_near_balance_holds_its_troop_and_fits_the_zone_at_any_prices() {
    let (costs, mut dice) = (
        &Costs::bare(vec![0.001, 1.0, 20.0, 1e6]),
        Seed::new(2).dice(),
    );
    for room in [1, 2, 7, 100] {
        let limits = &unlimited(4, room);
        for troop in (0..4).cycle().take(200) {
            let armies = PriceList { costs, limits }
                .near_balance(troop, None, 160.0, 0.3, &mut dice)
                .0;
            assert!(
                armies
                    .iter()
                    .all(|army| (1..=room).contains(&army.figures()))
            );
            assert!(armies.iter().any(|army| army.count(troop) > 0));
        }
    }
}

#[test]
fn a_duel_gives_up_size_to_be_equal() {
    let counts = |room, troops| {
        let (costs, limits) = (&Costs::bare(COSTS.into()), &unlimited(5, room));
        PriceList { costs, limits }
            .duel(troops, 160.0)
            .0
            .map(|army| army.figures())
    };
    assert_eq!(counts(100, [0, 1]), [8, 29]);
    assert_eq!(counts(100, [4, 0]), [2, 9]);
    assert_eq!(counts(12, [0, 1]), [3, 11]);
}
