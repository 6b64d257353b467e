//! Finds a message in the Fluent catalogues, and fills in its arguments.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, Pattern, PatternElement};

use super::{Language, Medium, Voice, localised};

type Catalogue = FluentBundle<FluentResource>;

/// Each file of `locales/`, as `en/price.ftl` and its text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// The attribute that replaces a message in the web page.
const PAGE_ATTRIBUTE: &str = "page";

/// What a message can be given. A whole number chooses plurals and gets its language's marks, so
/// a seed or a year goes in as text. So does any other number, once it has been rounded.
pub trait Argument {
    /// As Fluent takes it.
    fn value(&self) -> FluentValue<'_>;
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for std::borrow::Cow<'_, str> {
    fn value(&self) -> FluentValue<'_> {
        self.as_ref().into()
    }
}

impl Argument for std::sync::Arc<str> {
    fn value(&self) -> FluentValue<'_> {
        self.as_ref().into()
    }
}

/// Selects between `[yes]` and `[no]`.
impl Argument for bool {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(if *self { "yes" } else { "no" })
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                (*self).into()
            }
        }
    )*};
}
whole_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

/// The message in the current voice. `say!` is the usual way here; this serves ids that are put
/// together from a key or a name. The tests hold the ids and arguments to the catalogues.
pub fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let values = arguments.iter().map(|(name, value)| (*name, value.value()));
    format(id, &values.collect())
}

/// Whether `text` holds the message, whatever its arguments and wherever its lines were broken.
/// With this a test names a message by its id. A message with variants counts in any of them.
pub fn says(text: &str, id: &str) -> bool {
    let catalogue = catalogue(Voice::current());
    let pattern = catalogue.get_message(id).and_then(|found| found.value());
    let pattern = pattern.unwrap_or_else(|| panic!("no message is called {id}"));
    rest_after(&single_spaced(text), pattern).is_some()
}

/// What is left of `text` after the pattern's own words, if it has them all in order.
fn rest_after<'a>(text: &'a str, pattern: &Pattern<&str>) -> Option<&'a str> {
    let mut elements = pattern.elements.iter();
    elements.try_fold(text, |rest, element| match element {
        PatternElement::TextElement { value } => Some(rest.split_once(&single_spaced(value))?.1),
        PatternElement::Placeable {
            expression: Expression::Select { variants, .. },
        } => variants
            .iter()
            .filter_map(|variant| rest_after(rest, &variant.value))
            .max_by_key(|rest| rest.len()),
        PatternElement::Placeable { .. } => Some(rest),
    })
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn has_message(id: &str) -> bool {
    catalogue(Voice::current()).has_message(id)
}

/// A message that is plain text, borrowed from the catalogue for those who can take no `String`.
pub fn label(id: &str) -> Option<&'static str> {
    match catalogue(Voice::current())
        .get_message(id)?
        .value()?
        .elements[..]
    {
        [PatternElement::TextElement { value }] => Some(value),
        _ => None,
    }
}

fn format(id: &str, arguments: &FluentArgs<'_>) -> String {
    let voice = Voice::current();
    let catalogue = catalogue(voice);
    let pattern = catalogue.get_message(id).and_then(|message| {
        let for_page = message.get_attribute(PAGE_ATTRIBUTE);
        match for_page.filter(|_| voice.medium == Medium::Page) {
            Some(attribute) => Some(attribute.value()),
            None => message.value(),
        }
    });
    debug_assert!(pattern.is_some(), "no message is called {id}");
    let Some(pattern) = pattern else {
        return id.to_owned();
    };
    let mut errors = Vec::new();
    let text = catalogue.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

fn catalogue(voice: Voice) -> &'static Catalogue {
    static CATALOGUES: [[OnceLock<Catalogue>; 2]; 2] =
        [const { [const { OnceLock::new() }; 2] }; 2];
    CATALOGUES[voice.language as usize][voice.medium as usize].get_or_init(|| load(voice))
}

fn load(voice: Voice) -> Catalogue {
    let code = voice.language.code();
    let mut catalogue = Catalogue::new_concurrent(code.parse().into_iter().collect());
    // The marks that isolate an argument's direction would be printed by terminals and plots.
    catalogue.set_use_isolating(false);
    catalogue.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(localised(&number.as_string())),
        _ => None,
    }));
    for (_, source) in FILES.iter().filter(|(name, _)| name.starts_with(code)) {
        let source = match voice.medium {
            Medium::Command => (*source).to_owned(),
            Medium::Page => with_quotation_marks(source, voice.language),
        };
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        catalogue.add_resource_overriding(resource);
    }
    catalogue
}

/// Puts the language's quotation marks for each pair of backticks.
fn with_quotation_marks(source: &str, language: Language) -> String {
    let marks = match language {
        Language::English => ['“', '”'],
        Language::Spanish => ['«', '»'],
    };
    let mut seen = 0;
    let replace = |letter| {
        if letter != '`' {
            return letter;
        }
        seen += 1;
        marks[(seen - 1) % 2]
    };
    source.chars().map(replace).collect()
}
