//! The weights with which a study takes the luck out of its battles.

use std::sync::OnceLock;

use crate::dice::Seed;
use crate::engine::{BattleId, Game, Stop, pilot};
use crate::luck::{self, Ledger, Weights};

/// Weights for each of several games. A game's pilot is fought on the first ground that it meets,
/// which no thread can change, since grounds are taken one at a time.
///
/// All pilots have the same dice, so that like variants get like weights and stay paired.
pub struct Pilots {
    seed: Seed,
    battles: u64,
    weights: Vec<OnceLock<Weights>>,
}

impl Pilots {
    /// For so many `games`, each of which is expected to fight so many `battles` in all.
    pub fn new(games: usize, seed: Seed, battles: u64) -> Self {
        Self {
            seed,
            battles,
            weights: vec![OnceLock::new(); games],
        }
    }

    pub fn ledger<G: Game>(
        &self,
        number: usize,
        game: &G,
        ground: &G::Ground,
        stop: &Stop,
    ) -> Ledger {
        let fit = || pilot(game, ground, self.seed, self.battles, stop);
        Ledger::new(*self.weights[number].get_or_init(fit))
    }
}

/// One set of weights for many games near balance, none of whose so many `battles` could repay a
/// pilot of its own. They fight on the `shared` ground unless they need their `own`.
pub fn pooled_pilot<G: Game>(
    games: &[G],
    shared: &G::Ground,
    own: impl Fn(&G) -> Option<G::Ground>,
    seed: Seed,
    battles: u64,
    stop: &Stop,
) -> Weights {
    /// The battles of each game that takes part, in each half.
    const EACH: u64 = 4;
    /// One game takes part for this many battles that are to be adjusted.
    const SHARE: u64 = 400;
    const MOST_GAMES: u64 = 128;
    let wanted = (games.len() as u64 * battles / SHARE).clamp(1, MOST_GAMES);
    let stride = games.len().div_ceil(wanted as usize).max(1);
    luck::fit(G::USUAL_WEIGHTS, |half, ledger| {
        for (number, game) in (0..).zip(games.iter().step_by(stride)) {
            let seed = seed.child(u64::MAX - 2).child(half).child(number);
            let (own, mut battles) = (own(game), (0..EACH).map(|index| BattleId { seed, index }));
            let ground = own.as_ref().unwrap_or(shared);
            game.fight(ground, &mut battles, None, Some(ledger), stop, &mut |_| {});
        }
    })
}
