//! A probability that stays a fraction for as long as that can be read.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Not};

/// A fraction with a larger denominator than this becomes a decimal.
const MOST_WAYS: u128 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// So many of so many equally likely rolls, in lowest terms.
    Exact {
        ways: u32,
        of: u32,
    },
    Decimal(f64),
}

impl Chance {
    pub const NEVER: Self = Self::Exact { ways: 0, of: 1 };
    pub const CERTAIN: Self = Self::Exact { ways: 1, of: 1 };

    pub fn new(ways: impl Into<u128>, of: u128) -> Self {
        let ways = ways.into();
        let (mut common, mut rest) = (of, ways);
        while rest > 0 {
            (common, rest) = (rest, common % rest);
        }
        match (ways / common, of / common) {
            (ways, of @ ..=MOST_WAYS) => Self::Exact {
                ways: ways as u32,
                of: of as u32,
            },
            (ways, of) => Self::Decimal(ways as f64 / of as f64),
        }
    }

    pub fn value(self) -> f64 {
        match self {
            Self::Exact { ways, of } => f64::from(ways) / f64::from(of),
            Self::Decimal(value) => value,
        }
    }

    pub fn is_possible(self) -> bool {
        self.value() > 0.0
    }

    fn fraction(self) -> Option<(u128, u128)> {
        match self {
            Self::Exact { ways, of } => Some((ways.into(), of.into())),
            Self::Decimal(_) => None,
        }
    }
}

/// Both of two independent things.
impl Mul for Chance {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        match self.fraction().zip(other.fraction()) {
            Some(((a, b), (c, d))) => Self::new(a * c, b * d),
            None if self == Self::NEVER || other == Self::NEVER => Self::NEVER,
            None => Self::Decimal(self.value() * other.value()),
        }
    }
}

/// Either of two things that exclude each other.
impl Add for Chance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match self.fraction().zip(other.fraction()) {
            Some(((a, b), (c, d))) => Self::new(a * d + c * b, b * d),
            None => Self::Decimal((self.value() + other.value()).min(1.0)),
        }
    }
}

impl Not for Chance {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Exact { ways, of } => Self::Exact {
                ways: of - ways,
                of,
            },
            Self::Decimal(value) => Self::Decimal(1.0 - value),
        }
    }
}

impl Sum for Chance {
    fn sum<I: Iterator<Item = Self>>(chances: I) -> Self {
        chances.fold(Self::NEVER, Add::add)
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exact { ways, of: 1 } => write!(f, "{ways}"),
            Self::Exact { ways, of } => write!(f, "{ways}/{of}"),
            Self::Decimal(value) => write!(f, "{value:.6}"),
        }
    }
}

/// The chance of each whole number from 0.
#[derive(Clone, Debug)]
pub struct Spread(Vec<Chance>);

impl Spread {
    pub fn certain(number: usize) -> Self {
        Self::from_iter([(number, Chance::CERTAIN)])
    }

    /// The numbers that are possible, rising.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Chance)> {
        let all = self.0.iter().copied().enumerate();
        all.filter(|(_, chance)| chance.is_possible())
    }

    /// What comes of following each number with a further roll.
    pub fn then<I: IntoIterator<Item = (usize, Chance)>>(&self, next: impl Fn(usize) -> I) -> Self {
        let branch = |(number, first)| {
            next(number)
                .into_iter()
                .map(move |(to, then)| (to, first * then))
        };
        self.iter().flat_map(branch).collect()
    }

    pub fn at_least(&self, least: usize) -> Chance {
        self.0.iter().skip(least).copied().sum()
    }

    pub fn mean(&self) -> f64 {
        let terms = self
            .iter()
            .map(|(number, chance)| number as f64 * chance.value());
        terms.sum()
    }

    pub fn most(&self) -> usize {
        self.iter().last().map_or(0, |(number, _)| number)
    }
}

impl FromIterator<(usize, Chance)> for Spread {
    fn from_iter<I: IntoIterator<Item = (usize, Chance)>>(ways: I) -> Self {
        let mut all = Vec::new();
        for (number, chance) in ways {
            all.resize(all.len().max(number + 1), Chance::NEVER);
            all[number] = all[number] + chance;
        }
        Self(all)
    }
}
