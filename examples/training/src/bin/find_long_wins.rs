//! Finds long forced wins in seeded self-play, and prints them as SGF for `long_wins` to try.

use anyhow::Result;
use clap::Parser;
use rookfive::engine::{Engine, Limits, SelfPlay, Solver, Verdict};
use rookfive::gomoku::record::{Format, Record};
use rookfive::gomoku::{Game, Outcome, Rule, Size};

/// The nodes of each move, from game to game. Weak play leaves other wins than strong play.
const PLAYING_NODES: [u64; 2] = [300, 3_000];
/// A position gets each of these in turn, until its win is proven.
const PROVING_NODES: [u64; 3] = [8_000, 64_000, 512_000];
const LEAST_PLIES: i32 = 13;

/// Finds the earliest proven win of each of some freestyle games
#[derive(Parser)]
struct Arguments {
    /// The games to play
    games: u32,
    /// The board's side
    #[arg(long, default_value_t = 20)]
    size: usize,
    /// The seed of the games
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

/// The plies in which the player to move is proven to win.
fn proven_plies(engine: &mut Engine, game: &Game) -> Option<i32> {
    let search = |nodes| engine.search(game, &Limits::new().with_nodes(nodes))?.win_in;
    PROVING_NODES.into_iter().find_map(search).filter(|&plies| plies > 0)
}

/// Walks back over the winner's turns. One engine does it all, so each proof builds on the last.
fn earliest_win(mut game: Game) -> Option<(Game, i32)> {
    game.outcome().and_then(Outcome::winner)?;
    game.undo()?;
    let mut engine = Engine::new();
    let mut earliest = None;
    while let Some(plies) = proven_plies(&mut engine, &game) {
        earliest = Some((game.clone(), plies));
        if game.undo().and(game.undo()).is_none() {
            break;
        }
    }
    earliest
}

fn is_won_by_fours(game: &Game) -> bool {
    matches!(Solver::new().by_fours(game, &Limits::new()).verdict, Verdict::Win(_))
}

fn main() -> Result<()> {
    let Arguments { games, size, seed } = Arguments::parse();
    let size = Size::new(size)?;
    for (index, nodes) in (0..games).zip(PLAYING_NODES.into_iter().cycle()) {
        let record = SelfPlay::new(size, Rule::Freestyle, nodes).game(seed, index);
        if let Some((game, LEAST_PLIES..)) = earliest_win(record.game(Rule::Freestyle))
            && !is_won_by_fours(&game)
        {
            print!("{}", Record::from(&game).write(Format::Sgf)?);
        }
    }
    Ok(())
}
