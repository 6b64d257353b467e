//! Who fights one battle of a campaign: the band, its allies and the enemy, made into two sides.

use crate::error::Result;
use crate::input::catalogue::Catalogue;
use crate::input::overrides::Override;
use crate::input::play::PLAY;
use crate::input::value::{Fields, Node, Value};
use crate::input::{side_edit, sides};
use crate::side::{PerSide, Side};
use crate::text::say;

/// `band` and any of [`Forces::KEYS`]. The band, `enemy` and `allies` each have the form of a side.
#[derive(Clone, Debug)]
pub struct Forces(Fields);

impl Forces {
    /// The keys that an entry may give.
    pub const KEYS: [&str; 6] = ["enemy", "allies", PLAY, "doctrine", "at", "band_side"];

    /// The band, in place of the player characters of the scenario `file`, if that has sides.
    pub fn new(band: &Node, file: &Fields, catalogue: &Catalogue) -> Result<Self> {
        let mut forces = Self(Fields::from_iter([as_side(band)]));
        if file.has("side") {
            forces.take_over(&sides::written(file)?, catalogue)?;
        }
        Ok(forces)
    }

    /// Keeps the enemy, and the allies, doctrine and cells of the player side (or else the first).
    fn take_over(&mut self, written: &PerSide<Node>, catalogue: &Catalogue) -> Result<()> {
        let seat = match written[Side::Second].table()?.flag("player")? {
            Some(true) => Side::Second,
            _ => Side::First,
        };
        let ours = &written[seat];
        let (mut allies, mut cells) = (Vec::new(), Vec::new());
        for entry in sides::figures(ours, catalogue)? {
            if is_ally(&entry)? {
                allies.push(entry);
            } else if let Some(at) = entry.table()?.some("at") {
                cells.extend_from_slice(at.list()?);
            }
        }
        let lists = [("allies", allies), ("at", cells)].into_iter();
        let mut keys: Fields = (lists.filter(|(_, items)| !items.is_empty()))
            .map(|(key, items)| Node::new(key, Value::List(items), &ours.origin))
            .chain(ours.table()?.get("doctrine").cloned())
            .collect();
        keys.set(written[!seat].renamed("enemy"));
        keys.set(Node::new("band_side", seat.number(), &ours.origin));
        self.lay(&keys);
        Ok(())
    }

    /// Takes those of `keys` that are its own.
    pub fn lay(&mut self, keys: &Fields) {
        for node in keys.iter().filter(|node| Self::KEYS.contains(&&*node.key)) {
            match &*node.key {
                key if node.unless_none().is_none() => self.0.remove(key),
                "enemy" => self.0.set(self.new_enemy(node)),
                "allies" => self.0.set(as_side(node)),
                _ => self.0.set(node.clone()),
            }
        }
    }

    /// One that names no level of play has that of the enemy whose place it takes.
    fn new_enemy(&self, node: &Node) -> Node {
        let enemy = as_side(node);
        let old = self.0.table("enemy").ok().flatten();
        match (enemy.table(), old.and_then(|old| old.get(PLAY))) {
            (Ok(own), Some(play)) if !own.has(PLAY) => {
                enemy.holding(Fields::from_iter(own.iter().chain([play]).cloned()))
            }
            _ => enemy,
        }
    }

    /// Under `band`, `enemy` and `allies` a PATH goes on as it does under `side.1`.
    pub fn edit(&mut self, change: &Override, catalogue: &Catalogue) -> Result<()> {
        let path: Vec<&str> = change.path().collect();
        if path == ["band", PLAY] {
            // A saved study names the band's play in every battle, and this must still change it.
            self.0.remove(PLAY);
        }
        match path[..] {
            ["band"] => self.edit_side(
                "band",
                &change.rebased(1, &["side", "1", "force"]),
                catalogue,
            ),
            [key @ ("band" | "enemy" | "allies"), _, ..] => {
                self.edit_side(key, &change.rebased(1, &["side", "1"]), catalogue)
            }
            _ => {
                self.lay(&Fields::from_iter([change.nested(0)]));
                Ok(())
            }
        }
    }

    fn edit_side(&mut self, key: &str, change: &Override, catalogue: &Catalogue) -> Result<()> {
        let nobody = Node::new(key, Fields::default(), change.origin());
        let mut pair = PerSide([self.0.get(key).unwrap_or(&nobody).clone(), nobody]);
        side_edit::apply(&mut pair, change, catalogue)?;
        self.0.set(pair[Side::First].renamed(key));
        Ok(())
    }

    pub fn keys(&self) -> &Fields {
        &self.0
    }

    pub fn band_side(&self) -> Result<Side> {
        Ok(Side::BOTH[self.0.int("band_side", 1..=2)?.unwrap_or(1) - 1])
    }

    /// The `side` key of an ordinary scenario. Errors point at `entry`.
    pub fn sides(&self, entry: &Node, catalogue: &Catalogue) -> Result<Node> {
        let enemy = self.0.get("enemy").ok_or_else(|| {
            let error = entry.error(say!("input-no-enemy"));
            error.help(say!("input-no-enemy-help"))
        })?;
        let mut sides = vec![self.player_side(catalogue)?, enemy.clone()];
        sides.rotate_left(self.band_side()? as usize);
        Ok(Node::new("side", Value::List(sides), &entry.origin))
    }

    fn player_side(&self, catalogue: &Catalogue) -> Result<Node> {
        let band = self.0.need("band")?;
        let mut fields = band.table()?.clone();
        if let Some(player) = fields
            .get("player")
            .filter(|node| node.flag().ok() != Some(true))
        {
            let error = player.error(say!("input-band-is-player"));
            return Err(error.help(say!("input-band-is-player-help")));
        }
        let read = sides::read(Side::First, band, catalogue)?;
        let mut figures = sides::figures(band, catalogue)?;
        if let Some(at) = self.0.get("at") {
            place(&mut figures, &read.entries, at)?;
        }
        if let Some(allies) = self.0.get("allies") {
            allies.table()?.only(&["force", "figures"])?;
            for ally in sides::figures(allies, catalogue)? {
                figures.push(with_key(&ally, "ally", true.into())?);
            }
        }
        fields.remove("force");
        let node = |key, value| Node::new(key, value, &band.origin);
        fields.set(node("figures", Value::List(figures)));
        fields.set(node("player", true.into()));
        if !fields.has("name") {
            fields.set(node("name", say!("input-the-band").into()));
        }
        for own in [PLAY, "doctrine"]
            .into_iter()
            .filter_map(|key| self.0.get(key))
        {
            fields.set(own.clone());
        }
        Ok(band.holding(fields))
    }
}

/// A force's text, or a list of figures, as the table that a side is.
fn as_side(node: &Node) -> Node {
    match node.value {
        Value::Table(_) => node.clone(),
        Value::List(_) => node.holding(Fields::from_iter([node.renamed("figures")])),
        _ => node.holding(Fields::from_iter([node.renamed("force")])),
    }
}

fn is_ally(entry: &Node) -> Result<bool> {
    Ok(entry.table()?.flag("ally")?.unwrap_or(false))
}

fn with_key(entry: &Node, key: &str, value: Value) -> Result<Node> {
    let mut fields = entry.table()?.clone();
    fields.set(Node::new(key, value, &entry.origin));
    Ok(entry.holding(fields))
}

/// Deals the cells of `at` to the player characters in order. An empty list leaves them the zone.
fn place(figures: &mut [Node], entries: &[sides::Entry], at: &Node) -> Result<()> {
    let cells = at.list()?;
    let mut placed = 0;
    for (figure, entry) in figures.iter_mut().zip(entries) {
        if !is_ally(figure)? {
            let count = entry.figures();
            let own = cells.iter().skip(placed).take(count).cloned().collect();
            let mut fields = with_key(figure, "count", count.into())?.table()?.clone();
            fields.remove("points");
            fields.set(at.holding(Value::List(own)));
            *figure = figure.holding(fields);
            placed += count;
        }
    }
    if (1..placed).contains(&cells.len()) {
        let error = at.error(say!("input-band-cells", cells = cells.len(), placed));
        return Err(error.help(say!("input-band-cells-help")));
    }
    Ok(())
}
