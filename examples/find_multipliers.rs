//! Finds the magic multipliers from a fixed seed, and prints `src/codegen/multipliers.rs`.
//!
//! The search takes seconds without optimisation, so builds only verify its result.

#[allow(dead_code)]
#[path = "../src/geometry/rays.rs"]
mod rays;

fn main() {
    println!(
        "//! Magic multipliers, as `cargo run --release --example find_multipliers` prints them."
    );
    let mut state = 0x726f_6f6b_6669_7665_u64;
    let mut random = move || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        state.wrapping_mul(0x2545_f491_4f6c_dd1d)
    };
    for (name, steps) in [("ROOK", rays::ROOK), ("BISHOP", rays::BISHOP)] {
        println!("\n#[rustfmt::skip]\npub const {name}: [u64; 64] = [");
        for square in 0..64 {
            let arrangements = rays::arrangements(square, &steps);
            // Multipliers with few bits set succeed far more often.
            let mut candidates = std::iter::repeat_with(|| random() & random() & random());
            let found = candidates.find(|&multiplier| separates(multiplier, &arrangements));
            let (indent, end) = [("    ", ""), (" ", ""), (" ", ""), (" ", "\n")][square % 4];
            print!("{indent}{:#018x},{end}", found.expect("the candidates never end"));
        }
        println!("];");
    }
}

/// Whether only arrangements with equal attacks share a slot.
fn separates(multiplier: u64, arrangements: &[(u64, u64)]) -> bool {
    let mut slots = vec![0; arrangements.len()];
    arrangements.iter().all(|&(blockers, attacks)| {
        let slot = blockers.wrapping_mul(multiplier) >> (64 - arrangements.len().ilog2());
        let before = std::mem::replace(&mut slots[slot as usize], attacks);
        before == 0 || before == attacks
    })
}
