//! Armies as numbers: troops and options by their places in a roster.

/// A troop, and which of its options a figure takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kit {
    pub troop: usize,
    /// A bit for each of the troop's options.
    pub options: u64,
    /// A bit for each of those that it takes twice, such as a pistol in each hand.
    twice: u64,
}

impl Kit {
    pub fn bare(troop: usize) -> Self {
        Self {
            troop,
            options: 0,
            twice: 0,
        }
    }

    pub fn with(self, option: usize) -> Self {
        let options = self.options | 1 << option;
        Self { options, ..self }
    }

    /// With the option once if it lacks it, and otherwise twice.
    pub fn with_another(self, option: usize) -> Self {
        let twice = self.twice | (self.options & 1 << option);
        Self { twice, ..self }.with(option)
    }

    pub fn without(self, option: usize) -> Self {
        Self {
            troop: self.troop,
            options: self.options & !(1 << option),
            twice: self.twice & !(1 << option),
        }
    }

    pub fn has(self, option: usize) -> bool {
        self.copies(option) > 0
    }

    pub fn copies(self, option: usize) -> usize {
        ((self.options >> option & 1) + (self.twice >> option & 1)) as usize
    }

    /// The places of the options that it takes, each as often as it is taken.
    pub fn taken(self) -> impl Iterator<Item = usize> {
        let bits = 0..(u64::BITS - self.options.leading_zeros()) as usize;
        bits.flat_map(move |option| std::iter::repeat_n(option, self.copies(option)))
    }
}

/// Some kits, each with its number of figures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Army(pub Vec<(Kit, usize)>);

impl Army {
    pub fn of(troop: usize, figures: usize) -> Self {
        Self(vec![(Kit::bare(troop), figures)])
    }

    pub fn points(&self, costs: &Costs) -> f64 {
        let spent = |&(kit, count): &(Kit, usize)| count as f64 * costs.of(kit);
        self.0.iter().map(spent).sum()
    }

    pub fn figures(&self) -> usize {
        self.0.iter().map(|&(_, count)| count).sum()
    }

    /// Its figures of one troop, whatever they take.
    pub fn count(&self, troop: usize) -> usize {
        self.figures_where(|kit| kit.troop == troop)
    }

    pub fn figures_where(&self, wanted: impl Fn(Kit) -> bool) -> usize {
        let own = self.0.iter().filter(|(kit, _)| wanted(*kit));
        own.map(|&(_, count)| count).sum()
    }

    /// Its figures of a troop that take an option.
    pub fn takers(&self, troop: usize, option: usize) -> usize {
        self.figures_where(|kit| kit.troop == troop && kit.has(option))
    }

    /// As [`Army::takers`], but a figure that takes it twice counts twice.
    pub fn copies(&self, troop: usize, option: usize) -> usize {
        let twice = self.figures_where(|kit| kit.troop == troop && kit.copies(option) == 2);
        self.takers(troop, option) + twice
    }

    pub fn plus(mut self, kit: Kit, figures: usize) -> Self {
        self.0.push((kit, figures));
        self.tidied()
    }

    /// With up to so many figures less of a kit.
    pub fn minus(self, kit: Kit, figures: usize) -> Self {
        let mut army = self.tidied();
        if let Some((_, count)) = army.0.iter_mut().find(|(own, _)| *own == kit) {
            *count = count.saturating_sub(figures);
        }
        army.tidied()
    }

    /// With up to so many figures of one kit given another.
    pub fn exchanged(self, old: Kit, new: Kit, figures: usize) -> Self {
        let figures = figures.min(self.figures_where(|kit| kit == old));
        self.minus(old, figures).plus(new, figures)
    }

    /// With one entry for each kit, in order, so that equal armies compare equal.
    pub fn tidied(mut self) -> Self {
        self.0.retain(|&(_, count)| count > 0);
        self.0.sort_unstable();
        self.0.dedup_by(|later, earlier| {
            let is_same = later.0 == earlier.0;
            earlier.1 += if is_same { later.1 } else { 0 };
            is_same
        });
        self
    }
}

/// A value for each troop, and for each option that it may take.
#[derive(Clone, Debug, PartialEq)]
pub struct Costs<T = f64> {
    pub troops: Vec<T>,
    pub options: Vec<Vec<T>>,
}

impl Costs {
    /// With no options.
    #[cfg(test)]
    pub fn bare(troops: Vec<f64>) -> Self {
        let options = vec![Vec::new(); troops.len()];
        Self { troops, options }
    }

    pub fn of(&self, kit: Kit) -> f64 {
        let options = kit.taken().map(|option| self.options[kit.troop][option]);
        self.troops[kit.troop] + options.sum::<f64>()
    }

    pub fn scaled(&self, factor: f64) -> Self {
        self.refilled(self.values().map(|cost| cost * factor))
    }
}

impl<T: Copy> Costs<T> {
    /// The troops', and then the options'.
    pub fn values(&self) -> impl Iterator<Item = T> {
        self.troops
            .iter()
            .chain(self.options.iter().flatten())
            .copied()
    }

    /// Other `values`, in the order of [`Costs::values`], for the same troops and options.
    pub fn refilled<U>(&self, values: impl IntoIterator<Item = U>) -> Costs<U> {
        let mut values = values.into_iter();
        let mut next = |like: &Vec<T>| Vec::from_iter(values.by_ref().take(like.len()));
        Costs {
            troops: next(&self.troops),
            options: self.options.iter().map(next).collect(),
        }
    }
}
