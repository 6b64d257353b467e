//! The troops that `matrix`, `price` and `army` set against each other, and battles between any armies
//! of them.

pub mod armies;
mod brief;
mod entry;
mod level;
mod options;
pub mod round_robin;
mod seating;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry::Vacant;
use std::sync::Arc;

use super::Job;
use super::sampling::Effort;
use crate::dice::Seed;
use crate::engine::{Merge, total};
use crate::error::{Error, Result};
use crate::games::{Conventions, Studied};
use crate::input::Catalogue;
use crate::runner::{FEWEST_SEARCHED, Score, Series};
use crate::scenario::{Rules, Scenario, Setup, with_game};
use crate::side::{PerSide, Side};
use crate::stats::balance::{Army, Costs, Kit};
use crate::stats::{Checkpoints, Estimator, median};
use crate::text::{list, localised, say};
pub use brief::LAYOUT_SETS;
pub use entry::{Entrant, Selection, duel_of};
pub use options::Choice;
use seating::Seating;

/// Scores are kept apart for this many layouts. Any further layouts are pooled with them.
const LAYOUT_GROUPS: usize = 32;
/// A troop is harmless if a gang of this many never beats a lone figure of the weakest troops.
const GANG: usize = 6;
const VICTIMS: usize = 8;
const GANG_BATTLES: u64 = 64;

#[derive(Clone)]
pub struct Field {
    pub rules: Rules,
    pub troops: Vec<Entrant>,
    pub catalogue: Catalogue,
    /// The most figures that an army may have.
    pub room: usize,
    /// How many of the table's layouts are fought on.
    layouts: usize,
    /// For each troop, one figure of it against another.
    mirrors: Vec<Setup>,
    /// The first of those, and each that brings more homebrew into play.
    played: Vec<Scenario>,
}

impl Field {
    pub fn names(&self) -> Vec<&str> {
        self.troops.iter().map(|troop| &*troop.name).collect()
    }

    pub fn titles(&self) -> Vec<String> {
        Vec::from_iter(self.troops.iter().map(|troop| troop.title.clone()))
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.troops.iter().position(|troop| troop.name == name)
    }

    /// The same troops on the first few layouts, for a search whose match-ups are too short to
    /// be set up on more.
    pub fn on_few_layouts(&self) -> Self {
        Self {
            layouts: self.layouts.min(FEWEST_SEARCHED),
            ..self.clone()
        }
    }

    /// At least `battles`, so as to play every layout equally from both ends.
    pub fn whole_rounds(&self, battles: u64) -> u64 {
        Checkpoints::new(self.layouts).whole_rounds(battles)
    }

    /// Options are free.
    pub fn naive_costs(&self) -> Costs {
        let cost = |mirror: &Setup| with_game!(mirror, game => game.naive_cost()).max(1.0);
        Costs {
            troops: self.mirrors.iter().map(cost).collect(),
            options: self
                .troops
                .iter()
                .map(|troop| vec![0.0; troop.options.len()])
                .collect(),
        }
    }

    /// Every (better, worse) pair. Two troops with one profile come both ways round.
    pub fn rankings(&self) -> Vec<(usize, usize)> {
        with_game!(&self.mirrors[0], table => self.rankings_on(table))
    }

    fn rankings_on<G: Studied>(&self, _: &G) -> Vec<(usize, usize)> {
        let mirrors: Vec<&G> = self.mirrors.iter().filter_map(G::of).collect();
        let troops = 0..mirrors.len();
        let pairs = (troops.clone()).flat_map(|a| troops.clone().map(move |b| (a, b)));
        let no_worse =
            |a: &G, b: &G| a.no_worse_than(b) && !mirrors.iter().any(|any| any.tells_apart([a, b]));
        pairs
            .filter(|&(a, b)| a != b && no_worse(mirrors[a], mirrors[b]))
            .collect()
    }

    /// What the game's standard troop costs, or else a middling one.
    pub fn standard_cost(&self, costs: &Costs) -> f64 {
        let standard = self.position(Conventions::of(self.rules).anchor);
        standard.map_or_else(|| median(&costs.troops), |troop| costs.troops[troop])
    }

    /// The size of army that a study is about, unless the user names one. Twice as many standard
    /// troops must fit the zone.
    pub fn usual_points(&self, costs: &Costs) -> f64 {
        let figures = Conventions::of(self.rules).army.min(self.room.div_ceil(2));
        figures as f64 * self.standard_cost(costs)
    }

    /// The same troops on layouts that this field does not use, if the table has any.
    pub fn on_unseen_layouts(&self) -> Option<Self> {
        let mirrors = self
            .mirrors
            .iter()
            .map(|mirror| with_game!(mirror, game => game.on_unseen_layouts()));
        let mirrors: Vec<_> = mirrors.collect::<Option<_>>()?;
        Some(Self {
            room: self
                .room
                .min(with_game!(&mirrors[0], game => game.room()))
                .max(1),
            mirrors,
            ..self.clone()
        })
    }

    /// Takes out the troops at `places`, which are in rising order.
    pub fn remove(&mut self, places: &[usize]) -> Result<Vec<Entrant>> {
        let removed: Vec<_> = places.iter().map(|&at| self.troops[at].clone()).collect();
        for &place in places.iter().rev() {
            self.troops.remove(place);
            self.mirrors.remove(place);
        }
        if self.troops.len() < 2 {
            let names: Vec<_> = removed.iter().map(|troop| &troop.title).collect();
            return Err(Error::input(harmless_note(&names)).help(say!("field-two-must-win")));
        }
        Ok(removed)
    }

    /// Whether a troop can be of use without hurting anyone.
    pub fn has_aura(&self, troop: usize) -> bool {
        with_game!(&self.mirrors[troop], game => game.troop_has_aura())
    }

    /// The troops that the rules let hurt nobody, and those that never do in a trial.
    pub fn harmless(&self, job: &Job, seed: Seed) -> Result<Vec<usize>> {
        let (troops, naive) = (0..self.troops.len(), self.naive_costs().troops);
        let gang = GANG.min(self.room);
        let mut weakest: Vec<_> = troops.clone().collect();
        weakest.sort_by(|&a, &b| naive[a].total_cmp(&naive[b]));
        let trials = |troop: usize| {
            let victims = (weakest.iter().copied())
                .filter(move |_| with_game!(&self.mirrors[troop], game => game.troop_can_hurt()))
                .take(VICTIMS);
            victims.map(move |enemy| PerSide([Army::of(troop, gang), Army::of(enemy, 1)]))
        };
        let job = &Job {
            estimator: Estimator::Counted,
            ..*job
        };
        let trials: Vec<_> = troops.clone().flat_map(trials).collect();
        let results = self
            .on_few_layouts()
            .fight(job, &trials, seed, GANG_BATTLES)?;
        let mut hurts = vec![false; self.troops.len()];
        for (armies, results) in trials.iter().zip(results) {
            hurts[armies[Side::First].0[0].0.troop] |= results.total().wins[Side::First] > 0;
        }
        Ok(troops.filter(|&troop| !hurts[troop]).collect())
    }

    /// Fights each match-up at least `battles` times, half of them from each seat. They share the
    /// layouts but no dice, so their results are independent. Fails if interrupted.
    pub fn fight(
        &self,
        job: &Job,
        matchups: &[PerSide<Army>],
        seed: Seed,
        battles: u64,
    ) -> Result<Vec<LayoutScores>> {
        let battles = self.whole_rounds(battles);
        let mut seatings = Vec::new();
        for matchup in 0..matchups.len() {
            let both = Seating::both(seed.child(matchup as u64), battles);
            seatings.extend(both.map(|seating| (matchup, seating)));
        }
        let seated = seatings
            .iter()
            .map(|(matchup, seating)| seating.seat(&matchups[*matchup]));
        let seated = Vec::from_iter(seated);
        let setups = with_game!(&self.mirrors[0], table => self.setups(table, &seated))?;
        let weights = job.pilots(&setups, seed, Effort::Battles(battles / 2));
        let series = seatings
            .iter()
            .enumerate()
            .map(|(at, (_, seating))| Series {
                layouts: self.layouts,
                weights: weights.as_ref().map(|weights| weights[at]),
                ..Series::new(setups[at].clone(), seating.seed, seating.battles.clone())
            });

        let groups = self.layouts.min(LAYOUT_GROUPS);
        let mut results = vec![LayoutScores(vec![Score::default(); groups]); matchups.len()];
        job.runner.fight(&Vec::from_iter(series), |order, done| {
            let (matchup, seating) = &seatings[order.series];
            let mut score = Score::default();
            for outcome in &done.outcomes {
                score.record_with_luck(outcome);
            }
            results[*matchup].0[order.layout % groups].merge(&seating.by_army(score));
        });
        let name = |armies: &PerSide<Army>| {
            let [army, enemy] = armies
                .0
                .each_ref()
                .map(|army| armies::in_words(army, &self.troops));
            say!("field-matchup", army, enemy)
        };
        let scores = results.iter().map(LayoutScores::total);
        job.journal
            .keep(&self.context(), matchups.iter().map(name).zip(scores));
        job.runner.carry_on()?;
        Ok(results)
    }

    fn setups<G: Studied>(&self, table: &G, matchups: &[PerSide<Army>]) -> Result<Vec<Arc<Setup>>> {
        let mut mirrors = BTreeMap::<Kit, Setup>::new();
        for &(kit, _) in matchups
            .iter()
            .flat_map(|armies| &armies.0)
            .flat_map(|army| &army.0)
        {
            if let Vacant(place) = mirrors.entry(kit) {
                place.insert(self.mirror(kit)?);
            }
        }
        let entries = |army: &Army| {
            let entry = |(kit, count): &(Kit, usize)| Some((G::of(&mirrors[kit])?, *count));
            army.0.iter().filter_map(entry).collect()
        };
        let game =
            |armies: &PerSide<Army>| table.with_armies(PerSide(armies.0.each_ref().map(entries)));
        let setups = matchups
            .iter()
            .map(|armies| Arc::new(game(armies).into_setup()));
        Ok(setups.collect())
    }
}

/// Whether it can be a cost, or the size of an army.
pub fn are_points(points: f64) -> bool {
    (0.01..=100_000.0).contains(&points)
}

/// Checks the size of an army.
pub fn check_points(points: Option<f64>) -> Result<()> {
    match points.filter(|&points| !are_points(points)) {
        Some(points) => Err(
            Error::input(say!("field-bad-points", points = in_full(points)))
                .help(say!("field-bad-points-help")),
        ),
        None => Ok(()),
    }
}

/// Some points for people, with every decimal.
pub fn in_full(points: f64) -> String {
    localised(&points.to_string())
}

pub fn harmless_note<S: AsRef<str>>(titles: &[S]) -> String {
    say!(
        "field-harmless",
        troops = list(titles),
        count = titles.len()
    )
}

/// How one match-up went on each layout.
#[derive(Clone, Debug)]
pub struct LayoutScores(pub Vec<Score>);

impl LayoutScores {
    pub fn total(&self) -> Score {
        total(&self.0)
    }
}

impl Merge for LayoutScores {
    fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
    }
}
