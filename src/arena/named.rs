//! Small enums whose values have names in files and reports.

use strum::VariantArray;

/// Any enum that derives `IntoStaticStr` and `VariantArray`.
pub trait Named: Copy + VariantArray + Into<&'static str> {
    const COUNT: usize = Self::VARIANTS.len();

    /// Every value, in the order of its declaration.
    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    fn name(self) -> &'static str {
        self.into()
    }
}

impl<T: Copy + VariantArray + Into<&'static str>> Named for T {}
