//! Small enums whose values have names in files and reports.

/// An enum that lists its values, each with the word for it.
pub trait Named: Copy + PartialEq + 'static {
    /// Every value, in the order of its declaration.
    const NAMES: &'static [(Self, &'static str)];

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(value, _)| value)
    }

    fn name(self) -> &'static str {
        let entry = Self::NAMES.iter().find(|(value, _)| *value == self);
        entry.map_or("", |(_, name)| name)
    }
}
