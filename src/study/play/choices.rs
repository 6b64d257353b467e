//! What one side can choose, and the settings that play a choice.

use std::cmp::Reverse;

use crate::distinct::distinct;
use crate::error::Result;
use crate::games::{Studied, Tactic};
use crate::input::{Catalogue, Draft, Entry, Override};
use crate::scenario::{Play, with_game};
use crate::side::Side;
use crate::text::say;

/// A side of more troops than this gives its least numerous the same tactics.
const MOST_GROUPS: usize = 6;

/// One tactic for one group of a side's figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    pub group: usize,
    pub tactic: Tactic,
}

impl Piece {
    /// Whether the two answer the same question, so that a plan can hold only one.
    pub fn rivals(self, other: Self) -> bool {
        (self.group, self.tactic.key) == (other.group, other.tactic.key)
    }
}

/// Where a side departs from the procedure, with any orders that the scenario gives it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct BattlePlan {
    pieces: Vec<Piece>,
    /// Skilled play takes no orders, so such a plan has no pieces.
    is_skilled: bool,
}

impl BattlePlan {
    pub fn skilled() -> Self {
        Self {
            pieces: Vec::new(),
            is_skilled: true,
        }
    }

    pub fn is_skilled(&self) -> bool {
        self.is_skilled
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// With `pieces`, none of which rivals another, in place of their rivals.
    pub fn with(&self, pieces: &[Piece]) -> Self {
        let mut plan = self.without(|old| pieces.iter().any(|new| new.rivals(old)));
        plan.pieces.extend(pieces);
        plan.pieces.sort_unstable();
        plan
    }

    pub fn without(&self, unwanted: impl Fn(Piece) -> bool) -> Self {
        let mut plan = self.clone();
        plan.pieces.retain(|&piece| !unwanted(piece));
        plan
    }

    /// What it asks of one group: `never charge, deploy in cover`. Empty if nothing.
    pub fn advice(&self, group: usize) -> String {
        let own = self.pieces.iter().filter(|piece| piece.group == group);
        Vec::from_iter(own.map(|piece| piece.tactic.advice())).join(", ")
    }
}

/// Entries that are given the same tactics.
#[derive(Clone)]
pub struct Group {
    /// What CSV and JSON call them, and what people do.
    pub name: String,
    pub title: String,
    entries: Vec<Entry>,
}

#[derive(Clone)]
pub struct Choices {
    pub side: Side,
    pub groups: Vec<Group>,
    /// Every piece that would change the scenario.
    pub pieces: Vec<Piece>,
    /// Whether the scenario gives the side tactics already.
    pub has_tactics: bool,
    /// Puts the side on the procedure, if the scenario has it play otherwise.
    to_procedure: Option<Override>,
    /// Makes the leader an entry of its own. The groups are of the entries after it.
    parting: Option<Override>,
}

impl Choices {
    /// A leader may be parted from its entry only if the side's counts are final.
    pub fn new(draft: &Draft, side: Side, counts_are_final: bool) -> Result<Self> {
        let is_written_so = draft.resolve()?.setup.play()[side] == Play::Procedure;
        let to_procedure = (!is_written_so).then(|| Override::play(side, Play::Procedure));
        let draft = draft.with(to_procedure.as_slice())?;
        let written = &draft.entries()?[side];
        let leader = with_game!(&draft.resolve()?.setup, game => game.leading_entry(side))
            .filter(|&at| counts_are_final || written[at].figures() == 1);
        let shared = leader.filter(|&at| written[at].figures() > 1);
        let parting = (shared.map(|at| written[at].set_first_apart(written))).transpose()?;
        let draft = draft.with(parting.as_slice())?;
        let setup = draft.resolve()?.setup;
        let mut choices = Self {
            side,
            groups: groups(&draft.entries()?[side], leader, &draft.catalogue()?),
            pieces: Vec::new(),
            has_tactics: false,
            to_procedure,
            parting,
        };
        for group in 0..choices.groups.len() {
            let entries = choices.groups[group].entries.iter();
            let offered = entries.flat_map(|entry| with_game!(&setup, game => game.tactics(entry)));
            let mut keys = Vec::new();
            for tactic in distinct(offered) {
                let piece = Piece { group, tactic };
                let changed = draft.with(&choices.settings_of(piece))?.resolve()?;
                if changed.setup != setup {
                    choices.pieces.push(piece);
                    choices.has_tactics |= !keys.contains(&tactic.key);
                }
                keys.push(tactic.key);
            }
        }
        Ok(choices)
    }

    /// What plays `plan`, after any other settings.
    pub fn settings(&self, plan: &BattlePlan) -> Vec<Override> {
        if plan.is_skilled {
            return vec![Override::play(self.side, Play::Skilled)];
        }
        let parting = self.parting.clone().filter(|_| !plan.is_empty());
        let pieces = plan
            .pieces
            .iter()
            .flat_map(|&piece| self.settings_of(piece));
        let first = self.to_procedure.clone().into_iter().chain(parting);
        first.chain(pieces).collect()
    }

    fn settings_of(&self, Piece { group, tactic }: Piece) -> Vec<Override> {
        let entries = self.groups[group].entries.iter();
        Vec::from_iter(entries.map(|entry| entry.set(tactic.key, tactic.value)))
    }

    /// A plan in words. Groups are named if the side has several.
    pub fn describe(&self, plan: &BattlePlan) -> String {
        let part = |(number, group): (usize, &Group)| match plan.advice(number) {
            advice if advice.is_empty() => None,
            advice if self.groups.len() == 1 => Some(advice),
            advice => Some(format!("{advice} ({})", group.title)),
        };
        match Vec::from_iter(self.groups.iter().enumerate().filter_map(part)) {
            parts if !parts.is_empty() => parts.join("; "),
            _ if plan.is_skilled => say!("tactics-plan-skilled"),
            _ if self.has_tactics => say!("tactics-plan-written"),
            _ => say!("tactics-plan-procedure"),
        }
    }
}

/// The leader, and then the entries that are called alike, the most numerous first.
fn groups(entries: &[Entry], leader: Option<usize>, catalogue: &Catalogue) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let follows = |entry: &&Entry| entry.figures() > 0 && Some(entry.index) != leader;
    for entry in entries.iter().filter(follows) {
        let name = entry.called();
        match groups.iter_mut().find(|group| group.name == name) {
            Some(group) => group.entries.push(entry.clone()),
            None => groups.push(Group {
                name,
                title: catalogue.entry_title(entry),
                entries: vec![entry.clone()],
            }),
        }
    }
    groups.sort_by_key(|group| Reverse(group.entries.iter().map(Entry::figures).sum::<usize>()));
    if groups.len() > MOST_GROUPS {
        let rest = groups
            .drain(MOST_GROUPS - 1..)
            .flat_map(|group| group.entries)
            .collect();
        groups.push(Group {
            name: "the others".to_owned(),
            title: say!("tactics-others"),
            entries: rest,
        });
    }
    let leader = leader.map(|at| {
        let entry = &entries[at];
        let (name, title) = match &entry.name {
            Some(name) if groups.iter().all(|group| group.name != *name) => {
                (name.clone(), catalogue.entry_title(entry))
            }
            _ => ("the leader".to_owned(), say!("tactics-leader")),
        };
        Group {
            name,
            title,
            entries: vec![entry.clone()],
        }
    });
    leader.into_iter().chain(groups).collect()
}
