//! Playing campaigns, and counting what became of them.
//!
//! Many campaigns advance together, a scenario at a time, so that they share each layout.

use std::ops::Range;
use std::sync::Arc;

use crate::dice::Seed;
use crate::engine::{Game, Merge, merge_fields};
use crate::input::campaign::{Campaign, Stage};
use crate::runner::{Histogram, Order, Runner, Score, Series, Task};
use crate::scenario::Setup;
use crate::skirmish::Rulebook;
pub use crate::skirmish::campaign::{ATTRIBUTES, Founder, Gains, founders};
use crate::skirmish::campaign::{Aftermath, Member};
use crate::stats::{Estimate, wilson};
use crate::text::say;

/// How many campaigns advance together. An interruption loses the batch that it falls in.
const BATCH: u64 = 1 << 16;
/// A study of more than one batch starts with a small one, to have something to report soon.
const FIRST_BATCH: u64 = 1 << 10;

/// Whether survivors' attributes grow between battles.
pub fn has_advancement(campaign: &Campaign) -> bool {
    campaign.battles[0].setup.rulebook == Rulebook::Western
}

/// What people call each of [`ATTRIBUTES`], in the game in which they grow.
pub fn attribute_name(at: usize) -> String {
    Rulebook::Western.attribute_names()[at].clone()
}

/// Integer counts over whole campaigns.
#[derive(Clone, Debug)]
pub struct Chronicle {
    pub stages: Vec<StageCounts>,
    /// For each place in the band.
    pub places: Vec<PlaceCounts>,
    /// These three have one observation a campaign.
    pub survived: Histogram,
    pub victories: Histogram,
    pub deaths: Histogram,
}

/// One battle of the list, over the campaigns that reached it.
#[derive(Clone, Debug, Default)]
pub struct StageCounts {
    pub score: Score,
    /// Campaigns that ended here.
    pub ended: u64,
    /// Battles that the band won, and its leader outlived.
    pub won_alive: u64,
    pub deaths: Histogram,
    /// What the leader has gained so far in each attribute, where the campaign goes on.
    pub leader_gains: [Histogram; 3],
    /// The same for the rest of the band together.
    pub other_gains: [Histogram; 3],
}

#[derive(Clone, Debug, Default)]
pub struct PlaceCounts {
    /// How many died in this place, in each campaign.
    pub deaths: Histogram,
    /// Completed campaigns that its founder lived through.
    pub founder_lived: u64,
    /// What its holder had gained at the end of a completed campaign.
    pub gains: [Histogram; 3],
}

/// One campaign in progress.
#[derive(Clone)]
struct Career {
    band: Vec<Member>,
    survived: u32,
    victories: u32,
}

impl Chronicle {
    /// Plays the campaigns of these numbers. Each depends only on the seed and its number.
    /// `keep` hears the score of each battle as it is finished.
    pub fn play(
        campaign: &Campaign,
        runner: &Runner,
        seed: Seed,
        mut numbers: Range<u64>,
        keep: &dyn Fn(String, Score),
    ) -> Self {
        let mut total = Self::new(campaign);
        while !numbers.is_empty() {
            let size = if numbers.start == 0 && numbers.end > BATCH {
                FIRST_BATCH
            } else {
                BATCH
            };
            let batch = numbers.start..numbers.end.min(numbers.start + size);
            numbers.start = batch.end;
            match Self::play_batch(campaign, runner, seed, batch, keep) {
                Some(chronicle) => total.merge(&chronicle),
                None => break,
            }
        }
        total
    }

    fn new(campaign: &Campaign) -> Self {
        Self {
            stages: vec![StageCounts::default(); campaign.battles.len()],
            places: vec![PlaceCounts::default(); founders(&campaign.battles[0].setup).len()],
            survived: Histogram::default(),
            victories: Histogram::default(),
            deaths: Histogram::default(),
        }
    }

    /// `None` if it was interrupted: counting only the campaigns already over would count the short ones.
    fn play_batch(
        campaign: &Campaign,
        runner: &Runner,
        seed: Seed,
        numbers: Range<u64>,
        keep: &dyn Fn(String, Score),
    ) -> Option<Self> {
        let mut chronicle = Self::new(campaign);
        let start = Career {
            band: vec![Member::default(); chronicle.places.len()],
            survived: 0,
            victories: 0,
        };
        let mut careers = vec![start; (numbers.end - numbers.start) as usize];
        for (number, stage) in (0..).zip(&campaign.battles) {
            let founders = founders(&stage.setup);
            let fixture = Fixture::new(stage, number, seed);
            for (place, (aftermath, band)) in fixture.fight(runner, &numbers, &careers) {
                chronicle.stages[number as usize].record(aftermath, stage, &founders, &band);
                let career = &mut careers[place];
                career.victories += u32::from(aftermath.winner == Some(stage.band));
                career.survived += u32::from(!aftermath.leader_died);
                career.band = band;
            }
            let [first, second] = stage.scenario.sides.0.each_ref().map(|side| &side.name);
            let name = say!("game-campaign-battle", number = number + 1, first, second);
            keep(name, chronicle.stages[number as usize].score);
            if runner.interrupted() {
                return None;
            }
        }
        careers.iter().for_each(|career| chronicle.close(career));
        Some(chronicle)
    }

    fn close(&mut self, career: &Career) {
        self.survived.record(career.survived);
        self.victories.record(career.victories);
        (self.deaths).record(
            career
                .band
                .iter()
                .map(|member| u32::from(member.deaths))
                .sum(),
        );
        let completed = career.survived as usize == self.stages.len();
        for (place, member) in self.places.iter_mut().zip(&career.band) {
            place.deaths.record(member.deaths.into());
            if completed {
                place.founder_lived += u64::from(member.deaths == 0);
                (place.gains.iter_mut().zip(member.gains))
                    .for_each(|(all, gain)| all.record(gain.into()));
            }
        }
    }

    pub fn campaigns(&self) -> u64 {
        self.survived.count()
    }

    pub fn battles(&self) -> u64 {
        self.stages.iter().map(|stage| stage.score.battles()).sum()
    }

    /// The campaigns whose leader outlived the last battle.
    pub fn completed(&self) -> u64 {
        self.stages.last().map_or(0, StageCounts::going_on)
    }

    pub fn completion(&self) -> Estimate {
        self.share(self.completed())
    }

    /// The campaigns whose band won the last battle, and whose leader outlived it.
    pub fn stories_won(&self) -> u64 {
        self.stages.last().map_or(0, |last| last.won_alive)
    }

    pub fn story_won(&self) -> Estimate {
        self.share(self.stories_won())
    }

    /// The share of all campaigns that `count` of them make.
    pub fn share(&self, count: u64) -> Estimate {
        wilson(count, self.campaigns())
    }
}

/// One scenario's battles, and which campaign fights each.
struct Fixture<'a> {
    stage: &'a Stage,
    /// How many battles come before it.
    number: u32,
    seed: Seed,
    /// The battles that play every layout from both ends.
    round: u64,
}

impl<'a> Fixture<'a> {
    /// The first scenario has the dice that `run` would give it.
    fn new(stage: &'a Stage, number: u32, seed: Seed) -> Self {
        Self {
            stage,
            number,
            seed: match number {
                0 => seed,
                _ => seed.child(u64::MAX - 1).child(number.into()),
            },
            round: 2 * stage.setup.layouts() as u64,
        }
    }

    /// Each round is turned by lot, so that a campaign's layout and end in one battle say nothing
    /// of those in the next.
    fn campaign(&self, battle: u64) -> u64 {
        let turn = match self.number {
            0 => 0,
            _ => {
                let lots = self.seed.child(u64::MAX).child(battle / self.round);
                lots.dice().below(self.round as usize) as u64
            }
        };
        battle - battle % self.round + (battle + turn) % self.round
    }

    /// Fights it in those of the campaigns `numbers` that are still going. Gives the place of each
    /// among the `careers`, and what became of its band.
    fn fight(
        &self,
        runner: &Runner,
        numbers: &Range<u64>,
        careers: &[Career],
    ) -> Vec<(usize, (Aftermath, Vec<Member>))> {
        let rounds =
            numbers.start - numbers.start % self.round..numbers.end.next_multiple_of(self.round);
        let setup = Arc::new(Setup::Skirmish(self.stage.setup.clone()));
        let place = |battle: u64| {
            let place = self.campaign(battle).checked_sub(numbers.start)? as usize;
            (careers.get(place)?.survived == self.number).then_some(place)
        };
        let places =
            |order: &Order| Vec::from_iter(order.battles.iter().copied().filter_map(place));
        let give_bands = |order: &mut Order| {
            order.battles.retain(|&battle| place(battle).is_some());
            let bands = places(order).into_iter().map(|at| careers[at].band.clone());
            order.task = Task::Campaign(bands.collect());
        };
        let mut fought = Vec::new();
        runner.fight_amended(
            &[Series::new(setup, self.seed, rounds)],
            give_bands,
            |order, done| fought.extend(places(order).into_iter().zip(done.bands)),
        );
        fought
    }
}

impl StageCounts {
    /// The campaigns whose leader outlived this battle.
    pub fn going_on(&self) -> u64 {
        self.score.battles() - self.ended
    }

    fn record(
        &mut self,
        aftermath: Aftermath,
        stage: &Stage,
        founders: &[Founder],
        band: &[Member],
    ) {
        self.score.record(aftermath.winner);
        self.deaths.record(aftermath.deaths);
        if aftermath.leader_died {
            self.ended += 1;
            return;
        }
        self.won_alive += u64::from(aftermath.winner == Some(stage.band));
        for (leader, gains) in [
            (true, &mut self.leader_gains),
            (false, &mut self.other_gains),
        ] {
            for (attribute, gains) in gains.iter_mut().enumerate() {
                let members = founders
                    .iter()
                    .zip(band)
                    .filter(|(founder, _)| founder.leader == leader);
                gains.record(
                    members
                        .map(|(_, member)| u32::from(member.gains[attribute]))
                        .sum(),
                );
            }
        }
    }
}

merge_fields!(StageCounts: score, ended, won_alive, deaths, leader_gains, other_gains);
merge_fields!(PlaceCounts: deaths, founder_lived, gains);
merge_fields!(Chronicle: stages, places, survived, victories, deaths);
