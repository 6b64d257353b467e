//! Where a skilled figure deploys. Both sides deploy at once, so it does not see where the enemy
//! has: it imagines some of them about their zone.

use super::Skilled;
use super::appraisal::NOBODY_CHARGED;
use super::lanes::Lanes;
use super::offers::highest;
use crate::dice::Dice;
use crate::skirmish::battle::query::Placed;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::table::Cell;

/// Of eight cells each.
const LOTS_TRIED: usize = 2;
const MOST_IMAGINED: usize = 5;
/// After drawing so many cells that are taken, it draws from its whole zone.
const PATIENCE: u32 = 64;

impl<'a> Skilled<'a> {
    /// `None` if it has no enemy to think of.
    pub(super) fn choose_start<M: Mode>(
        &mut self,
        field: &Battlefield<'a, M>,
        id: Id,
        late: bool,
    ) -> Option<Cell> {
        let figure = &field.figures[id];
        let seed = field
            .state
            .players_seed
            .child(u64::MAX - figure.side as u64);
        let mut dice = seed.child(figure.slot.into()).dice();
        if late {
            self.see_enemies(field, id);
        } else {
            imagine_enemies(field, id, &mut seed.dice(), &mut self.enemies);
        }
        if self.enemies.is_empty() {
            return None;
        }
        let zone = field.zone(id);
        let mut open_cell = |part: &[Cell]| {
            let mut drawn = 0;
            loop {
                // That part of the zone may be full.
                let cells = if drawn < PATIENCE { part } else { &zone.cells };
                let cell = cells[dice.below(cells.len())];
                if field.positions.is_free(cell) && (!late || field.is_open_to_arrivals(id, cell)) {
                    return cell;
                }
                drawn += 1;
            }
        };
        let (usual, ahead) = zone.cells.split_at(zone.usual);
        let style = self.style;
        let outlook = &mut self.outlook;
        let first = open_cell(usual);
        outlook.take(
            field,
            style,
            &mut self.matchups,
            (id, first),
            &mut self.enemies,
        );
        outlook.apart = style.company.apart_deploying;
        if !late {
            outlook.fear *= style.company.fear_deploying;
            outlook.advance *= style.advance.deploying;
        }
        let mut best_in = |part: &[Cell]| {
            let mut best = (0.0, open_cell(part));
            for _ in 0..LOTS_TRIED * self.draws(field) {
                let mut cells = Lanes::new(best.1);
                while !cells.is_full() {
                    cells.push(open_cell(part));
                }
                let appraisal = self.appraiser(field).appraise(&cells, &NOBODY_CHARGED);
                let (worth, lane) = highest(appraisal.total);
                best = (worth, cells.cell(lane));
            }
            best
        };
        let (worth, cell) = best_in(usual);
        let caution = style.company.scouting * self.outlook.own.whole;
        let scouted = (!ahead.is_empty()).then(|| best_in(ahead));
        let better = scouted.filter(|&(its_worth, _)| its_worth > worth + caution);
        Some(better.map_or(cell, |(_, cell)| cell))
    }
}

/// Enemies spread through those who start on the table, each on its own cell or one of its zone.
fn imagine_enemies<'a, M: Mode>(
    field: &Battlefield<'a, M>,
    id: Id,
    dice: &mut Dice,
    imagined: &mut Vec<Placed<'a>>,
) {
    let enemies = field.positions.ids(!field.figures[id].side);
    let stride = enemies.len().div_ceil(MOST_IMAGINED).max(1);
    let starts = |&id: &Id| field.figures[id].entry.arrives.is_none();
    let imagine = |id: Id| {
        let zone = &field.zone(id).cells;
        let cell = match field.figures[id].at {
            Some(at) => field.fixed.layout.cell(at),
            None => zone[dice.below(zone.len())],
        };
        let view = field.positions.view(cell);
        Placed { id, cell, view }
    };
    imagined.clear();
    imagined.extend(enemies.filter(starts).step_by(stride).map(imagine));
}
