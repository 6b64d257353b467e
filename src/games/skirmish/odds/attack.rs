//! One troop attacking another.

use super::kills::{self, Burst};
use crate::distinct::distinct;
use crate::games::Called;
use crate::side::{PerSide, Side};
use crate::skirmish::odds::{Band, Chance, Melee, Pair, Spread};
use crate::skirmish::{Amount, Entry, Fire, Rulebook, Setup};

/// All of a side's figures of one troop.
pub struct Squad<'a> {
    pub called: &'a Called,
    pub figures: usize,
    /// The first entry that has any, and its place on its side.
    pub entry: &'a Entry,
    place: usize,
}

impl<'a> Squad<'a> {
    /// There is at least one.
    pub fn all(game: &'a Setup, side: Side, names: &'a [Called]) -> Vec<Self> {
        let mut squads: Vec<Self> = Vec::new();
        for (place, entry) in game.sides[side].entries.iter().enumerate() {
            let is_alike = |squad: &&mut Self| squad.entry.troop == entry.troop;
            match squads.iter_mut().find(is_alike) {
                _ if entry.count == 0 => {}
                Some(squad) => squad.figures += entry.count,
                None => squads.push(Self {
                    called: &names[place],
                    figures: entry.count,
                    entry,
                    place,
                }),
            }
        }
        squads
    }
}

pub struct Attack<'a> {
    pub game: &'a Setup,
    pub pair: Pair<'a>,
    pub side: Side,
    pub own: &'a Squad<'a>,
    pub target: &'a Squad<'a>,
    /// One of the forces has several troops.
    pub is_mixed: bool,
    pub shots: Vec<Shot<'a>>,
    /// Each way in which all its figures can fire, the deadliest first.
    pub volleys: Vec<Volley>,
    /// Some volley had too many results to work out.
    pub lacks_a_volley: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Gun<'a> {
    pub name: &'a str,
    pub title: &'a str,
    pub fire: &'a Fire,
}

/// One weapon in one band of range.
pub struct Shot<'a> {
    pub gun: Gun<'a>,
    pub aimed: bool,
    pub band: Band,
    pub hits: Chance,
    pub overheats: Chance,
    /// In the open and then in cover, the lives lost by a target with 1 left, with 2, and so on.
    losses: [Vec<Spread>; 2],
}

impl Shot<'_> {
    /// What an unwounded target loses.
    pub fn loss(&self, cover: bool) -> &Spread {
        self.losses[usize::from(cover)]
            .last()
            .expect("a troop has a life")
    }

    pub fn takes_a_life(&self, cover: bool) -> Chance {
        self.loss(cover).at_least(1)
    }
}

/// All the figures of a troop taking one shooting action.
pub struct Volley {
    pub weapon: Called,
    pub aimed: bool,
    pub band: Band,
    /// The chance of each number of kills from 0: in the open, then in cover.
    pub kills: [Vec<f64>; 2],
}

impl Volley {
    pub fn mean(&self, cover: bool) -> f64 {
        let chances = (0..).zip(&self.kills[usize::from(cover)]);
        chances
            .map(|(kills, chance)| f64::from(kills) * chance)
            .sum()
    }

    pub fn at_least(&self, kills: usize, cover: bool) -> f64 {
        let chances = self.kills[usize::from(cover)].iter().skip(kills);
        chances.fold(0.0, |sum, chance| sum + chance).min(1.0)
    }
}

impl<'a> Attack<'a> {
    /// Each troop of `side` against each of the other's.
    pub fn all(game: &'a Setup, squads: &'a PerSide<Vec<Squad<'a>>>, side: Side) -> Vec<Self> {
        let mut attacks = Vec::new();
        for own in &squads[side] {
            for target in &squads[!side] {
                let place = |of| if of == side { own.place } else { target.place };
                let mut attack = Self {
                    game,
                    pair: Pair::new(game, PerSide::from_fn(place)),
                    side,
                    own,
                    target,
                    is_mixed: squads.0.iter().any(|squads| squads.len() > 1),
                    shots: Vec::new(),
                    volleys: Vec::new(),
                    lacks_a_volley: false,
                };
                attack.find_shots();
                attack.find_volleys();
                attacks.push(attack);
            }
        }
        attacks
    }

    pub fn guns(&self) -> Vec<Gun<'a>> {
        let weapons = self.own.entry.troop.weapons.iter();
        let guns = weapons.filter_map(|weapon| {
            Some(Gun {
                name: &weapon.name,
                title: weapon.title(),
                fire: weapon.fire.as_ref()?,
            })
        });
        guns.collect()
    }

    /// Two of one weapon are listed once.
    fn find_shots(&mut self) {
        let guns = self.guns();
        let lives = self.target.entry.troop.lives;
        for (place, &gun) in guns.iter().enumerate() {
            if guns[..place].contains(&gun) {
                continue;
            }
            for aimed in stances(&[gun]) {
                let bands = self.pair.shots(self.side, place, gun.fire, aimed);
                self.shots
                    .extend(bands.into_iter().map(|(band, rolls)| Shot {
                        gun,
                        aimed,
                        band,
                        hits: rolls[0].hits(),
                        overheats: rolls[0].overheats(),
                        losses: rolls.map(|rolls| rolls.losses(lives)),
                    }));
            }
        }
    }

    fn find_volleys(&mut self) {
        let actions = if self.own.entry.troop.fires_all {
            vec![self.guns()]
        } else {
            distinct(self.guns().into_iter().map(|gun| vec![gun]))
        };
        let is_one_shot =
            |guns: &Vec<Gun<'_>>| matches!(guns[..], [gun] if gun.fire.shots == Amount::ONE);
        // The table of shots says it all.
        if self.own.figures == 1 && !self.is_mixed && actions.iter().all(is_one_shot) {
            return;
        }
        let mut volleys = Vec::new();
        for guns in &actions {
            for aimed in stances(guns) {
                volleys.extend(self.volleys_with(guns, aimed));
            }
        }
        self.lacks_a_volley = volleys.iter().any(Option::is_none);
        self.volleys = volleys.into_iter().flatten().collect();
        self.volleys
            .sort_by(|a, b| b.mean(false).total_cmp(&a.mean(false)));
    }

    /// A volley for each band in which none of the guns' shots changes, unless it is too much work.
    fn volleys_with(&self, guns: &[Gun<'a>], aimed: bool) -> Vec<Option<Volley>> {
        let mut shots = Vec::new();
        for &gun in guns {
            let is_its = |shot: &&Shot| shot.gun == gun && shot.aimed == (aimed && gun.fire.aims);
            shots.extend(self.shots.iter().filter(is_its));
        }
        // A troop named alone with no number stands for as many as there are shots.
        let targets = Some(self.target.figures).filter(|&figures| figures > 1 || self.is_mixed);
        let volley = |band: Band| {
            let mut fired = shots.clone();
            fired.retain(|shot| shot.band.contains(band.from));
            let bursts = Vec::from_iter(fired.iter().map(|shot| Burst {
                shots: shot.gun.fire.shots,
                losses: &shot.losses,
            }));
            Some(Volley {
                weapon: Called {
                    name: Vec::from_iter(fired.iter().map(|shot| shot.gun.name)).join(" + "),
                    title: Vec::from_iter(fired.iter().map(|shot| shot.gun.title)).join(" + "),
                },
                aimed,
                band,
                kills: kills::chances(self.own.figures, &bursts, targets)?,
            })
        };
        let bands = Vec::from_iter(shots.iter().map(|shot| shot.band));
        Band::cut(&bands).into_iter().map(volley).collect()
    }

    /// The chance of its likeliest shot at a target in the open.
    pub fn best_shot(&self) -> Option<Chance> {
        let chances = self.shots.iter().map(|shot| shot.takes_a_life(false));
        chances.max_by(|a, b| a.value().total_cmp(&b.value()))
    }

    pub fn charge(&self) -> Option<Melee> {
        let fixed = self.own.entry.troop.is_fixed();
        (self.game.rulebook == Rulebook::FarFuture && !fixed).then(|| self.pair.charge(self.side))
    }
}

/// Aimed, if that helps any of the guns, and unaimed.
fn stances(guns: &[Gun<'_>]) -> impl Iterator<Item = bool> + use<> {
    let aims = guns.iter().any(|gun| gun.fire.aims);
    aims.then_some(true).into_iter().chain([false])
}
