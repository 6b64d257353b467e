//! What `run` reports of the arena: each fighter's work, wounds by location, how bouts end, and
//! how often each action and effect comes up.

use crate::arena::{Cause, Detail, Happening, Named, Setup};
use crate::games::fought::{Fought, side_columns};
use crate::report::chart::{Axis, Bar, Bars, Plot, Tone};
use crate::report::format::percent;
use crate::report::{Cell, Chart, Column, Report, Shown, Table, Unit};
use crate::side::Side;
use crate::stats::wilson;
use crate::text::say;

pub fn describe(setup: &Setup, detail: &Detail, fought: &Fought, report: &mut Report) {
    let tables = [
        ("troops", fighters(setup, detail, fought)),
        ("losses", losses(detail, fought)),
        ("wounds", wounds(setup, detail, fought)),
        ("happenings", happenings(detail, fought)),
    ];
    for (key, table) in tables {
        report.add_rows(key, &table);
        report.tables.push(table);
    }
    report.charts.extend(wounds_chart(setup, detail, fought));
    report.charts.extend(losses_chart(detail, fought));
    report
        .method
        .extend([say!("bouts-method-hits"), say!("bouts-method-house")]);
}

pub fn cause_of_draws(setup: &Setup) -> String {
    let cause = say!("bouts-draws", rounds = setup.max_rounds);
    format!("{cause} {}", say!("game-find-draw"))
}

fn per_bout(total: u64, fought: &Fought) -> f64 {
    total as f64 / fought.tally.battles() as f64
}

fn fighters(setup: &Setup, detail: &Detail, fought: &Fought) -> Table {
    let mean =
        |key: &str, heading| Column::number(format!("mean_{key}"), heading, Unit::Decimal(1));
    let columns = [
        Column::count("side", say!("heading-side")),
        Column::text("troop", say!("bouts-fighter")),
        Column::count("figures", say!("heading-figures")).shown(Shown::Page),
        Column::count("kit_points", say!("bouts-kit-points")),
        Column::count("battles", say!("heading-battles")).shown(Shown::Csv),
        mean("attacks", say!("bouts-attacks")),
        mean("hits", say!("game-hits")),
        mean("defences", say!("bouts-defences")).shown(Shown::Page),
        mean("saves", say!("bouts-saves")),
        mean("damage", say!("bouts-damage")),
        Column::number("mean_kills", say!("game-kills"), Unit::Decimal(2)).shown(Shown::Page),
        Column::estimate("survival_rate", say!("game-survives"), Unit::Percent),
    ];
    let mut table = Table::new("troops", say!("bouts-fighters"), columns);
    for (entry, all) in fought.by_entry(&detail.fighters) {
        let figures = entry.figures();
        let mut row = vec![
            entry.side.number().into(),
            fought.troop_cell(entry),
            figures.into(),
            u64::from(setup.sides[entry.side][entry.index].sheet.points()).into(),
            fought.tally.battles().into(),
        ];
        let totals = [
            all.attacks,
            all.hits,
            all.defences,
            all.saves,
            all.damage,
            all.kills,
        ];
        row.extend(totals.map(|total| Cell::from(per_bout(total, fought) / figures as f64)));
        row.push(fought.share_of_figures(all.survived, figures).into());
        table.push(row);
    }
    table
}

/// Each way in which a side lost any bout, and how many.
fn ways_to_lose(detail: &Detail) -> impl Iterator<Item = (Side, Cause, u64)> + '_ {
    let ways = Side::BOTH
        .into_iter()
        .flat_map(|side| Cause::all().map(move |cause| (side, cause)));
    ways.map(|(side, cause)| (side, cause, detail.losses[cause as usize][side]))
        .filter(|way| way.2 > 0)
}

fn losses(detail: &Detail, fought: &Fought) -> Table {
    let columns = side_columns([
        Column::text("cause", say!("bouts-last-fighter")),
        Column::count("count", say!("bouts-count")).shown(Shown::Page),
        Column::estimate("rate", say!("bouts-share"), Unit::Percent),
    ]);
    let mut table = Table::new("losses", say!("bouts-losses"), columns);
    for (side, cause, count) in ways_to_lose(detail) {
        let cells = [
            Cell::tagged(cause.name(), cause.label()),
            count.into(),
            fought.share(count).into(),
        ];
        table.push(fought.side_row(side, cells));
    }
    table
}

fn losses_chart(detail: &Detail, fought: &Fought) -> Option<Chart> {
    let total = |cause: Cause| detail.losses[cause as usize].0.iter().sum::<u64>();
    let usual = Cause::all()
        .max_by_key(|&cause| total(cause))
        .filter(|&cause| total(cause) > 0)?;
    let bars = ways_to_lose(detail).map(|(side, cause, count)| Bar {
        tone: Tone::Side(side),
        ..Bar::new(
            format!("{}: {}", fought.names[side], cause.label()),
            fought.share(count),
        )
    });
    Some(Chart::new(
        "endings",
        say!(
            "bouts-usual-ending",
            share = percent(fought.share(total(usual)).value),
            cause = usual.label()
        ),
        say!("bouts-endings-caption"),
        Plot::Bars(Bars {
            axis: Axis::new(say!("bouts-share"), Unit::Percent),
            bars: bars.collect(),
            ..Bars::default()
        }),
    ))
}

fn hits_on(side: Side, detail: &Detail) -> u64 {
    detail.wounds.iter().map(|wounds| wounds[side].hits).sum()
}

fn wounds(setup: &Setup, detail: &Detail, fought: &Fought) -> Table {
    let columns = side_columns([
        Column::text("location", say!("bouts-location")),
        Column::count("hits", say!("bouts-hits-taken")),
        Column::estimate("share_of_hits", say!("bouts-share-of-hits"), Unit::Percent),
        Column::number(
            "mean_damage",
            say!("bouts-endurance-lost"),
            Unit::Decimal(2),
        ),
        Column::number("mean_absorbed", say!("bouts-absorbed"), Unit::Decimal(2)),
    ]);
    let mut table = Table::new("wounds", say!("bouts-wounds"), columns).shown(Shown::Details);
    for side in Side::BOTH {
        let hits = hits_on(side, detail);
        for (location, wounds) in setup.rules.locations.rows().iter().zip(&detail.wounds) {
            let taken = wounds[side];
            table.push(fought.side_row(
                side,
                [
                    Cell::tagged(&location.name, location.label()),
                    taken.hits.into(),
                    (hits > 0).then(|| wilson(taken.hits, hits)).into(),
                    per_bout(taken.damage, fought).into(),
                    per_bout(taken.absorbed, fought).into(),
                ],
            ));
        }
    }
    table
}

fn wounds_chart(setup: &Setup, detail: &Detail, fought: &Fought) -> Option<Chart> {
    let rows = || setup.rules.locations.rows().iter().zip(&detail.wounds);
    let (most, _) =
        rows().max_by_key(|(_, wounds)| wounds.0.iter().map(|taken| taken.hits).sum::<u64>())?;
    let hit = || {
        Side::BOTH
            .into_iter()
            .filter(|&side| hits_on(side, detail) > 0)
    };
    let bars = rows().flat_map(|(location, wounds)| {
        hit().enumerate().map(move |(index, side)| {
            let label = if index == 0 {
                location.label()
            } else {
                String::new()
            };
            Bar {
                tone: Tone::Side(side),
                ..Bar::new(label, wilson(wounds[side].hits, hits_on(side, detail)))
            }
        })
    });
    let bars = Bars {
        axis: Axis::new(say!("bouts-wounds-axis"), Unit::Percent),
        bars: bars.collect(),
        legend: hit()
            .map(|side| (fought.names[side].clone(), Tone::Side(side)))
            .collect(),
        ..Bars::default()
    };
    (!bars.bars.is_empty()).then(|| {
        Chart::new(
            "wounds",
            say!("bouts-most-hit", location = most.label()),
            say!("bouts-wounds-caption"),
            Plot::Bars(bars),
        )
    })
}

fn happenings(detail: &Detail, fought: &Fought) -> Table {
    let columns = side_columns([
        Column::text("happening", say!("bouts-a-fighter")),
        Column::count("count", say!("bouts-times")),
        Column::number("mean", say!("bouts-a-bout"), Unit::Decimal(3)),
    ]);
    let mut table =
        Table::new("happenings", say!("bouts-happenings"), columns).shown(Shown::Details);
    for side in Side::BOTH {
        let counts = Happening::all()
            .map(|happening| (happening, detail.happenings[happening as usize][side]));
        for (happening, count) in counts.filter(|&(_, count)| count > 0) {
            let cells = [
                Cell::tagged(happening.name(), happening.label()),
                count.into(),
                per_bout(count, fought).into(),
            ];
            table.push(fought.side_row(side, cells));
        }
    }
    table
}
