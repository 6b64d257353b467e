//! Factions, limits and named lists: what makes an army legal, and what it comes to.

mod counts;
pub(super) mod factions;
mod figure;
mod limits;
mod offers;
mod terms;
mod total;

pub use factions::Faction;
pub use limits::{Fault, Limits};
pub(super) use offers::with_decimal_points;
pub use offers::{MAX_OPTIONS, Offer, Replaces, in_words as offers_in_words};
pub use terms::LIMITS;
pub use total::Total;

use super::catalogue::{Catalogue, Item};
use super::names::{fold, quoted};
use super::origin::Origin;
use super::schema::{OPTIONS, TRAITS, TROOPS};
use super::sides::{self, Entry};
use super::value::{Fields, Node, Value};
use crate::error::{Error, Mistakes, Result, Warning, WarningKind, all};
use crate::side::Side;
use crate::text::say;

pub(super) const ARMIES: &str = "armies";
/// The most named lists.
const MAX_LISTS: usize = 120;

/// What could not be read of a troop's keys about armies. A sheet made for another game may have
/// anything in columns of those names, so there it is passed over; anywhere else it is an error.
#[derive(Default)]
struct Unread(Vec<(Node, Error)>);

impl Unread {
    fn add(&mut self, node: &Node, error: Error) {
        self.0.push((node.clone(), error));
    }

    fn keep<T>(&mut self, node: &Node, read: Result<T>) -> Option<T> {
        read.map_err(|error| self.add(node, error)).ok()
    }

    fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.0.iter().map(|(node, _)| node)
    }

    fn warnings(&self) -> Vec<Warning> {
        let passed_over = |(node, error): &(Node, Error)| {
            let text = quoted(&node.text().unwrap_or_default());
            let why = error.summary();
            let sentence = say!("input-passed-over", text, why);
            let item = format!("{text} ({why})");
            node.origin
                .warn(Warning::of(WarningKind::PassedOver, sentence, item))
        };
        self.0.iter().map(passed_over).collect()
    }

    /// Fails with the errors of the nodes that are `vital`.
    fn refuse(self, vital: impl Fn(&Node) -> bool) -> Result<()> {
        let errors = self.0.into_iter().filter(|(node, _)| vital(node));
        all(errors.map(|(_, error)| Err::<(), _>(error))).map(drop)
    }
}

impl Catalogue {
    /// Its factions, and how many an army may have, as further cells of its row.
    pub fn describe_limits(&self, troop: &Item) -> [(&'static str, String); 2] {
        [
            ("faction", factions::written(&troop.fields).join(", ")),
            ("per army", self.count(troop).to_string()),
        ]
    }

    /// The names under `[armies]`.
    pub fn list_names(&self) -> Vec<String> {
        self.named_lists()
            .map(|node| node.key.to_string())
            .collect()
    }

    fn named_lists(&self) -> impl DoubleEndedIterator<Item = &Node> {
        let table = self.root().table(ARMIES).ok().flatten();
        table.into_iter().flat_map(Fields::iter)
    }

    /// The force that `word` is the name of.
    pub(super) fn named_list(&self, word: &str) -> Option<&Node> {
        self.named_lists()
            .rfind(|node| fold(&node.key) == fold(word))
    }

    /// The entries of a force that was typed, or of a named list.
    pub fn entries_of(&self, force: &str) -> Result<Vec<Entry>> {
        let origin = Origin::Typed(force.into());
        let fields = Fields::from_iter([Node::new("force", force, &origin)]);
        let side = sides::read(Side::First, &Node::new("side", fields, &origin), self)?;
        side.check_counts().map(|()| side.entries)
    }

    /// Whether any troop of the user's says what it may take.
    pub fn has_own_options(&self) -> bool {
        self.troops().iter().any(Item::has_own_options)
    }

    /// A warning for each thing that a troop says about armies and that has no effect.
    pub fn unread(&self, troop: &Item) -> Vec<Warning> {
        let (offers, unread) = self.read_terms(&troop.fields);
        let mut warnings = unread.warnings();
        for offer in offers {
            if let Replaces::Gear(old) = &offer.replaces
                && let Ok(listed) = self.troop(&troop.name)
                && self
                    .carried(listed)
                    .is_ok_and(|carried| !carried.contains(old))
            {
                let message = say!(
                    "input-nothing-to-replace",
                    troop = troop.name,
                    option = offer.name,
                    old
                );
                warnings.push(message.into());
            }
        }
        warnings
    }

    /// A warning for each faction and each limit on a tag that may not be read as it was meant.
    pub fn doubts_about_armies(&self) -> Vec<Warning> {
        let mut unread = Unread::default();
        self.read_tag_limits(&mut unread);
        let factions = self.doubtful_factions().into_iter().map(Warning::from);
        factions.chain(unread.warnings()).collect()
    }

    /// Refuses a troop whose number in an army is in doubt: its cell has a digit, and could not be read.
    pub fn check_count(&self, troop: &Item) -> Result<()> {
        let mut unread = Unread::default();
        self.read_count(&troop.fields, &mut unread);
        unread.refuse(|node| node.value.to_string().contains(char::is_numeric))
    }

    fn read_terms(&self, troop: &Fields) -> (Vec<Offer>, Unread) {
        let mut unread = Unread::default();
        factions::read(troop, &mut unread);
        self.read_count(troop, &mut unread);
        let is_own = troop
            .get(OPTIONS)
            .is_some_and(|node| !node.origin.is_default());
        let offers = if is_own {
            self.read_offers(troop, &mut unread)
        } else {
            Vec::new()
        };
        (offers, unread)
    }

    pub(super) fn check_armies(&self) -> Result<()> {
        let mut mistakes = Mistakes::default();
        mistakes.keep(self.check_option_costs());
        mistakes.keep(self.root().table(LIMITS));
        let mut of_tags = Unread::default();
        self.read_tag_limits(&mut of_tags);
        let of_troops = self
            .troops()
            .iter()
            .map(|troop| self.read_terms(&troop.fields).1);
        for unread in of_troops.chain([of_tags]) {
            mistakes.keep(unread.refuse(|node| !matches!(node.origin, Origin::Cell { .. })));
        }
        mistakes.and(self.check_lists())
    }

    fn check_lists(&self) -> Result<()> {
        self.root().table(ARMIES)?;
        if let Some(node) = self.named_lists().nth(MAX_LISTS) {
            return Err(node.error(say!("input-too-many-lists", limit = MAX_LISTS)));
        }
        let check = |node: &Node| {
            let name = Node::new(&say!("input-list-name"), &*node.key, &node.origin).name()?;
            if self.find(TROOPS, &name).is_some() {
                let error = node.error(say!("input-list-is-troop", name = quoted(&name)));
                return Err(error.help(say!("input-list-is-troop-help")));
            }
            super::force::parse(node, self)
        };
        all(self.named_lists().map(check)).map(drop)
    }

    /// `root`, with what it says of armies as a TOML file would have it.
    pub(super) fn armies_as_played(&self, root: &mut Fields) -> Result<()> {
        for section in self.sections() {
            let item = |item: &Node| Ok(item.holding(self.terms_as_played(section, item.table()?)));
            let items = root.need(section)?;
            let played: Fields = items.table()?.iter().map(item).collect::<Result<_>>()?;
            root.set(items.holding(played));
        }
        if let Some(node) = root.get(OPTIONS) {
            let mut costs = node.table()?.clone();
            costs.retain(|cost| !cost.origin.is_default());
            root.set(node.holding(costs));
        }
        if let Some(node) = root.get(LIMITS) {
            let mut unread = Unread::default();
            self.read_tag_limits(&mut unread);
            let mut limits = node.table()?.clone();
            unread.nodes().for_each(|limit| limits.remove(&limit.key));
            root.set(node.holding(limits));
        }
        root.retain(|node| &*node.key != OPTIONS || !node.table().is_ok_and(Fields::is_empty));
        Ok(())
    }

    /// An item without the cells that are passed over. Built-in costs of gear are left out too:
    /// written down, they would be read back as the user's, which count for more. A trait keeps its
    /// cost, since defining it again would drop the built-in one.
    fn terms_as_played(&self, section: &str, item: &Fields) -> Fields {
        let is_cost =
            |key: &str| key == OPTIONS || (key == "cost" && ![TROOPS, TRAITS].contains(&section));
        let mut played = item.clone();
        played.retain(|node| !(node.origin.is_default() && is_cost(&node.key)));
        let (offers, unread) = self.read_terms(&played);
        for node in unread.nodes().filter(|node| &*node.key != OPTIONS) {
            played.remove(&node.key);
        }
        if let Some(node) = played.get(OPTIONS) {
            let pairs = offers.iter().map(|offer| (&*offer.name, offer.value()));
            played.set(node.holding(Value::table(pairs)));
        }
        played
    }
}

impl Item {
    /// Whether the user has said what it may take.
    pub fn has_own_options(&self) -> bool {
        self.fields
            .get(OPTIONS)
            .is_some_and(|node| !node.origin.is_default())
    }

    /// Its keys, with these `options` under `with`.
    pub(super) fn taking(&self, options: &[&str]) -> Fields {
        let mut fields = self.fields.clone();
        let origin = self
            .fields
            .get(OPTIONS)
            .map_or(&self.origin, |node| &node.origin);
        fields.set(Node::adopt("with", &options.to_vec().into(), origin));
        fields
    }
}
