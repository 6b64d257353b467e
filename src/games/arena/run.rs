//! What `run` reports of the arena: each fighter's work, wounds by location, how bouts end, and
//! how often each action and effect comes up.

use crate::arena::{Cause, Detail, Happening, Named, Setup};
use crate::games::fought::{Fought, side_columns};
use crate::report::chart::{Axis, Bar, Bars, Plot, Tone};
use crate::report::format::{counted, percent};
use crate::report::{Cell, Chart, Column, Report, Shown, Table, Unit};
use crate::side::Side;
use crate::stats::wilson;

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
    report.method.extend([
        "A hit is an attack that wins the opposed test, and a save is a defence that stops one that \
         would have hit. A kill goes to the enemy that last did the fighter harm."
            .to_owned(),
        "The book gives the actions, hit locations, weapons, armour and effects. Endurance, action \
         points, the order of play, facing, criticals, fumbles, the built-in fighters and their \
         tactics are house defaults of ours: other choices would give other odds."
            .to_owned(),
    ]);
}

pub fn cause_of_draws(setup: &Setup) -> String {
    format!(
        "they were still undecided after {}. Look for fighters that cannot get through each other's \
         armour or cannot meet, or raise max_turns; \"balazos replay --find draw\" shows one",
        counted(setup.max_rounds.into(), "round")
    )
}

fn per_bout(total: u64, fought: &Fought) -> f64 {
    total as f64 / fought.tally.battles() as f64
}

fn fighters(setup: &Setup, detail: &Detail, fought: &Fought) -> Table {
    let mean =
        |key: &str, heading| Column::number(format!("mean_{key}"), heading, Unit::Decimal(1));
    let columns = [
        Column::count("side", "Side"),
        Column::text("troop", "Fighter"),
        Column::count("figures", "Figures").shown(Shown::Page),
        Column::count("kit_points", "Kit points"),
        Column::count("battles", "Battles").shown(Shown::Csv),
        mean("attacks", "Attacks"),
        mean("hits", "Hits"),
        mean("defences", "Defences").shown(Shown::Page),
        mean("saves", "Saves"),
        mean("damage", "Damage"),
        Column::number("mean_kills", "Kills", Unit::Decimal(2)).shown(Shown::Page),
        Column::estimate("survival_rate", "Survives", Unit::Percent),
    ];
    let mut table = Table::new(
        "troops",
        "What one fighter does in a bout, on average",
        columns,
    );
    for (entry, all) in fought.by_entry(&detail.fighters) {
        let figures = entry.figures();
        let mut row = vec![
            entry.side.number().into(),
            entry.called().into(),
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
        Column::text("cause", "Last fighter"),
        Column::count("count", "Bouts").shown(Shown::Page),
        Column::estimate("rate", "Share of all bouts", Unit::Percent),
    ]);
    let mut table = Table::new("losses", "How bouts were lost", columns);
    for (side, cause, count) in ways_to_lose(detail) {
        let cells = [
            cause.name().into(),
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
            format!("{} {}", fought.names[side], cause.name()),
            fought.share(count),
        )
    });
    Some(Chart::new(
        "endings",
        format!(
            "{} of bouts end with the last loser {}",
            percent(fought.share(total(usual)).value),
            usual.name()
        ),
        "What put the losing side's last fighter out, with 95% intervals.",
        Plot::Bars(Bars {
            axis: Axis::new("Share of all bouts", Unit::Percent),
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
        Column::text("location", "Location"),
        Column::count("hits", "Hits taken"),
        Column::estimate("share_of_hits", "Share of its hits", Unit::Percent),
        Column::number("mean_damage", "Endurance lost a bout", Unit::Decimal(2)),
        Column::number("mean_absorbed", "Absorbed a bout", Unit::Decimal(2)),
    ]);
    let mut table = Table::new("wounds", "Wounds by location", columns).shown(Shown::Page);
    for side in Side::BOTH {
        let hits = hits_on(side, detail);
        for (location, wounds) in setup.rules.locations.rows().iter().zip(&detail.wounds) {
            let taken = wounds[side];
            table.push(fought.side_row(
                side,
                [
                    (&location.name).into(),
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
        axis: Axis::new("Share of the hits that the side takes", Unit::Percent),
        bars: bars.collect(),
        legend: hit()
            .map(|side| (fought.names[side].clone(), Tone::Side(side)))
            .collect(),
        ..Bars::default()
    };
    (!bars.bars.is_empty()).then(|| {
        Chart::new(
            "wounds",
            format!("The {} took the most hits", most.label()),
            "Hits by location, called shots included: fighters aim at a gap in the armour when that pays.",
            Plot::Bars(bars),
        )
    })
}

fn happenings(detail: &Detail, fought: &Fought) -> Table {
    let columns = side_columns([
        Column::text("happening", "A fighter"),
        Column::count("count", "Times"),
        Column::number("mean", "A bout", Unit::Decimal(3)),
    ]);
    let mut table = Table::new("happenings", "Actions and effects", columns).shown(Shown::Page);
    for side in Side::BOTH {
        let counts = Happening::all()
            .map(|happening| (happening, detail.happenings[happening as usize][side]));
        for (happening, count) in counts.filter(|&(_, count)| count > 0) {
            let cells = [
                happening.name().into(),
                count.into(),
                per_bout(count, fought).into(),
            ];
            table.push(fought.side_row(side, cells));
        }
    }
    table
}
