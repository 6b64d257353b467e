//! Charts, as data. Sizes, scales, colours and the placing of labels are the exporter's business.

use super::{Shown, Unit};
use crate::side::{PerSide, Side};
use crate::stats::Estimate;

/// Saved as `<file>.svg` and `<file>.png`, with the report's title, context and seed at its foot.
#[derive(Clone, Debug)]
pub struct Chart {
    pub file: String,
    /// The finding, in a line.
    pub title: String,
    /// How to read it.
    pub caption: String,
    pub plot: Plot,
    pub shown: Shown,
}

impl Chart {
    /// `file` is never made from a user's text.
    pub fn new(
        file: impl Into<String>,
        title: impl Into<String>,
        caption: impl Into<String>,
        plot: Plot,
    ) -> Self {
        Self {
            file: file.into(),
            title: title.into(),
            caption: caption.into(),
            plot,
            shown: Shown::Page,
        }
    }

    pub fn shown(self, shown: Shown) -> Self {
        Self { shown, ..self }
    }
}

#[derive(Clone, Debug)]
pub enum Plot {
    Shares(Shares),
    Histograms(Histograms),
    Bars(Bars),
    Curves(Curves),
    HeatMap(HeatMap),
    Scatter(Scatter),
    Battlefield(Battlefield),
}

/// What a colour stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Side(Side),
    /// Grey: draws, baselines.
    Neutral,
    /// The `n`th of several things. The first two are the sides' blue and orange.
    Series(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub label: String,
    pub unit: Unit,
}

impl Axis {
    pub fn new(label: impl Into<String>, unit: Unit) -> Self {
        Self {
            label: label.into(),
            unit,
        }
    }
}

/// A dashed line across a plot, such as a target. Its label may be empty.
#[derive(Clone, Debug)]
pub struct Reference {
    pub at: f64,
    pub label: String,
}

impl Reference {
    pub fn new(at: f64, label: impl Into<String>) -> Self {
        Self {
            at,
            label: label.into(),
        }
    }
}

/// Bars that each add up to 100%, such as wins, draws and losses.
#[derive(Clone, Debug, Default)]
pub struct Shares {
    pub parts: Vec<(String, Tone)>,
    /// Each bar's label, and its fraction for each part.
    pub bars: Vec<(String, Vec<f64>)>,
}

/// One panel for each distribution of whole numbers. Long ones are binned when drawn.
#[derive(Clone, Debug, Default)]
pub struct Histograms {
    /// What the heights are shares of, such as `Share of battles`.
    pub y_label: String,
    pub panels: Vec<Distribution>,
}

#[derive(Clone, Debug)]
pub struct Distribution {
    pub x_label: String,
    pub tone: Tone,
    /// Values in rising order, each with how often it came up.
    pub counts: Vec<(u32, u64)>,
    pub references: Vec<Reference>,
}

/// Horizontal bars with error bars, from the top in the order given.
#[derive(Clone, Debug, Default)]
pub struct Bars {
    pub axis: Axis,
    pub bars: Vec<Bar>,
    pub references: Vec<Reference>,
    pub legend: Vec<(String, Tone)>,
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub label: String,
    pub estimate: Estimate,
    pub tone: Tone,
    /// Drawn hollow, and explained in the legend.
    pub within_noise: bool,
    /// A few words after its value, such as `capped`.
    pub note: String,
}

impl Bar {
    /// Blue from zero up and orange below it.
    pub fn new(label: impl Into<String>, estimate: Estimate) -> Self {
        Self {
            label: label.into(),
            estimate,
            tone: Tone::Series(usize::from(estimate.value < 0.0)),
            within_noise: false,
            note: String::new(),
        }
    }
}

/// Lines with their bands.
#[derive(Clone, Debug, Default)]
pub struct Curves {
    pub x: Axis,
    pub y: Axis,
    /// If any are given, they name x = 0, 1, 2 and so on.
    pub categories: Vec<String>,
    pub curves: Vec<Curve>,
    pub vertical: Vec<Reference>,
    pub horizontal: Vec<Reference>,
}

#[derive(Clone, Debug)]
pub struct Curve {
    pub label: String,
    pub tone: Tone,
    /// In rising order of x.
    pub points: Vec<(f64, Estimate)>,
}

/// A grid that is blue above `centre` and orange below. Cells show their values if there is room.
#[derive(Clone, Debug, Default)]
pub struct HeatMap {
    pub x_label: String,
    pub y_label: String,
    /// From the left.
    pub columns: Vec<String>,
    /// From the top.
    pub rows: Vec<String>,
    /// By row, then column. `None` is left blank.
    pub cells: Vec<Vec<Option<HeatCell>>>,
    /// What the colour measures.
    pub scale: Axis,
    pub centre: f64,
    /// Draws the line along which the values cross `centre`.
    pub contour: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct HeatCell {
    pub value: f64,
    /// Its value is shown in brackets.
    pub within_noise: bool,
}

impl HeatCell {
    pub fn new(value: f64) -> Self {
        Self {
            value,
            within_noise: false,
        }
    }
}

/// Labelled points with vertical error bars.
#[derive(Clone, Debug, Default)]
pub struct Scatter {
    pub x: Axis,
    pub y: Axis,
    pub points: Vec<Point>,
    pub line: Option<Line>,
    pub legend: Vec<(String, Tone)>,
}

#[derive(Clone, Debug)]
pub struct Point {
    /// May be empty. Where points crowd, the earlier ones get their labels first.
    pub label: String,
    pub x: f64,
    pub y: Estimate,
    pub tone: Tone,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub label: String,
    pub intercept: f64,
    pub slope: f64,
}

/// A table's terrain, with where each side's figures fell.
#[derive(Clone, Debug)]
pub struct Battlefield {
    /// In the characters of a drawn map.
    pub rows: Vec<String>,
    pub objectives: crate::replay::Objectives,
    pub sides: PerSide<String>,
    /// For each cell, in reading order.
    pub falls: Vec<PerSide<u64>>,
}
