//! A number that may be rolled for, such as `2`, `D3` or `2D6+1`.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;

/// Only damage can be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amount {
    pub dice: u8,
    /// Of each die; 0 if there are none.
    pub faces: u8,
    pub plus: u8,
}

impl Amount {
    pub const ZERO: Self = Self::fixed(0);
    pub const ONE: Self = Self::fixed(1);

    pub const fn fixed(plus: u8) -> Self {
        Self {
            dice: 0,
            faces: 0,
            plus,
        }
    }

    /// The mean in halves, which makes it whole.
    pub fn twice_mean(self) -> i16 {
        i16::from(self.dice) * (i16::from(self.faces) + 1) + 2 * i16::from(self.plus)
    }

    pub fn roll(self, dice: &mut Dice) -> u8 {
        (0..self.dice).fold(self.plus, |sum, _| sum + dice.roll(self.faces))
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.dice {
            0 => return write!(f, "{}", self.plus),
            1 => write!(f, "D{}", self.faces)?,
            dice => write!(f, "{dice}D{}", self.faces)?,
        }
        match self.plus {
            0 => Ok(()),
            plus => write!(f, "+{plus}"),
        }
    }
}
