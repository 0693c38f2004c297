//! Three 32-bit lanes that are worked on at once. Arithmetic wraps.
//!
//! The two implementations give the same results, so a search takes the same path on every platform.

#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", target_feature = "simd128")), path = "portable.rs")]
mod platform;

pub(super) use platform::Lanes;
