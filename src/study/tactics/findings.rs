//! What `tactics` found.

use super::equilibrium::Strategy;
use super::{Players, SIDE};
use crate::error::Result;
use crate::report::Playback;
use crate::side::{PerSide, Side};
use crate::stats::Estimate;
use crate::study::play::{Mix, Piece};
use crate::study::variants::{Results, Spent, Variants};

pub struct BestPlay {
    pub name: String,
    pub context: String,
    pub players: Players,
    /// Both sides by the procedure, with any orders that the scenario gives them.
    pub procedure: Odds,
    /// Each side's best tactics against that, and both sides' against each other.
    pub replies: PerSide<Odds>,
    pub both: Odds,
    /// `None` in a game whose procedure is its skilled play.
    pub skilled: Option<Skilled>,
    /// Each side with its best choice among those tactics and skilled play.
    pub strongest: Odds,
    /// Whether the search ended because neither side could gain a point by other tactics.
    pub is_settled: bool,
    /// A typical battle of the strongest play.
    pub replay: Option<Playback>,
    pub spent: Spent,
}

pub struct Skilled {
    /// Each side against the procedure.
    pub alone: PerSide<Odds>,
    pub both: Odds,
}

/// How the match goes with one strategy a side. Rates are the first side's.
#[derive(Clone)]
pub struct Odds {
    pub play: PerSide<Strategy>,
    pub wins: Estimate,
    pub losses: f64,
    pub draws: f64,
    /// In wins and half the draws, from the procedure.
    pub change: Estimate,
    pub advice: Vec<Advice>,
    /// The piece, or the whole plan, that each side would most gain by leaving out.
    losing: PerSide<Vec<Piece>>,
}

#[derive(Clone)]
pub struct Advice {
    pub side: Side,
    pub piece: Piece,
    /// What the side would lose by leaving out just this piece.
    pub worth: Estimate,
}

/// One of the ways to play the match that are reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Procedure,
    BestTactics(Side),
    BothBestTactics,
    Skilled(Side),
    BothSkilled,
    Strongest,
}

impl Row {
    /// Its key in JSON, which is its headline's id too.
    pub fn key(self) -> &'static str {
        match self {
            Self::Procedure => "procedure",
            Self::BestTactics(Side::First) => "first_best",
            Self::BestTactics(Side::Second) => "second_best",
            Self::BothBestTactics => "both_best",
            Self::Skilled(Side::First) => "first_skilled",
            Self::Skilled(Side::Second) => "second_skilled",
            Self::BothSkilled => "both_skilled",
            Self::Strongest => "strongest",
        }
    }
}

/// What a piece of advice was measured against.
#[derive(Clone, Copy)]
pub enum Enemy {
    Procedure,
    AsWritten,
    BestTactics,
    Strongest,
}

impl Enemy {
    /// Its name in CSV and JSON.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Procedure => "the procedure",
            Self::AsWritten => "the scenario",
            Self::BestTactics => "the best fixed tactics",
            Self::Strongest => "the strongest play",
        }
    }
}

impl BestPlay {
    /// Whether the scenario gives a side tactics already.
    pub fn has_tactics(&self) -> bool {
        self.players.choices.0.iter().any(|side| side.has_tactics)
    }

    /// An enemy that does not adapt.
    pub fn unadapted(&self) -> Enemy {
        if self.has_tactics() {
            Enemy::AsWritten
        } else {
            Enemy::Procedure
        }
    }

    pub fn rows(&self) -> Vec<(Row, &Odds)> {
        let mut rows = vec![(Row::Procedure, &self.procedure)];
        rows.extend(Side::BOTH.map(|side| (Row::BestTactics(side), &self.replies[side])));
        rows.push((Row::BothBestTactics, &self.both));
        if let Some(skilled) = &self.skilled {
            rows.extend(Side::BOTH.map(|side| (Row::Skilled(side), &skilled.alone[side])));
            rows.push((Row::BothSkilled, &skilled.both));
        }
        rows.push((Row::Strongest, &self.strongest));
        rows
    }

    /// Whether the strongest play is other than the best tactics.
    pub fn needs_skill(&self) -> bool {
        self.strongest.play.0.iter().any(Strategy::has_skilled)
    }
}

impl Odds {
    /// `None` if all its advice gains.
    pub fn without_losing_advice(&self) -> Option<PerSide<Strategy>> {
        let loses = self.losing.0.iter().any(|pieces| !pieces.is_empty());
        loses.then(|| PerSide::from_fn(|side| self.play[side].without(&self.losing[side])))
    }
}

/// The variants that [`Odds`] are made from.
pub struct Entered {
    play: PerSide<Strategy>,
    whole: Mix,
    /// The same without each piece, and without all of a side's.
    shorter: Vec<(Side, Vec<Piece>, Mix)>,
}

impl Entered {
    pub fn new(
        players: &Players,
        play: PerSide<Strategy>,
        procedure: &Mix,
        variants: &mut Variants,
    ) -> Result<Self> {
        let whole = players.enter(variants, &play)?;
        whole.link(procedure, variants);
        let mut shorter = Vec::new();
        for (side, strategy) in play.iter() {
            let pieces = strategy.pieces();
            let all = (pieces.len() > 1).then_some(&pieces[..]);
            for left_out in pieces.chunks(1).chain(all) {
                let mut without = play.clone();
                without[side] = strategy.without(left_out);
                let without = players.enter(variants, &without)?;
                without.link(&whole, variants);
                shorter.push((side, left_out.to_vec(), without));
            }
        }
        Ok(Self {
            play,
            whole,
            shorter,
        })
    }

    pub fn measured(&self, procedure: &Mix, results: &Results) -> Odds {
        let whole = &self.whole;
        let mut worths =
            Vec::from_iter(self.shorter.iter().map(|(side, pieces, without)| {
                (*side, pieces, whole.gain(without, results, *side))
            }));
        worths.sort_by(|a, b| a.0.cmp(&b.0).then(b.2.value.total_cmp(&a.2.value)));
        let mut advice = Vec::new();
        let mut losing = PerSide::<Vec<Piece>>::default();
        for (side, pieces, worth) in worths {
            if let [piece] = pieces[..] {
                advice.push(Advice { side, piece, worth });
            }
            if worth.value <= 0.0 {
                // The worst comes last.
                losing[side].clone_from(pieces);
            }
        }
        Odds {
            play: self.play.clone(),
            wins: whole.win_rate(results, SIDE),
            losses: whole.win_rate(results, !SIDE).value,
            draws: whole.draw_rate(results),
            change: whole.gain(procedure, results, SIDE),
            advice,
            losing,
        }
    }
}
