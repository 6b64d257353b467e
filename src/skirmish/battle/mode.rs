//! The three forms in which the one engine is compiled.

use std::ops::{Index, IndexMut};

use crate::skirmish::event::Id;
use crate::skirmish::setup::{MAX_FIGURES, Setup};

/// How many figures one vector instruction looks at.
pub const LANES: usize = 8;
const FEW: usize = 128;
pub const MANY: usize = (2 * MAX_FIGURES).next_power_of_two();

/// How much room a battle has, and which rules can be left out of it.
pub trait Mode: 'static {
    /// Nothing that [`Setup::is_plain`] excludes is in play, so no time is spent asking.
    const PLAIN: bool;
    /// A power of two over the number of figures. An index modulo this needs no bounds check.
    const ROOM: usize;
    /// Has [`Self::ROOM`] items.
    type Array<T>;

    fn array<T: Clone>(value: T) -> Self::Array<T>;
    fn slice<T>(array: &Self::Array<T>) -> &[T];
    fn slice_mut<T>(array: &mut Self::Array<T>) -> &mut [T];

    fn suits(setup: &Setup) -> bool {
        setup.figures().count() < Self::ROOM && (!Self::PLAIN || setup.is_plain())
    }
}

/// A battle that fits in the processor's nearest cache, and is quick to set up.
pub struct Small<const PLAIN: bool = false>;
pub type Plain = Small<true>;
/// Any battle at all.
pub struct Large;

impl<const PLAIN: bool> Mode for Small<PLAIN> {
    const PLAIN: bool = PLAIN;
    const ROOM: usize = FEW;
    type Array<T> = [T; FEW];

    fn array<T: Clone>(value: T) -> Self::Array<T> {
        std::array::repeat(value)
    }

    #[inline(always)]
    fn slice<T>(array: &Self::Array<T>) -> &[T] {
        array
    }

    #[inline(always)]
    fn slice_mut<T>(array: &mut Self::Array<T>) -> &mut [T] {
        array
    }
}

impl Mode for Large {
    const PLAIN: bool = false;
    const ROOM: usize = MANY;
    type Array<T> = Box<[T; MANY]>;

    fn array<T: Clone>(value: T) -> Self::Array<T> {
        let array = vec![value; MANY].try_into();
        array.unwrap_or_else(|_| unreachable!("the lengths are the same"))
    }

    #[inline(always)]
    fn slice<T>(array: &Self::Array<T>) -> &[T] {
        &**array
    }

    #[inline(always)]
    fn slice_mut<T>(array: &mut Self::Array<T>) -> &mut [T] {
        &mut **array
    }
}

/// One value for each figure.
pub struct Column<M: Mode, T>(M::Array<T>);

impl<M: Mode, T: Clone> Column<M, T> {
    pub fn new(value: T) -> Self {
        Self(M::array(value))
    }

    /// There must be at least one value.
    pub fn from_slice(values: &[T]) -> Self {
        let mut column = Self::new(values[0].clone());
        column.all_mut()[..values.len()].clone_from_slice(values);
        column
    }

    #[inline(always)]
    pub fn all(&self) -> &[T] {
        M::slice(&self.0)
    }

    #[inline(always)]
    pub fn all_mut(&mut self) -> &mut [T] {
        M::slice_mut(&mut self.0)
    }

    /// A vector's worth, from a multiple of [`LANES`].
    #[inline(always)]
    pub fn lanes(&self, first: Id) -> &[T; LANES] {
        &self.all().as_chunks().0[first % M::ROOM / LANES]
    }

    #[inline(always)]
    pub fn lanes_mut(&mut self, first: Id) -> &mut [T; LANES] {
        &mut self.all_mut().as_chunks_mut().0[first % M::ROOM / LANES]
    }
}

impl<M: Mode, T> Index<Id> for Column<M, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        &M::slice(&self.0)[id % M::ROOM]
    }
}

impl<M: Mode, T> IndexMut<Id> for Column<M, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut M::slice_mut(&mut self.0)[id % M::ROOM]
    }
}
