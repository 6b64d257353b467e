//! What the tables of odds assume, and what they leave out.

use super::attack::{Attack, Gun};
use crate::distinct::distinct;
use crate::report::format::list;
use crate::skirmish::Amount;
use crate::skirmish::odds::{Uncounted, uncounted};

impl Attack<'_> {
    /// Which of its traits the odds allow for, and which they cannot.
    fn trait_notes(&self) -> Vec<String> {
        let (mut counted, mut left_out) = (Vec::new(), Vec::new());
        for rule in distinct(self.own.entry.troop.all_traits()) {
            let label = &rule.label;
            match uncounted(rule) {
                None => counted.push(label.clone()),
                Some(why) => left_out.push(match why {
                    Uncounted::Aura => format!("{label} (an aura for its friends)"),
                    Uncounted::NeedsFriends => format!("{label} (needs friends near)"),
                    Uncounted::NeedsWounds => format!("{label} (only when wounded)"),
                    Uncounted::NeedsCover => format!("{label} (only when attacking from cover)"),
                    Uncounted::Elsewhere => format!("{label} (changes none of these rolls)"),
                }),
            }
        }
        let (name, mut notes) = (self.own.name, Vec::new());
        if !counted.is_empty() {
            notes.push(format!(
                "{name}: traits counted, where they apply: {}.",
                list(&counted)
            ));
        }
        if !left_out.is_empty() {
            notes.push(format!("{name}: traits not counted: {}.", list(&left_out)));
        }
        if !notes.is_empty() {
            notes.push("Both figures are unwounded and alone, and only the target of a shot is ever in cover.".to_owned());
        }
        notes
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let troop = &self.own.entry.troop;
        let name = self.own.name;
        let mut notes: Vec<String> = self.guns().into_iter().filter_map(weapon_note).collect();
        if self.own.figures > 1 {
            notes.push("All but the volleys is for one figure.".to_owned());
        }
        if troop.lives > 1 {
            notes.push(format!("{name}: {} lives.", troop.lives));
        }
        if troop.fires_all {
            notes.push(format!("{name}: fires all its weapons in one action."));
        }
        if self.is_mixed {
            notes.push(
                "--out or --json gives each single shot, and the chance of each number of kills."
                    .to_owned(),
            );
        }
        if troop.hero {
            notes.push(format!(
                "{name}: a hero, with one more charge or unaimed shot after its action."
            ));
        }
        if self.game.sides[self.side].player {
            notes.push(match troop.lives {
                1 => format!(
                    "{name}: a shot counts as taking its life only if the luck roll puts it out."
                ),
                _ => format!("{name}: rolls for luck before it loses its last life to a shot."),
            });
        }
        notes.extend(self.trait_notes());
        if self.shots.iter().any(|shot| shot.overheats.is_possible()) {
            notes.push(format!("{name}: \"overheats\" is the chance that the shot costs it a life. A volley leaves out the shots lost that way."));
        }
        if self.lacks_a_volley {
            notes.push(format!("{name}: a volley with too many results to work out is left out; give fewer figures."));
        }
        notes
    }
}

fn weapon_note(Gun { name, fire }: Gun<'_>) -> Option<String> {
    let traits = [
        (fire.shots != Amount::ONE).then(|| format!("{} shots an action", fire.shots)),
        (fire.blast > 0).then(|| format!("a hit also reaches others within {}\"", fire.blast)),
        fire.ignores_cover.then(|| "cover is ignored".to_owned()),
        fire.fixed
            .then(|| "its bearer never moves or charges".to_owned()),
    ];
    let traits: Vec<String> = traits.into_iter().flatten().collect();
    (!traits.is_empty()).then(|| format!("{name}: {}.", list(&traits)))
}
