//! Lanes in an array, for targets without WebAssembly's vectors.

use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

/// The fourth lane is always zero. It lets the compiler use the processor's vectors.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub struct Lanes([u32; 4]);

impl Lanes {
    pub const fn new([a, b, c]: [u32; 3]) -> Self {
        Self([a, b, c, 0])
    }

    pub fn to_array(self) -> [u32; 3] {
        let [a, b, c, _] = self.0;
        [a, b, c]
    }

    /// Each lane takes the value of the next, and the last that of the first.
    pub fn rotate(self) -> Self {
        let [a, b, c, zero] = self.0;
        Self([b, c, a, zero])
    }

    pub fn without(self, other: Self) -> Self {
        self.zip(other.0, |a, b| a & !b)
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; 4]
    }

    fn zip(self, other: [u32; 4], combine: impl Fn(u32, u32) -> u32) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

macro_rules! operators {
    ($($name:ident $method:ident($operand:ident: $type:ty) $scalar:ident($argument:expr);)*) => {$(
        impl $name<$type> for Lanes {
            type Output = Self;

            fn $method(self, $operand: $type) -> Self {
                self.zip($argument, u32::$scalar)
            }
        }
    )*};
}

operators! {
    BitAnd bitand(other: Lanes) bitand(other.0);
    BitOr bitor(other: Lanes) bitor(other.0);
    BitXor bitxor(other: Lanes) bitxor(other.0);
    Add add(other: Lanes) wrapping_add(other.0);
    Shl shl(bits: u32) wrapping_shl([bits; 4]);
    Shr shr(bits: u32) wrapping_shr([bits; 4]);
}
