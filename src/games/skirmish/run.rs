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

pub fn describe(setup: &Setup, detail: &Detail, fought: &Fought, report: &mut Report) {
    describe_troops(detail, fought, report);
    if setup.house_rules.morale.is_some() {
        report
            .method
            .push("A figure that flees is nobody's kill, and is not a survivor.".to_owned());
    }
    endings::describe(setup, detail, fought, report);
    if setup.player_side().is_some() {
        let fates = fates(setup, detail, fought);
        report.add_rows("player_characters", &fates);
        report.tables.push(fates);
        report.method.push(
            "A wounded character ends the battle standing, with an arm or leg wound. \
             One that is put out gravely wounded either recovers or dies of its wounds afterwards."
                .to_owned(),
        );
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
        mean("shots", "Shots", |counts| counts.shots),
        mean("hits", "Hits", |counts| counts.hits),
        mean("charges", "Charges", |counts| counts.charges),
        mean("powers", "Powers", |counts| counts.powers),
        mean("kills", "Kills", |counts| counts.kills),
        mean("friendly_kills", "Friendly kills", |counts| {
            counts.friendly_kills
        }),
    ];
    let mut columns = vec![
        Column::count("side", "Side"),
        Column::text("troop", "Troop"),
        Column::count("figures", "Count"),
        Column::count("battles", "Battles").shown(Shown::Csv),
    ];
    columns.extend(means.iter().map(|(column, _)| column.clone()));
    columns.push(Column::estimate("survival_rate", "Survives", Unit::Percent).brief(Brief::Value));
    columns.push(Column::estimate("hit_rate", "Hit rate", Unit::Percent).shown(Shown::Page));

    let battles = fought.tally.battles();
    let mut table = Table::new(
        "troops",
        "What one figure does in a battle, on average",
        columns,
    );
    for (entry, counts) in &groups {
        let figures = entry.figures();
        let each = |total: u64| Cell::from(total as f64 / (figures as u64 * battles) as f64);
        let mut row = vec![
            entry.side.number().into(),
            entry.called().into(),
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
    report.method.push(
        "A hit is a shot that hits its target, before the save. Kills are enemies put out by any means; \
         friendly kills are friends killed by a figure's blast. A figure survives if it ends the battle standing or still to come."
            .to_owned(),
    );
}

/// Five fates that exclude each other, for each player character.
fn fates(setup: &Setup, detail: &Detail, fought: &Fought) -> Table {
    let rate = |key, heading| Column::number(key, heading, Unit::Percent);
    let columns = [
        Column::text("name", "Name"),
        Column::text("leader", "Leader"),
        Column::count("battles", "Battles").shown(Shown::Csv),
        rate("unhurt", "Unhurt"),
        rate("wounded", "Wounded"),
        rate("recovered", "Recovers"),
        rate("died_of_wounds", "Dies of wounds"),
        rate("killed", "Killed"),
        Column::estimate("survival_rate", "Lives", Unit::Percent).brief(Brief::Value),
    ];
    let mut table = Table::new(
        "player_characters",
        "What becomes of each player character",
        columns,
    );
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
    let mut table = Table::new("falls", "Where figures fall", columns).shown(Shown::Csv);
    for (at, falls) in map
        .cells()
        .zip(&detail.falls)
        .filter(|(_, falls)| falls.0 != [0, 0])
    {
        table.push([at.x as u64, at.y as u64, falls.0[0], falls.0[1]].map(Cell::from));
    }
    report.tables.push(table);

    let mut caption =
        "The stronger the colour, the more of that side's figures fell there.".to_owned();
    if setup.layouts() > 1 {
        caption += &format!(" This is the first of the {} layouts.", setup.layouts());
    }
    if setup.swaps_zones() {
        caption += &format!(
            " It counts the battles with {} in the top zone (A).",
            fought.names[Side::First]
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
        "Where figures fall",
        caption,
        Plot::Battlefield(field),
    ));
}
