//! Colours. The hues are Okabe and Ito's, which stay apart under the common colour blindnesses.

use std::fmt;

use crate::report::chart::Tone;

/// As it is on paper and light screens, and on dark screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub light: Rgb,
    pub dark: Rgb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

pub const PAPER: Colour = Colour::new(0xffffff, 0x1a1a1a);
pub const INK: Colour = Colour::new(0x1f2933, 0xe4e7eb);
pub const MUTED: Colour = Colour::new(0x5b6670, 0xa3acb6);
pub const GREY: Colour = Colour::new(0xa3abb3, 0x6b737d);
pub const GRID: Colour = Colour::new(0xe4e7eb, 0x363a40);
pub const WASH: Colour = Colour::new(0xf5f5f3, 0x26282c);

const SERIES: [Colour; 7] = [
    Colour::new(0x0072b2, 0x3a9ad9),
    Colour::new(0xd55e00, 0xe5782b),
    Colour::new(0x009e73, 0x1fb58b),
    Colour::new(0xcc79a7, 0xcc79a7),
    Colour::new(0xe69f00, 0xe6b93d),
    Colour::new(0x56b4e9, 0xa5d8f5),
    Colour::new(0x333333, 0xcccccc),
];

impl Colour {
    pub const fn new(light: u32, dark: u32) -> Self {
        Self {
            light: Rgb::new(light),
            dark: Rgb::new(dark),
        }
    }
}

impl Rgb {
    const fn new(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue])
    }

    fn mix(self, to: Self, share: f64) -> Self {
        let channel =
            |at: usize| f64::from(self.0[at]) * (1.0 - share) + f64::from(to.0[at]) * share;
        Self(std::array::from_fn(|at| channel(at).round() as u8))
    }

    /// Of text that can be read on it.
    fn ink(self) -> Self {
        let [red, green, blue] = self.0.map(f64::from);
        let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        if brightness < 125.0 {
            PAPER.light
        } else {
            INK.light
        }
    }
}

/// As in CSS.
impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

pub fn colour(tone: Tone) -> Colour {
    match tone {
        Tone::Side(side) => SERIES[side as usize],
        Tone::Series(index) => SERIES[index % SERIES.len()],
        Tone::Neutral => GREY,
    }
}

/// `share` of the way from one colour to another.
pub fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    Colour {
        light: from.light.mix(to.light, share),
        dark: from.dark.mix(to.dark, share),
    }
}

/// Orange at -1, faint at 0 and blue at 1, in few enough steps to fit a PNG's palette.
pub fn diverging(position: f64) -> Colour {
    const STEPS: f64 = 20.0;
    let strength = (position.abs().min(1.0) * STEPS).round() / STEPS;
    mix(WASH, SERIES[usize::from(position < 0.0)], strength)
}

/// The colour of text that can be read on `background`.
pub fn ink_on(background: Colour) -> Colour {
    Colour {
        light: background.light.ink(),
        dark: background.dark.ink(),
    }
}
