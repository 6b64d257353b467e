//! `--tactics best`: each troop's best reply to enemies that follow the procedure, found once before
//! the study itself.

use serde::Serialize;

use super::{
    BattlePlan, Choices, Contest, Group, Mix, Opponent, POINT, ReplySearch, USUAL_BATTLES,
};
use crate::error::{Error, Result};
use crate::input::{Draft, Override};
use crate::report::{Cell, Column, Report, Shown, Table, Unit, table_of};
use crate::scenario::{Play, Scenario};
use crate::side::{PerSide, Side};
use crate::stats::Estimate;
use crate::stats::balance::Army;
use crate::study::Job;
use crate::study::field::{Field, armies, duel_of};
use crate::study::sampling::Effort;
use crate::study::variants::Variants;
use crate::study::wording::about;
use crate::text::say;

/// A field's search has the battles of this many single searches, however many its troops.
const FIELD_SEARCHES: u64 = 6;
/// A troop meets this many of the field, or fewer if that would make more than the next in all.
const OPPONENTS: usize = 6;
const MOST_DUELS: usize = 120;
/// A note names this many troops at most.
const MOST_NAMED: usize = 8;

pub struct Suited {
    troops: Vec<Troop>,
    battles: u64,
}

/// The keys that it adds to `--json`.
#[derive(Serialize)]
struct Summary<'a> {
    tactics: &'a Table,
    tactics_battles: u64,
}

struct Troop {
    /// What CSV and JSON call it, and what people do.
    name: String,
    title: String,
    advice: String,
    /// As they are written on a troop or an entry.
    keys: String,
    /// `None` if it is played as before.
    gain: Option<Estimate>,
}

impl Suited {
    /// For the sides of a match that follow the procedure, with the settings that play them at any
    /// counts of the `open` side.
    pub fn to_match(draft: &Draft, open: Side, job: &Job) -> Result<(Self, Vec<Override>)> {
        let scenario = draft.resolve()?;
        let sides = sides_on_procedure(&scenario)?.into_iter();
        let choices = sides.map(|side| Choices::new(draft, side, side != open));
        let choices = choices.collect::<Result<Vec<_>>>()?;
        let mut search = ReplySearch::new(job, scenario, USUAL_BATTLES);
        let mut replies = Vec::new();
        for own in &choices {
            let contest = Contest::as_written(own, draft)?;
            let plan = search.best_reply(&contest, &BattlePlan::default())?;
            replies.push((contest, plan));
        }
        let name = |contest: &Contest, group: &Group| {
            let side = contest.choices.side.number();
            [
                format!("{} on side {side}", group.name),
                say!("tactics-on-side", troop = group.title, side),
            ]
        };
        let suited = Self::measure(search, &mut replies, name, job)?;
        Ok((suited, settings(&replies).concat()))
    }

    /// Gives each troop of a field its tactics. `duel` makes up the armies of two troops.
    pub fn to_field(
        field: &mut Field,
        draft: &Draft,
        job: &Job,
        duel: impl Fn([usize; 2]) -> PerSide<Army>,
    ) -> Result<Self> {
        let (troops, names) = (field.troops.len(), field.names());
        let each = (MOST_DUELS / troops).clamp(2, OPPONENTS).min(troops);
        let opponents = |troop: usize| -> Result<Vec<Opponent>> {
            let opponent = |number: usize| {
                let armies = duel([troop, (troop + number * troops / each) % troops]);
                let forces = armies
                    .0
                    .each_ref()
                    .map(|army| (names[army.0[0].0.troop], army.figures()));
                let name = armies::describe(&armies[Side::Second], &field.troops);
                Ok(Opponent {
                    share: 1.0 / each as f64,
                    name,
                    draft: duel_of(draft, forces)?,
                })
            };
            (0..each).map(opponent).collect()
        };
        sides_on_procedure(&opponents(0)?[0].draft.resolve()?)?;
        let (mut choices, mut met) = (Vec::new(), Vec::new());
        for troop in 0..troops {
            job.runner.prepare(troop, troops)?;
            let opponents = opponents(troop)?;
            // Formations are offered only to an army of several.
            let figures = |opponent: &&Opponent| {
                opponent
                    .draft
                    .entries()
                    .map_or(0, |sides| sides[Side::First][0].figures())
            };
            let largest = opponents
                .iter()
                .max_by_key(figures)
                .unwrap_or(&opponents[0]);
            choices.push(Choices::new(&largest.draft, Side::First, true)?);
            met.push(opponents);
        }
        let usual = USUAL_BATTLES * FIELD_SEARCHES / FIELD_SEARCHES.max(troops as u64);
        let mut search = ReplySearch::new(job, met[0][0].draft.resolve()?, usual);
        let mut replies = Vec::new();
        for ((choices, opponents), name) in choices.iter().zip(met).zip(&names) {
            let contest = Contest {
                choices,
                name: (*name).to_owned(),
                opponents,
            };
            let plan = search.best_reply(&contest, &BattlePlan::default())?;
            replies.push((contest, plan));
        }
        let catalogue = draft.catalogue()?;
        let name = |contest: &Contest, _: &Group| {
            [contest.name.clone(), catalogue.troop_title(&contest.name)]
        };
        let suited = Self::measure(search, &mut replies, name, job)?;
        field.play(draft, &settings(&replies))?;
        Ok(suited)
    }

    /// What each group's part of its plan is worth, on fresh dice. A part that proves to lose is
    /// taken out of the plan. `name` gives a [`Troop`]'s name and title.
    fn measure(
        mut search: ReplySearch,
        replies: &mut [(Contest, BattlePlan)],
        name: impl Fn(&Contest, &Group) -> [String; 2],
        job: &Job,
    ) -> Result<Self> {
        let mut troops = Vec::new();
        let mut is_sound = false;
        while !is_sound {
            troops = Self::troops(&mut search, replies, &name, job)?;
            is_sound = true;
            let mut measured = troops.iter();
            for (contest, plan) in &mut *replies {
                for (group, troop) in (0..contest.choices.groups.len()).zip(&mut measured) {
                    if troop.gain.is_some_and(|gain| gain.value < 0.0) {
                        *plan = plan.without(|piece| piece.group == group);
                        is_sound = false;
                    }
                }
            }
        }
        let gain = |troop: &Troop| troop.gain.map_or(f64::NEG_INFINITY, |gain| gain.value);
        troops.sort_by(|a, b| gain(b).total_cmp(&gain(a)));
        let battles = search.stages.spent().battles;
        job.runner.end_part(battles);
        Ok(Self { troops, battles })
    }

    /// One for each group of each reply, in their order.
    fn troops(
        search: &mut ReplySearch,
        replies: &[(Contest, BattlePlan)],
        name: impl Fn(&Contest, &Group) -> [String; 2],
        job: &Job,
    ) -> Result<Vec<Troop>> {
        let (mut variants, mut troops) = (Variants::default(), Vec::new());
        let mut changed: Vec<(usize, Side, Mix, Mix)> = Vec::new();
        for (contest, plan) in replies {
            for (number, group) in contest.choices.groups.iter().enumerate() {
                let own = plan.without(|piece| piece.group != number);
                if !own.is_empty() {
                    let with = contest.enter(&mut variants, plan)?;
                    let without = contest
                        .enter(&mut variants, &plan.without(|piece| piece.group == number))?;
                    with.link(&without, &mut variants);
                    changed.push((troops.len(), contest.choices.side, with, without));
                }
                let keys = own
                    .pieces()
                    .iter()
                    .map(|piece| format!("{}={}", piece.tactic.key, piece.tactic.value));
                let [name, title] = name(contest, group);
                troops.push(Troop {
                    name,
                    title,
                    advice: if own.is_empty() {
                        contest.choices.describe(&own)
                    } else {
                        own.advice(number)
                    },
                    keys: Vec::from_iter(keys).join("; "),
                    gain: None,
                });
            }
        }
        if !changed.is_empty() {
            let battles = (2 * search.battles).div_ceil(replies[0].0.opponents.len() as u64);
            let results = search.stages.measure(
                &variants,
                Effort::Battles(variants.whole_rounds(battles)),
                |_| 0.0,
            )?;
            job.runner.carry_on()?;
            for (troop, side, with, without) in changed {
                troops[troop].gain = Some(with.gain(&without, &results, side));
            }
        }
        Ok(troops)
    }

    /// Counts the battles that came before the search too.
    pub fn after(mut self, battles: u64) -> Self {
        self.battles += battles;
        self
    }

    /// A study's report, with the tactics that it was fought with if any were sought.
    pub fn amend(suited: Option<Self>, mut report: Report) -> Report {
        if let Some(suited) = suited {
            suited.add_to(&mut report);
        }
        report
    }

    fn add_to(&self, report: &mut Report) {
        let table = table_of! {
            "tactics", say!("tactics-given"), for troop in &self.troops;
            Column::text("troop", say!("heading-troop")) => Cell::tagged(&troop.name, &troop.title),
            Column::text("advice", say!("tactics-given-heading")) => &troop.advice,
            Column::text("keys", say!("match-settings")).shown(Shown::Details) => &troop.keys,
            Column::estimate("gain", say!("tactics-worth"), Unit::Points) => troop.gain,
            Column::text("sold_short", "").shown(Shown::Csv) => troop.is_sold_short(),
        };
        report.battles += self.battles;
        report.add_json(Summary {
            tactics: &table,
            tactics_battles: self.battles,
        });
        report.tables.push(table);
        report.notes.push(self.note());
        report.method.push(say!("tactics-method-given"));
    }

    fn note(&self) -> String {
        let short = Vec::from_iter(self.troops.iter().filter(|troop| troop.is_sold_short()));
        let mut named = Vec::from_iter(
            short
                .iter()
                .take(MOST_NAMED)
                .map(|troop| troop.title.clone()),
        );
        if short.len() > MOST_NAMED {
            named.push(say!("tactics-more", count = short.len() - MOST_NAMED));
        }
        about(named, |troops| say!("tactics-sold-short", troops))
            .unwrap_or_else(|| say!("tactics-none-short"))
    }
}

/// Refuses a match that has none, since other levels of play take no tactics.
fn sides_on_procedure(scenario: &Scenario) -> Result<Vec<Side>> {
    let play = scenario.setup.play();
    let mut sides = Side::BOTH.to_vec();
    sides.retain(|&side| play[side] == Play::Procedure);
    if sides.is_empty() {
        return Err(
            Error::input(say!("tactics-no-procedure")).help(say!("tactics-no-procedure-help"))
        );
    }
    Ok(sides)
}

fn settings(replies: &[(Contest, BattlePlan)]) -> Vec<Vec<Override>> {
    let own = |(contest, plan): &(Contest, BattlePlan)| contest.choices.settings(plan);
    replies.iter().map(own).collect()
}

impl Troop {
    fn is_sold_short(&self) -> bool {
        self.gain.is_some_and(|gain| gain.low > POINT)
    }
}
