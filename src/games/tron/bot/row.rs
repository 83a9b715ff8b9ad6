//! A row of the floor as the bits of one integer, with column 0 in the lowest bit.
//!
//! A floor uses the narrowest integer that holds it, so that one instruction works on several rows.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

pub(super) trait Row:
    Copy
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const BITS: u32;
    const EMPTY: Self;

    /// Drops the columns that do not fit.
    fn narrowed(row: u128) -> Self;

    fn count(self) -> i32;

    /// The lowest column of a row that is not empty.
    fn first(self) -> u32;

    /// The highest column of a row that is not empty.
    fn last(self) -> u32;

    #[inline]
    fn column(x: u32) -> Self {
        Self::narrowed(1) << x
    }

    /// The columns from `first` to `last`, both included.
    #[inline]
    fn span(first: u32, last: u32) -> Self {
        (!Self::EMPTY << first) & (!Self::EMPTY >> (Self::BITS - 1 - last))
    }

    /// The cells to the left and right of these.
    #[inline]
    fn beside(self) -> Self {
        self << 1 | self >> 1
    }
}

macro_rules! rows {
    ($($integer:ty),+) => {$(
        impl Row for $integer {
            const BITS: u32 = <$integer>::BITS;
            const EMPTY: Self = 0;

            #[inline]
            fn narrowed(row: u128) -> Self {
                row as Self
            }

            #[inline]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline]
            fn last(self) -> u32 {
                Self::BITS - 1 - self.leading_zeros()
            }
        }
    )+};
}

rows!(u32, u64, u128);
