//! Lanes in a WebAssembly vector.

use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

/// The fourth lane is always zero.
#[derive(Clone, Copy, Debug)]
pub struct Lanes(v128);

impl Lanes {
    pub const fn new([a, b, c]: [u32; 3]) -> Self {
        Self(u32x4(a, b, c, 0))
    }

    pub fn to_array(self) -> [u32; 3] {
        [u32x4_extract_lane::<0>(self.0), u32x4_extract_lane::<1>(self.0), u32x4_extract_lane::<2>(self.0)]
    }

    /// Each lane takes the value of the next, and the last that of the first.
    pub fn rotate(self) -> Self {
        Self(u32x4_shuffle::<1, 2, 0, 3>(self.0, self.0))
    }

    pub fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    /// Not by `v128_any_true`, which Safari 16.4 to 17.1 gets wrong on ARM.
    pub fn is_empty(self) -> bool {
        u64x2_extract_lane::<0>(self.0) | u64x2_extract_lane::<1>(self.0) == 0
    }
}

macro_rules! operators {
    ($($name:ident $method:ident($operand:ident: $type:ty) $intrinsic:ident($argument:expr);)*) => {$(
        impl $name<$type> for Lanes {
            type Output = Self;

            fn $method(self, $operand: $type) -> Self {
                Self($intrinsic(self.0, $argument))
            }
        }
    )*};
}

operators! {
    BitAnd bitand(other: Lanes) v128_and(other.0);
    BitOr bitor(other: Lanes) v128_or(other.0);
    BitXor bitxor(other: Lanes) v128_xor(other.0);
    Add add(other: Lanes) u32x4_add(other.0);
    Shl shl(bits: u32) u32x4_shl(bits);
    Shr shr(bits: u32) u32x4_shr(bits);
}
