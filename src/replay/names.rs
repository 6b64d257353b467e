//! A name and a badge for each figure, both unique within the battle.

use std::collections::{HashMap, HashSet};

/// A [`Figure`](super::Figure)'s name and badge for each label. Namesakes are numbered.
pub fn names(labels: &[&str]) -> Vec<(String, String)> {
    let mut namesakes: HashMap<&str, usize> = HashMap::new();
    labels
        .iter()
        .for_each(|label| *namesakes.entry(label).or_default() += 1);
    let stems = stems(labels);
    let mut taken: HashSet<String> = labels.iter().map(|&label| label.to_owned()).collect();
    let mut badges = HashSet::new();
    let mut numbers: HashMap<&str, usize> = HashMap::new();
    let named = labels.iter().map(|&label| {
        let (mut name, mut badge) = (label.to_owned(), stems[label].clone());
        if namesakes[label] > 1 {
            let number = numbers.entry(label).or_default();
            *number += 1;
            while !taken.insert(format!("{label} {number}")) {
                *number += 1;
            }
            name += &format!(" {number}");
            badge += &number.to_string();
        }
        (name, claim(&mut badges, [badge.clone()], &badge))
    });
    named.collect()
}

/// Each label's initials or, where labels share them, its first letter and one that differs.
fn stems<'a>(labels: &[&'a str]) -> HashMap<&'a str, String> {
    let mut seen = HashSet::new();
    let distinct = labels.iter().copied().filter(|label| seen.insert(*label));
    let mut distinct: Vec<_> = distinct.map(|label| (label, initials(label))).collect();
    let mut uses: HashMap<String, usize> = HashMap::new();
    for (_, initials) in &distinct {
        *uses.entry(initials.clone()).or_default() += 1;
    }
    distinct.sort_by_key(|(_, initials)| uses[initials] > 1);
    let mut taken = HashSet::new();
    let stems = distinct.into_iter().map(|(label, initials)| {
        let first: String = initials.chars().take(1).collect();
        let letters = label.chars().skip(1).filter(|c| c.is_alphanumeric());
        let pairs = letters.map(|letter| format!("{first}{letter}"));
        let own = (uses[&initials] == 1).then(|| initials.clone());
        (
            label,
            claim(&mut taken, own.into_iter().chain(pairs), &first),
        )
    });
    stems.collect()
}

/// Of its first two words. A number counts whole, so that `Bandit 12` is not `Bandit 1`.
fn initials(label: &str) -> String {
    let words = label.split([' ', '-']).filter(|word| !word.is_empty());
    let letters = words.take(2).flat_map(|word| {
        let is_number = word.chars().all(|c| c.is_ascii_digit());
        word.chars().take(if is_number { 4 } else { 1 })
    });
    letters.flat_map(char::to_uppercase).collect()
}

/// The first of `wishes` that is free in either case, or else `stem` with a number.
fn claim(
    taken: &mut HashSet<String>,
    wishes: impl IntoIterator<Item = String>,
    stem: &str,
) -> String {
    let numbered = (2_usize..).map(|number| format!("{stem}.{number}"));
    let mut badges = wishes.into_iter().chain(numbered);
    badges
        .find(|badge| taken.insert(badge.to_uppercase()))
        .expect("the numbers never run out")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn badges(labels: &[&str]) -> Vec<String> {
        names(labels).into_iter().map(|(_, badge)| badge).collect()
    }

    #[test]
    fn shared_initials_get_a_second_letter() {
        let labels = ["Jesse", "Joe", "Jack", "good", "good", "Bandit 12"];
        assert_eq!(badges(&labels), ["Je", "Jo", "Ja", "G1", "G2", "B12"]);
    }

    #[test]
    fn no_two_badges_are_alike() {
        let awkward = [
            "J", "j", "Jo", "J O", "Joe", "Jo", "J 1", "-", "--", "軍", "軍隊", "g", "g", "G 1",
        ];
        let distinct: HashSet<_> = badges(&awkward)
            .iter()
            .map(|badge| badge.to_uppercase())
            .collect();
        assert_eq!(distinct.len(), awkward.len());
    }
}
