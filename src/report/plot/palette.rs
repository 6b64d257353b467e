//! Colours. The hues are Okabe and Ito's, which stay apart under the common colour blindnesses.

pub use plotters::style::RGBColor as Colour;

use crate::report::chart::Tone;

pub const PAPER: Colour = Colour(0xff, 0xff, 0xff);
pub const INK: Colour = Colour(0x1f, 0x29, 0x33);
pub const MUTED: Colour = Colour(0x5b, 0x66, 0x70);
pub const GREY: Colour = Colour(0xa3, 0xab, 0xb3);
pub const GRID: Colour = Colour(0xe4, 0xe7, 0xeb);
pub const WASH: Colour = Colour(0xf5, 0xf5, 0xf3);

const SERIES: [Colour; 7] = [
    Colour(0x00, 0x72, 0xb2),
    Colour(0xd5, 0x5e, 0x00),
    Colour(0x00, 0x9e, 0x73),
    Colour(0xcc, 0x79, 0xa7),
    Colour(0xe6, 0x9f, 0x00),
    Colour(0x56, 0xb4, 0xe9),
    Colour(0x33, 0x33, 0x33),
];

pub fn colour(tone: Tone) -> Colour {
    match tone {
        Tone::Side(side) => SERIES[side as usize],
        Tone::Series(index) => SERIES[index % SERIES.len()],
        Tone::Neutral => GREY,
    }
}

/// `share` of the way from one colour to another.
pub fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    let channel =
        |a: u8, b: u8| (f64::from(a) * (1.0 - share) + f64::from(b) * share).round() as u8;
    Colour(
        channel(from.0, to.0),
        channel(from.1, to.1),
        channel(from.2, to.2),
    )
}

/// Orange at -1, pale at 0 and blue at 1, in few enough steps to fit a PNG's palette.
pub fn diverging(position: f64) -> Colour {
    const STEPS: f64 = 20.0;
    let strength = (position.abs().min(1.0) * STEPS).round() / STEPS;
    mix(WASH, SERIES[usize::from(position < 0.0)], strength)
}

/// The colour of text that can be read on `background`.
pub fn ink_on(background: Colour) -> Colour {
    let Colour(red, green, blue) = background;
    let brightness = 0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue);
    if brightness < 135.0 { PAPER } else { INK }
}
