//! Instruction sets: which ones this CPU has, and a thin layer over each.
//!
//! The algorithms are written once, against the traits in `vector`.

/// Defines methods that are one expression of intrinsics each.
#[allow(unused_macros)]
macro_rules! intrinsics {
    ($($(#[$note:meta])* $visibility:vis fn $name:ident($($parameters:tt)*) $(-> $result:ty)? $body:block)*) => {$(
        $(#[$note])*
        #[inline(always)]
        #[allow(unused_unsafe)]
        $visibility fn $name($($parameters)*) $(-> $result)? {
            // SAFETY: each method takes a register or its `Cpu`, either of which proves that the CPU
            // has the instructions. Pointers come from slices cut to the register's size.
            unsafe { $body }
        }
    )*};
}

#[cfg(x86_vectors)]
pub(crate) mod avx2;
#[cfg(x86_vectors)]
pub(crate) mod avx512;
#[cfg(feature = "engine")]
pub(crate) mod lanes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod portable;
pub(crate) mod vector;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(x86_vectors)]
mod x86;

use core::fmt;
use vector::Kernel;

/// An instruction set that this CPU is known to have.
///
/// Scoring and perft pick [`Simd::best`] by themselves. Name another only to compare them.
/// An x86-64 CPU is asked at run time, with or without `std`. On other targets, the compile-time target decides.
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
    Avx512(avx512::Cpu),
    #[cfg(x86_vectors)]
    Avx2(avx2::Cpu),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Wasm,
    Portable,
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
        let kinds = [
            #[cfg(x86_vectors)]
            avx512::Cpu::detect().map(Kind::Avx512),
            #[cfg(x86_vectors)]
            avx2::Cpu::detect().map(Kind::Avx2),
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

    #[cfg(all(x86_vectors, feature = "movegen"))]
    #[inline]
    pub(crate) fn kind(self) -> Kind {
        self.0
    }

    /// The proof of AVX2, which AVX-512 includes.
    #[cfg(x86_vectors)]
    #[inline]
    pub(crate) fn avx2(self) -> Option<avx2::Cpu> {
        match self.0 {
            Kind::Avx512(cpu) => Some(avx2::Cpu::within(cpu)),
            Kind::Avx2(cpu) => Some(cpu),
            Kind::Portable => None,
        }
    }

    /// Runs a kernel on this instruction set's registers.
    #[inline]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            #[cfg(x86_vectors)]
            Kind::Avx512(cpu) => cpu.run(
                #[inline(always)]
                move || kernel.run::<avx512::Avx512>(cpu),
            ),
            #[cfg(x86_vectors)]
            Kind::Avx2(cpu) => cpu.run(
                #[inline(always)]
                move || kernel.run::<avx2::Avx2>(cpu),
            ),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kind::Neon => apart::<neon::Neon, K>(kernel),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Wasm => apart::<wasm::Wasm, K>(kernel),
            Kind::Portable => apart::<portable::Portable, K>(kernel),
        }
    }
}

/// The proof that this CPU counts and scans bits quickly. Only an x86-64 from before BMI2 does not.
#[cfg(feature = "variant")]
#[derive(Clone, Copy)]
pub(crate) struct BitCpu(#[cfg(x86_vectors)] avx2::Cpu);

#[cfg(feature = "variant")]
impl BitCpu {
    #[inline]
    pub fn detect() -> Option<Self> {
        Some(Self(
            #[cfg(x86_vectors)]
            avx2::Cpu::detect()?,
        ))
    }

    /// Does some work with those instructions, in a function of its own. The closure must be `#[inline(always)]`.
    #[inline(never)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(x86_vectors)]
        return self.0.run(work);
        #[cfg(not(x86_vectors))]
        work()
    }
}

/// Runs a kernel on registers that the compile-time target has, in a function of its own.
#[inline(never)]
fn apart<R: vector::Columns<Cpu = ()>, K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<R>(())
}

/// Writes `avx512`, `avx2`, `neon`, `simd128` or `portable`.
impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(x86_vectors)]
            Kind::Avx512(_) => "avx512",
            #[cfg(x86_vectors)]
            Kind::Avx2(_) => "avx2",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kind::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Wasm => "simd128",
            Kind::Portable => "portable",
        })
    }
}

/// Asks the CPU to start loading a value into its cache, where it has a way to.
#[cfg(feature = "engine")]
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(x86_vectors)]
    // SAFETY: every x86-64 CPU has SSE, and a prefetch has no effect that a program can see.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(value).cast());
    }
    #[cfg(not(x86_vectors))]
    let _ = value;
}
