//! What `bench` prints.

use serde::Serialize;
use serde_json::Value;

use super::{PRECISION, Scaling, Speed, ToPrecision};
use crate::report::{Column, FORMAT, Table, Unit, json};
use crate::scenario::Scenario;
use crate::text::say;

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
            say!("cli-bench-one-thread"),
            [
                Column::text("measure", say!("heading-measure")),
                Column::text("value", say!("heading-value")),
            ],
        );
        let micros = |seconds: f64| format!("{} µs", Unit::Decimal(2).show(seconds * 1e6));
        let set_up = say!(
            "cli-bench-set-up-time",
            time = Unit::Decimal(1).show(self.set_up * 1e3),
            count = (self.set_up / self.battle).round() as u64
        );
        let margin = Unit::Percent.show_to(PRECISION, 1);
        for (measure, value) in [
            (say!("cli-bench-adjusted", margin), self.adjusted.text()),
            (say!("cli-bench-counted", margin), self.counted.text()),
            (
                say!("cli-bench-battles-a-second"),
                Unit::Whole.show(1.0 / self.battle),
            ),
            (
                say!("cli-bench-activations-a-second"),
                Unit::Whole.show(self.activations / self.battle),
            ),
            (say!("cli-bench-battle"), micros(self.battle)),
            (say!("cli-bench-floor"), micros(self.floor)),
            (say!("cli-bench-floors"), Unit::Decimal(1).show(self.floors)),
            (say!("cli-bench-set-up", count = self.layouts), set_up),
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
        let battles = say!("battles", count = self.battles);
        format!("{} s, {battles}", Unit::Decimal(2).show(self.seconds))
    }
}

impl Scaling {
    pub fn table(runs: &[Self]) -> Table {
        let columns = [
            Column::count("threads", say!("cli-bench-threads")),
            Column::count("battles_per_second", say!("cli-bench-battles-a-second")),
            Column::number("speedup", say!("cli-bench-speedup"), Unit::Decimal(2)),
        ];
        let mut table = Table::new("scaling", say!("cli-bench-whole-runs"), columns);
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
