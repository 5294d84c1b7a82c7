//! Writing a review into its game's record, in the place of an earlier one.
//!
//! Our own words are known by how their sentences start, so that the user's stay, even on the same line.

use super::{BestTry, Mark, Review, ReviewedMove};
use crate::gomoku::record::Record;
use crate::gomoku::{PlaceError, Stone};

const WIN_RATE: &str = "Black's win rate: ";
const ENGINES_CHOICE: &str = "The engine's choice was ";
/// What the reviews in stored files say in place of the best try.
const DEFENCE: &str = "The defence was ";
const MISSES: &str = "This misses a win";
const ALLOWS: &str = "This allows a win";
const LOSES: &str = "This loses the game";
const MARKS: [&str; 3] = ["An inaccuracy", "A mistake", "A blunder"];

/// Why a variation is there.
#[derive(Clone, Copy)]
enum Purpose {
    Missed,
    Allowed,
    BestTry,
    /// What the reviews in stored files call the best try.
    Defence,
}

impl Purpose {
    fn comment(self, player: Stone) -> String {
        let color = if player == Stone::X { "black" } else { "white" };
        match self {
            Self::Missed => format!("The win that {color} missed."),
            Self::Allowed => format!("The win that {color} allowed."),
            Self::BestTry => format!("The best try that {color} had."),
            Self::Defence => format!("The defence that {color} had."),
        }
    }

    fn is_comment(text: &str) -> bool {
        let fits =
            |purpose: &Self| Stone::ALL.iter().any(|&player| purpose.comment(player) == text);
        [Self::Missed, Self::Allowed, Self::BestTry, Self::Defence].iter().any(fits)
    }
}

impl Review {
    /// Gives each move of the game's record a comment, and its mark as SGF's `BM` or `DO`. The missed and
    /// allowed wins and the defence become variations.
    ///
    /// What an earlier review wrote is replaced. The user's comments and marks stay, and so does any
    /// variation that the user has added to.
    ///
    /// # Errors
    /// If the record is of another game, so that a variation does not fit it.
    pub fn annotate(&self, record: &mut Record) -> Result<(), PlaceError> {
        record.remove_variations(Purpose::is_comment);
        for (index, reviewed) in self.moves.iter().enumerate().skip(self.unsearched) {
            // A record may have moves before a pass that a review of its `Game` knows nothing of.
            let at =
                if reviewed.ply == 0 { index } else { record.earlier_moves() + reviewed.ply - 1 };
            let Some(board) = record.board_before(at) else { continue };
            let Some(mut notes) = record.notes(at) else { continue };
            notes.rewrite_comment(|old| {
                [users_part(old), self.comment(reviewed)].join("\n").trim_start().into()
            });
            notes.set_own_mark(reviewed.mark.map(|mark| match mark {
                Mark::Inaccuracy => ("DO", ""),
                Mark::Mistake => ("BM", "1"),
                Mark::Blunder => ("BM", "2"),
            }));
            let allowed =
                reviewed.allowed_win.as_ref().map(|line| [&[reviewed.point], &line[..]].concat());
            let defence = reviewed
                .defence
                .filter(|_| reviewed.missed_win.is_none())
                .map(|best| vec![best.point]);
            let lines = [
                (Purpose::Missed, reviewed.missed_win.clone()),
                (Purpose::Allowed, allowed),
                (Purpose::BestTry, defence),
            ];
            for (purpose, line) in lines {
                let Some(line) = line else { continue };
                let mut board = board.clone();
                line.iter().try_for_each(|&point| board.place(point, reviewed.player))?;
                notes.add_alternative(&line, &purpose.comment(reviewed.player));
            }
        }
        Ok(())
    }

    fn comment(&self, reviewed: &ReviewedMove) -> String {
        let mut sentences =
            vec![format!("{WIN_RATE}{:.0}%", 100.0 * self.win_rates[reviewed.number])];
        sentences.extend(reviewed.mark.map(|mark| MARKS[mark as usize].into()));
        if reviewed.analysis.best != reviewed.point && reviewed.defence.is_none() {
            sentences.push(format!("{ENGINES_CHOICE}{}", reviewed.analysis.best));
        }
        sentences.extend(reviewed.missed_win.is_some().then(|| MISSES.into()));
        let verdict = if self.losing_move() == Some(reviewed) { LOSES } else { ALLOWS };
        sentences.extend(reviewed.allowed_win.is_some().then(|| verdict.into()));
        sentences.extend(reviewed.defence.map(|best_try| best_try.to_string()));
        sentences.join(". ") + "."
    }
}

/// A comment without the sentences of a review.
fn users_part(comment: &str) -> String {
    let users = |line: &'_ str| {
        let Some((before, ours)) = line.find(WIN_RATE).map(|at| line.split_at(at)) else {
            return Some(line.to_owned());
        };
        let sentences =
            ours.split_inclusive('.').take_while(|sentence| is_ours(sentence.trim_start()));
        let after = ours[sentences.map(str::len).sum()..].trim_start();
        Some(format!("{before}{after}").trim_end().to_owned()).filter(|rest| !rest.is_empty())
    };
    comment.lines().filter_map(users).collect::<Vec<_>>().join("\n")
}

fn is_ours(sentence: &str) -> bool {
    let Some(sentence) = sentence.strip_suffix('.') else { return false };
    let has_one_word_after =
        |start| sentence.strip_prefix(start).is_some_and(|rest: &str| !rest.contains(' '));
    [MISSES, ALLOWS, LOSES].contains(&sentence)
        || MARKS.contains(&sentence)
        || sentence.starts_with(BestTry::OPENING)
            && [", which wins ", ", not refuted in "].iter().any(|words| sentence.contains(words))
        || [WIN_RATE, ENGINES_CHOICE, DEFENCE].into_iter().any(has_one_word_after)
}
