//! Instruction sets: which ones this CPU has, and a thin layer over each.
//!
//! The algorithms are written once, against the traits in `vector`.

/// Defines trait methods that are one expression of intrinsics each.
#[allow(unused_macros)]
macro_rules! intrinsics {
    ($(fn $name:ident($($parameters:tt)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $name($($parameters)*) $(-> $result)? {
            // SAFETY: a register type is only named behind a `Simd` of its kind, which proves that
            // the CPU has the instructions. Pointers come from slices cut to the register's size.
            unsafe { $body }
        }
    )*};
}

#[cfg(x86_vectors)]
pub(crate) mod avx2;
#[cfg(x86_vectors)]
pub(crate) mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(crate) mod neon;
pub(crate) mod portable;
pub(crate) mod vector;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) mod wasm;

use core::fmt;

/// An instruction set that this CPU is known to have.
///
/// Scoring and perft pick [`Simd::best`] by themselves. Name another only to compare them.
/// With the `std` feature the CPU is asked at run time; without it, the compile-time target decides.
///
/// ```
/// use rookfive::Simd;
///
/// assert_eq!(Simd::available().next(), Some(Simd::best()));
/// assert_eq!(Simd::available().last(), Some(Simd::PORTABLE));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Simd(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    #[cfg(x86_vectors)]
    Avx512,
    #[cfg(x86_vectors)]
    Avx2,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Wasm,
    Portable,
}

#[cfg(all(x86_vectors, feature = "std"))]
macro_rules! has {
    ($($feature:tt),*) => { $(std::arch::is_x86_feature_detected!($feature))&&* };
}

#[cfg(all(x86_vectors, not(feature = "std")))]
macro_rules! has {
    ($($feature:tt),*) => { cfg!(all($(target_feature = $feature),*)) };
}

impl Simd {
    /// Plain Rust, which runs everywhere.
    pub const PORTABLE: Self = Self(Kind::Portable);

    /// The fastest instruction set available.
    #[inline]
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }

    /// Every instruction set available, fastest first.
    #[inline]
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(x86_vectors)]
        let avx2 = has!("avx2", "bmi1", "bmi2", "popcnt");
        let kinds = [
            #[cfg(x86_vectors)]
            (avx2 && has!("avx512f", "avx512bw", "avx512vl", "avx512vpopcntdq"))
                .then_some(Kind::Avx512),
            #[cfg(x86_vectors)]
            avx2.then_some(Kind::Avx2),
            #[cfg(all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            ))]
            Some(Kind::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Kind::Wasm),
            Some(Kind::Portable),
        ];
        kinds.into_iter().flatten().map(Self)
    }

    #[inline]
    pub(crate) fn kind(self) -> Kind {
        self.0
    }
}

/// Writes `avx512`, `avx2`, `neon`, `simd128` or `portable`.
impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(x86_vectors)]
            Kind::Avx512 => "avx512",
            #[cfg(x86_vectors)]
            Kind::Avx2 => "avx2",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kind::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Wasm => "simd128",
            Kind::Portable => "portable",
        })
    }
}
