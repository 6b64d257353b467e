//! What each roll would need, with the traits that apply to it.

use std::ops::Range;

use crate::skirmish::amount::Amount;
use crate::skirmish::battle::action::Aim;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::rolls::{Save, ShotEffects, ToHit, expected_loss, walk};
use crate::skirmish::table::{Cell, Terrain, d2_at};
use crate::skirmish::traits::{Effect, Near, Part, Situation, Trait, bounded};

/// One figure's share in a roll. Either figure may be in a cell that it is only thinking of.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub id: Id,
    pub part: Part,
    cell: Cell,
    other: Option<(Id, Cell)>,
    /// Known only of a target; otherwise the table is asked if a trait cares.
    in_cover: Option<bool>,
}

/// A shot from one cell at another.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub shooter: Id,
    pub from: Cell,
    pub aim: Aim,
    pub to: Cell,
}

impl<'a, M: Mode> Battlefield<'a, M> {
    /// A roll that no other figure has a part in.
    #[inline(always)]
    pub fn alone(&self, id: Id, part: Part) -> Occasion {
        let cell = self.positions.cell(id);
        Occasion {
            id,
            part,
            cell,
            other: None,
            in_cover: None,
        }
    }

    /// Being struck by a psyker's power.
    pub fn against(&self, id: Id, psyker: Id) -> Occasion {
        let other = Some((psyker, self.positions.cell(psyker)));
        Occasion {
            other,
            ..self.alone(id, Part::Other)
        }
    }

    /// The charger's share in a melee that it fights from `cell`, and its opponent's.
    #[inline(always)]
    pub fn in_melee(&self, charger: Id, cell: Cell, charged: Id) -> [Occasion; 2] {
        let theirs = self.alone(charged, Part::Charged);
        [
            Occasion {
                cell,
                other: Some((charged, theirs.cell)),
                ..self.alone(charger, Part::Charger)
            },
            Occasion {
                other: Some((charger, cell)),
                ..theirs
            },
        ]
    }

    /// The shot as the figures stand.
    #[inline(always)]
    pub fn line(&self, shooter: Id, aim: Aim) -> Line {
        let (from, to) = (
            self.positions.cell(shooter),
            self.positions.cell(aim.target),
        );
        Line {
            shooter,
            from,
            aim,
            to,
        }
    }

    /// The share in a shot of whichever figure `effect` belongs to.
    #[inline(always)]
    pub fn in_shot(&self, line: Line, effect: Effect) -> Occasion {
        let Aim {
            gun,
            target,
            stance,
        } = line.aim;
        let aimed = stance == Stance::Aimed && self.fire(line.shooter, gun).aims;
        let (shooter, target) = ((line.shooter, line.from), (target, line.to));
        let ((id, cell), other, part, in_cover) = if effect.is_defensive() {
            (
                target,
                shooter,
                Part::Target { aimed },
                Some(self.has_cover(line)),
            )
        } else {
            (shooter, target, Part::Shooter { gun, aimed }, None)
        };
        Occasion {
            id,
            part,
            cell,
            other: Some(other),
            in_cover,
        }
    }

    #[inline(always)]
    pub fn effect(&self, occasion: Occasion, effect: Effect) -> i16 {
        match self.constant_effect(occasion.id, effect) {
            Some(value) => value,
            None => self.varying_effect(occasion, effect),
        }
    }

    #[inline(always)]
    fn constant_effect(&self, id: Id, effect: Effect) -> Option<i16> {
        if M::PLAIN {
            Some(0)
        } else {
            self.figures[id].profile.traits.constant(effect)
        }
    }

    #[inline(never)]
    fn varying_effect(&self, occasion: Occasion, effect: Effect) -> i16 {
        let traits = &self.figures[occasion.id].profile.traits;
        traits.value(
            effect,
            self.situation(&occasion),
            self.near(occasion.id, occasion.cell, occasion.other, 0),
        )
    }

    #[inline(never)]
    fn varying_shot_effect(&self, line: &Line, effect: Effect) -> i16 {
        let occasion = self.in_shot(*line, effect);
        let traits = &self.figures[occasion.id].profile.traits;
        traits.value(
            effect,
            self.situation(&occasion),
            self.near(occasion.id, occasion.cell, occasion.other, 0),
        )
    }

    #[inline(always)]
    pub fn may_have(&self, id: Id, effect: Effect) -> bool {
        self.may_have_any(id, &[effect])
    }

    #[inline(always)]
    pub fn may_have_any(&self, id: Id, effects: &[Effect]) -> bool {
        !M::PLAIN && self.figures[id].profile.traits.may_have_any(effects)
    }

    /// Whether an aura or its friends could have a say in an effect, within `slack` inches of a cell.
    #[inline(always)]
    pub fn has_company(&self, id: Id, effect: Effect, cell: Cell, slack: u8) -> bool {
        self.constant_effect(id, effect).is_none()
            && (self.figures[id].profile.traits)
                .has_company(effect, self.near(id, cell, None, slack))
    }

    pub fn traits_giving(&self, occasion: Occasion, effect: Effect) -> Vec<(&'a Trait, i16)> {
        let mut giving = Vec::new();
        self.figures[occasion.id].profile.traits.each_applying(
            effect,
            self.situation(&occasion),
            self.near(occasion.id, occasion.cell, occasion.other, 0),
            |rule, value| giving.push((rule, value)),
        );
        giving
    }

    pub fn damage(&self, occasion: Occasion) -> Amount {
        let traits = &self.figures[occasion.id].profile.traits;
        traits.damage(
            self.situation(&occasion),
            self.near(occasion.id, occasion.cell, occasion.other, 0),
        )
    }

    #[inline(always)]
    fn situation(&self, occasion: &Occasion) -> Situation<'a> {
        let (figure, cell) = (&self.figures[occasion.id], occasion.cell);
        let is_shot = matches!(occasion.part, Part::Shooter { .. } | Part::Target { .. });
        let shot_with = occasion.other.filter(|_| is_shot);
        let in_cover = || match (occasion.in_cover, shot_with) {
            (Some(known), _) => known,
            (None, Some((_, other))) => self.positions.view(other).link(cell).cell_covered(),
            (None, None) => self.fixed.layout.terrain(cell) == Terrain::Obstacle,
        };
        Situation {
            part: occasion.part,
            wounded: figure.state.lives < figure.profile.lives,
            in_cover: figure.profile.traits.minds_cover() && in_cover(),
            d2: shot_with.map(|(_, other)| other.d2(cell)),
            other: occasion
                .other
                .map(|(other, _)| self.figures[other].profile.troop),
        }
    }

    /// Who is near a figure in `cell`, or would be with every distance `slack` inches less.
    #[inline(always)]
    fn near(&self, id: Id, cell: Cell, other: Option<(Id, Cell)>, slack: u8) -> impl Near {
        #[inline(always)]
        move |ids: &Range<Id>, inches: u8, count: u16| {
            let limit = d2_at(u32::from(inches) + u32::from(slack));
            // Only a count of friends asks for more than one.
            if count > 1 {
                return self.friends_within(id, cell, limit) >= count.into();
            }
            for near in ids.clone() {
                let its = other
                    .filter(|other| other.0 == near)
                    .map_or(self.positions.cell(near), |other| other.1);
                if its.d2(cell) <= limit && near != id && self.is_standing(near) {
                    return true;
                }
            }
            false
        }
    }

    #[inline(never)]
    fn friends_within(&self, id: Id, cell: Cell, limit: u16) -> u32 {
        let side = self.figures[id].side;
        let counts_itself = self.is_standing(id)
            && !self.positions.is_lifted(id, side)
            && self.positions.cell(id).d2(cell) <= limit;
        self.positions
            .count_within(side, cell, u32::from(limit) + 1)
            - u32::from(counts_itself)
    }

    #[inline(always)]
    pub fn shot_effects(&self, line: Line) -> impl ShotEffects {
        #[inline(always)]
        move |effect: Effect| {
            let owner = if effect.is_defensive() {
                line.aim.target
            } else {
                line.shooter
            };
            match self.constant_effect(owner, effect) {
                Some(value) => value,
                None => self.varying_shot_effect(&line, effect),
            }
        }
    }

    #[inline(never)]
    fn is_indirect(&self, line: Line) -> bool {
        self.shot_effects(line)(Effect::Indirect) > 0
    }

    /// Only indirect fire has a target out of sight, which then has cover.
    #[inline(always)]
    pub fn has_cover(&self, line: Line) -> bool {
        let side = self.figures[line.aim.target].side;
        let (in_sight, covered) = self.positions.sight_and_cover(line.from, line.to, side);
        let unseen =
            self.may_have(line.shooter, Effect::Indirect) && !in_sight && self.is_indirect(line);
        (covered | unseen) & !self.fire(line.shooter, line.aim.gun).ignores_cover
    }

    #[inline(always)]
    pub fn to_hit(&self, line: Line) -> ToHit {
        let near = &self.figures[line.shooter].profile.gun(line.aim.gun).near;
        let Line {
            shooter,
            from,
            aim,
            to,
        } = line;
        let mut to_hit = (near.at(from.d2(to), aim.stance))
            .filter(|_| !self.may_have(aim.target, Effect::Evasion))
            .unwrap_or_else(|| {
                self.work_out_to_hit(shooter, from, aim.gun, aim.target, aim.stance, to)
            });
        if M::PLAIN {
            // It has none, and now the compiler knows.
            to_hit.test = to_hit.test.without_reroll();
        }
        to_hit
    }

    #[inline(never)]
    fn work_out_to_hit(
        &self,
        shooter: Id,
        from: Cell,
        gun: usize,
        target: Id,
        stance: Stance,
        to: Cell,
    ) -> ToHit {
        let aim = Aim {
            gun,
            target,
            stance,
        };
        let line = Line {
            shooter,
            from,
            aim,
            to,
        };
        ToHit::new(
            self.figures[line.shooter].profile.attributes.shooting,
            self.fire(line.shooter, line.aim.gun),
            line.aim.stance == Stance::Aimed,
            line.from.d2(line.to),
            &self.fixed.rules,
            self.shot_effects(line),
        )
    }

    #[inline(always)]
    pub fn save(&self, line: Line) -> Save {
        let save = self.figures[line.aim.target].profile.attributes.save;
        Save::new(
            save,
            self.has_cover(line),
            &self.fixed.rules,
            self.shot_effects(line),
        )
    }

    /// What the figure at the end of `line` loses on average to a shot with this roll to hit.
    pub fn expected_loss(&self, line: Line, to_hit: ToHit, is_target: bool) -> i64 {
        let lives = self.figures[line.aim.target].state.lives;
        expected_loss(
            to_hit.test,
            self.save(line).test,
            lives,
            is_target,
            self.shot_effects(line),
        )
    }

    /// What is added to the melee die of a figure that charges or is charged.
    #[inline(always)]
    pub fn melee_bonus(&self, occasion: Occasion) -> i8 {
        let profile = &self.figures[occasion.id].profile;
        let [least, most] = match occasion.part {
            Part::Charger => profile.melee_bounds.charging,
            _ => profile.melee_bounds.charged,
        };
        if M::PLAIN || least == most {
            least
        } else {
            profile.melee + bounded(self.varying_effect(occasion, Effect::Melee))
        }
    }

    /// Whether a figure charging from `cell` would have at least its enemy's bonus.
    #[inline(always)]
    pub fn has_advantage(&self, id: Id, cell: Cell, enemy: Id) -> bool {
        let [least_attack, _] = self.figures[id].profile.melee_bounds.charging;
        let [_, best_defence] = self.figures[enemy].profile.melee_bounds.charged;
        least_attack >= best_defence || (!M::PLAIN && self.compare_melee(id, cell, enemy))
    }

    #[inline(never)]
    fn compare_melee(&self, id: Id, cell: Cell, enemy: Id) -> bool {
        let [own, theirs] = self.in_melee(id, cell, enemy);
        self.melee_bonus(own) >= self.melee_bonus(theirs)
    }

    /// What is added to each movement die.
    #[inline(always)]
    pub fn pace(&self, id: Id, part: Part) -> i8 {
        let pace = self.figures[id].profile.pace;
        match self.effect(self.alone(id, part), Effect::Movement) {
            0 => pace,
            traits => bounded(traits.saturating_add(pace.into())),
        }
    }

    /// In inches, on dice that total 7.
    pub fn average_run(&self, id: Id, part: Part) -> u32 {
        let pace = self.pace(id, part);
        u32::from(walk(3, pace) + walk(4, pace))
    }

    /// Whether it has used up a weapon, or is a player character with an empty gun.
    #[inline(always)]
    pub fn cannot_fire(&self, id: Id, gun: usize) -> bool {
        self.is_empty(id) || self.is_spent(id, gun)
    }

    #[inline(always)]
    pub fn is_spent(&self, id: Id, gun: usize) -> bool {
        self.may_have(id, Effect::Uses) && {
            let uses = self.effect(
                self.alone(id, Part::Shooter { gun, aimed: false }),
                Effect::Uses,
            );
            uses > 0 && i16::from(self.figures[id].state.fired[gun]) >= uses
        }
    }

    #[inline(always)]
    pub fn is_empty(&self, id: Id) -> bool {
        self.is_player(id) && self.figures[id].state.troubles.empty
    }

    /// Whether it has no ranged weapon left.
    #[inline(always)]
    pub fn is_unarmed(&self, id: Id) -> bool {
        let guns = self.figures[id].profile.gun_count;
        guns == 0
            || (self.may_have(id, Effect::Uses) && (0..guns).all(|gun| self.is_spent(id, gun)))
    }
}
