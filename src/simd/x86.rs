//! Asks an x86-64 CPU which vector instructions it has. `std` can do that too, but the core does without `std`.

use core::arch::x86_64::{__cpuid, __cpuid_count, _xgetbv};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The instruction sets that this crate uses. Each includes those before it.
#[derive(Clone, Copy)]
pub enum Level {
    /// What every x86-64 CPU has.
    Baseline = 1,
    /// AVX2, BMI1, BMI2 and POPCNT.
    Avx2,
    /// AVX-512 F, BW, VL and VPOPCNTDQ.
    Avx512,
}

/// The level that the compile-time target guarantees.
const COMPILED: Level = {
    let avx2 = cfg!(all(
        target_feature = "avx2",
        target_feature = "bmi1",
        target_feature = "bmi2",
        target_feature = "popcnt"
    ));
    let avx512 = cfg!(all(
        target_feature = "avx512bw",
        target_feature = "avx512vl",
        target_feature = "avx512vpopcntdq"
    ));
    match (avx2, avx512) {
        (true, true) => Level::Avx512,
        (true, false) => Level::Avx2,
        (false, _) => Level::Baseline,
    }
};

/// The CPU's level, or 0 until the first question. Threads that race store the same answer.
static KNOWN: AtomicU8 = AtomicU8::new(0);

/// Whether this CPU and its operating system support a level.
#[inline]
pub fn has(level: Level) -> bool {
    COMPILED as u8 >= level as u8
        || match KNOWN.load(Relaxed) {
            0 => remember() as u8 >= level as u8,
            known => known >= level as u8,
        }
}

#[cold]
fn remember() -> Level {
    // Neither Miri nor an SGX enclave may run CPUID.
    let level = if cfg!(any(miri, target_env = "sgx")) { COMPILED } else { ask() };
    KNOWN.store(level as u8, Relaxed);
    level
}

/// The bits are those of Intel's manual, under CPUID and XCR0.
fn ask() -> Level {
    let all = |register: u64, bits: &[u32]| bits.iter().all(|bit| register >> bit & 1 == 1);
    // Leaf 1: POPCNT, XSAVE, OSXSAVE and AVX.
    if __cpuid(0).eax < 7 || !all(__cpuid(1).ecx.into(), &[23, 26, 27, 28]) {
        return Level::Baseline;
    }
    // SAFETY: OSXSAVE says that XGETBV can be run.
    let saved_registers = unsafe { _xgetbv(0) };
    let leaf = __cpuid_count(7, 0);
    // The system saves XMM and YMM, and the CPU has BMI1, AVX2 and BMI2.
    let avx2 = all(saved_registers, &[1, 2]) && all(leaf.ebx.into(), &[3, 5, 8]);
    // The system saves the masks and ZMM, and the CPU has F, BW, VL and VPOPCNTDQ.
    let avx512 = all(saved_registers, &[5, 6, 7])
        && all(leaf.ebx.into(), &[16, 30, 31])
        && all(leaf.ecx.into(), &[14])
        // The compiler takes AVX-512 F to include FMA and F16C.
        && all(__cpuid(1).ecx.into(), &[12, 29]);
    match (avx2, avx512) {
        (true, true) => Level::Avx512,
        (true, false) => Level::Avx2,
        (false, _) => Level::Baseline,
    }
}

#[cfg(test)]
mod tests {
    use super::{Level, has};
    use std::is_x86_feature_detected as detected;

    #[test]
    fn the_answers_are_those_of_std() {
        let avx2 =
            detected!("avx2") && detected!("bmi1") && detected!("bmi2") && detected!("popcnt");
        let avx512 = detected!("avx512bw") && detected!("avx512vl") && detected!("avx512vpopcntdq");
        assert_eq!([has(Level::Avx2), has(Level::Avx512)], [avx2, avx2 && avx512]);
    }
}
