//! What a study asks of a worker, and what it gets back. Both are plain data, since a worker may
//! share no memory with the study.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::dice::Seed;
use crate::engine::Outcome;
use crate::luck::{Record, Weights};
use crate::scenario::{Detail, Setup};
use crate::skirmish::campaign::{Aftermath, Member};

/// Some battles of one match on one layout. It gives the same result whoever carries it out, and
/// whenever.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    /// The place of the [`Series`](super::Series) that it was cut from.
    pub series: usize,
    #[serde(serialize_with = "write_shared", deserialize_with = "read_shared")]
    pub setup: Arc<Setup>,
    pub layout: usize,
    /// Whether a later stage is likely to fight on this layout again.
    pub keeps_layout: bool,
    pub seed: Seed,
    /// The index of each battle.
    pub battles: Vec<u64>,
    /// With none, no ledger of luck is kept.
    pub weights: Option<Weights>,
    pub task: Task,
}

fn write_shared<S: Serializer>(setup: &Arc<Setup>, to: S) -> Result<S::Ok, S::Error> {
    Setup::serialize(setup, to)
}

fn read_shared<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Setup>, D::Error> {
    Setup::deserialize(from).map(Arc::new)
}

/// What is wanted of some battles.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Task {
    Outcomes,
    /// The outcomes, and the game's own counts.
    Detail,
    /// Only what the ledger can learn from them.
    Pilot,
    /// What becomes of these bands, of which each battle has one.
    Campaign(Vec<Vec<Member>>),
}

/// The result of an order, with the parts that its task asks for. If it was interrupted, it has
/// only the first few battles, or none.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Done {
    pub outcomes: Vec<Outcome>,
    pub detail: Option<Detail>,
    pub record: Option<Record>,
    pub bands: Vec<(Aftermath, Vec<Member>)>,
}

impl Done {
    /// How many battles it adds to a study's figures.
    pub fn battles(&self) -> u64 {
        (self.outcomes.len() + self.bands.len()) as u64
    }
}
