//! The candidates of a search, and what their battles have shown. The searches for tactics, lists
//! and profiles differ only in which candidates they make, and in how many battles they give each.

use std::collections::HashMap;
use std::hash::Hash;

/// Each candidate has one result. Of candidates that rank alike, the one entered first comes first,
/// so that a search is the same on every system.
pub struct Race<C, R> {
    entered: Vec<(C, R)>,
    places: HashMap<C, usize>,
}

impl<C, R> Default for Race<C, R> {
    fn default() -> Self {
        Self {
            entered: Vec::new(),
            places: HashMap::new(),
        }
    }
}

impl<C: Clone + Eq + Hash, R> Race<C, R> {
    /// A candidate that was entered before keeps its place, and takes the new result.
    pub fn enter(&mut self, candidate: C, result: R) {
        match self.places.get(&candidate) {
            Some(&place) => self.entered[place].1 = result,
            None => {
                self.places.insert(candidate.clone(), self.entered.len());
                self.entered.push((candidate, result));
            }
        }
    }

    pub fn result(&self, candidate: &C) -> Option<&R> {
        Some(&self.entered[*self.places.get(candidate)?].1)
    }

    /// In the order in which they were entered.
    pub fn iter(&self) -> impl Iterator<Item = &(C, R)> {
        self.entered.iter()
    }

    /// From the highest `merit` down.
    pub fn best_first(&self, merit: impl Fn(&C, &R) -> f64) -> Vec<&C> {
        let mut ranked = Vec::from_iter(self.iter().map(|(one, result)| (merit(one, result), one)));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().map(|(_, one)| one).collect()
    }

    /// From the lowest `rank` up, with their results.
    pub fn into_ranking<K: Ord>(mut self, rank: impl Fn(&C, &R) -> K) -> Vec<(C, R)> {
        self.entered.sort_by_key(|(one, result)| rank(one, result));
        self.entered
    }
}

impl<C: Clone + Eq + Hash, R> FromIterator<(C, R)> for Race<C, R> {
    fn from_iter<I: IntoIterator<Item = (C, R)>>(results: I) -> Self {
        let mut race = Self::default();
        for (candidate, result) in results {
            race.enter(candidate, result);
        }
        race
    }
}

#[cfg(test)]
mod tests {
    use super::Race;

    #[test]
    fn a_tie_goes_to_the_first_entered_even_after_a_new_result() {
        let race = Race::from_iter([('a', 1), ('b', 2), ('c', 3), ('a', 2)]);
        assert_eq!(race.result(&'a'), Some(&2));
        let ranked = race.best_first(|_, &score| f64::from(score));
        assert_eq!(ranked, [&'c', &'a', &'b']);
        let ranking = race.into_ranking(|_, &score| score);
        assert_eq!(ranking, [('a', 2), ('b', 2), ('c', 3)]);
    }
}
