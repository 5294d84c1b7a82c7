//! Writing a review into its game's record, in the place of an earlier one.
//!
//! Our own words are known by how their sentences start, so that the user's stay, even on the same line.

use super::{BestTry, Mark, Review, ReviewedMove};
use crate::gomoku::record::annotation::Line;
use crate::gomoku::record::{Record, Study, Turn};
use crate::gomoku::{PlaceError, Point, Stone};

const WIN_RATE: &str = "Black's win rate: ";
const ENGINES_CHOICE: &str = "The engine's choice was ";
/// How reviews in older files introduce the best try. A new review recognises it, to replace them.
const DEFENCE: &str = "The defence was ";
const MISSES: &str = "This misses a win";
const ALLOWS: &str = "This allows a win";
const LOSES: &str = "This loses the game";
const MARKS: [&str; 3] = ["An inaccuracy", "A mistake", "A blunder"];

/// Why a review added a variation.
#[derive(Clone, Copy)]
enum Purpose {
    Missed,
    Allowed,
    BestTry,
    /// The best try, under the name that older stored reviews have for it.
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

/// The comments, marks and variations that a review adds to a game. It is plain data, so it can be stored and written
/// into the game later.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Annotations(Vec<Annotation>);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Annotation {
    /// The move's place in the game, from 1.
    number: usize,
    player: Stone,
    point: Point,
    comment: String,
    mark: Option<Mark>,
    /// The variations that replace the move, each with its comment.
    variations: Vec<(Vec<Point>, String)>,
}

impl Annotations {
    /// Writes the annotations of the first `turns` moves and passes into the study's present line, as
    /// [`Review::annotate`] does for a record.
    ///
    /// # Errors
    /// If the line is of another game, so that a variation does not fit it.
    pub fn write(&self, study: &mut Study, turns: usize) -> Result<(), PlaceError> {
        self.write_along(study.line_mut(), turns)
    }

    fn write_along(&self, mut line: Line<'_>, turns: usize) -> Result<(), PlaceError> {
        line.remove_variations(Purpose::is_comment);
        let mut start = 0;
        for annotation in self.0.iter().take_while(|annotation| annotation.number <= turns) {
            let Annotation { player, point, comment, mark, variations, .. } = annotation;
            let turn = Turn { stone: *player, point: Some(*point) };
            let Some(depth) = line.find(turn, start) else { continue };
            start = depth + 1;
            let before = line.board_before(depth);
            line.rewrite_comment(depth, |old| {
                format!("{}\n{comment}", users_part(old)).trim_start().into()
            });
            line.set_own_mark(
                depth,
                mark.map(|mark| match mark {
                    Mark::Inaccuracy => ("DO", ""),
                    Mark::Mistake => ("BM", "1"),
                    Mark::Blunder => ("BM", "2"),
                }),
            );
            for (moves, comment) in variations {
                let mut board = before.clone();
                moves.iter().try_for_each(|&point| board.place(point, *player))?;
                line.add_alternative(depth, moves, comment);
            }
        }
        Ok(())
    }
}

impl Review {
    /// Gives each move of the game's record a comment, and its mark as SGF's `BM` or `DO`. The missed and
    /// allowed wins and the best try become variations.
    ///
    /// What an earlier review wrote is replaced. The user's comments and marks stay, and so does any
    /// variation that the user has added to.
    ///
    /// # Errors
    /// If the record is of another game, so that a variation does not fit it.
    pub fn annotate(&self, record: &mut Record) -> Result<(), PlaceError> {
        self.annotations().write_along(record.line_mut(), usize::MAX)
    }

    /// The annotations that [`annotate`](Self::annotate) would write, as plain data.
    pub fn annotations(&self) -> Annotations {
        Annotations(self.moves[self.unsearched..].iter().map(|one| self.annotation(one)).collect())
    }

    fn annotation(&self, reviewed: &ReviewedMove) -> Annotation {
        let &ReviewedMove { ply: number, player, point, mark, .. } = reviewed;
        let allowed = reviewed.allowed_win.as_ref().map(|line| [&[point], &line[..]].concat());
        let best_try = reviewed.defence.filter(|_| reviewed.missed_win.is_none());
        let lines = [
            (Purpose::Missed, reviewed.missed_win.clone()),
            (Purpose::Allowed, allowed),
            (Purpose::BestTry, best_try.map(|best| vec![best.point])),
        ];
        let commented =
            |(purpose, line): (Purpose, Option<_>)| Some((line?, purpose.comment(player)));
        let variations = lines.into_iter().filter_map(commented).collect();
        Annotation { number, player, point, comment: self.comment(reviewed), mark, variations }
    }

    fn comment(&self, reviewed: &ReviewedMove) -> String {
        let mut sentences = vec![format!("{WIN_RATE}{:.0}%", 100.0 * self.win_rates[reviewed.ply])];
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

/// The part of a comment that the user wrote, without the sentences of an earlier review.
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
