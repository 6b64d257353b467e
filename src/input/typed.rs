//! An item's keys as numbers, switches and lists, however they were typed.

use super::catalogue::{Catalogue, Item};
use super::force;
use super::read::{INCHES, POINTS};
use super::schema::{Holds, Section, schema};
use super::value::{Fields, Node, Value};

impl Catalogue {
    /// A word that stands in for a number, such as `any`, stays a word.
    pub fn typed(&self, section: &str, item: &Item) -> Fields {
        let columns = schema(self.rules())
            .section(section)
            .into_iter()
            .flat_map(Section::all_columns);
        let mut fields = item.fields.clone();
        for column in columns {
            let typed = |node: &Node| Some(node.holding(self.read(section, column.holds, node)?));
            if let Some(node) = item.fields.get(column.key).and_then(typed) {
                fields.set(node);
            }
        }
        fields
    }

    fn read(&self, section: &str, holds: Holds, node: &Node) -> Option<Value> {
        let name = |word: &str| self.gear(word).map(|gear| gear.name.into());
        match holds {
            Holds::Text => node.text().ok().map(Value::from),
            Holds::Flag => node.flag().ok().map(Value::from),
            Holds::Words => node.words().ok().map(Value::from),
            Holds::Number => {
                let bare = node.without(&[&INCHES[..], &POINTS, &["%"]].concat());
                let whole = bare.int(i64::MIN..=i64::MAX).map(Value::from);
                (whole.or_else(|_| bare.number(f64::MIN..=f64::MAX).map(Value::from))).ok()
            }
            Holds::Name if node.unless_none().is_none() => Some("none".into()),
            Holds::Name => {
                let word = node.text().ok()?;
                let item = self.find(section, &word);
                item.map(|item| item.name.as_str().into()).or(name(&word))
            }
            Holds::Traits => self.trait_labels(node).map(Value::from),
            Holds::Options => None,
            Holds::Gear => match force::gear(node, self) {
                Ok(gear) => Some(Vec::from_iter(gear.iter().map(|gear| gear.name)).into()),
                Err(_) => node.words().ok().map(Value::from),
            },
        }
    }
}
