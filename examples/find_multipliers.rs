//! Finds the magic multipliers from a fixed seed, and prints `src/codegen/plan/multipliers.rs`.
//!
//! The search takes seconds even when optimised, so builds only use its result.

use rookfive::chess::{Bitboard, Square, attacks::compact};

/// How many slots a bishop's packed index can reach.
const PACKED_SLOTS: usize = 512;

/// The candidates for each square's packed multiplier.
const PACKING_TRIES: u32 = 30_000_000;

/// Xorshift*. It is written out, since the stored multipliers must not depend on a crate's version.
struct Random(u64);

impl Random {
    fn bits(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0.wrapping_mul(0x2545_f491_4f6c_dd1d)
    }

    /// Multipliers with few bits set succeed far more often.
    fn sparse(&mut self) -> u64 {
        self.bits() & self.bits() & self.bits()
    }

    fn one_bit(&mut self) -> u64 {
        1 << (self.bits() >> 58)
    }
}

struct Arrangement {
    blockers: u64,
    attacks: u64,
}

/// A slider's attacks for every subset of the squares on which a blocker changes them.
fn arrangements(square: usize, slider: fn(Square, Bitboard) -> Bitboard) -> Vec<Arrangement> {
    let attacks =
        |blockers| slider(Square::from_index(square).expect("a square"), Bitboard(blockers)).0;
    let mask: u64 = (0..64).map(|at| 1 << at).filter(|&bit| attacks(bit) != attacks(0)).sum();
    let subsets = std::iter::successors(Some(0), |&last: &u64| {
        (last != mask).then(|| last.wrapping_sub(mask) & mask)
    });
    subsets.map(|blockers| Arrangement { blockers, attacks: attacks(blockers) }).collect()
}

fn main() {
    println!(
        "//! Magic multipliers, as `cargo run --release --example find_multipliers` prints them."
    );
    let mut random = Random(0x726f_6f6b_6669_7665);
    print_table("ROOK", |square| magic(&arrangements(square, compact::rook), &mut random));
    print_table("BISHOP", |square| magic(&arrangements(square, compact::bishop), &mut random));
    print_table("PACKED_BISHOP", |square| {
        packed(&arrangements(square, compact::bishop), &mut random)
    });
}

fn print_table(name: &str, mut find: impl FnMut(usize) -> u64) {
    println!("\n#[rustfmt::skip]\npub const {name}: [u64; 64] = [");
    for first in (0..64).step_by(4) {
        let line: Vec<String> =
            (first..first + 4).map(|square| format!("{:#018x},", find(square))).collect();
        println!("    {}", line.join(" "));
    }
    println!("];");
}

/// A multiplier whose top bits, as many as there are blocking squares, tell the attacks apart.
fn magic(arrangements: &[Arrangement], random: &mut Random) -> u64 {
    let shift = 64 - arrangements.len().ilog2();
    let mut slots = vec![0; arrangements.len()];
    loop {
        let multiplier = random.sparse();
        let slot = |blockers: u64| (blockers.wrapping_mul(multiplier) >> shift) as usize;
        if slots_used(arrangements, slot, &mut slots).is_some() {
            return multiplier;
        }
    }
}

/// A multiplier for the one shift of all squares, which keeps to as few low slots as can be found.
fn packed(arrangements: &[Arrangement], random: &mut Random) -> u64 {
    let mut slots = [0; PACKED_SLOTS];
    let mut best = None;
    let mut fewest = PACKED_SLOTS;
    for attempt in 0..PACKING_TRIES {
        // Most tries are a step away from the best so far.
        let multiplier = match best {
            Some(best) if attempt % 4 != 0 => best ^ random.one_bit() ^ random.one_bit(),
            _ if attempt % 8 == 0 => random.sparse() & random.bits(),
            _ => random.sparse(),
        };
        let slot = |blockers: u64| {
            (blockers.wrapping_mul(multiplier) >> (64 - PACKED_SLOTS.ilog2())) as usize
        };
        if let Some(used) = slots_used(arrangements, slot, &mut slots[..fewest]) {
            best = Some(multiplier);
            fewest = used;
            if used <= arrangements.len() {
                break;
            }
        }
    }
    best.expect("some multiplier works")
}

/// The slots up to the last that is used, if only arrangements with equal attacks share one.
/// The slots are empty before and after.
fn slots_used(
    arrangements: &[Arrangement],
    slot: impl Fn(u64) -> usize,
    slots: &mut [u64],
) -> Option<usize> {
    let mut used = 0;
    let fits = |arrangement: &&Arrangement| {
        let index = slot(arrangement.blockers);
        let Some(entry) = slots.get_mut(index) else { return false };
        used = used.max(index + 1);
        let before = std::mem::replace(entry, arrangement.attacks);
        before == 0 || before == arrangement.attacks
    };
    let placed = arrangements.iter().rev().take_while(fits).count();
    slots[..used].fill(0);
    (placed == arrangements.len()).then_some(used)
}
