//! What `run` reports of a skirmish: each troop's work, the player characters' fates, and where
//! figures fall.

use super::endings;
use crate::engine::Game;
use crate::games::fought::Fought;
use crate::report::chart::{Battlefield, Plot};
use crate::report::{Brief, Cell, Chart, Column, Report, Shown, Table, Unit};
use crate::side::Side;
use crate::skirmish::{self, Detail, FigureCounts, Setup};
use crate::stats::wilson;
use crate::text::say;

pub fn describe(setup: &Setup, detail: &Detail, fought: &Fought, report: &mut Report) {
    describe_troops(detail, fought, report);
    if setup.house_rules.morale.is_some() {
        report.method.push(say!("skirmish-method-flees"));
    }
    endings::describe(setup, detail, fought, report);
    if setup.player_side().is_some() {
        let fates = fates(setup, detail, fought);
        report.add_rows("player_characters", &fates);
        report.tables.push(fates);
        report.method.push(say!("skirmish-method-wounded"));
    }
    if !detail.falls.is_empty() {
        describe_falls(setup, detail, fought, report);
    }
}

fn describe_troops(detail: &Detail, fought: &Fought, report: &mut Report) {
    let groups = fought.by_entry(&detail.figures);
    let mean = |key: &str, heading, of: fn(&FigureCounts) -> u64| {
        let happens = groups.iter().any(|(_, counts)| of(counts) > 0);
        let shown = if happens { Shown::Terminal } else { Shown::Csv };
        (
            Column::number(format!("mean_{key}"), heading, Unit::Decimal(2)).shown(shown),
            of,
        )
    };
    let means = [
        mean("shots", say!("skirmish-shots"), |counts| counts.shots),
        mean("hits", say!("game-hits"), |counts| counts.hits),
        mean("charges", say!("skirmish-charges"), |counts| counts.charges),
        mean("powers", say!("skirmish-powers"), |counts| counts.powers),
        mean("kills", say!("game-kills"), |counts| counts.kills),
        mean(
            "friendly_kills",
            say!("skirmish-friendly-kills"),
            |counts| counts.friendly_kills,
        ),
    ];
    let mut columns = vec![
        Column::count("side", say!("heading-side")),
        Column::text("troop", say!("heading-troop")),
        Column::count("figures", say!("skirmish-count")),
        Column::count("battles", say!("heading-battles")).shown(Shown::Csv),
    ];
    columns.extend(means.iter().map(|(column, _)| column.clone()));
    columns.push(
        Column::estimate("survival_rate", say!("game-survives"), Unit::Percent).brief(Brief::Value),
    );
    columns.push(
        Column::estimate("hit_rate", say!("skirmish-hit-rate"), Unit::Percent).shown(Shown::Page),
    );

    let battles = fought.tally.battles();
    let mut table = Table::new("troops", say!("skirmish-troops"), columns);
    for (entry, counts) in &groups {
        let figures = entry.figures();
        let each = |total: u64| Cell::from(total as f64 / (figures as u64 * battles) as f64);
        let mut row = vec![
            entry.side.number().into(),
            fought.troop_cell(entry),
            figures.into(),
            battles.into(),
        ];
        row.extend(means.iter().map(|(_, of)| each(of(counts))));
        row.push(fought.share_of_figures(counts.survived, figures).into());
        row.push(
            (counts.shots > 0)
                .then(|| wilson(counts.hits, counts.shots))
                .into(),
        );
        table.push(row);
    }
    report.add_rows("troops", &table);
    report.tables.push(table);
    report.method.push(say!("skirmish-method-hits"));
}

/// Five fates that exclude each other, for each player character.
fn fates(setup: &Setup, detail: &Detail, fought: &Fought) -> Table {
    let rate = |key, heading| Column::number(key, heading, Unit::Percent);
    let columns = [
        Column::text("name", say!("heading-name")),
        Column::text("leader", say!("heading-leader")),
        Column::count("battles", say!("heading-battles")).shown(Shown::Csv),
        rate("unhurt", say!("skirmish-unhurt")),
        rate("wounded", say!("skirmish-wounded")),
        rate("recovered", say!("skirmish-recovers")),
        rate("died_of_wounds", say!("skirmish-dies-of-wounds")),
        rate("killed", say!("skirmish-killed")),
        Column::estimate("survival_rate", say!("skirmish-lives"), Unit::Percent)
            .brief(Brief::Value),
    ];
    let mut table = Table::new("player_characters", say!("skirmish-fates"), columns);
    let cast = skirmish::cast(setup);
    let battles = fought.tally.battles();
    for (figure, ((side, entry), counts)) in setup.figures().zip(&detail.figures).enumerate() {
        if setup.is_player_character(side, entry) {
            let lives = counts.survived + counts.recovered;
            let killed = battles - lives - counts.died_of_wounds;
            let fates = [
                counts.survived - counts.wounded,
                counts.wounded,
                counts.recovered,
                counts.died_of_wounds,
                killed,
            ];
            let mut row = vec![
                (&cast[figure].name).into(),
                (setup.leader() == Some(figure)).into(),
                battles.into(),
            ];
            row.extend(fates.map(|count| Cell::from(fought.share(count).value)));
            row.push(fought.share(lives).into());
            table.push(row);
        }
    }
    table
}

fn describe_falls(setup: &Setup, detail: &Detail, fought: &Fought, report: &mut Report) {
    let map = setup.table.map(0);
    let columns = ["x", "y", "side_1_falls", "side_2_falls"].map(|key| Column::count(key, key));
    let mut table = Table::new("falls", say!("skirmish-falls"), columns).shown(Shown::Csv);
    for (at, falls) in map
        .cells()
        .zip(&detail.falls)
        .filter(|(_, falls)| falls.0 != [0, 0])
    {
        table.push([at.x as u64, at.y as u64, falls.0[0], falls.0[1]].map(Cell::from));
    }
    report.tables.push(table);

    let mut caption = say!("skirmish-falls-caption");
    if setup.layouts() > 1 {
        caption += &format!(
            " {}",
            say!("skirmish-falls-layout", layouts = setup.layouts())
        );
    }
    if setup.swaps_zones() {
        caption += &format!(
            " {}",
            say!("skirmish-falls-zone", side = fought.names[Side::First])
        );
    }
    let field = Battlefield {
        rows: map.rows(),
        objectives: setup.objectives(&map, false),
        sides: fought.names.clone(),
        falls: detail.falls.clone(),
    };
    report.charts.push(Chart::new(
        "falls",
        say!("skirmish-falls"),
        caption,
        Plot::Battlefield(field),
    ));
}
