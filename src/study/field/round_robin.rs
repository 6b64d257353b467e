//! Every troop, list or faction against every other.

use super::armies::in_words;
use super::{Entrant, LayoutScores};
use crate::engine::total;
use crate::report::chart::{Axis, HeatCell, HeatMap, Plot};
use crate::report::format::percent;
use crate::report::{Column, Shown, Table, Unit, table_of};
use crate::runner::Score;
use crate::side::{PerSide, Side};
use crate::stats::Estimate;
use crate::stats::balance::{Army, Duels, Ratings};
use crate::study::estimates::{share_won, share_won_across_layouts};
use crate::study::variants::MANY_DRAWS;
use crate::text::say;

pub struct RoundRobin {
    /// What meets: `troop`, `list` or `faction`.
    pub noun: &'static str,
    /// In the order of [`Duels::pairs`].
    pub pairings: Vec<Pairing>,
    /// With the wider of each pairing's two intervals, so that a finding holds on other layouts.
    pub duels: Duels,
    pub ratings: Ratings,
}

pub struct Pairing {
    pair: (usize, usize),
    pub armies: PerSide<Army>,
    pub score: Score,
    /// The first army's wins and half the draws: on these layouts, and on any.
    pub share: Estimate,
    pub across_layouts: Option<Estimate>,
}

impl Pairing {
    fn troop(&self, side: Side) -> usize {
        PerSide(self.pair.into())[side]
    }

    fn widest(&self) -> Estimate {
        let here = self.share;
        let across = self.across_layouts.unwrap_or(here);
        Estimate {
            low: here.low.min(across.low),
            high: here.high.max(across.high),
            ..here
        }
    }
}

impl RoundRobin {
    pub fn new(
        noun: &'static str,
        troops: usize,
        results: Vec<(PerSide<Army>, LayoutScores)>,
    ) -> Self {
        let pairing = |(pair, (armies, results)): (_, (_, LayoutScores))| Pairing {
            pair,
            armies,
            score: results.total(),
            share: share_won(&results.total(), Side::First),
            across_layouts: share_won_across_layouts(&results.0, Side::First),
        };
        let pairings: Vec<_> = Duels::pairs(troops).zip(results).map(pairing).collect();
        let duels = Duels::new(troops, pairings.iter().map(Pairing::widest));
        Self {
            noun,
            pairings,
            ratings: Ratings::fit(&duels),
            duels,
        }
    }

    pub fn heading(&self) -> String {
        say!("field-noun", noun = self.noun)
    }

    pub fn total(&self) -> Score {
        total(self.pairings.iter().map(|pairing| &pairing.score))
    }

    /// The armies of a pairing, `troop`'s first.
    pub fn armies(&self, troop: usize, enemy: usize) -> PerSide<Army> {
        let (low, high) = (troop.min(enemy), troop.max(enemy));
        let before = low * (2 * self.duels.troops() - low - 1) / 2;
        let mut armies = self.pairings[before + high - low - 1].armies.clone();
        if troop > enemy {
            armies.0.reverse();
        }
        armies
    }

    /// The troops from the highest rating down.
    pub fn ladder(&self) -> Vec<usize> {
        let mut ladder: Vec<_> = (0..self.duels.troops()).collect();
        ladder.sort_by(|&a, &b| self.ratings.0[b].total_cmp(&self.ratings.0[a]));
        ladder
    }

    /// Each pairing from both sides, so that a spreadsheet can filter or pivot it by troop.
    pub fn table(&self, file: &'static str, names: &[&str]) -> Table {
        let rows = self
            .pairings
            .iter()
            .flat_map(|pairing| Side::BOTH.map(|side| (pairing, side)));
        let seen = |side, share: Estimate| match side {
            Side::First => share,
            Side::Second => share.map(|share| 1.0 - share),
        };
        table_of! {
            file, say!("field-pairings"), for (pairing, side) in rows;
            Column::text(self.noun, self.heading()) => names[pairing.troop(side)],
            Column::text("enemy", say!("heading-enemy")) => names[pairing.troop(!side)],
            Column::count("figures", say!("heading-figures")) => pairing.armies[side].figures(),
            Column::count("enemy_figures", say!("field-enemy-figures")) => pairing.armies[!side].figures(),
            Column::count("battles", say!("heading-battles")) => pairing.score.battles(),
            Column::count("wins", say!("heading-wins")) => pairing.score.wins[side],
            Column::count("draws", say!("heading-draws")) => pairing.score.draws,
            Column::estimate("score", say!("field-score"), Unit::Percent) => seen(side, pairing.share),
            Column::estimate("across_layouts", say!("match-across-layouts"), Unit::Percent)
                => pairing.across_layouts.map(|share| seen(side, share)),
            Column::number("residual", say!("field-residual"), Unit::Points)
                => self.residual(pairing.troop(side), pairing.troop(!side)).value,
        }
        .shown(Shown::Csv)
    }

    /// How much better `troop` does against `enemy` than their ratings predict.
    pub fn residual(&self, troop: usize, enemy: usize) -> Estimate {
        let expected = self.ratings.expected(troop, enemy);
        self.duels.score(troop, enemy).map(|score| score - expected)
    }

    pub fn score_map(&self, titles: &[String]) -> Plot {
        let scale = Axis::new(say!("field-score-of-row"), Unit::Percent);
        self.heat_map(titles, scale, 0.5, |troop, enemy| {
            self.duels.score(troop, enemy)
        })
    }

    pub fn heat_map(
        &self,
        titles: &[String],
        scale: Axis,
        centre: f64,
        measure: impl Fn(usize, usize) -> Estimate,
    ) -> Plot {
        let ladder = self.ladder();
        let labels: Vec<_> = ladder.iter().map(|&troop| titles[troop].clone()).collect();
        let cell = |troop, enemy| {
            let estimate = measure(troop, enemy);
            let within_noise = estimate.contains(centre);
            (troop != enemy).then_some(HeatCell {
                value: estimate.value,
                within_noise,
            })
        };
        let row = |&troop: &usize| ladder.iter().map(|&enemy| cell(troop, enemy)).collect();
        Plot::HeatMap(HeatMap {
            x_label: say!("heading-enemy"),
            y_label: self.heading(),
            columns: labels.clone(),
            rows: labels,
            cells: ladder.iter().map(row).collect(),
            scale,
            centre,
            contour: false,
        })
    }

    /// Names the pairing that draws most, if it draws in more than one battle in twenty.
    pub fn draw_warning(&self, troops: &[Entrant]) -> Option<String> {
        let drawn = |pairing: &Pairing| pairing.score.draw_rate();
        let often = self.pairings.iter().filter(|each| drawn(each) > MANY_DRAWS);
        let (many, all) = (often.clone().count(), self.pairings.len());
        let worst = often.max_by(|a, b| drawn(a).total_cmp(&drawn(b)))?;
        let [army, enemy] = worst.armies.0.each_ref().map(|army| in_words(army, troops));
        let draws = percent(drawn(worst));
        Some(say!("field-many-draws", many, all, army, enemy, draws))
    }
}
