//! The tree that every kind of input becomes.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::origin::Origin;
use crate::error::Error;

/// A value with the key that it stands under and the place where it was written.
#[derive(Clone, Debug)]
pub struct Node {
    /// The items of a list share the list's key.
    pub key: Arc<str>,
    pub value: Value,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub enum Value {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Arc<str>),
    List(Vec<Node>),
    Table(Fields),
}

/// Nodes with distinct keys, in the order written. Clones share them until one is changed.
#[derive(Clone, Debug, Default)]
pub struct Fields(Arc<Vec<Node>>);

impl Node {
    pub fn new(key: &str, value: impl Into<Value>, origin: &Origin) -> Self {
        Self {
            key: key.into(),
            value: value.into(),
            origin: origin.clone(),
        }
    }

    /// Another value under the same key, from the same place.
    pub fn holding(&self, value: impl Into<Value>) -> Self {
        Self::new(&self.key, value, &self.origin)
    }

    pub fn renamed(&self, key: &str) -> Self {
        Self::new(key, self.value.clone(), &self.origin)
    }

    pub fn error(&self, message: impl Display) -> Error {
        self.origin.error(message)
    }

    /// A value from outside any file, with `origin` given to all that it holds.
    pub fn adopt(key: &str, value: &Value, origin: &Origin) -> Self {
        let value = match value {
            Value::List(items) => Value::List(
                items
                    .iter()
                    .map(|item| Self::adopt(key, &item.value, origin))
                    .collect(),
            ),
            Value::Table(table) => Value::Table(
                table
                    .iter()
                    .map(|node| Self::adopt(&node.key, &node.value, origin))
                    .collect(),
            ),
            plain => plain.clone(),
        };
        Self::new(key, value, origin)
    }
}

impl Value {
    pub fn table<'a>(pairs: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let mut table = Fields::default();
        for (key, value) in pairs {
            table.set(Node::new(key, value, &Origin::Code));
        }
        Self::Table(table)
    }

    /// A word without quotes. It stays text unless a number or a switch would read back the same.
    pub fn bare(word: &str) -> Self {
        match (word.parse::<i64>(), word.parse::<bool>()) {
            (Ok(int), _) if int.to_string() == word.strip_prefix('+').unwrap_or(word) => {
                Self::Int(int)
            }
            (_, Ok(flag)) => Self::Bool(flag),
            _ => word.into(),
        }
    }
}

impl Fields {
    pub fn iter(&self) -> std::slice::Iter<'_, Node> {
        self.0.iter()
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.iter().find(|node| &*node.key == key)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// Replaces the node of that key, or adds it.
    pub fn set(&mut self, node: Node) {
        let nodes = Arc::make_mut(&mut self.0);
        match nodes.iter_mut().find(|old| old.key == node.key) {
            Some(old) => *old = node,
            None => nodes.push(node),
        }
    }

    /// As [`Fields::set`], but a table laid over a table changes only the keys that it has.
    pub fn merge(&mut self, node: &Node) {
        let merged = match (self.get(&node.key).map(|old| &old.value), &node.value) {
            (Some(Value::Table(old)), Value::Table(new)) => {
                let mut table = old.clone();
                new.iter().for_each(|inner| table.merge(inner));
                node.holding(table)
            }
            _ => node.clone(),
        };
        self.set(merged);
    }

    pub fn retain(&mut self, keep: impl FnMut(&Node) -> bool) {
        Arc::make_mut(&mut self.0).retain(keep);
    }

    pub fn remove(&mut self, key: &str) {
        if self.has(key) {
            self.retain(|node| &*node.key != key);
        }
    }
}

/// The keys must be distinct.
impl FromIterator<Node> for Fields {
    fn from_iter<I: IntoIterator<Item = Node>>(nodes: I) -> Self {
        Self(Arc::new(nodes.into_iter().collect()))
    }
}

macro_rules! value_from {
    ($($type:ty => $variant:ident),*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

value_from!(bool => Bool, f64 => Float, &str => Text, String => Text, Fields => Table);
value_from!(i8 => Int, u8 => Int, i16 => Int, i32 => Int, u32 => Int, i64 => Int);

impl From<u64> for Value {
    fn from(value: u64) -> Self {
        i64::try_from(value).map_or_else(|_| value.to_string().into(), Self::Int)
    }
}

impl From<usize> for Value {
    fn from(value: usize) -> Self {
        (value as u64).into()
    }
}

impl<T: Into<Self>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(
            items
                .into_iter()
                .map(|item| Node::new("", item, &Origin::Code))
                .collect(),
        )
    }
}

impl Fields {
    pub fn to_toml(&self) -> toml::Table {
        self.iter()
            .map(|node| (node.key.to_string(), node.value.to_toml()))
            .collect()
    }
}

impl Value {
    fn to_toml(&self) -> toml::Value {
        match self {
            Self::Bool(flag) => (*flag).into(),
            Self::Int(int) => (*int).into(),
            Self::Float(number) => (*number).into(),
            Self::Text(text) => (&**text).into(),
            Self::List(items) => {
                toml::Value::Array(items.iter().map(|item| item.value.to_toml()).collect())
            }
            Self::Table(table) => table.to_toml().into(),
        }
    }
}

/// As it is written in a file.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_toml().fmt(f)
    }
}
