//! What one shot can do.

use super::{Chance, Spread};
use crate::skirmish::amount::Amount;
use crate::skirmish::rolls::{FACES, Luck, Natural, Test};

pub(super) fn passes(test: Test) -> Chance {
    Chance::new(test.ways(), 36)
}

/// The chance that `die` is the one that stands, after any reroll.
pub(super) fn standing(test: Test, die: u8) -> Chance {
    Chance::new(test.ways_from(die) - test.ways_from(die + 1), 36)
}

impl Amount {
    pub fn spread(self) -> Spread {
        let face = || Chance::new(1_u8, self.faces.into());
        (0..self.dice).fold(Spread::certain(self.plus.into()), |sum, _| {
            sum.then(|sum| (1..=self.faces).map(move |die| (sum + usize::from(die), face())))
        })
    }
}

/// What follows a failed save, or a melee that a tough figure loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wound {
    pub damage: Amount,
    pub ward: Test,
}

impl Wound {
    /// The points that get past the ward, up to `most`.
    pub fn points(self, most: usize) -> Spread {
        let (damage, warded) = (self.damage.spread(), passes(self.ward));
        let one_more =
            |past: &Spread| Some(past.then(|past| [(past, warded), (most.min(past + 1), !warded)]));
        let past = std::iter::successors(Some(Spread::certain(0)), one_more);
        let past = Vec::from_iter(past.take(damage.most() + 1));
        damage.then(|dealt| past[dealt].iter())
    }
}

/// Every roll of one shot at its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub(super) hit: Test,
    pub(super) naturals: [Natural; 6],
    pub(super) save: Test,
    pub(super) wound: Wound,
    /// The target is a player character.
    pub(super) lucky: bool,
    /// The shooter's, against overheating.
    pub(super) own_ward: Test,
}

impl Shot {
    fn faces(&self) -> impl Iterator<Item = (u8, Natural, Chance)> {
        (FACES.zip(self.naturals)).map(|(die, natural)| (die, natural, standing(self.hit, die)))
    }

    pub fn hits(&self) -> Chance {
        passes(self.hit)
    }

    /// The chance that it costs the shooter a life.
    pub fn overheats(&self) -> Chance {
        let faces = self.faces().filter(|(_, natural, _)| natural.overheats);
        faces.map(|(.., chance)| chance).sum::<Chance>() * !passes(self.own_ward)
    }

    /// The lives that it takes from a target with 1 life left, with 2, and so on up to `most`.
    pub fn losses(&self, most: u8) -> Vec<Spread> {
        let points = self.wound.points(most.into());
        (1..=most.into())
            .map(|lives| self.loss(lives, &points))
            .collect()
    }

    fn loss(&self, lives: usize, points: &Spread) -> Spread {
        let is_fatal = |&die: &u8| {
            !self.lucky || matches!(Luck::from_die(die), Luck::Dead | Luck::GravelyWounded)
        };
        let fatal = Chance::new(FACES.filter(is_fatal).count() as u8, 6);
        let hit = |lost: &Spread, saved: Chance| {
            lost.then(|lost| {
                let saved = if lost == lives {
                    Chance::CERTAIN
                } else {
                    saved
                };
                let wounds = points.iter().flat_map(move |(points, chance)| {
                    let (lost, chance) = (lives.min(lost + points), chance * !saved);
                    let stands = if lost == lives {
                        fatal
                    } else {
                        Chance::CERTAIN
                    };
                    [(lost, chance * stands), (lives - 1, chance * !stands)]
                });
                wounds.chain([(lost, saved)])
            })
        };
        let each = self.faces().flat_map(|(die, natural, chance)| {
            let hits = u8::from(self.hit.passes(die)) * (1 + u8::from(natural.extra_hit));
            let saved = if natural.no_save {
                Chance::NEVER
            } else {
                passes(self.save)
            };
            let lost = (0..hits).fold(Spread::certain(0), |lost, _| hit(&lost, saved));
            Vec::from_iter(lost.iter().map(|(lost, then)| (lost, chance * then)))
        });
        each.collect()
    }
}
