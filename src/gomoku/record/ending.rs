//! How a game ended, from its board and its file together.

use super::{GameResult, Record, WonBy};
use crate::gomoku::{Outcome, Rule, Stone};

/// How a recorded game ended. Each case keeps its number in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The board shows no ending, and the file states none.
    Unknown = 0,
    /// A player made five.
    Five = 1,
    /// X played a forbidden point, or could block a four only on one.
    Foul = 2,
    /// The board is full, or the file states a draw.
    Draw = 3,
    /// The file names a winner, but the board shows no win.
    Stated = 4,
    /// The loser resigned.
    Resignation = 5,
    /// The loser ran out of time.
    Time = 6,
    /// The loser forfeited, such as by a crash or an illegal move.
    Forfeit = 7,
    /// The board and the file give different results, so the game counts as having none.
    Disputed = 8,
}

impl Record {
    /// How the game ended under a rule, and its result if it has one that can be trusted.
    ///
    /// ```
    /// use rookfive::gomoku::Rule;
    /// use rookfive::gomoku::record::{Ending, Record};
    ///
    /// let record: Record = "h8 a1 i8 a3 j8 a5 k8 a7 l8 0-1".parse()?;
    /// assert_eq!(record.ending(Rule::Freestyle), (Ending::Disputed, None));
    /// # Ok::<(), rookfive::gomoku::record::ReadError>(())
    /// ```
    pub fn ending(&self, rule: Rule) -> (Ending, Option<GameResult>) {
        let on_board = self.games_to_the_end(rule).last().and_then(|game| match game.outcome() {
            Some(Outcome::Five(winner)) => Some((Ending::Five, Some(winner))),
            Some(Outcome::Foul(_)) => Some((Ending::Foul, Some(Stone::O))),
            Some(Outcome::Draw) => Some((Ending::Draw, None)),
            // Referees do not record the foul that follows.
            None => game.forbidden_block().map(|_| (Ending::Foul, Some(Stone::O))),
        });
        let stated = self.stated_result();
        match (on_board, stated) {
            (Some((_, winner)), Some(stated)) if stated.winner() != winner => {
                (Ending::Disputed, None)
            }
            (Some((ending, winner)), _) => (ending, Some(GameResult::of(winner))),
            (None, None) => (Ending::Unknown, None),
            (None, Some(GameResult::Draw)) => (Ending::Draw, stated),
            (None, Some(GameResult::Win(_, WonBy::Play))) => (Ending::Stated, stated),
            (None, Some(GameResult::Win(_, WonBy::Resignation))) => (Ending::Resignation, stated),
            (None, Some(GameResult::Win(_, WonBy::Time))) => (Ending::Time, stated),
            (None, Some(GameResult::Win(_, WonBy::Forfeit))) => (Ending::Forfeit, stated),
        }
    }
}
