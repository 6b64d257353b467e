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
    /// The match as it is written.
    pub procedure: Odds,
    /// Each side's best reply to the other as it is written.
    pub replies: PerSide<Odds>,
    pub both: Odds,
    /// Whether the search ended because neither side could gain a point.
    pub is_settled: bool,
    /// A typical battle of the two usual plans.
    pub replay: Option<Playback>,
    pub spent: Spent,
}

/// How the match goes with one strategy a side. Rates are the first side's.
pub struct Odds {
    pub play: PerSide<Strategy>,
    pub wins: Estimate,
    pub losses: f64,
    pub draws: f64,
    /// In wins and half the draws, from the match as it is written.
    pub change: Estimate,
    /// Those of a side that plays a mix are not valued.
    pub advice: Vec<Advice>,
}

pub struct Advice {
    pub side: Side,
    pub piece: Piece,
    /// What the side would lose by leaving out just this piece.
    pub worth: Estimate,
}

impl BestPlay {
    /// Each with its key in JSON, which is its headline's id too.
    pub fn all(&self) -> [(&'static str, &Odds); 4] {
        [
            ("procedure", &self.procedure),
            ("first_best", &self.replies[Side::First]),
            ("second_best", &self.replies[Side::Second]),
            ("both_best", &self.both),
        ]
    }
}

/// The variants that [`Odds`] are made from.
pub struct Entered {
    play: PerSide<Strategy>,
    whole: Mix,
    /// The same without each piece.
    shorter: Vec<(Side, Piece, Mix)>,
}

impl Entered {
    pub fn new(
        players: &Players,
        play: PerSide<Strategy>,
        written: &Mix,
        variants: &mut Variants,
    ) -> Result<Self> {
        let (whole, mut shorter) = (players.enter(variants, &play)?, Vec::new());
        whole.link(written, variants);
        for (side, strategy) in play.iter().filter(|(_, strategy)| !strategy.is_mixed()) {
            for &piece in strategy.usual().pieces() {
                let mut without = play.clone();
                without[side] = Strategy::pure(strategy.usual().without(|other| other == piece));
                let without = players.enter(variants, &without)?;
                without.link(&whole, variants);
                shorter.push((side, piece, without));
            }
        }
        Ok(Self {
            play,
            whole,
            shorter,
        })
    }

    pub fn measured(self, written: &Mix, results: &Results) -> Odds {
        let Self {
            play,
            whole,
            shorter,
        } = self;
        let mut advice = Vec::from_iter(shorter.into_iter().map(|(side, piece, without)| Advice {
            side,
            piece,
            worth: whole.gain(&without, results, side),
        }));
        advice.sort_by(|a, b| (a.side.cmp(&b.side)).then(b.worth.value.total_cmp(&a.worth.value)));
        Odds {
            play,
            wins: whole.win_rate(results, SIDE),
            losses: whole.win_rate(results, !SIDE).value,
            draws: whole.draw_rate(results),
            change: whole.gain(written, results, SIDE),
            advice,
        }
    }
}
