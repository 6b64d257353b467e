//! How a fighter stands: its endurance, what it holds and what ails it.

use crate::arena::body::{Flank, Limb};
use crate::arena::bout::{Id, ItemId, Scene};
use crate::arena::named::Named;
use crate::text::say;

/// Every fighter's is compared at every line, and put into words only when it has changed.
#[derive(PartialEq)]
pub struct State {
    pub endurance: i16,
    pub full: i16,
    /// Each with its durability.
    in_hand: Vec<(ItemId, u8)>,
    ailments: Vec<Ailment>,
}

#[derive(Clone, Copy, PartialEq)]
enum Ailment {
    Prone,
    Held,
    Impaled,
    Bleeding,
    Lost(Limb),
}

impl State {
    pub fn of(scene: &Scene, id: Id) -> Self {
        let fighter = &scene[id];
        let conditions = [
            fighter.prone.then_some(Ailment::Prone),
            fighter.held.map(|_| Ailment::Held),
            (fighter.impaled > 0).then_some(Ailment::Impaled),
            (fighter.bleeding > 0).then_some(Ailment::Bleeding),
        ];
        let limbs = Flank::all().flat_map(|flank| [Limb::Arm(flank), Limb::Leg(flank)]);
        let lost = limbs
            .filter(|&limb| fighter.has_lost(limb))
            .map(Ailment::Lost);
        let in_hand = fighter.in_hand().map(|item| (item, scene[item].durability));
        Self {
            endurance: fighter.endurance.max(0),
            full: fighter.sheet.endurance,
            in_hand: in_hand.collect(),
            ailments: conditions.into_iter().flatten().chain(lost).collect(),
        }
    }

    pub fn in_words(&self, scene: &Scene) -> String {
        let mut parts = vec![say!("bout-status", left = self.endurance, full = self.full)];
        for &(item, durability) in &self.in_hand {
            let weapon = scene[item].weapon.title();
            parts.push(match durability {
                0 => weapon.to_owned(),
                _ => format!("{weapon} (Res {durability})"),
            });
        }
        parts.extend(self.ailments_in_words());
        parts.join(", ")
    }

    pub fn ailments_in_words(&self) -> Vec<String> {
        let words = self.ailments.iter().map(|ailment| match ailment {
            Ailment::Prone => say!("arena-modifier-prone"),
            Ailment::Held => say!("arena-modifier-held"),
            Ailment::Impaled => say!("arena-modifier-impaled"),
            Ailment::Bleeding => say!("bout-status-bleeding"),
            Ailment::Lost(limb) => say!("bout-status-lost", limb = limb.label()),
        });
        words.collect()
    }
}
