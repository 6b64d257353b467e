//! Each rule and effect, on two fighters set face to face.

mod choices;
mod defences;
mod effects;
mod wounds;

use super::{Attack, Blow, Bout, Id, Manoeuvre};
use crate::arena::gear::Damage;
use crate::arena::ground::Ground;
use crate::arena::roll::Grade;
use crate::arena::tests::{battle, face_off};
use crate::arena::{Setup, Stat};

const A: Id = Id(0);
const B: Id = Id(1);
const TRIALS: u64 = 4000;

type Stage<'a> = Bout<'a, ()>;

/// Plays `scene` on many seeds, from the start of the first round, and counts how often it says yes.
fn count(game: &Setup, scene: impl Fn(&mut Stage) -> bool) -> usize {
    let ground = Ground::new(game);
    let mut bout = Bout::new(game, &ground, ());
    let yes = (0..TRIALS).filter(|&index| {
        bout.deploy(battle(index));
        bout.begin_round(1);
        scene(&mut bout)
    });
    yes.count()
}

/// For a scene that only asserts.
fn always(game: &Setup, scene: impl Fn(&mut Stage)) {
    count(game, |bout| {
        scene(bout);
        true
    });
}

fn armed(first: &str, second: &str) -> Setup {
    face_off(
        &format!("weapons = \"{first}\""),
        &format!("weapons = \"{second}\""),
        "",
    )
}

impl Stage<'_> {
    fn row(&self, name: &str) -> Option<u8> {
        self.rules
            .locations
            .rows()
            .iter()
            .position(|row| row.name == name)
            .map(|row| row as u8)
    }

    fn main_attack(&self, manoeuvre: Manoeuvre) -> Attack {
        Attack {
            item: self.scene[A].stance.main,
            manoeuvre,
            aim: None,
            extra: false,
        }
    }

    /// A wins an attack on the chest of B.
    fn lands(&mut self, manoeuvre: Manoeuvre, grade: Grade) {
        self.land(
            A,
            B,
            Attack {
                aim: self.row("chest"),
                ..self.main_attack(manoeuvre)
            },
            grade,
        );
    }

    /// B takes a blow of exactly this damage.
    fn takes(&mut self, damage: u8, edged: bool, location: &str) {
        let damage = Damage {
            dice: 1,
            faces: damage,
            bonus: 0,
        };
        self.wound(
            A,
            B,
            Blow {
                damage,
                edged,
                maximum: true,
                ..Blow::SLAM
            },
            self.row(location),
        );
    }

    fn skill(&self, id: Id, stat: Stat) -> i16 {
        self.scene[id].test(stat).skill()
    }

    fn loss(&self) -> i16 {
        100 - self.scene[B].endurance
    }
}
