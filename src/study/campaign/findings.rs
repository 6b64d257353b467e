//! What `campaign` found.

use crate::games::campaign::{Chronicle, Founder, Gains, founders, has_advancement};
use crate::input::campaign::Campaign;
use crate::runner::Histogram;
use crate::stats::{Estimate, mean, paired_difference, wilson};
use crate::study::estimates::win_rate;

pub struct Survival {
    pub counts: Chronicle,
    /// Means of one campaign.
    pub battles_survived: Estimate,
    pub victories: Estimate,
    pub deaths: Estimate,
    /// `None` for a battle that no campaign reached.
    pub battles: Vec<Option<Battle>>,
    /// The battles that ended any campaign, the one that ended most first.
    pub endings: Vec<usize>,
    /// The others that may end as many as the first of those.
    pub as_deadly: Vec<usize>,
    pub band: Vec<Character>,
    /// For the leader and then the others: each attribute's mean after each battle, from the start.
    /// Empty in a game where attributes never grow.
    pub growth: Vec<[Vec<Estimate>; 3]>,
}

/// One battle, in the campaigns that reached it.
#[derive(Clone, Copy)]
pub struct Battle {
    /// The chance that the leader dies in it.
    pub risk: Estimate,
    pub wins: Estimate,
    pub draws: Estimate,
    pub deaths: Estimate,
}

/// One place in the band.
pub struct Character {
    pub founder: Founder,
    /// The mean deaths in this place, of its founder and of replacements.
    pub deaths: Estimate,
    /// The three fates of its founder, as shares of all campaigns. They add up to 1.
    pub dies: Estimate,
    pub outlives_leader: Estimate,
    pub sees_the_end: Estimate,
    /// In completed campaigns, if any: how often its founder is alive, and its holder's attributes.
    pub alive_if_completed: Option<Estimate>,
    pub attributes: [Option<Estimate>; 3],
}

impl Survival {
    pub fn new(campaign: &Campaign, counts: Chronicle) -> Self {
        let (founders, stages) = (founders(&campaign.battles[0].setup), &counts.stages);
        let battles = campaign.battles.iter().zip(stages).map(|(stage, counts)| {
            let fought = counts.score.battles();
            (fought > 0).then(|| Battle {
                risk: wilson(counts.ended, fought),
                wins: win_rate(&counts.score, stage.band),
                draws: wilson(counts.score.draws, fought),
                deaths: average(&counts.deaths),
            })
        });
        let mut endings = Vec::from_iter((0..stages.len()).filter(|&at| stages[at].ended > 0));
        endings.sort_by_key(|&at| std::cmp::Reverse(stages[at].ended));
        let is_as_deadly = |&other: &usize| {
            endings.first().is_some_and(|&first| {
                let [most, own] = [first, other].map(|at| stages[at].ended);
                other != first && paired_difference(most, own, counts.campaigns()).contains(0.0)
            })
        };
        let groups = [true, false]
            .into_iter()
            .take(founders.len())
            .filter(|_| has_advancement(campaign));
        let growth = groups
            .map(|leader| [0, 1, 2].map(|at| growth(&founders, &counts, leader, at)))
            .collect();
        let completed = Some(counts.completed()).filter(|&completed| completed > 0);
        let band = founders
            .into_iter()
            .zip(&counts.places)
            .map(|(founder, place)| {
                let start = founder.grown(Gains::default()).map(f64::from);
                let end = |at: usize| average(&place.gains[at]).map(|gain| gain + start[at]);
                let deathless = place.deaths.iter().find(|&(deaths, _)| deaths == 0);
                let lived = deathless.map_or(0, |(_, campaigns)| campaigns);
                Character {
                    dies: counts.share(counts.campaigns() - lived),
                    outlives_leader: counts.share(lived - place.founder_lived),
                    sees_the_end: counts.share(place.founder_lived),
                    deaths: average(&place.deaths),
                    alive_if_completed: completed
                        .map(|completed| wilson(place.founder_lived, completed)),
                    attributes: [0, 1, 2].map(|at| completed.map(|_| end(at))),
                    founder,
                }
            });
        Self {
            battles_survived: mean(counts.survived.iter()).clamp(0.0, stages.len() as f64),
            victories: average(&counts.victories),
            deaths: average(&counts.deaths),
            battles: battles.collect(),
            as_deadly: (0..stages.len()).filter(is_as_deadly).collect(),
            endings,
            band: band.collect(),
            growth,
            counts,
        }
    }

    /// The share of all campaigns that end at a battle.
    pub fn end_rate(&self, battle: usize) -> Estimate {
        self.counts.share(self.counts.stages[battle].ended)
    }
}

/// The mean of some counts, which cannot be below 0.
fn average(counts: &Histogram) -> Estimate {
    mean(counts.iter()).clamp(0.0, f64::MAX)
}

/// The mean of one attribute after each battle that some leader outlived, from the start on.
fn growth(
    founders: &[Founder],
    chronicle: &Chronicle,
    leader: bool,
    attribute: usize,
) -> Vec<Estimate> {
    let group = || founders.iter().filter(|founder| founder.leader == leader);
    let start: f64 = group()
        .map(|founder| f64::from(founder.grown(Gains::default())[attribute]))
        .sum();
    let reached = chronicle.stages.iter().filter(|stage| stage.going_on() > 0);
    let gains = reached.map(|stage| {
        let gains = if leader {
            &stage.leader_gains
        } else {
            &stage.other_gains
        };
        average(&gains[attribute])
    });
    ([Estimate::exact(0.0)].into_iter().chain(gains))
        .map(|gains| gains.map(|gains| (start + gains) / group().count() as f64))
        .collect()
}
