//! What people call a troop, a piece of gear or a trait, where that is not its name in files.

/// It depends on the language, so it never tells two things apart, and is not serialised.
#[derive(Clone, Debug, Default, Eq)]
pub struct Title(Option<String>);

impl Title {
    pub fn or<'a>(&'a self, name: &'a str) -> &'a str {
        self.0.as_deref().unwrap_or(name)
    }
}

impl From<Option<String>> for Title {
    fn from(title: Option<String>) -> Self {
        Self(title)
    }
}

impl PartialEq for Title {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
