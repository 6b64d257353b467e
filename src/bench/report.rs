//! What `bench` prints.

use serde::Serialize;
use serde_json::Value;

use super::{PRECISION, Scaling, Speed, ToPrecision};
use crate::report::format::counted;
use crate::report::{Column, FORMAT, Table, Unit, json};
use crate::scenario::Scenario;

#[derive(Serialize)]
struct Json<'a> {
    format: u32,
    command: &'static str,
    name: &'a str,
    context: String,
    precision: f64,
    adjusted: ToPrecision,
    counted: ToPrecision,
    battles_per_second: f64,
    activations_per_second: f64,
    dice_floor_seconds: f64,
    dice_floors: f64,
    layouts: usize,
    setup_seconds: f64,
    scaling: &'a [Scaling],
}

impl Speed {
    pub fn table(&self) -> Table {
        let mut table = Table::new(
            "speed",
            "On one thread",
            [
                Column::text("measure", "Measure"),
                Column::text("value", "Value"),
            ],
        );
        let micros = |seconds: f64| format!("{} µs", Unit::Decimal(2).show(seconds * 1e6));
        let layouts = counted(self.layouts as u64, "layout");
        let set_up = format!(
            "{} ms, as long as {} battles",
            Unit::Decimal(1).show(self.set_up * 1e3),
            Unit::Whole.show(self.set_up / self.battle)
        );
        let margin = Unit::Percent.show_to(PRECISION, 1);
        for (measure, value) in [
            (
                &*format!("A win rate to ±{margin}, adjusted"),
                self.adjusted.text(),
            ),
            (
                &format!("A win rate to ±{margin}, counted"),
                self.counted.text(),
            ),
            ("Battles a second", Unit::Whole.show(1.0 / self.battle)),
            (
                "Activations a second",
                Unit::Whole.show(self.activations / self.battle),
            ),
            ("One battle", micros(self.battle)),
            ("Dice floor (300 dice)", micros(self.floor)),
            (
                "One battle, in dice floors",
                Unit::Decimal(1).show(self.floors),
            ),
            (&format!("Set-up of {layouts}"), set_up),
        ] {
            table.push([measure.into(), value.into()]);
        }
        table
    }

    pub fn json(&self, scenario: &Scenario, scaling: &[Scaling]) -> Value {
        json::value(Json {
            format: FORMAT,
            command: "bench",
            name: &scenario.name,
            context: scenario.context(),
            precision: PRECISION,
            adjusted: self.adjusted,
            counted: self.counted,
            battles_per_second: 1.0 / self.battle,
            activations_per_second: self.activations / self.battle,
            dice_floor_seconds: self.floor,
            dice_floors: self.floors,
            layouts: self.layouts,
            setup_seconds: self.set_up,
            scaling,
        })
    }
}

impl ToPrecision {
    fn text(self) -> String {
        let battles = counted(self.battles, "battle");
        format!("{} s, {battles}", Unit::Decimal(2).show(self.seconds))
    }
}

impl Scaling {
    pub fn table(runs: &[Self]) -> Table {
        let columns = [
            Column::count("threads", "Threads"),
            Column::count("battles_per_second", "Battles a second"),
            Column::number("speedup", "Times one thread", Unit::Decimal(2)),
        ];
        let mut table = Table::new("scaling", "Whole runs, set-up included", columns);
        for run in runs {
            table.push([
                run.threads.into(),
                run.battles_per_second.into(),
                run.speedup.into(),
            ]);
        }
        table
    }
}
