//! How a game ended, from its board and its file together.

use super::{GameResult, Record, WonBy};
use crate::gomoku::{Outcome, Rule, Stone};

/// How a game ended. Its number stays the same in every version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// It has no end, and its file states none.
    Unknown = 0,
    /// By a five.
    Five = 1,
    /// By a forbidden move, or by a four that only a forbidden move would block.
    Foul = 2,
    /// By a full board, or as the file states.
    Draw = 3,
    /// The file names a winner, and no more.
    Stated = 4,
    /// By resignation.
    Resignation = 5,
    /// On time.
    Time = 6,
    /// By a crash, an illegal move or another forfeit.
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
