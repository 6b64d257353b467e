//! Where a mission is decided, for whatever draws a table.

use serde::Serialize;

use super::Place;
use crate::text::say;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Objectives {
    pub exits: Vec<Place>,
    pub markers: Vec<Place>,
    /// In cells, centre to centre: how near a marker a figure must be.
    pub radius: u16,
    /// The figure to be assassinated.
    pub target: Option<usize>,
}

impl Objectives {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a figure `at` a place counts towards a marker.
    pub fn counts_for(&self, marker: Place, at: Place) -> bool {
        let square = |axis: usize| u32::from(marker[axis].abs_diff(at[axis])).pow(2);
        square(0) + square(1) <= u32::from(self.radius).pow(2)
    }

    /// The rows of a drawn map, with the characters of [`Self::key`].
    pub fn drawn_on(&self, rows: &[String]) -> Vec<String> {
        let symbol = |at: Place, under: char| match under {
            _ if self.exits.contains(&at) && !under.is_ascii_digit() => 'E',
            _ if self.markers.contains(&at) && !under.is_ascii_digit() => 'M',
            '.' if self
                .markers
                .iter()
                .any(|&marker| self.counts_for(marker, at)) =>
            {
                '+'
            }
            _ => under,
        };
        let row = |(y, row): (i16, &String)| {
            (0..)
                .zip(row.chars())
                .map(|(x, under)| symbol([x, y], under))
                .collect()
        };
        (0..).zip(rows).map(row).collect()
    }

    /// What the characters of [`Self::drawn_on`] stand for, to end a map's key.
    pub fn key(&self) -> String {
        match (&self.exits[..], &self.markers[..]) {
            ([_, ..], _) => say!("replay-map-exit"),
            (_, [_, ..]) => say!("replay-map-marker"),
            _ => String::new(),
        }
    }
}
