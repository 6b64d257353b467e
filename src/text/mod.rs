//! What is said to people, in their language. The sentences are in `locales/`.

mod catalogue;
mod inert;
mod numbers;
mod title;
mod voice;

pub use catalogue::{Argument, has_message, label, message, says};
pub use inert::{inert, starts_like_formula};
pub use numbers::{count, localised};
pub use title::Title;
pub use voice::{Language, Medium, Voice};

/// A message of the catalogue in the current [`Voice`]: `say!("even-found", side, wins = rate)`.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::message(
            $id,
            &[$((stringify!($name), &$crate::text::say!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// `a, b and c`.
pub fn list<S: AsRef<str>>(items: &[S]) -> String {
    join(items, |rest, last| {
        // Spanish writes "e" for "y" before the sound of an i.
        let lower = last.to_lowercase();
        let vowels = lower.strip_prefix('h').unwrap_or(&lower);
        if vowels.starts_with(['i', 'í']) && !vowels.starts_with("ie") {
            say!("list-and-before-i", rest, last)
        } else {
            say!("list-and", rest, last)
        }
    })
}

/// `a, b or c`.
pub fn alternatives<S: AsRef<str>>(items: &[S]) -> String {
    join(items, |rest, last| {
        // Spanish writes "u" for "o" before the sound of an o.
        let lower = last.to_lowercase();
        if lower.starts_with(['o', 'ó']) || lower.starts_with("ho") {
            say!("list-or-before-o", rest, last)
        } else {
            say!("list-or", rest, last)
        }
    })
}

fn join<S: AsRef<str>>(items: &[S], join_last: impl Fn(&str, &str) -> String) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => join_last(&rest.join(", "), last),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_numbers_follow_the_language() {
        assert_eq!(list(&["a", "b", "imp"]), "a, b and imp");
        assert_eq!(say!("battles", count = 1), "1 battle");
        assert_eq!(say!("battles", count = 20_000), "20,000 battles");
        Voice::of(Language::Spanish).speak(|| {
            assert_eq!(list(&["a", "b", "hierro"]), "a, b y hierro");
            assert_eq!(list(&["a", "Indios"]), "a e Indios");
            assert_eq!(alternatives(&["a", "Orcos"]), "a u Orcos");
            assert_eq!(say!("battles", count = 20_000), "20.000 batallas");
            assert_eq!(localised("-1234.50"), "-1.234,50");
        });
        assert_eq!(localised("-123456.50"), "-123,456.50");
    }
}
