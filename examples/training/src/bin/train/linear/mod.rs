//! Fits the solver's weights, which are a plain sum over the points' shapes.

mod evaluation;
mod features;
mod ordering;

use crate::games::Played;
use anyhow::{Result, ensure};
pub use features::role;
use features::{HELD, POINT, ROLES};
use rookfive::geometry::threat::{self, SHAPE_PAIRS, pair_rank};
use rookfive::gomoku::Rule;

pub fn train(games: &[Played]) -> Result<()> {
    let renju = games.iter().filter(|game| game.rule == Rule::Renju).count();
    ensure!(0 < renju && renju < games.len(), "games of renju and of another rule are both needed");
    let (worth, order) = rayon::join(|| evaluation::fit(games), || ordering::fit(games));
    print_weights(&worth, &order);
    Ok(())
}

fn print_weights(worth: &[f64], order: &[f64]) {
    println!(
        "# The solver's weights, fitted by `examples/training`. The build expands them to every code.
#
# A point's weight is the sum, over the six pairs of its four lines' shapes, of the triangle's
# entries, plus the entry for its threat (forbidden, none, two, closed three, three, double three,
# four, four-three, open four, five). A triangle's columns are in the order of its rows.
#
# mover, opponent: the point's worth to a player on move or not, in sixteenths of an evaluation.
# attack, defend: the log odds, times 128, of a move here by this player or by the opponent.
# held: a constant, then the worth of holding each threat from three to five anywhere."
    );
    for (role, name) in ROLES.iter().enumerate() {
        let worth = |waiting: usize| &worth[(2 * role + waiting) * (POINT + HELD)..];
        let order = |defending: usize| &order[(2 * role + defending) * POINT..];
        for (used, weights) in [
            ("mover", worth(0)),
            ("opponent", worth(1)),
            ("attack", order(0)),
            ("defend", order(1)),
        ] {
            println!("\n[{name} {used}]");
            for (row, shape) in threat::ALL_SHAPES.iter().enumerate() {
                print_row(&format!("{shape:?}"), &weights[pair_rank(0, row)..=pair_rank(row, row)]);
            }
            print_row("threat", &weights[SHAPE_PAIRS..POINT]);
        }
        println!("\n[{name} held]");
        print_row("mover", &worth(0)[POINT..][..HELD]);
        print_row("opponent", &worth(1)[POINT..][..HELD]);
    }
}

fn print_row(label: &str, weights: &[f64]) {
    let numbers: String =
        weights.iter().map(|weight| format!(" {:5}", weight.round() as i32)).collect();
    println!("{label:11}{numbers}");
}
