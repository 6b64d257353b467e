//! Rough powers and logarithms of two. The platform's own differ from machine to machine, and
//! weights need not be exact.

const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
const MANTISSA: u32 = (1 << MANTISSA_BITS) - 1;
const BIAS: i32 = f32::MAX_EXP - 1;
/// Between two powers of two, both curves are near a straight line plus this much of a parabola.
const BULGE: f32 = 0.344;

/// For a positive number, to within 0.01.
#[inline(always)]
pub fn log2(x: f32) -> f32 {
    let whole = (x.to_bits() >> MANTISSA_BITS) as i32 - BIAS;
    let part = f32::from_bits(x.to_bits() & MANTISSA | 1.0_f32.to_bits()) - 1.0;
    whole as f32 + part + BULGE * part * (1.0 - part)
}

/// To within half a percent, from -60 to 60, and level beyond.
#[inline(always)]
pub fn exp2(x: f32) -> f32 {
    // Adding this leaves sixteen bits of fraction, and the whole part just above them.
    let fixed = (x.clamp(-60.0, 60.0) + 192.0).to_bits();
    let part = (fixed & 0xFFFF) as f32 / 65536.0;
    let power = f32::from_bits(((fixed >> 16 & 0x7F) + BIAS as u32 - 64) << MANTISSA_BITS);
    power * (1.0 + part - BULGE * part * (1.0 - part))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_are_close_to_the_real_ones() {
        for x in (-6000..6000).map(|n| n as f32 / 100.0) {
            assert!((exp2(x) / x.exp2() - 1.0).abs() < 0.005, "{x}");
            assert!((log2(x.exp2()) - x).abs() < 0.01, "{x}");
        }
    }
}
