//! The two sides as every game has them: a name, and entries of so many of a troop.

use super::catalogue::{self, Catalogue, Item};
use super::force::{self, OPEN_COUNT};
use super::names::{fold, quoted};
use super::options::FigureCost;
use super::origin::Origin;
use super::overrides::Override;
use super::schema::{TROOPS, UNREAD, schema};
use super::value::{Fields, Node, Value};
use crate::error::{Mistakes, Result};
use crate::side::{PerSide, Side};
use crate::skirmish::MAX_FIGURES;
use crate::text::{Voice, list, localised, say};

const SIDE_KEYS: [&str; 3] = ["name", "force", "figures"];
const ENTRY_KEYS: [&str; 5] = ["troop", "name", "count", "points", "with"];
const MAX_POINTS: f64 = 1e9;

#[derive(Clone, Debug)]
pub struct SideDraft {
    pub name: String,
    /// Its keys as written.
    pub fields: Fields,
    pub entries: Vec<Entry>,
    pub origin: Origin,
}

/// Some figures of a side that are all alike.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The name in the catalogue, unless the entry gives its whole profile itself.
    pub troop: Option<String>,
    pub name: Option<String>,
    /// `None` is the `?` of `even`.
    pub count: Option<usize>,
    /// What follows `with`, by its names in the catalogue. In `fields` it is still under `with`.
    pub gear: Vec<String>,
    /// The entry's own keys over its troop's.
    pub fields: Fields,
    /// The entry's own keys alone.
    pub own: Fields,
    pub origin: Origin,
    pub side: Side,
    /// Its place among the entries of its side.
    pub index: usize,
}

impl Entry {
    /// The override that changes this entry and no other. `key` may be dotted.
    pub fn set(&self, key: &str, value: impl Into<Value>) -> Override {
        let (side, entry) = (self.side.number().to_string(), (self.index + 1).to_string());
        let path = ["side", &side, "figures", &entry];
        Override::new(path.into_iter().chain(key.split('.')), value)
    }

    /// The override that makes its first figure an entry of its own, just before the rest. `all` are
    /// the entries of its side. The figures keep their order, and so their dice.
    pub fn set_first_apart(&self, all: &[Self]) -> Result<Override> {
        let [mut first, mut rest] = [1, self.figures() - 1].map(|count| {
            let mut own = self.own.clone();
            own.remove("points");
            own.set(Node::new("count", count, &self.origin));
            own
        });
        rest.remove("leader");
        if let Some(at) = self.own.some("at")
            && let [one, others @ ..] = at.list()?
        {
            first.set(at.holding(Value::List(vec![one.clone()])));
            rest.set(at.holding(Value::List(others.to_vec())));
        }
        let mut entries = Vec::from_iter(all.iter().map(|entry| entry.own.clone()));
        entries.splice(self.index..=self.index, [first, rest]);
        let side = self.side.number().to_string();
        Ok(Override::new(["side", &side, "figures"], entries))
    }

    /// Its profile, as if it were a troop of the catalogue. Its gear is under the key `with`.
    pub fn as_item(&self) -> Item {
        Item {
            name: self.name.as_deref().unwrap_or(self.kind()).to_owned(),
            title: Default::default(),
            printed: false,
            file: None,
            cost: catalogue::cost(&self.fields).unwrap_or_default(),
            fields: self.fields.clone(),
            origin: self.origin.clone(),
        }
    }

    /// Its count, or 0 while that is still to be found.
    pub fn figures(&self) -> usize {
        self.count.unwrap_or(0)
    }

    /// Refuses an `at` that has some places, but not one for each figure.
    pub(super) fn check_at(&self, places: usize, in_hexes: bool) -> Result<()> {
        let count = self.figures();
        if places == 0 || places == count {
            return Ok(());
        }
        let error = self
            .own
            .need("at")?
            .error(say!("input-at-count", places, count, in_hexes));
        Err(error.help(say!("input-at-count-help", in_hexes)))
    }

    /// The name of its troop, or else its own.
    pub fn kind(&self) -> &str {
        self.troop
            .as_deref()
            .or(self.name.as_deref())
            .unwrap_or("figure")
    }

    /// Such as `marine-heavy with flamer`.
    pub fn label(&self) -> String {
        match self.gear.as_slice() {
            [] => self.kind().to_owned(),
            gear => format!("{} with {}", self.kind(), gear.join(", ")),
        }
    }

    /// Its own name, or else its label.
    pub fn called(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.label())
    }

    /// Some entries as a force is written.
    pub fn force(entries: &[Self]) -> String {
        joined(entries, Self::counted)
    }

    fn counted(&self) -> String {
        self.counted_as(self.label())
    }

    pub(super) fn counted_as(&self, label: String) -> String {
        match self.count {
            Some(1) => label,
            Some(count) => format!("{count} {label}"),
            None => format!("{OPEN_COUNT} {label}"),
        }
    }

    /// Its `name`, and then whatever else sets it apart from its troop.
    pub(super) fn described(&self, name: String, detail: impl Fn(&Node) -> String) -> String {
        let other = self
            .own
            .iter()
            .filter(|node| !ENTRY_KEYS.contains(&&*node.key) && &*node.key != "at");
        match &Vec::from_iter(other.map(detail))[..] {
            [] => name,
            details => format!("{name} ({})", details.join(", ")),
        }
    }
}

/// A key and its value, as they were written.
pub(super) fn detail(node: &Node) -> String {
    let plain = |node: &Node| node.text().unwrap_or_else(|_| node.value.to_string());
    let listed = |items: &[Node]| list(&Vec::from_iter(items.iter().map(plain)));
    let key = &*node.key;
    match &node.value {
        Value::Bool(true) => key.to_owned(),
        Value::Bool(false) => say!("input-detail-off", key),
        Value::List(items) if items.is_empty() => say!("input-detail-empty", key),
        Value::List(items) if key == "tags" => format!("{key} {}", listed(items)),
        Value::List(items) => listed(items),
        Value::Table(table) => format!(
            "{key} {}",
            Vec::from_iter(table.iter().map(detail)).join(" ")
        ),
        _ => format!("{key} {}", plain(node)),
    }
}

impl SideDraft {
    pub fn figures(&self) -> usize {
        self.entries.iter().map(Entry::figures).sum()
    }

    /// Every entry that has figures, in a line that is the same in any language.
    pub fn summary(&self) -> String {
        let show = |entry: &Entry| entry.described(entry.counted(), detail);
        Voice::default().speak(|| joined(&self.entries, show))
    }

    /// Refuses a side that cannot take the field.
    pub fn check_counts(&self) -> Result<()> {
        if let Some(open) = self.entries.iter().find(|entry| entry.count.is_none()) {
            return Err(open
                .origin
                .error(say!("input-open-count"))
                .help(say!("input-open-count-help")));
        }
        match self.figures() {
            0 => Err(self
                .origin
                .error(say!("input-no-figures", side = quoted(&self.name)))
                .help(say!("input-no-figures-help"))),
            1..=MAX_FIGURES => Ok(()),
            figures => {
                Err(self
                    .origin
                    .error(say!("input-too-many-figures", figures, limit = MAX_FIGURES)))
            }
        }
    }
}

pub(super) fn joined(entries: &[Entry], show: impl Fn(&Entry) -> String) -> String {
    let anyone = entries.iter().any(|entry| entry.count != Some(0));
    let shown = entries
        .iter()
        .filter(|entry| !anyone || entry.count != Some(0));
    shown.map(show).collect::<Vec<_>>().join(" + ")
}

/// The two `[[side]]` tables as written; empty ones if the input has no sides.
pub fn written(root: &Fields) -> Result<PerSide<Node>> {
    let Some(sides) = root.get("side") else {
        return Ok(PerSide::from_fn(|_| {
            Node::new("side", Fields::default(), &Origin::Code)
        }));
    };
    match sides
        .list()
        .map_err(|error| error.help(say!("input-side-brackets")))?
    {
        [first, second] => Ok(PerSide([first.clone(), second.clone()])),
        other => {
            let at = other.last().unwrap_or(sides);
            Err(at
                .error(say!("input-two-sides", count = other.len()))
                .help(say!("input-side-brackets")))
        }
    }
}

/// Leaves out the entries that have `mistakes`.
pub fn read_both(
    sides: &PerSide<Node>,
    catalogue: &Catalogue,
    mistakes: &mut Mistakes,
) -> PerSide<SideDraft> {
    let mut both = Side::BOTH.map(|side| read_despite(mistakes, side, &sides[side], catalogue));
    if fold(&both[0].name) == fold(&both[1].name) {
        for (side, number) in both.iter_mut().zip(1_u8..) {
            side.name = say!("input-side-numbered", name = side.name, number);
        }
    }
    PerSide(both)
}

pub fn side_keys(catalogue: &Catalogue) -> Vec<&'static str> {
    [&SIDE_KEYS, schema(catalogue.rules()).side].concat()
}

pub fn read(side: Side, node: &Node, catalogue: &Catalogue) -> Result<SideDraft> {
    let mut mistakes = Mistakes::default();
    let side = read_despite(&mut mistakes, side, node, catalogue);
    mistakes.or(side)
}

fn read_despite(
    mistakes: &mut Mistakes,
    side: Side,
    node: &Node,
    catalogue: &Catalogue,
) -> SideDraft {
    let fields = mistakes.keep(node.table()).cloned().unwrap_or_default();
    let has_known_keys = mistakes.keep(fields.only(&side_keys(catalogue))).is_some();
    // A misspelt `force` is one mistake, and not also a side that has none.
    let figures = if has_known_keys || fields.has("force") || fields.has("figures") {
        let figures = figures_despite(mistakes, node, catalogue);
        mistakes.keep(figures).unwrap_or_default()
    } else {
        Vec::new()
    };
    let entries = figures.iter().enumerate();
    let entries =
        mistakes.keep_each(entries.map(|(index, node)| entry(side, index, node, catalogue)));
    let name = match fields.get("name") {
        Some(name) => mistakes.keep(name.name()),
        None => fields
            .text("force")
            .unwrap_or_default()
            .filter(|force| !force.contains('\n')),
    };
    let counted = |entry: &Entry| entry.counted_as(catalogue.label_in_force(entry));
    SideDraft {
        name: name.unwrap_or_else(|| joined(&entries, counted)),
        fields,
        entries,
        origin: node.origin.clone(),
    }
}

/// A side's entries in the long form, with every key under its own name.
pub fn figures(side: &Node, catalogue: &Catalogue) -> Result<Vec<Node>> {
    let mut mistakes = Mistakes::default();
    let figures = figures_despite(&mut mistakes, side, catalogue);
    mistakes.and(figures)
}

fn figures_despite(
    mistakes: &mut Mistakes,
    side: &Node,
    catalogue: &Catalogue,
) -> Result<Vec<Node>> {
    let fields = side.table()?;
    match (fields.get("force"), fields.get("figures")) {
        (Some(force), None) => force::parse(force, catalogue),
        (None, Some(figures)) if figures.list()?.len() > MAX_FIGURES => Err(figures
            .error(say!("input-too-many-entries", limit = MAX_FIGURES))
            .help(say!("input-too-many-entries-help"))),
        (None, Some(figures)) => {
            let mut entries = Vec::new();
            for entry in figures.list()? {
                if let Some(keys) = mistakes.keep(entry.table()) {
                    entries.push(entry.holding(entry_keys_despite(mistakes, keys, catalogue)));
                }
            }
            Ok(entries)
        }
        (Some(_), Some(figures)) => Err(figures
            .error(say!("input-force-and-figures"))
            .help(say!("input-remove-one"))),
        (None, None) => Err(side
            .error(say!("input-no-force"))
            .help(say!("input-no-force-help"))),
    }
}

pub fn entry_keys(entry: &Fields, catalogue: &Catalogue) -> Result<Fields> {
    let mut mistakes = Mistakes::default();
    let fields = entry_keys_despite(&mut mistakes, entry, catalogue);
    mistakes.or(fields)
}

fn entry_keys_despite(mistakes: &mut Mistakes, entry: &Fields, catalogue: &Catalogue) -> Fields {
    let game = schema(catalogue.rules());
    let extra = [&ENTRY_KEYS, game.entry].concat();
    let mut fields = game.troops().canonical(entry, &extra, mistakes);
    if let Some(node) = fields.get("based_on").or(fields.get("aliases")) {
        let error = node.error(say!("input-entry-key", key = node.key));
        mistakes.add(error.help(say!("input-entry-troop-help")));
        fields.set(node.renamed(UNREAD));
    }
    fields
}

fn entry(side: Side, index: usize, node: &Node, catalogue: &Catalogue) -> Result<Entry> {
    let own = node.table()?;
    let troop = own
        .get("troop")
        .map(|troop| catalogue.item(TROOPS, &troop.text()?, &troop.origin))
        .transpose()?;
    let mut fields = troop.map(|troop| troop.fields.clone()).unwrap_or_default();
    own.iter().for_each(|field| fields.merge(field));
    let lacking = catalogue::lacking(schema(catalogue.rules()).troops(), &fields);
    if let Some(lacking) = lacking.filter(|_| troop.is_none()) {
        let error = node.error(say!("input-entry-lacks", lacking));
        return Err(error.help(say!("input-entry-troop-help")));
    }
    let mut mistakes = Mistakes::default();
    let gear = own.get("with").map(|with| force::gear(with, catalogue));
    let gear = mistakes.keep_each(gear).concat();
    let name = own.get("name").and_then(|name| mistakes.keep(name.name()));
    let count = mistakes.keep(count(&fields, catalogue)).flatten();
    mistakes.or(Entry {
        troop: troop.map(|troop| troop.name.clone()),
        name,
        count,
        gear: gear.iter().map(|gear| gear.label()).collect(),
        fields,
        own: own.clone(),
        origin: node.origin.clone(),
        side,
        index,
    })
}

fn count(fields: &Fields, catalogue: &Catalogue) -> Result<Option<usize>> {
    catalogue::cost(fields)?;
    match (fields.get("count"), fields.get("points")) {
        (Some(_), Some(points)) => Err(points
            .error(say!("input-count-and-points"))
            .help(say!("input-remove-one"))),
        (Some(count), None) if count.text()? == OPEN_COUNT => Ok(None),
        (Some(count), None) => count.int(0..=MAX_FIGURES).map(Some),
        (None, Some(points)) => bought(points, catalogue.figure_cost(fields)?).map(Some),
        (None, None) => {
            let cells = fields.get("at").and_then(|at| at.list().ok());
            Ok(Some(cells.map_or(1, |cells| cells.len().max(1))))
        }
    }
}

/// As many as fit.
fn bought(points: &Node, cost: FigureCost) -> Result<usize> {
    let budget = points.number(0.0..=MAX_POINTS)?;
    if let Some(first) = cost.unpriced.first() {
        let error = points.error(say!(
            "input-unpriced-option",
            options = list(&cost.unpriced)
        ));
        return Err(error.help(say!("input-unpriced-option-help", first)));
    }
    let Some(cost) = cost.points.filter(|cost| *cost > 0.0) else {
        let error = points.error(say!("input-unpriced-troop"));
        return Err(error.help(say!("input-unpriced-troop-help")));
    };
    // The margin keeps 0.3 points from buying only two figures at 0.1.
    match (budget / cost + 1e-9) as usize {
        0 => Err(points.error(say!(
            "input-buys-nothing",
            budget = localised(&budget.to_string()),
            cost = localised(&cost.to_string())
        ))),
        count @ 1..=MAX_FIGURES => Ok(count),
        count => Err(points.error(say!(
            "input-buys-too-many",
            budget = localised(&budget.to_string()),
            count,
            limit = MAX_FIGURES
        ))),
    }
}
