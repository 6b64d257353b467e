//! The chart of `sweep`: a curve for one setting, or a heat map for two.

use super::findings::{Row, SweptOdds};
use super::wording::side_name;
use super::{SIDE, Setting};
use crate::report::chart::{Axis, Curve, Curves, HeatCell, HeatMap, Plot, Reference, Tone};
use crate::report::{Chart, Unit};
use crate::side::Side;
use crate::text::say;

pub fn curve(found: &SweptOdds, setting: &Setting) -> Chart {
    let (xs, categories) = match setting.numbers() {
        Some(numbers) => (numbers, Vec::new()),
        None => (
            (0..).take(found.rows.len()).collect(),
            setting.values.clone(),
        ),
    };
    let curve = |side| {
        let odds = found.rows.iter().map(|row| &row.measured);
        let rates = odds.map(|odds| if side == SIDE { odds.wins } else { odds.losses });
        Curve {
            label: side_name(found, side),
            tone: Tone::Side(side),
            points: xs.iter().map(|&x| f64::from(x)).zip(rates).collect(),
        }
    };
    Chart::new(
        "sweep",
        say!("sweep-chart", setting = setting.name),
        say!("sweep-chart-caption"),
        Plot::Curves(Curves {
            x: Axis::new(setting.name.clone(), Unit::Whole),
            y: Axis::new(say!("match-win-rate"), Unit::Percent),
            categories,
            curves: Side::BOTH.map(curve).into(),
            horizontal: vec![Reference::new(0.5, "")],
            ..Curves::default()
        }),
    )
}

pub fn heat_map(found: &SweptOdds, across: &Setting, down: &Setting) -> Chart {
    let cell = |row: &Row| Some(HeatCell::new(row.measured.wins.value));
    let rows = found.lines();
    let side = side_name(found, SIDE);
    Chart::new(
        "sweep",
        say!("sweep-map", side),
        say!("sweep-map-caption"),
        Plot::HeatMap(HeatMap {
            x_label: across.name.clone(),
            y_label: down.name.clone(),
            columns: across.values.clone(),
            rows: down.values.clone(),
            cells: rows.map(|row| row.iter().map(cell).collect()).collect(),
            scale: Axis::new(say!("match-win-rate"), Unit::Percent),
            centre: 0.5,
            contour: true,
        }),
    )
}
